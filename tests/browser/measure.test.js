// The graph, the tables of quantities, collisions and exports, through the screen.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { PNG } from 'pngjs';
import { PHONE, button, middle, open, settings, shows, state, swipe, touch, until } from './support.js';

const MEASURE = '?paused&lab&tab=measure';
const advance = (page, frames) => page.evaluate((frames) => heptagon.advance(frames), frames);
const unfold = (page, name) => page.locator('summary', { hasText: name }).filter({ visible: true }).first().click();
const unfoldAll = (page) => page.evaluate(() => document.querySelectorAll('#lab-measure details').forEach((part) => (part.open = true)));
const filled = (page) => page.locator('#graph-filling').waitFor({ state: 'hidden' });
const number = (text) => parseFloat(text.replace('−', '-'));
const cells = async (page, table, heading) => (await page.locator(`${table} tr`, { hasText: heading }).locator('td').allTextContents()).map(number);

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

async function downloads(query, options) {
  const page = await open(query, options);
  await unfold(page, 'Download');
  return page;
}

/** A point of the graph's top strip, at a share of its width. */
async function along(page, share) {
  const { x, y, width, height } = await page.evaluate(() => document.querySelector('#graph-plot .strip > svg').getBoundingClientRect().toJSON());
  return [x + share * width, y + height / 2];
}

test('the graph fills in its past, and its cursor reads values and moves the timeline', async () => {
  const page = await open(`${MEASURE}&preset=drop&graph=height`);
  await advance(page, 120);
  await unfold(page, 'What to plot');
  await until(page, () => document.getElementById('graph-pick-0').value === 'time');
  await page.getByLabel('Second series').selectOption('potential');
  assert.equal((await settings(page)).graph, 'height,potential');
  await page.getByLabel('Second series').selectOption('');
  await page.getByLabel('First series').selectOption('vy');
  await filled(page);
  assert.equal((await settings(page)).graph, 'vy');
  assert.ok((await page.getAttribute('#graph-plot polyline', 'points')).split(' ').length > 2 * 121);

  // The axis is 2 s long, so an eighth of it is frame 15, in free fall.
  await page.mouse.move(...(await along(page, 1 / 8)));
  await shows(page, '#graph-across', '0.25000 s');
  assert.ok(Math.abs(number(await page.textContent('#graph-plot .labels b')) + 9.81 / 4) < 0.001);
  assert.equal((await state(page)).frame, 120);
  await page.mouse.down();
  await page.mouse.move(...(await along(page, 1 / 2)));
  await page.mouse.up();
  await until(page, () => heptagon.state().frame === 60);
  for (const [key, frame] of [['ArrowLeft', 59], ['PageUp', 119], ['PageUp', 120], ['Home', 0]]) {
    await page.keyboard.press(key);
    await until(page, (frame) => heptagon.state().frame === frame, frame);
  }
  await page.getByLabel('against', { exact: true }).selectOption('height');
  assert.equal((await settings(page)).graphAgainst, 'height');
  await shows(page, '#graph-plot', 'Height (m)');
});

test('a finger scrolls over the graph, and moves its cursor sideways or by a tap', async () => {
  const page = await open(`${MEASURE}&preset=drop`, PHONE);
  await advance(page, 120);
  await unfoldAll(page);
  await swipe(page, await along(page, 0.9), await along(page, 0.25));
  await until(page, () => heptagon.state().frame === 30);
  await page.touchscreen.tap(...(await along(page, 0.75)));
  await until(page, () => heptagon.state().frame === 90);
  const [x, y] = await middle(page.locator('#graph-plot'));
  await swipe(page, [x, y], [x + 5, y - 90]);
  assert.ok(await page.evaluate(() => document.getElementById('lab-body').scrollTop > 40));
  assert.equal((await state(page)).frame, 90);
});

test('a step forward and back leaves the graph and the histogram as they were', async () => {
  const page = await open(`${MEASURE}&trails`);
  await unfold(page, 'Whole scene');
  await advance(page, 121);
  const drawn = () => page.locator('#graph-plot, #speeds-plot').evaluateAll((plots) => plots.map((plot) => plot.innerHTML));
  await page.evaluate(() => [heptagon.seek(0), heptagon.seek(120)]);
  const before = await drawn();
  await button(page, 'Step forward a frame').click();
  await button(page, 'Step back a frame').click();
  await until(page, () => heptagon.state().frame === 120);
  assert.deepEqual(await drawn(), before);
});

test('balls stand side by side under their labels, which stay text', async () => {
  const page = await open(MEASURE);
  const balls = [{ x: -1, y: 0, vx: 1.5, mass: 2, label: '<b>A' }, { x: 1, y: 0, vx: -1 }];
  await page.evaluate((balls) => heptagon.load({ version: 1, balls }), balls);
  await unfoldAll(page);
  await shows(page, '#momentum-total', '(2.000, 0.000)');
  assert.deepEqual(await page.locator('#balls-head th:visible').allTextContents(), ['<b>A', '2']);
  assert.deepEqual(await cells(page, '#balls-rows', 'Momentum x'), [3, -1]);
  assert.equal(await page.evaluate(() => heptagon.measure().momentumX), 2);
  await page.evaluate(() => heptagon.load({ version: 1, balls: [] }));
  await shows(page, '#momentum-total', '(0.000, 0.000)');
});

test('Next and Previous give the restitution of the drop', async () => {
  const page = await open(`${MEASURE}&preset=drop`);
  await unfold(page, 'Collisions');
  const visit = async (name) => {
    const said = await page.textContent('#collision-what');
    await button(page, `${name} collision`).click();
    await until(page, (said) => document.getElementById('collision-what').textContent !== said, said);
    return cells(page, '#collision-rows', 'Speed');
  };
  await shows(page, '#collision-what', 'No collision yet');
  const [first, second, again] = [await visit('Next'), await visit('Next'), await visit('Previous')];
  assert.deepEqual([first, second].map(([before, after]) => (after / before).toFixed(2)), ['0.80', '0.80']);
  assert.deepEqual(again, first);
  const [{ balls, before, after }, ...rest] = await page.evaluate(() => heptagon.collisions());
  assert.deepEqual([balls, (-after[0].vy / before[0].vy).toFixed(2), rest], [[1], '0.80', []]);
  await visit('Previous');
  await shows(page, '#collision-what', 'no earlier collision');
});

test('exports download, outlast a step, and say when they are cancelled', async () => {
  const page = await downloads(`${MEASURE}&balls=2`);
  await advance(page, 5);
  await page.fill('#csv-to', await page.getAttribute('#csv-to', 'placeholder'));
  assert.equal(await download(page, 'Download CSV'), `\uFEFF${await page.evaluate(() => heptagon.csv())}`);
  assert.equal(await download(page, 'Download XYZ'), await page.evaluate(() => heptagon.xyz()));
  for (const [columns, title] of [['balls', 'ball,mass_kg'], ['scene', 'pressure_N_m']]) {
    await page.selectOption('#csv-columns', columns);
    assert.ok((await download(page, 'Download CSV')).includes(title), columns);
  }

  await page.fill('#csv-to', '2000');
  const arriving = page.waitForEvent('download');
  await page.evaluate(() => ['save-csv', 'step-forward'].forEach((id) => document.getElementById(id).click()));
  assert.equal(readFileSync(await (await arriving).path(), 'utf8').split('\n').length, 1 + 2001 + 1);

  await page.fill('#csv-to', '200000');
  await button(page, 'Download XYZ').click();
  await button(page, 'Cancel').click();
  await shows(page, '#lab-output', 'cancelled');
});

test('a download has the whole run wherever the timeline stands, and both say their frames', async () => {
  const page = await downloads(`${MEASURE}&balls=1`);
  await advance(page, 240);
  await page.evaluate(() => heptagon.seek(24));
  assert.equal(await page.getByRole('slider', { name: 'Timeline' }).getAttribute('aria-valuetext'), '0.40 s of 4.00 s');
  assert.equal((await download(page, 'Download CSV')).trim().split('\n').length, 1 + 241);
  await shows(page, '#share-status', 'It has frames 0 to 240.');
  assert.equal(await page.evaluate(() => heptagon.csv().trim().split('\n').length), 1 + 25);
});

test('an Italian browser gets decimal commas, and configure takes a Map', async () => {
  const page = await downloads(MEASURE, { locale: 'it-IT' });
  await page.evaluate(() => heptagon.configure(new Map([['balls', 1], ['labels', '=A1']])));
  await advance(page, 3);
  assert.match(await download(page, 'Download CSV'), /^\uFEFFtime_s;ball;label;x_m[^]*\n0,05;1;'=A1;/);
});

test('with everything unfolded at 320 px, nothing scrolls sideways and axe finds nothing', async () => {
  for (const [colorScheme, preset] of [['light', 'classic'], ['dark', 'collide']]) {
    const page = await open(`${MEASURE}&preset=${preset}&graph=kinetic,rotational,potential,elastic,total,2.vx`, { colorScheme, viewport: { width: 320, height: 700 } });
    await advance(page, 100);
    await unfoldAll(page);
    await button(page, 'Record this run').click();
    await page.locator('#notebook-table').waitFor();
    const overflowing = await page.locator('#lab-body, #graph-plot .labels p').evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map(({ id }) => id));
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run('#lab'));
    assert.deepEqual([overflowing, violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)], [[], []]);
  }
});

test('any columns can be picked for the CSV', async () => {
  const page = await downloads(`${MEASURE}&balls=2&graph=2.vy,kinetic`);
  const header = async () => (await download(page, 'Download CSV')).trim().split('\n')[0];
  await page.selectOption('#csv-columns', 'graph');
  assert.equal(await header(), 'time_s,2.vy_m_s,kinetic_J');
  await page.selectOption('#csv-columns', 'picked');
  await button(page, 'Download CSV').click();
  await shows(page, '#share-problem', 'Pick at least one');
  for (const name of ['ball-kinetic', 'scene-kinetic', 'ball-height']) await page.check(`#csv-pick-${name}`);
  assert.equal(await header(), 'time_s,ball,height_m,kinetic_J,scene.kinetic_J');
});

const ticks = async (page) => (await page.locator('#graph-plot text.across').allTextContents()).map(number);

test('the first fall of a long run is found by zooming, and two adjacent frames give g', async () => {
  const page = await open(`${MEASURE}&preset=drop&graph=vy`);
  await advance(page, 3600);
  await page.locator('#graph-plot').press('Home');
  for (let frame = 0; frame < 10; frame++) await page.keyboard.press('ArrowRight');
  for (let times = 0; times < 10; times++) await button(page, 'Show less time, around the cursor').click();
  await until(page, () => document.querySelectorAll('#graph-plot circle').length === 5);
  await unfold(page, 'Stretch');
  await page.mouse.move(...(await along(page, 1 / 4)));
  await page.mouse.down();
  await page.mouse.move(...(await along(page, 1 / 2)), { steps: 4 });
  await page.mouse.up();
  const [[from], [seconds, change]] = [await cells(page, '#stretch-table', 'Start'), await cells(page, '#stretch-table', 'Change')];
  assert.deepEqual([from, seconds], [0.15, 0.01667]);
  assert.ok(Math.abs(change / seconds / -9.81 - 1) < 0.005);
  await shows(page, '#stretch-table tr', /Slope.*−9\.8[01]\d* m\/s²/);

  await page.fill('#stretch-from', '0');
  await page.fill('#stretch-to', '0,4');
  await page.keyboard.press('Enter');
  await page.selectOption('#stretch-fit', 'proportional');
  await shows(page, '#stretch-fitted', /Slope b = −9\.8[01].*m\/s²/);
  await shows(page, '#stretch-table tr', /Area.*−0\.7848\d* m$/);

  await button(page, 'Show later times').click();
  assert.ok((await ticks(page)).every((time) => time > 0.16 && time < 0.24));
  await button(page, 'Show the whole run').click();
  assert.equal((await ticks(page)).at(-1), 60);
});

test('two fingers zoom and pan the graph, and so does a wheel with Ctrl', async () => {
  const page = await open(`${MEASURE}&preset=drop`, PHONE);
  await advance(page, 1200);
  const fingers = await touch(page);
  const at = (...shares) => Promise.all(shares.map((share) => along(page, share)));
  await fingers.down(...(await at(0.4, 0.6)));
  for (const reach of [0.2, 0.3, 0.4]) await fingers.move(...(await at(0.5 - reach, 0.5 + reach)));
  await fingers.up();
  await until(page, () => document.querySelector('#graph-plot text.across').textContent === '8');
  assert.deepEqual([(await ticks(page)).at(-1), (await state(page)).frame], [12, 1200]);

  await page.mouse.move(...(await along(page, 0.5)));
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 2000);
  await until(page, () => document.querySelector('#graph-plot text.across').textContent === '0');
});

test('every kind of graph saves as a picture, on white in either theme', async () => {
  const page = await open('?paused&lab&preset=projectile', { colorScheme: 'dark' });
  await advance(page, 130);
  async function assertSaves(name) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    const { width, data } = PNG.sync.read(readFileSync(await file.path()));
    const coloured = Array.from({ length: data.length / 4 }, (_, pixel) => data[4 * pixel] - data[4 * pixel + 2]).filter((redness) => Math.abs(redness) > 60);
    assert.deepEqual([width, [...data.subarray(0, 4)], coloured.length > 100], [1440, [255, 255, 255, 255], true], name);
  }
  await assertSaves('Save graph as picture');
  await button(page, 'Measure').click();
  await assertSaves('Save the graph as a picture');
  await unfold(page, 'Whole scene');
  await assertSaves('Save graph as picture');
});

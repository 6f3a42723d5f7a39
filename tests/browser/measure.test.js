// The graph, the tables of quantities, collisions, sweeps and exports, through the screen.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { withMoreWays } from './share-support.js';
import { PHONE, button, middle, open, settings, shows, state, swipe, until } from './support.js';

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
  await page.getByLabel('against').selectOption('height');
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

test('a sweep fills the table and leaves the run alone, and theory=false hides the predictions', async () => {
  const page = await open(`${MEASURE}&preset=drop`);
  await advance(page, 100);
  const before = await state(page);
  await unfold(page, 'Results table');
  await page.selectOption('#sweep-setting', 'restitution');
  await page.getByLabel('Values').fill('0,5; 0,7; 0,9');
  await button(page, 'Sweep').click();
  await shows(page, '#results-law', /exponent (2\.0|1\.99)/);
  await button(page, 'Keep this run').click();
  await shows(page, '#results-rows', '0.64');
  assert.deepEqual([await state(page), await page.locator('#results-plot circle').count()], [before, 4]);
  assert.match(await download(page, 'Export'), /^\uFEFFrestitution,time_s,.*_theory/);

  await page.evaluate(() => heptagon.configure({ theory: false }));
  assert.equal(await page.getAttribute('#results-plot polyline.theory', 'points'), '');
  assert.deepEqual(await page.locator('#results-rows td:last-child').allTextContents(), Array(4).fill('–'));
  assert.doesNotMatch((await download(page, 'Export')) + (await page.textContent('#results-law')), /theory/);

  await button(page, 'Clear').click();
  await page.waitForTimeout(600);
  await button(page, 'Restore').click();
  await page.getByLabel('Seconds each').fill('2000');
  await button(page, 'Sweep').click();
  await shows(page, '#results-problem', '3,600 s');
  assert.equal(await page.locator('#results-rows tr').count(), 4);
});

test('a sweep can be cancelled, and called', async () => {
  const page = await open(MEASURE);
  await unfold(page, 'Results table');
  await page.getByLabel('Seconds each').fill('500');
  await button(page, 'Sweep').click();
  await button(page, 'Cancel').click();
  await shows(page, '#results-problem', 'cancelled');
  const rows = await page.evaluate(() => heptagon.sweep({ setting: 'rpm', values: [0, 30], seconds: 0.5 }));
  assert.deepEqual(rows.map(({ value, means }) => [value, Math.round(means.rpm)]), [[0, 0], [30, 30]]);
});

test('exports download, outlast a step, and say when they are cancelled', async () => {
  const page = await withMoreWays(open('?paused&lab&tab=share&balls=2'));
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
  const page = await withMoreWays(open('?paused&lab&tab=share&balls=1'));
  await advance(page, 240);
  await page.evaluate(() => heptagon.seek(24));
  assert.equal(await page.getByRole('slider', { name: 'Timeline' }).getAttribute('aria-valuetext'), '0.40 s of 4.00 s');
  assert.equal((await download(page, 'Download CSV')).trim().split('\n').length, 1 + 241);
  await shows(page, '#share-status', 'It has frames 0 to 240.');
  assert.equal(await page.evaluate(() => heptagon.csv().trim().split('\n').length), 1 + 25);
});

test('a German browser gets decimal commas, and configure takes a Map', async () => {
  const page = await withMoreWays(open('?paused&lab&tab=share', { locale: 'de-DE' }));
  await page.evaluate(() => heptagon.configure(new Map([['balls', 1], ['labels', '=A1']])));
  await advance(page, 3);
  assert.match(await download(page, 'Download CSV'), /^\uFEFFtime_s;ball;label;x_m[^]*\n0,05;1;'=A1;/);
});

test('with everything unfolded at 320 px, nothing scrolls sideways and axe finds nothing', async () => {
  for (const [colorScheme, preset] of [['light', 'classic'], ['dark', 'collide']]) {
    const page = await open(`${MEASURE}&preset=${preset}&graph=kinetic,rotational,potential,elastic,total,2.vx`, { colorScheme, viewport: { width: 320, height: 700 } });
    await advance(page, 100);
    await unfoldAll(page);
    await button(page, 'Keep this run').click();
    await page.locator('#results').waitFor();
    const overflowing = await page.locator('#lab-body, #graph-plot .labels p').evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map(({ id }) => id));
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run('#lab'));
    assert.deepEqual([overflowing, violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)], [[], []]);
  }
});

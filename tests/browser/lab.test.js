// The lab, by real clicks and keys.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { painted, started } from '../../scripts/lib/browser.js';
import { button, onScreen, open, picture, settings, shows, state, until } from './support.js';

async function type(page, selector, text) {
  await page.fill(selector, text);
  await page.press(selector, 'Enter');
}

test('the lab opens beside the drum on a desktop and below it on a phone', async () => {
  for (const [viewport, start, size] of [[{ width: 1280, height: 800 }, 'x', 'width'], [{ width: 390, height: 844 }, 'y', 'height']]) {
    const page = await open('?paused', { viewport });
    await button(page, 'Lab').click();
    const [drum, lab] = await Promise.all(['#drum', '#lab'].map((id) => page.locator(id).boundingBox()));
    assert.ok(lab[start] >= drum[start] + drum[size] && drum.width > 250);
    assert.ok(await page.$eval('#lab', (panel) => panel.scrollWidth <= panel.clientWidth));
  }
});

test('every setting has a field, which takes what people type and refuses the rest', async () => {
  const page = await open('?paused&lab');
  const withField = Object.keys(await settings(page)).filter((name) => !['paused', 'lab'].includes(name));
  assert.deepEqual(await page.$$eval('#lab [name]', (fields) => fields.map(({ name }) => name).sort()), withField.sort());

  await type(page, '#set-gravity', ' 1,62 ');
  await type(page, '#set-rpm', '−6');
  await page.press('#slide-sides', 'ArrowRight');
  await type(page, '#set-friction', '7');
  const { gravity, rpm, sides, friction } = await settings(page);
  assert.deepEqual([gravity, rpm, sides, friction], [1.62, -6, 8, 0.35]);
  assert.match(await page.innerText('#problem-friction[role=alert]'), /friction must be a number from 0 to 2/);

  await page.evaluate(() => heptagon.configure({ gravity: 3 }));
  assert.deepEqual([await page.inputValue('#set-gravity'), await page.inputValue('#slide-gravity')], ['3', '3']);
});

test('R and the space bar are plain text in every text field', async () => {
  const page = await open('?paused&lab');
  await page.evaluate(() => heptagon.advance(5));
  for (const field of await page.locator('#lab').getByRole('textbox').all()) await field.pressSequentially('r x');
  const { frame, paused } = await state(page);
  assert.deepEqual([frame, paused, await page.inputValue('#csv-every')], [5, true, 'r x']);
});

test('the timeline and the step buttons go back and forth exactly', async () => {
  const page = await open('?paused&lab');
  const hashes = await page.evaluate(() => Array.from({ length: 100 }, () => (heptagon.advance(1), heptagon.state().hash)));
  const isAt = (frame) => until(page, (hash) => heptagon.state().hash === hash, hashes[frame - 1]);
  await button(page, 'Step back a frame').click();
  await isAt(99);
  await page.fill('#timeline', '41');
  await isAt(41);
  await button(page, 'Step forward a frame').click();
  await isAt(42);
  assert.equal(await page.innerText('#position'), 'Frame 42 of 100');
});

const FLOATING = '?balls=1&gravity=0&rpm=0&drag=0';

test('a ball can be dragged, which does work, and the drag can be rewound', async () => {
  const page = await open(FLOATING);
  await page.mouse.move(...(await onScreen(page, { x: 0, y: 0 })));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, { x: 1.5, y: 1 })), { steps: 5 });
  await until(page, () => Math.hypot(heptagon.state().balls[0].x - 1.5, heptagon.state().balls[0].y - 1) < 0.03);
  await page.mouse.move(...(await onScreen(page, { x: 0, y: -3.3 })));
  await until(page, () => heptagon.state().balls[0].y < -2.4);
  await page.mouse.up();
  const [end, again] = await page.evaluate(() => {
    heptagon.advance(1);
    const end = heptagon.state();
    return [end, (heptagon.seek(0), heptagon.seek(end.frame), heptagon.state())];
  });
  assert.deepEqual(again, end);
  const { kinetic, rotational, elastic, work, lost } = end.energy;
  assert.ok(lost > 0 && Math.abs(kinetic + rotational + elastic - (work - lost)) < 0.005 * (lost + kinetic));
  assert.match(await page.innerText('#caption'), /^Ball 1/);
});

test('a ball can be pulled by a finger, and by the keyboard', async () => {
  const page = await open(FLOATING, { hasTouch: true });
  const screen = await page.context().newCDPSession(page);
  for (const [type, x] of [['touchStart', 0], ['touchMove', -0.7], ['touchMove', -1.5]]) {
    const [left, top] = await onScreen(page, { x, y: 0 });
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: left, y: top }] });
  }
  await until(page, () => heptagon.state().balls[0].x < -1.4);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

  await page.focus('#drum');
  for (const key of ['r', 'n', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await until(page, () => heptagon.state().balls[0].y > 0.4);
  await page.keyboard.press('Enter');
  assert.equal(await page.textContent('#announcer'), 'Let go.');
});

test('each overlay and colouring changes the picture and not the run', async () => {
  const page = await open('?paused&lab');
  await page.evaluate(() => heptagon.advance(300));
  const [{ hash }, pictures] = [await state(page), [await picture(page)]];
  const ticks = ['arrows', 'trails', 'centreOfMass'].map((name) => () => page.check(`#set-${name}`));
  const choices = [['forces', 'on'], ['colour', 'speed'], ['colour', 'spin']].map(([name, value]) => () => page.selectOption(`#set-${name}`, value));
  for (const change of [...ticks, ...choices, () => type(page, '#follow', '7')]) pictures.push((await change(), await picture(page)));
  assert.deepEqual([new Set(pictures).size, (await state(page)).hash], [8, hash]);
  assert.equal(Number((await page.innerText('#ball-x')).replace('−', '-')), Number((await state(page)).balls[6].x.toFixed(3)));
});

test('an experiment shows the theory beside the measurement, and the plots follow the run', async () => {
  const page = await open('?paused&lab');
  const plots = async () => (await painted(page), page.$$eval('#lab canvas', (canvases) => canvases.map((canvas) => canvas.toDataURL())));
  await page.selectOption('#set-preset', 'drop');
  assert.deepEqual([await page.textContent('#theory-0'), await page.textContent('#measured-0')], ['0.6400\u00a0m', 'not yet']);
  const before = await plots();
  await page.evaluate(() => heptagon.advance(60));
  assert.ok(Math.abs(parseFloat(await page.textContent('#measured-0')) / 0.64 - 1) < 0.01);
  (await plots()).forEach((plot, index) => assert.notEqual(plot, before[index]));
});

test('nothing moves from under the pointer when a value is typed or a ball is taken', async () => {
  const page = await open('?paused&lab&preset=drop');
  await page.evaluate(() => heptagon.advance(30));
  const places = () => Promise.all(['#again', '#slide-gravity', '#drum'].map((id) => page.locator(id).boundingBox()));
  const before = await places();
  await type(page, '#set-restitution', '0.5');
  await shows(page, '#caveat', 'mid-run');
  assert.deepEqual(await places(), before);

  const plain = await open('?paused');
  const drum = await plain.locator('#drum').boundingBox();
  await plain.mouse.click(...(await onScreen(plain, { x: 0, y: 0 })));
  await shows(plain, '#caption', 'Ball 1');
  assert.deepEqual(await plain.locator('#drum').boundingBox(), drum);
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the ${colorScheme} theme, with the lab closed or open`, async () => {
    for (const query of ['', '?paused&rpm=x', '?paused&lab&preset=drop', '?controls=none']) {
      const page = await open(query, { colorScheme, viewport: { width: 1400, height: 1300 } });
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    }
  });
}

test('Tab reaches every control, and shows where it is', async () => {
  const page = await open('?paused&lab');
  const controls = await page.locator('#drum, button:visible, input:visible, select:visible').evaluateAll((all) => all.map(({ id }) => id));
  const outlined = new Set();
  for (let presses = 0; presses <= controls.length; presses++) {
    await page.keyboard.press('Tab');
    outlined.add(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle === 'solid' && document.activeElement.id));
  }
  assert.deepEqual(controls.filter((id) => !outlined.has(id)), []);
});

test('with reduced motion the page starts paused, and the canvas describes the scene', async () => {
  const page = await open('?balls=12&rpm=-5', { reducedMotion: 'reduce' });
  assert.equal((await state(page)).time, 0);
  assert.match(await page.getAttribute('#drum', 'aria-label'), /^12 numbered balls .* clockwise at 5.0 rpm. Paused at 0 s/);
  await page.evaluate(() => heptagon.advance(120));
  await painted(page);
  assert.match(await page.getAttribute('#drum', 'aria-label'), /Paused at 2 s/);
});

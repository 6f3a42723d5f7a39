// Undo takes back the last thing that was done, and parts stay the ones that they were.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { box, building, drag, enter, inEmptyDrum, openLooks, press, pressAt, type, unfold } from './hands.js';
import { card, middle, open, settings, shows, state, until } from './support.js';

const some = async (page, ...names) => ((all) => names.map((name) => all[name]))(await settings(page));

test('a slide of gravity, a change of looks and a preset are each one step', async () => {
  const page = await open('?lab&tab=gallery&zoom=2&graph=vy');
  await press(page, card(page, 'Marbles'));
  const [x, y] = await middle(page.locator('#try-gravity-slider'));
  await drag(page, [x, y], [x - 40, y]);
  const [slid] = await some(page, 'gravity');
  await openLooks(page);
  await enter(page, 'Background', 'navy');
  const seen = [];
  for (let step = 0; step < 3; step++) seen.push((await press(page, 'Undo'), await some(page, 'preset', 'gravity', 'background', 'zoom', 'graph')));
  assert.deepEqual(seen, [['marbles', slid, 'auto', 1, ''], ['marbles', 14, 'auto', 1, ''], ['classic', 9.81, 'auto', 2, 'vy']]);
  assert.ok(slid < 14 && (await page.getAttribute('#undo', 'aria-disabled')) === 'true');
});

test('Ctrl+Z in a field takes back the value in the scene too, or only the typing before Enter', async () => {
  const page = await open('?lab&paused&tab=settings');
  await enter(page, 'Gravity', '2');
  await enter(page, 'Gravity', '3');
  await page.keyboard.press('Control+z');
  assert.deepEqual([await box(page, 'Gravity').inputValue(), ...(await some(page, 'gravity'))], ['2', 2]);
  await page.keyboard.type('5');
  await page.keyboard.press('Control+z');
  assert.deepEqual([await box(page, 'Gravity').inputValue(), ...(await some(page, 'gravity'))], ['2', 2]);
});

test('Undo takes back a refused value before the good one that came first', async () => {
  const page = await open('?lab&paused&preset=drop');
  await enter(page, 'Restitution', '0.5');
  await type(page, 'Gravity', '274');
  for (const restitution of [0.5, 0.8]) {
    await press(page, 'Undo');
    assert.deepEqual([await box(page, 'Gravity').inputValue(), ...(await some(page, 'restitution'))], ['9.81', restitution]);
  }
});

test('Restore defaults says that it has replaced a built scene, and a preset does not take its labels', async () => {
  const page = await building([[0, 0]]);
  await page.evaluate(() => heptagon.configure({ labels: 'Mars', tab: 'settings' }));
  await press(page, 'Restore defaults');
  await shows(page, '#notice-text', 'replaced your scene');
  for (const name of ['Undo', 'Explore', 'Your own scene', card(page, 'Bouncing ball')]) await press(page, name);
  assert.deepEqual(await some(page, 'labels'), ['']);
  await press(page, 'Undo');
  assert.deepEqual(await some(page, 'labels'), ['Mars']);
});

test('a part that is undone leaves none chosen, and the first peg after a bar is Peg 1', async () => {
  const page = await building([]);
  await press(page, 'Bar');
  await drag(page, await inEmptyDrum(page, -0.5, -0.3), await inEmptyDrum(page, 0.5, -0.4));
  await press(page, 'Ball');
  await pressAt(page, await inEmptyDrum(page, 0, 0.3));
  await press(page, 'Undo');
  await page.press('#drum', 'Delete');
  assert.deepEqual([await page.innerText('#edit-name'), (await page.evaluate(() => heptagon.save())).obstacles.length], ['None', 1]);
  await press(page, 'Peg');
  await pressAt(page, await inEmptyDrum(page, 0, 0.3));
  await shows(page, '#edit-name', 'Peg 1');
});

test('the graph stays on its ball when another is deleted', async () => {
  const page = await building([[0, 0], [-0.5, 0]]);
  await page.evaluate(() => heptagon.configure({ graph: '2.vx' }));
  await pressAt(page, await inEmptyDrum(page, 0, 0));
  await press(page, 'Delete');
  assert.deepEqual(await some(page, 'graph'), ['1.vx']);
  await press(page, 'Undo');
  assert.deepEqual([await some(page, 'graph'), await page.innerText('#edit-name')], [['2.vx'], 'Ball 1']);
});

test('a trial run is no step, and leaves Redo as it was', async () => {
  const page = await building([[0, 0], [-0.5, 0], [0.5, 0]]);
  const counts = [];
  await press(page, 'Undo');
  for (const step of ['Redo', 'Undo']) {
    await press(page, 'Resume');
    await until(page, () => heptagon.state().frame > 5);
    await press(page, 'Move');
    counts.push((await press(page, step), (await state(page)).balls.length));
  }
  assert.deepEqual(counts, [3, 2]);
});

test('a title is typed in mid-run without restarting it, and is one step', async () => {
  const page = await open('?lab&paused&tab=build');
  await page.evaluate(() => heptagon.advance(20));
  await unfold(page, 'Title and note');
  await enter(page, 'Title', 'Two words');
  assert.deepEqual([await page.title(), (await state(page)).frame], ['Two words', 20]);
  await press(page, 'Undo');
  assert.deepEqual([await page.title(), await box(page, 'Title').inputValue(), (await state(page)).frame], ['Heptagon', '', 20]);
});

test('a ball that was held at Reset falls when its run is brought back', async () => {
  const page = await open('?balls=1&rpm=0');
  for (const key of ['n', 'ArrowUp', 'ArrowUp', 'ArrowUp']) await page.press('#drum', key, { delay: 30 });
  for (const key of ['r', 'Control+z']) await page.keyboard.press(key);
  assert.ok((await state(page)).frame > 0);
  assert.ok(await page.evaluate(() => (heptagon.advance(900), heptagon.state().balls[0].y < -2.3)));
});

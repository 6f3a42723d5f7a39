// The Build tab, by mouse, finger and keyboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { started } from '../../scripts/lib/browser.js';
import { PHONE, blank, button, middle, onScreen, open, picture, settings, shows, state, swipe, touch, until } from './support.js';

const saved = (page) => page.evaluate(() => heptagon.save());
const balls = async (page, ...names) => (await state(page)).balls.map((ball) => names.map((name) => ball[name]));
const field = (page, name) => page.locator('#lab').getByRole('textbox', { name: new RegExp(`^${name}\\b`) });
const press = (page, name) => button(page.locator('#lab-editor'), name).click();

/** Where a point of the empty drum, whose radius is 1 m, is on the screen. */
const at = (page, x, y) => onScreen(page, { x: 3 * x, y: 3 * y });

async function emptyDrum(options) {
  const page = await open('?lab&tab=build', options);
  await press(page, 'Empty drum');
  return page;
}

async function drag(page, from, to, { lift = true } = {}) {
  await page.mouse.move(...(await at(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await at(page, ...to)), { steps: 4 });
  if (lift) await page.mouse.up();
}
const click = (page, ...place) => drag(page, place, place);

async function type(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
}

test('on a phone, a 2 kg ball is made to hit a 1 kg one, and is then changed', async () => {
  const page = await emptyDrum(PHONE);
  // Two taps on one button within half a second count as one.
  const comeBack = () => page.waitForTimeout(600).then(() => button(page, 'Move').tap());
  await page.touchscreen.tap(...(await at(page, 0, 0)));
  const [x, y] = await at(page, -0.5, 0);
  await page.touchscreen.tap(x, y);
  const edge = (await at(page, -0.4, 0))[0];
  await swipe(page, [edge + 16, y], [edge + 56, y + 4]);
  await page.touchscreen.tap(...(await middle(field(page, 'Mass'))));
  await page.keyboard.type('2');
  await page.touchscreen.tap(...(await middle(button(page, 'Resume'))));
  await until(page, () => heptagon.state().balls[0].vx > 0);
  await comeBack();
  const [light, heavy] = await balls(page, 'mass', 'y', 'vy', 'vx');
  assert.deepEqual([light, heavy.slice(0, 3)], [[1, 0, 0, 0], [2, 0, 0]]);
  const after = await page.evaluate((frames) => (heptagon.advance(frames), heptagon.state().balls[0].vx), Math.ceil(24 / heavy[3]));
  assert.ok(Math.abs(after / heavy[3] - 4 / 3) < 0.01, `${after} from ${heavy[3]}`);

  await comeBack();
  await swipe(page, [x, y], await at(page, -0.5, 0.3));
  assert.deepEqual((await balls(page, 'x', 'y', 'mass'))[1], [-0.5, 0.3, 2]);
});

test('a finger is cancelled only when it takes something, and a second finger gives up the drag', async () => {
  const page = await emptyDrum(PHONE);
  await page.touchscreen.tap(...(await at(page, 0, 0)));
  await press(page, 'Move');
  await page.evaluate(() => addEventListener('touchstart', (event) => (window.wasCancelled = event.defaultPrevented)));
  await swipe(page, await at(page, 0, 0.6), await at(page, 0.3, 0.5));
  assert.equal(await page.evaluate(() => window.wasCancelled), false);
  const [finger, moved] = [await touch(page), await at(page, 0.4, 0)];
  await finger.down(await at(page, 0, 0));
  await finger.move(moved);
  assert.equal(await page.evaluate(() => window.wasCancelled), true);
  await finger.down(moved, await at(page, -0.4, 0));
  await finger.up();
  assert.deepEqual(await balls(page, 'x', 'y'), [[0, 0]]);
});

test('the reason shows during a drag and after it, nothing moves, and Escape is for good', async () => {
  const page = await emptyDrum();
  await click(page, 0, 0);
  await click(page, -0.5, 0);
  const [before, mass] = [await saved(page), await field(page, 'Mass').boundingBox()];
  await drag(page, [-0.5, 0], [0, -0.9], { lift: false });
  await shows(page, '#edit-status', 'wall');
  await page.mouse.move(...(await at(page, -0.1, 0)));
  await shows(page, '#edit-status', 'overlap ball 1');
  await page.mouse.up();
  await shows(page, '#announcer', 'overlap ball 1');
  assert.deepEqual(await field(page, 'Mass').boundingBox(), mass);

  const still = await picture(page);
  await drag(page, [-0.5, 0], [0, 0.5], { lift: false });
  assert.notEqual(await picture(page), still);
  await page.keyboard.press('Escape');
  await page.mouse.move(...(await at(page, 0.3, 0.5)));
  await page.mouse.up();
  await type(page, 'Mass', '-1');
  await shows(page, '.refusal', 'Mass must be a number');
  assert.deepEqual([await saved(page), await field(page, 'Mass').inputValue()], [before, '-1']);
});

test('what is typed goes to the ball that it was typed for', async () => {
  const page = await emptyDrum();
  await click(page, 0, 0);
  await click(page, -0.5, 0);
  await field(page, 'Mass').fill('2,5 kg');
  await click(page, 0, 0);
  assert.deepEqual([await balls(page, 'mass'), await field(page, 'Mass').inputValue()], [[[1], [2.5]], '1']);
});

test('the keyboard alone builds a scene, and a held key is one step to undo', async () => {
  const page = await open('?lab&tab=build');
  const keys = async (...names) => { for (const name of names) await page.keyboard.press(name); };
  await button(page, 'Empty drum').press('Enter');
  await page.focus('#drum');
  await keys('Enter', 'ArrowUp', 'Shift+ArrowRight', 'c');
  await shows(page, '#announcer', 'Ball 2 at x 0.3, y 0.1 m, 1 kg, 0.100 m/s at 0°.');
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('ArrowUp');
  await page.keyboard.up('ArrowUp');
  assert.deepEqual(await balls(page, 'x', 'y'), [[0, 0.1], [0.3, 0.4]]);
  await keys('Control+z');
  assert.deepEqual(await balls(page, 'x', 'y'), [[0, 0.1], [0.3, 0.1]]);
  await keys('Control+Shift+z', 'p', 'Delete', '3', 'Enter', 'Shift+ArrowDown', '4', 'Enter', 'ArrowLeft');
  const scene = await saved(page);
  assert.deepEqual(scene.obstacles[0], { x1: -0.3, y1: 0, x2: 0.3, y2: -0.1, radius: 0.015 });
  assert.deepEqual([scene.obstacles.length, await balls(page, 'x', 'y')], [2, [[0.3, 0.4]]]);
  await keys('5', 'Enter');
  await shows(page, '#announcer', /Balls: \d\d\. Bars and pegs: 2\./);
  await keys('Space');
  await until(page, () => heptagon.state().frame > 0);
});

test('bars, a fill, words and colours are undone, redone and kept in a link', async () => {
  const page = await emptyDrum();
  await click(page, 0, -0.6);
  await type(page, 'Label', '<b>=A');
  await type(page, 'Colour', '08f');
  await press(page, 'Bar');
  await drag(page, [-0.6, 0], [-0.1, -0.3]);
  await press(page, 'Move');
  await drag(page, [-0.6, 0], [-0.7, -0.1]);
  await press(page, 'Fill');
  await drag(page, [-0.7, 0], [0.7, 0.8]);
  await type(page, 'Radius', '0.015');
  await type(page, 'Balls', '300');
  await press(page, 'Add balls');
  for (const fold of ['Drum and balls', 'Title and note']) await page.getByText(fold).click();
  await type(page, 'Title', 'A ramp & <sand>');
  await type(page, 'Drum radius', '1.5');
  const scene = await saved(page);
  assert.deepEqual([scene.title, scene.balls.length, scene.balls[0].label, scene.balls[0].colour], ['A ramp & <sand>', 301, '<b>=A', '#0088ff']);
  assert.deepEqual(scene.obstacles, [{ x1: -0.7, y1: -0.1, x2: -0.1, y2: -0.3, radius: 0.015 }]);

  for (let step = 0; step < 3; step++) await button(page, 'Undo').click();
  assert.equal((await state(page)).balls.length, 1);
  for (let step = 0; step < 3; step++) await button(page, 'Redo').click();
  const other = await blank();
  await other.goto(await page.evaluate(() => heptagon.link()));
  await started(other);
  assert.deepEqual(await saved(other), scene);
});

test('a moment is edited where it is seen, in a drum that has turned and under a zoom', async () => {
  const page = await open('?lab&tab=build&paused&balls=3&zoom=2&panX=1&grid');
  await page.evaluate(() => (heptagon.advance(70), heptagon.configure({ follow: 2 })));
  const moment = await balls(page, 'x', 'y', 'vx', 'spin');
  await press(page, 'Edit this moment');
  assert.deepEqual([(await state(page)).frame, await balls(page, 'x', 'y', 'vx', 'spin')], [0, moment]);
  await shows(page, '#edit-name', 'Ball 2');
  await press(page, 'Peg');
  await page.mouse.click(...(await onScreen(page, { x: 2 * (0.5 - 1), y: 2 * 1 })));
  const [{ x1, y1 }, { drumAngle }] = [(await saved(page)).obstacles[0], await settings(page)];
  const seen = [x1 * Math.cos(drumAngle) - y1 * Math.sin(drumAngle), x1 * Math.sin(drumAngle) + y1 * Math.cos(drumAngle)];
  assert.ok(drumAngle > 1 && Math.hypot(seen[0] - 0.5, seen[1] - 1) < 1e-9, `${seen}`);
  assert.deepEqual([await field(page, 'x').inputValue(), await field(page, 'y').inputValue()], ['0.5', '1']);
});

test('axe finds nothing, and a narrow screen with large text does not scroll sideways', async () => {
  for (const [colorScheme, width] of [['light', 1200], ['dark', 320]]) {
    const page = await emptyDrum({ colorScheme, viewport: { width, height: 1500 } });
    await press(page, 'Add ball');
    await page.$$eval('#lab-settings details', (folds) => folds.forEach((fold) => (fold.open = true)));
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    await page.addStyleTag({ content: 'html { font-size: 200% !important }' });
    const overhanging = await page.locator('#lab-editor *, #lab-settings *').evaluateAll((all) => all.filter((one) => one.getBoundingClientRect().right > innerWidth).map((one) => one.outerHTML));
    assert.deepEqual(overhanging, []);
  }
});

// Springs, rods and strings in the lab: by mouse, finger and keyboard, and in links and saved pages.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { started } from '../../scripts/lib/browser.js';
import { box, building, drag, enter, inEmptyDrum, press, type, unfold } from './hands.js';
import { blank, decode, host, open, PHONE, picture, shows, state, swipe } from './support.js';

const connectors = (page) => page.evaluate(() => heptagon.save().connectors ?? []);
const near = (measured, right, tolerance) => assert.ok(Math.abs(measured / right - 1) <= tolerance, `${measured} is not ${right}`);

for (const [name, options, dragging] of [['a mouse', {}, drag], ['a finger', PHONE, swipe]]) {
  test(`the editor's page builds a pendulum with ${name}, whose tension is m g (3 cos θ - 2 cos θ₀)`, async () => {
    const page = await building([[0, -0.2]], options);
    await press(page, 'String');
    await dragging(page, await inEmptyDrum(page, 0, -0.2), await inEmptyDrum(page, 0, 0.5));
    await press(page, 'Add gravity');
    await enter(page, 'Length', '0,8');
    await enter(page, 'Angle', '20');
    assert.deepEqual((await connectors(page)).map(({ kind, from, to }) => [kind, from, to]), [['string', 1, { x: 0, y: 0.5 }]]);
    await page.evaluate(() => heptagon.advance(25));
    const { balls: [bob], connectors: [string] } = await state(page);
    near(string.length, 0.8, 0.001);
    near(string.tension, 9.81 * ((3 * (0.5 - bob.y)) / 0.8 - 2 * Math.cos(Math.PI / 9)), 0.002);
  });
}

test('the keyboard joins a ball, and deleting the ball and undoing that takes its spring along', async () => {
  const page = await building([[0, 0]]);
  await page.focus('#drum');
  for (const key of ['6', 'Enter', 'ArrowRight']) await page.keyboard.press(key);
  await shows(page, '#announcer', /Spring 1 of 0.5 m, from ball 1 to x 0.\d+, y 0.5 m/);
  const built = await connectors(page);
  for (const key of ['p', 'Delete']) await page.keyboard.press(key);
  assert.deepEqual(await connectors(page), []);
  await page.keyboard.press('ControlOrMeta+z');
  assert.deepEqual(await connectors(page), built);
});

test('typing a number of pulleys brings their fields, and keeps the focus', async () => {
  const page = await building([[-0.3, 0], [0.3, 0]]);
  await press(page, 'String');
  await drag(page, await inEmptyDrum(page, -0.3, 0), await inEmptyDrum(page, 0.3, 0));
  await enter(page, 'Pulleys', '1');
  await type(page, 'Pulleys', '2');
  await page.keyboard.press('Tab');
  assert.ok(await box(page, 'To ball').evaluate((field) => field === document.activeElement));
  assert.deepEqual([await box(page, 'Pulley 2 x').inputValue(), await box(page, 'Pulley 3 x').count()], ['0.3', 0]);
});

test('a ball is made a sticky block with an applied force', async () => {
  const page = await building([[0, 0]]);
  await enter(page, 'Applied Fx', '2');
  for (const name of ['Block', 'Sticky']) await press(page, page.getByRole('checkbox', { name }));
  const [{ appliedX, rolls, sticky }] = (await state(page)).balls;
  assert.deepEqual([appliedX, rolls, sticky], [2, false, true]);
});

const HANGING = {
  version: 1,
  settings: { drumRadius: 1, rpm: 0, drag: 0 },
  balls: [{ x: -0.4, y: 0, mass: 2 }, { x: 0.4, y: 0, rolls: false }],
  connectors: [
    { kind: 'rod', from: 1, to: { x: -0.4, y: 0.5 } },
    { kind: 'spring', from: 2, to: { x: 0.4, y: 0.5 }, stiffness: 50 },
    { kind: 'string', from: 1, to: 2, via: [{ x: 0, y: 0.6 }], length: 2 },
  ],
};

test('a link and a saved page give the same run', async () => {
  const page = await open('?paused');
  const [link, html] = await page.evaluate((scene) => (heptagon.load(scene), [heptagon.link({ view: true }), heptagon.page()]), HANGING);
  host.pages['/connectors.html'] = html;
  const hash = (page) => page.evaluate(() => (heptagon.seek(30), heptagon.state().hash));
  for (const address of [link, `${host.origin}/connectors.html`]) {
    const other = await blank();
    await other.goto(address);
    await started(other);
    assert.equal(await hash(other), await hash(page));
  }
});

test('force arrows are drawn, and the Measure tab has the tensions and the energy bars', async () => {
  const page = await open('?paused&lab&tab=measure');
  await page.evaluate((scene) => (heptagon.load(scene), heptagon.advance(10)), HANGING);
  const bluePixels = async () => {
    const { data } = decode(await picture(page));
    return new Uint32Array(new Uint8Array(data).buffer).filter((pixel) => pixel === 0xffd16f1c).length;
  };
  const before = await bluePixels();
  await page.evaluate(() => heptagon.configure({ forceArrows: true }));
  assert.ok((await bluePixels()) > before + 50, 'the weight has a blue arrow');
  await unfold(page, 'Balls');
  await shows(page, '#connectors-rows tr', /Tension.*19\.62/);
  await unfold(page, 'Energy bars');
  await shows(page, '#energy-rows', 'Total');
  const widths = await page.locator('#energy-rows i').evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  assert.ok(widths[4] > 50 && Math.abs(widths[0] + widths[2] + widths[3] - widths[4]) < 2, String(widths));
});

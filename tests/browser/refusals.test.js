// A refused value stays in its field, with its reason, and stops whatever would use it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { box, building, enter, inEmptyDrum, openLooks, press, pressAt, type, unfold } from './hands.js';
import { PHONE, button, open, settings, shows, state, until } from './support.js';

/** A field's text, and its reason if it is marked as refused. */
const holds = (page, name) => box(page, name).evaluate((field) => [field.value, field.ariaInvalid && document.getElementById(`${field.id}-problem`).innerText]);

async function assertRefused(page, name, text, reason) {
  await page.locator('[aria-invalid=true]:visible').first().waitFor();
  const [held, said] = await holds(page, name);
  assert.equal(held, text);
  assert.match(String(said), reason);
  const covered = await page.evaluate(() => {
    // An open menu lies over the rest of the lab on purpose.
    const layer = document.querySelector(':popover-open') ?? document;
    const reasons = [...layer.querySelectorAll('.refusal:not([hidden])')].map((it) => it.getBoundingClientRect());
    const isUnder = (a) => reasons.some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
    return [...layer.querySelectorAll('.field :is(input, textarea, select)')].filter((it) => it.checkVisibility() && isUnder(it.getBoundingClientRect())).map(({ id }) => id);
  });
  assert.deepEqual(covered, []);
}

for (const [device, options] of [['desktop', {}], ['phone', PHONE]]) {
  test(`on a ${device}, Resume waits for a refused gravity, and one press runs it once that is corrected`, async () => {
    const page = await open('?preset=drop&lab&paused', options);
    await page.evaluate(() => heptagon.advance(30));
    await type(page, 'Gravity', '274');
    for (const name of ['Resume', 'Reset']) await press(page, name);
    await assertRefused(page, 'Gravity', '274', /^Gravity must be a number from 0 to 100/);
    assert.deepEqual([(await state(page)).frame, (await state(page)).paused], [30, true]);
    await type(page, 'Gravity', '27,4');
    await press(page, 'Resume');
    assert.deepEqual([await holds(page, 'Gravity'), (await settings(page)).gravity, (await state(page)).paused], [['27.4', null], 27.4, false]);
  });

  test(`on a ${device}, a part's refused value stays with it, and can be reverted`, async () => {
    const page = await building([[0, 0], [-0.5, 0]], options);
    for (const [name, text, reason] of [['Mass', '2 kgs', /^Mass must be/], ['Speed', '500', /from 0 to 200/], ['Mass', '1,000', /1 or 1000/]]) {
      await type(page, name, text);
      for (const control of ['Resume', 'Add ball', 'Choose the next part']) await press(page, control);
      await pressAt(page, await inEmptyDrum(page, 0, 0));
      await assertRefused(page, name, text, reason);
      assert.deepEqual([(await state(page)).paused, (await state(page)).balls.length, await page.innerText('#edit-name')], [true, 2, 'Ball 2']);
      await (options.hasTouch ? press(page, 'Revert') : page.keyboard.press('Escape'));
      assert.deepEqual(await holds(page, name), [name === 'Mass' ? '1' : '0', null]);
    }
    await type(page, 'Mass', '500 g');
    await press(page, 'Resume');
    assert.deepEqual([(await state(page)).paused, (await state(page)).balls[1].mass], [false, 0.5]);
  });
}

test('a reason that comes during a press does not move its button away', async () => {
  const page = await open('?lab&paused&tab=settings');
  await type(page, 'Gravity', '274');
  await unfold(page, /^Drum/);
  await box(page, 'Sides').waitFor();
  await assertRefused(page, 'Gravity', '274', /must be/);
});

test('a button on another tab, or a key, leads back to the value that stops it', async () => {
  const page = await open('?lab&paused&tab=settings');
  const saved = [];
  page.on('download', (file) => saved.push(file));
  await enter(page, 'Friction', 'lots');
  await unfold(page, 'World');
  for (const act of [() => press(page, 'Save as page'), () => page.press('#drum', 'Space')]) {
    await press(page, 'Share');
    await act();
    await until(page, () => document.activeElement.id === 'set-friction');
    await assertRefused(page, 'Friction', 'lots', /must be/);
  }
  assert.deepEqual([saved, (await state(page)).paused], [[], true]);
});

test('a value that did not fit is taken once another change has made room for it', async () => {
  const page = await open('?lab&paused&tab=settings');
  await unfold(page, 'Drum and balls');
  await enter(page, 'Ball radius', '1');
  await assertRefused(page, 'Ball radius', '1', /do not fit/);
  await enter(page, 'Balls', '2');
  assert.deepEqual([await holds(page, 'Ball radius'), (await settings(page)).ballRadius], [['1', null], 1]);
});

test('a fill adds the balls that were asked for and says so, or adds none', async () => {
  const page = await building([]);
  await press(page, 'Fill');
  await type(page, 'Balls', '100');
  await press(page, 'Add balls');
  await assertRefused(page, 'Balls', '100', /room for \d\d, not 100/);
  await type(page, 'Colour', 'red');
  await type(page, 'Radius', '2 cm');
  await press(page, 'Add balls');
  await shows(page, '#edit-says', 'Added 100 balls.');
  const { balls } = await page.evaluate(() => heptagon.save());
  assert.deepEqual([balls.length, balls[99].colour], [100, '#ff0000']);
  await press(page, 'Fill');
  assert.deepEqual([await holds(page, 'Balls'), await holds(page, 'Colour')], [['100', null], ['#ff0000', null]]);
});

test('a text that is too long stays to be cut, and shows how much room it has', async () => {
  const page = await building([]);
  await unfold(page, 'Title and note');
  for (const [name, most] of [['Title', 80], ['Note', 600]]) {
    await type(page, name, 'x'.repeat(most + 1));
    await page.keyboard.press('Tab');
    await assertRefused(page, name, 'x'.repeat(most + 1), new RegExp(`at most ${most} characters`));
    await shows(page, '.room', '1 too many');
    await box(page, name).press('ControlOrMeta+End');
    for (const key of ['Backspace', 'Backspace']) await page.keyboard.press(key);
    assert.deepEqual([(await holds(page, name))[1], await page.innerText(`#edit-${name.toLowerCase()}-room`)], [null, '1 left']);
  }
  await page.keyboard.press('Tab');
  assert.equal((await page.evaluate(() => heptagon.save())).note.length, 599);

  await openLooks(page);
  const labels = 'A, a label that is much too long, C';
  await enter(page, 'Labels', labels);
  await assertRefused(page, 'Labels', labels, /“a label that is much too long”/);
});

test('Esc and Revert bring back the old title, and a refused note outlasts another scene', async () => {
  const page = await building([[0, 0]]);
  await unfold(page, 'Title and note');
  await enter(page, 'Title', 'Old');
  await type(page, 'Title', 'Oops');
  await page.keyboard.press('Escape');
  assert.deepEqual([await holds(page, 'Title'), await page.title()], [['Old', null], 'Old']);
  await enter(page, 'Title', 'x'.repeat(90));
  await press(page, 'Revert');
  assert.deepEqual([await holds(page, 'Title'), await page.title()], [['Old', null], 'Old']);
  await type(page, 'Note', 'x'.repeat(640));
  for (const name of ['Empty drum', 'Undo']) await press(page, name);
  await assertRefused(page, 'Note', 'x'.repeat(640), /600/);
  assert.equal(await page.title(), 'Old');
});

test('each of an export’s fields has its own reason, and loses it when it is corrected', async () => {
  const page = await open('?paused&lab&tab=measure');
  await unfold(page, 'Download');
  const refused = () => page.locator('[aria-invalid=true]').evaluateAll((all) => all.map(({ id }) => id));
  await enter(page, 'To frame', '99999999');
  await enter(page, 'Every', '0');
  assert.deepEqual(await refused(), ['csv-to', 'csv-every']);
  await enter(page, 'To frame', '');
  assert.deepEqual(await refused(), ['csv-every']);
});

test('colours and angles are typed as people write them, and angles are shown in degrees', async () => {
  const page = await open('?preset=roll&lab&paused&background=navy');
  assert.deepEqual(await holds(page, 'Drum angle'), ['-10', null]);
  await enter(page, 'Drum angle', '-20°');
  assert.deepEqual([await holds(page, 'Drum angle'), await page.getAttribute('#try-drumAngle-slider', 'aria-valuetext')], [['-20', null], '-20°']);
  await openLooks(page);
  await enter(page, 'Palette', 'red, green, blue');
  await enter(page, 'Background', '');
  const { drumAngle, palette, background } = await settings(page);
  assert.ok(Math.abs(drumAngle + Math.PI / 9) < 1e-15);
  assert.deepEqual([palette, background], ['#ff0000,#008000,#0000ff', 'auto']);

  await page.evaluate(() => heptagon.load({ version: 1, balls: [{ x: 0, y: 0, angle: Math.PI / 2 }] }));
  await page.evaluate(() => heptagon.configure({ tab: 'measure', graph: 'angle' }));
  await page.keyboard.press('Escape');
  await unfold(page, 'Balls');
  await shows(page, '#balls-rows tr', /^Angle \(°\)90\.0$/);
  await shows(page, '#graph-plot .labels b', '90.0°');
});

test('a sweep and an export wait for their own fields', async () => {
  const page = await open('?preset=drop&lab&paused&tab=measure');
  await unfold(page, 'Notebook');
  await page.fill('#sweep-values', '0.5; 7');
  await press(page, 'Sweep');
  await assertRefused(page, 'Values.*', '0.5; 7', /Restitution must be.*“7”/);
  await unfold(page, 'Download');
  await type(page, 'Every', '0');
  await press(page, 'Download CSV');
  await assertRefused(page, 'Every', '0', /^Every must be a whole number/);
  assert.deepEqual([await page.locator('#notebook-table tbody').count(), await button(page, 'Close this message').count()], [0, 0]);
});

test('a field brings up number keys only if they can type all its values', async () => {
  const page = await building([[0, 0]]);
  const keys = (...ids) => page.evaluate((ids) => ids.map((id) => document.getElementById(id).inputMode), ids);
  assert.deepEqual(await keys('set-gravity', 'set-balls', 'set-rpm', 'set-drumAngle', 'set-ballRadius', 'csv-from'), ['decimal', 'numeric', '', '', '', 'numeric']);
  assert.deepEqual(await Promise.all(['Mass', 'x'].map((name) => box(page, name).getAttribute('inputmode'))), ['decimal', null]);
});

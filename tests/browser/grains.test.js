// Gates, contacts and soft crowds, through the screens.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { box, building, drag, enter, inEmptyDrum, press, unfold } from './hands.js';
import { download as bytesOf } from './share-support.js';
import { button, open, PHONE, shows, state } from './support.js';

/** The text of a download, without its byte order mark. */
const download = async (page, name) => new TextDecoder().decode(await bytesOf(page, name));

test('a bar becomes a gate in the editor, and holds a ball until its time', async () => {
  const page = await building([[0, 0.3]]);
  await press(page, 'Bar');
  await drag(page, await inEmptyDrum(page, -0.4, 0), await inEmptyDrum(page, 0.4, 0));
  await enter(page, 'Gone at', '-1');
  await shows(page, '.refusal', 'Gone at');
  await enter(page, 'Gone at', '1,5 s');
  await press(page, 'Add gravity');
  const obstacle = () => page.evaluate(() => heptagon.save().obstacles[0]);
  assert.equal((await obstacle()).until, 1.5);
  for (const [frames, isAbove] of [[89, true], [31, false]]) {
    await page.evaluate((frames) => heptagon.advance(frames), frames);
    assert.equal((await state(page)).balls[0].y > 0, isAbove);
  }
  await page.evaluate(() => heptagon.reset());
  await enter(page, 'Gone at', 'Never');
  assert.equal((await obstacle()).until, undefined);
  assert.equal(await box(page, 'Gone at').getAttribute('placeholder'), 'never');
});

test('the contacts can be downloaded, and a soft crowd says so in each file', async () => {
  const page = await open('?preset=collapse&lab&tab=measure&paused');
  await page.evaluate(() => heptagon.advance(40));
  await unfold(page, 'Download');
  await enter(page, 'From frame', '40');
  const contacts = await download(page, 'Download contacts');
  assert.equal(contacts, await page.evaluate(() => heptagon.contacts({ from: 40 })));
  assert.match(contacts, /^time_s,ball,with,other,x_m,y_m,.*,slips,note\n0\.666/);
  for (const text of [contacts, await download(page, 'Download CSV'), await download(page, 'Download XYZ')]) assert.match(text, /These balls are soft/);
  assert.doesNotMatch(await page.evaluate(() => heptagon.csv({ from: 40 })), /note|soft/);
});

test('one press reruns a soft crowd stiffer, and shows the change without touching the run', async () => {
  const page = await open('?preset=collapse&balls=300&lab&paused', PHONE);
  await page.evaluate(() => heptagon.advance(90));
  await shows(page, '#soft', 'Soft balls may bend these results.');
  const { hash } = await state(page);
  await button(page, 'Rerun stiffer').dblclick();
  const row = page.locator('#soft-rows tr', { hasText: 'Run-out' });
  await row.waitFor({ timeout: 60_000 });
  const [soft, stiff, change] = (await row.locator('td').allTextContents()).map((text) => parseFloat(text.replace('−', '-')));
  assert.ok(Math.abs(change - 100 * (stiff / soft - 1)) < 1, `${soft}, ${stiff}, ${change}`);
  assert.equal((await state(page)).hash, hash);
  const [{ readings }] = await page.evaluate(() => heptagon.sweep({ setting: 'aspect', values: [2] }));
  assert.equal(soft, Number(readings[0].measured.toPrecision(3)));

  await page.evaluate(() => heptagon.configure({ aspect: 1 }));
  await page.locator('#soft-results').waitFor({ state: 'hidden' });
  await page.evaluate(() => heptagon.configure({ overlap: 5 }));
  await page.locator('#soft').waitFor({ state: 'hidden' });
  assert.equal(await page.evaluate(() => heptagon.experiment().softness), null);
});

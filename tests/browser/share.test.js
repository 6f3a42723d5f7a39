// Links, files and pictures, by real clicks.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { started } from '../../scripts/lib/browser.js';
import { button, open, picture, settings, shows, state, until } from './support.js';

test('a copied link opens the same setup', async () => {
  const page = await open('?paused&lab&tab=share', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.evaluate(() => heptagon.load({ version: 1, settings: { sides: 5 }, balls: [{ x: 0.1, y: 1e-9, spin: -3 }] }));
  const saved = await page.evaluate(() => heptagon.save());
  await button(page, 'Copy link').click();
  await shows(page, '#share-status', 'on the clipboard');
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await started(page);
  assert.deepEqual(await page.evaluate(() => heptagon.save()), saved);
});

test('a refusal comes into sight when its button is at the edge of the lab', async () => {
  const page = await open('?paused&lab&tab=share', { viewport: { width: 393, height: 700 } });
  await page.fill('#csv-to', 'soon');
  await button(page, 'Download CSV').evaluate((element) => element.scrollIntoView({ block: 'end' }));
  await button(page, 'Download CSV').click();
  await shows(page, '#share-problem', 'soon');
  const { y, height } = await page.locator('#share-problem').boundingBox();
  assert.ok(y + height <= 700, `it ends at ${y + height}`);
});

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

async function openFile(page, contents) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open scene').click()]);
  await chooser.setFiles({ name: 'scene.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
}

test('a scene file opens as saved, with a BOM and CRLF too, and a bad one is refused by name', async () => {
  const page = await open('?paused&lab&tab=share&preset=lively&seed=5');
  const [{ hash }, saved] = [await state(page), String(await download(page, 'Save scene'))];
  await page.evaluate(() => heptagon.configure({ preset: 'gas' }));
  await openFile(page, `\ufeff${saved.replaceAll('\n', '\r\n')}`);
  await shows(page, '#share-status', 'Opened');
  assert.equal((await state(page)).hash, hash);

  await page.evaluate(() => heptagon.advance(5));
  for (const [contents, cause] of [[saved.slice(0, -9), /scene.json.*cut short/], ['{"version":2}', /scene.json.*newer/], [' '.repeat(21e6), /scene.json.*20 MB/]]) {
    await openFile(page, contents);
    await shows(page, '#share-problem', cause);
  }
  assert.equal((await state(page)).frame, 5);
});

test('a scene file of version 1 opens whole', async () => {
  const [page, saved] = [await open('?paused&lab&tab=share'), readFileSync(new URL('../fixtures/scene-v1.json', import.meta.url))];
  await openFile(page, saved);
  await shows(page, '#share-status', 'Opened');
  const [scene, now] = [JSON.parse(saved), await settings(page)];
  assert.deepEqual({ ...now, ...scene.settings }, now);
  assert.deepEqual((await state(page)).balls, scene.balls.map((ball, index) => ({ number: index + 1, ...ball })));
});

test('the CSV and the picture download, and a long export can be cancelled', async () => {
  const page = await open('?paused&lab&tab=share');
  await page.evaluate(() => heptagon.advance(20));
  assert.equal(String(await download(page, 'Download CSV')), await page.evaluate(() => heptagon.csv()));
  assert.equal((await download(page, 'Save PNG')).toString('base64'), (await picture(page)).split(',')[1]);

  await page.fill('#csv-to', '200000');
  await button(page, 'Download CSV').click();
  await shows(page, '#share-problem', 'Set every to 5');
  await page.fill('#csv-every', '5');
  await button(page, 'Download CSV').click();
  await until(page, () => document.getElementById('progress').value > 0);
  await button(page, 'Cancel').click();
  assert.ok(await page.isHidden('#job'));
});

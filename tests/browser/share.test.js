// Links, files and pictures, by real clicks.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { root, started } from '../../scripts/lib/browser.js';
import { SHARE, download, load, onTheWeb, save, scan, served, TWO_CARTS, withMoreWays } from './share-support.js';
import { PHONE, button, decode, html, middle, open, picture, settings, shows, state, swipe } from './support.js';

test('a copied link opens the same scene, as its author saw it before coming to share', async () => {
  const page = await served('?paused&lab&tab=measure&trails&speed=2', { permissions: ['clipboard-read', 'clipboard-write'] });
  await load(page, TWO_CARTS);
  const [scene, seen] = [await save(page), await settings(page)];
  await button(page, 'Share').click();
  await shows(page, '#share-summary', 'Opens paused at the start, and keeps: Playback speed, Trails.');
  await button(page, 'Copy link').click();
  await shows(page, '#share-status', 'on the clipboard');
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await started(page);
  assert.deepEqual([await save(page), await settings(page), await page.innerText('#notice-text')], [scene, seen, '']);
});

test('link() has the view only when asked, and then only what differs', async () => {
  const page = await open(`${SHARE}&zoom=2`);
  const [plain, full] = await page.evaluate(() => [heptagon.link(), heptagon.link({ view: true })]);
  assert.equal(full, plain.replace(/&end$/, '&paused=true&lab=true&zoom=2&end'));
  await assert.rejects(page.evaluate(() => heptagon.link({ veiw: true })), /Did you mean view/);
});

test('what was copied or saved goes when the scene or the view changes', async () => {
  const page = await withMoreWays(served(SHARE));
  for (const [name, change] of [['Copy embed code', { rpm: 5 }], ['Save scene', { sides: 5 }], ['Copy link', { trails: true }]]) {
    await button(page, name).click();
    await page.locator('#share-close').waitFor();
    await page.evaluate((change) => heptagon.configure(change), change);
    assert.equal(await page.locator('#lab-output :is(p, a, textarea, button):visible').count(), 0, name);
  }
});

test('a clipboard that answers after the scene has changed brings no news back', async () => {
  const page = await served(SHARE);
  await page.evaluate(() => (navigator.clipboard.writeText = () => new Promise((resolve) => (window.answer = resolve))));
  await button(page, 'Copy link').click();
  await page.evaluate(() => window.answer());
  await shows(page, '#share-status', 'on the clipboard');
  await button(page, 'Copy link').click();
  await page.evaluate(() => (heptagon.configure({ rpm: 5 }), window.answer()));
  assert.equal(await page.locator('#lab-output :is(p, a, textarea, button):visible').count(), 0);
});

test('where a link cannot work, that is said and a page is offered', async () => {
  const [fromDisk, crowded] = [await withMoreWays(open(SHARE)), await withMoreWays(onTheWeb(`${SHARE}&balls=401`))];
  await load(crowded, { version: 1, balls: (await state(crowded)).balls });
  for (const [page, cause] of [[fromDisk, 'Others cannot open'], [crowded, '400 balls']]) {
    for (const name of ['Copy link', 'Copy embed code', 'QR code']) {
      await button(page, name).click();
      await shows(page, '#share-problem', cause);
      assert.equal(await page.innerText('#share-status'), '');
    }
    assert.match(String(await download(page, 'Save a page instead')), /^<!doctype html>/);
  }
});

test('the QR code scans as a link to the same scene, or is said to be too long', async () => {
  const page = await withMoreWays(onTheWeb(`${SHARE}&preset=drop&restitution=0.5&theme=dark`));
  const [scene, [address]] = [await save(page), page.url().split('?')];
  await button(page, 'QR code').click();
  const link = await scan(page);
  assert.ok(link.startsWith(address) && link.length < address.length + 100, link);
  await button(page, 'Close').click();
  await load(page, { version: 1, note: 'n'.repeat(500) });
  await button(page, 'QR code').click();
  await shows(page, '#share-problem', 'too long to scan');
  await page.goto(link);
  await started(page);
  assert.deepEqual(await save(page), scene);
});

test('a double click saves once, and no control moves', async () => {
  const page = await withMoreWays(open(SHARE, { viewport: PHONE.viewport }));
  const places = () => page.locator('#lab-share button:visible').evaluateAll((all) => all.map((one) => one.getBoundingClientRect().y));
  const [before, files] = [await places(), []];
  page.on('download', (file) => files.push(file.suggestedFilename()));
  await page.mouse.dblclick(...(await middle(button(page, 'Save PNG'))));
  await shows(page, '#share-status', 'Saved');
  assert.deepEqual(await places(), before);
  await download(page, 'Save as page');
  assert.deepEqual(files, ['heptagon.png', 'heptagon-page.html']);
});

test('on a phone a swipe from a button scrolls and a tap saves, with no fault that axe finds', async () => {
  const page = await withMoreWays(served(SHARE, PHONE));
  const [x, y] = await middle(button(page, 'Save PNG'));
  await swipe(page, [x, y], [x, y - 120]);
  assert.ok((await middle(button(page, 'Save PNG')))[1] < y - 60 && (await page.isHidden('#share-close')));
  await button(page, 'Save scene').tap();
  await shows(page, '#share-status', 'Saved');
  await page.addScriptTag({ path: `${root}node_modules/axe-core/axe.min.js` });
  assert.deepEqual(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id)), []);
});

async function openFile(page, contents) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open scene').click()]);
  await chooser.setFiles({ name: 'scene.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
}

test('a scene file opens as saved, with a BOM and CRLF too, and a bad one is refused by name', async () => {
  const page = await withMoreWays(open('?paused&lab&tab=share&preset=lively&seed=5'));
  const [{ hash }, saved] = [await state(page), String(await download(page, 'Save scene'))];
  await page.evaluate(() => heptagon.configure({ preset: 'gas' }));
  await openFile(page, `\ufeff${saved.replaceAll('\n', '\r\n')}`);
  await shows(page, '#share-status', 'Opened');
  assert.equal((await state(page)).hash, hash);

  await page.evaluate(() => heptagon.advance(5));
  const faults = [
    [saved.slice(0, -9), /scene.json.*cut short/],
    ['{"version":2}', /newer/],
    [' '.repeat(21e6), /20 MB/],
    ['', /is empty/],
    ['{"title": "a,}\\"",\n"version": 1,\n}', /trailing comma on line 2/],
    [await download(page, 'Save PNG'), /is a picture/],
    [html, /is a web page/],
    ['time_s,ball', /begins with \{/],
    ['{version: 1}', /not valid JSON/],
  ];
  for (const [contents, cause] of faults) {
    await openFile(page, contents);
    await shows(page, '#share-problem', cause);
  }
  assert.equal((await state(page)).frame, 5);
});

test('the view settings in a scene file are applied, or named', async () => {
  const page = await withMoreWays(open(SHARE));
  await openFile(page, JSON.stringify({ version: 1, settings: { rpm: 3, trails: true, controls: 'none', follow: 99 } }));
  await shows(page, '#share-status', 'without these of its view settings: Controls, Chosen ball.');
  const { rpm, trails, controls } = await settings(page);
  assert.deepEqual([rpm, trails, controls], [3, true, 'full']);
});

test('the scene files of every release open whole', async () => {
  const [page, folder] = [await withMoreWays(open(SHARE)), new URL('../fixtures/', import.meta.url)];
  for (const name of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
    const text = readFileSync(new URL(name, folder));
    await page.evaluate(() => heptagon.reset());
    await openFile(page, text);
    await shows(page, '#share-status', 'Opened');
    const [scene, now] = [JSON.parse(text), await save(page)];
    assert.deepEqual({ ...scene, settings: { ...now.settings, ...scene.settings } }, now, name);
    assert.deepEqual((await state(page)).balls.map(({ x, vx }) => [x, vx]), scene.balls.map(({ x, vx }) => [x, vx]));
  }
});

test('the PNG is the picture, at the chosen size, and transparent if the background is', async () => {
  const page = await withMoreWays(open(SHARE));
  const saved = async () => PNG.sync.read(await download(page, 'Save PNG'));
  assert.ok((await saved()).data.equals(decode(await picture(page)).data));
  await page.selectOption('#png-size', '2048');
  const opaque = await saved();
  await page.evaluate(() => heptagon.configure({ background: 'transparent' }));
  assert.deepEqual([opaque.width, opaque.height, opaque.data[3], (await saved()).data[3]], [2048, 2048, 255, 0]);
});

test('the full-screen button goes in and out', async () => {
  const page = await withMoreWays(open(SHARE));
  for (const isOn of [true, false]) {
    await button(page, 'Full screen').click();
    await page.locator(`#full-screen[aria-pressed=${isOn}]`).waitFor();
    assert.equal(await page.evaluate(() => document.fullscreenElement !== null), isOn);
  }
});

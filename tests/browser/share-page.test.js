// Save as page: the whole product as one file that opens on a scene.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { started } from '../../scripts/lib/browser.js';
import { BROWSERS } from './browsers.js';
import { SHARE, TWO_CARTS, download, load, save, served } from './share-support.js';
import { button, host, html, open, settings, state } from './support.js';

const folder = mkdtempSync(`${tmpdir()}/heptagon-`);
after(() => rmSync(folder, { recursive: true }));

function onDisk(text) {
  writeFileSync(`${folder}/saved.html`, text);
  return pathToFileURL(`${folder}/saved.html`).href;
}

const whole = (page) => page.evaluate(() => heptagon.page());

for (const [name, skip, launch] of BROWSERS) {
  test(`in ${name}, a saved page opens from disk and in a sandbox, and saves again without growing`, { skip }, async (t) => {
    const author = await open('?paused&trails&controls=basic&labels=</script>,B');
    await load(author, TWO_CARTS);
    const [first, expected] = [await whole(author), [await save(author), await settings(author), (await state(author)).hash]];

    const page = await launch(t);
    await page.goto(onDisk(first));
    await page.waitForFunction(() => 'heptagon' in window);
    assert.deepEqual(await page.evaluate(() => [heptagon.save(), heptagon.settings(), heptagon.state().hash]), expected);
    assert.equal(await page.evaluate(() => document.getElementById('out')), null);
    const second = await whole(page);
    assert.equal(second.length, first.length);

    host.pages['/saved.html'] = second;
    host.pages['/lesson.html'] = `<!doctype html><link rel="icon" href="data:,">
      <script>onmessage = ({ data, source }) => data.heptagon === 'ready' ? source.postMessage({ heptagon: 'save' }, '*') : window.scene = data.value</script>
      <iframe src="saved.html" sandbox="allow-scripts"></iframe>`;
    await page.goto(`${host.origin}/lesson.html`);
    await page.waitForFunction(() => 'scene' in window);
    assert.deepEqual(await page.evaluate(() => window.scene), expected[0]);
  });
}

test('a saved page holds a crowd that no link can, with the chosen controls', async () => {
  const page = await open(`${SHARE}&balls=3000&sizeSpread=0.3`);
  await load(page, { version: 1, balls: (await state(page)).balls });
  const { hash } = await state(page);
  await page.selectOption('#share-controls', 'none');
  await page.goto(onDisk(await download(page, 'Save as page')));
  await started(page);
  // The drum alone opens running.
  await page.evaluate(() => heptagon.seek(0));
  assert.deepEqual([(await state(page)).hash, (await settings(page)).controls], [hash, 'none']);
});

test('a saved page holds nothing of the session, the address or what a server added', async () => {
  const fresh = await whole(await open(SHARE));
  host.pages['/added.html'] = html.replace('</head>', '<script>window.visitor = 42</script></head>');
  const page = await served(SHARE);
  await page.goto(`${host.origin}/added.html${SHARE}&pupil=42`);
  await button(page, 'Copy link').click();
  await page.evaluate(() => heptagon.advance(30));
  assert.ok((await whole(page)) === fresh);
});

test('the address of a saved page alters its scene, and a link from it replaces that', async () => {
  const page = await open('?paused');
  const plain = await page.evaluate(() => heptagon.link());
  await load(page, TWO_CARTS);
  const address = onDisk(await whole(page));
  for (const [query, expected] of [['?rpm=5', [2, 5]], [new URL(plain).search, [20, 12]]]) {
    await page.goto(address + query);
    await started(page);
    assert.deepEqual([(await state(page)).balls.length, (await settings(page)).rpm], expected);
  }
});

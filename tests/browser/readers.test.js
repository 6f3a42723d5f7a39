// Readers get what the author meant: the title and the note, a link that works, and something to see where nothing runs.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import axe from 'axe-core';
import { started } from '../../scripts/lib/browser.js';
import { building, enter, press, type, unfold } from './hands.js';
import { SHARE, TWO_CARTS, download, load, onTheWeb, save, scan, served } from './share-support.js';
import { PHONE, blank, button, complaints, host, html, open, settings, shows, state } from './support.js';

const [TITLE, NOTE] = ['Größe: two carts', 'Which way does the heavy one go?'];

/** Whether an element with this text is wholly in view, and on top. */
const isInView = (page, text) => page.getByText(text, { exact: true }).evaluateAll((all) => all.some((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return height > 8 && y + height <= innerHeight && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}));

async function scanned(page) {
  await unfold(page, 'More ways');
  await press(page, 'QR code');
  const link = await scan(page);
  await press(page, 'Close');
  return link;
}

test('a page that is saved from Build opens on its title and note, and is named for the title', async () => {
  const author = await building([[0, 0]]);
  await unfold(author, 'Title and note');
  await enter(author, 'Title', TITLE);
  await type(author, 'Note', NOTE);
  await press(author, 'Share');
  assert.deepEqual([await isInView(author, TITLE), await isInView(author, NOTE)], [true, true]);
  for (const choice of ['lab', 'full', 'basic']) {
    await author.selectOption('#share-controls', choice);
    const [file] = await Promise.all([author.waitForEvent('download'), press(author, 'Save as page')]);
    host.pages['/saved.html'] = readFileSync(await file.path(), 'utf8');
    assert.equal(file.suggestedFilename(), 'Größe-two-carts.html');
    for (const options of [{}, PHONE]) {
      const reader = await blank(options);
      await reader.goto(`${host.origin}/saved.html`);
      await started(reader);
      const { tab, follow } = await settings(reader);
      assert.deepEqual([await isInView(reader, TITLE), await isInView(reader, NOTE), await reader.title(), tab, follow], [true, true, TITLE, 'experiment', 0], choice);
      await reader.close();
    }
  }
  await unfold(author, 'More ways');
  const names = [];
  author.on('download', (file) => names.push(file.suggestedFilename()));
  for (const name of ['Save scene', 'Save PNG']) await download(author, name);
  await press(author, 'Measure');
  await unfold(author, 'Download');
  await download(author, 'Download CSV');
  assert.deepEqual(names, ['Größe-two-carts.json', 'Größe-two-carts.png', 'Größe-two-carts-run.csv']);
});

test('a long note leaves the drum its room at any size, and is there on the Measure tab too', async () => {
  const note = 'word '.repeat(119).trim();
  for (const [width, height] of [[1000, 760], [360, 640], [844, 340], [300, 150]]) {
    const page = await open(`?paused&controls=basic&title=A&note=${note}`, { viewport: { width, height } });
    const [brief, drum, reset] = await Promise.all(['#brief', '#drum', '#reset'].map((id) => page.locator(id).boundingBox()));
    assert.ok(drum.y >= brief.y + brief.height && drum.height > 0.38 * height && reset.y + reset.height <= height, `${width}×${height}`);
    await page.evaluate(axe.source);
    assert.deepEqual(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id)), []);
  }
  assert.ok(await isInView(await open(`?paused&lab&tab=measure&title=A&note=${NOTE}`), NOTE));
});

test('Share previews frame 0, which is what readers get', async () => {
  const page = await open(SHARE);
  const preview = () => page.evaluate(() => document.getElementById('share-drum').toDataURL());
  const first = await preview();
  await page.evaluate(() => heptagon.advance(90));
  assert.equal(await preview(), first);
  await page.evaluate(() => heptagon.configure({ sides: 4 }));
  assert.notEqual(await preview(), first);
});

test('a hosted saved page has a QR code and a link however large its scene, and they keep the host’s token', async () => {
  const author = await open('?paused&balls=500');
  await load(author, { version: 1, title: TITLE, balls: (await state(author)).balls });
  const page = await onTheWeb('?token=a%2Bb&lab&tab=share&gravity=2', {}, await author.evaluate(() => heptagon.page()));
  const [scene, link] = [await save(page), await scanned(page)];
  assert.equal(link, 'https://school.example/heptagon.html?token=a%2Bb&gravity=2&lab=true');
  await press(page, 'Copy link');
  assert.equal(await page.inputValue('#share-text'), link);
  await page.goto(link);
  await started(page);
  assert.deepEqual(await save(page), scene);
});

test('an address that leads to this computer gets no QR code, and its link a warning', async () => {
  const page = await served(`${SHARE}&token=7`);
  await unfold(page, 'More ways');
  await press(page, 'QR code');
  await shows(page, '#share-problem', 'their own computer');
  assert.equal(await page.isVisible('#qr-dialog'), false);
  await press(page, 'Copy link');
  await shows(page, '#share-problem', 'their own computer');
  assert.match(await page.inputValue('#share-text'), /\?token=7&v=1&/);
});

test('where no script runs, a saved page shows its title, its note, a picture and what to do', async () => {
  const author = await open(SHARE);
  await load(author, TWO_CARTS);
  const saved = String(await download(author, 'Save as page'));
  await shows(author, '#share-status', 'iPhones');
  host.pages['/saved.html'] = saved;
  host.pages['/stripped.html'] = saved.replace(/<(script|style)[^]*?<\/\1>/g, '');
  host.pages['/course.html'] = '<!doctype html><link rel="icon" href="data:,"><iframe src="saved.html" sandbox width="600" height="700"></iframe>';
  for (const [path, javaScriptEnabled] of [['saved', false], ['stripped', true], ['course', true]]) {
    const page = await blank({ javaScriptEnabled });
    await page.goto(`${host.origin}/${path}.html`);
    const poster = page.frames().at(-1).locator('#poster');
    assert.deepEqual(await Promise.all(['h1', '.note'].map((part) => poster.locator(part).textContent())), [TWO_CARTS.title, TWO_CARTS.note]);
    assert.match(await poster.innerText(), /open it in a web browser/);
    assert.ok((await poster.locator('img').boundingBox()).height > 200, path);
  }
  assert.deepEqual(complaints.splice(0).filter((complaint) => !/Blocked script execution/.test(complaint)), []);
});

test('a slow load says that it is loading, and never that it has failed', async (t) => {
  let sendTheRest;
  const server = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).write(html.slice(0, 200_000));
    sendTheRest = () => response.end(html.slice(200_000));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  const page = await blank();
  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'commit' });
  await page.waitForTimeout(2000);
  assert.equal((await page.innerText('body')).trim(), 'Loading…');
  sendTheRest();
  await started(page);
  assert.ok(await button(page, 'Pause').isVisible());
});

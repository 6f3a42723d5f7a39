// The page in a sandboxed frame, on a host page from another port.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { root } from '../../scripts/lib/browser.js';
import { SHARE, TWO_CARTS, load, save, served, withMoreWays } from './share-support.js';
import { assertIdle, blank, button, complaints, framed, host, html, middle, servedPage, settings, shows, state, until } from './support.js';

/** A host page with these frames, once each has said that it is ready. */
async function embed(...markup) {
  host.pages['/host.html'] = `<!doctype html><link rel="icon" href="data:,"><input autofocus>
    <script>heard = []; onmessage = ({ data }) => heard.push(data)</script>${markup.join('')}<div style="height: 4000px"></div>`;
  const page = await blank({ viewport: { width: 1900, height: 700 } });
  await page.goto(`${host.origin}/host.html`);
  await until(page, (count) => window.heard.length === count, markup.length);
  assert.deepEqual(await page.evaluate(() => window.heard.splice(0)), markup.map(() => ({ heptagon: 'ready' })));
  return [page, ...(await Promise.all((await page.$$('iframe')).map((frame) => frame.contentFrame())))];
}

/** Sends calls to the first frame all at once, each as its name and its arguments. */
const send = (page, ...calls) => page.evaluate((calls) => calls.forEach(([heptagon, ...args], id) => frames[0].postMessage({ heptagon, id, args }, '*')), calls);

async function answers(page, count) {
  await until(page, (count) => window.heard.length >= count, count);
  return page.evaluate(() => window.heard.splice(0));
}

test('every function answers by message, in order, with what a direct call gives', async () => {
  const [page, frame] = await embed(framed('?paused'));
  const changes = [['load', { version: 1 }], ['resume'], ['pause'], ['reset'], ['configure', { rpm: 30 }], ['advance', 600], ['seek', 450]];
  const questions = [['state'], ['settings'], ['save'], ['link'], ['experiment'], ['csv', { every: 100 }]];
  await send(page, ...changes, ...questions);
  const heard = await answers(page, 13);
  const direct = await frame.evaluate((calls) => calls.map(([name, argument]) => heptagon[name](argument)), questions);
  assert.deepEqual(heard, [...changes.map(() => undefined), ...direct].map((value, id) => ({ heptagon: 'result', id, value })));
  assert.equal(direct[0].frame, 450);
});

test('a bad call is answered with an error, and what is not a call is ignored', async () => {
  const [page, first, second] = await embed(framed('?paused'), framed('?paused'));
  await second.evaluate(() => parent.frames[0].postMessage({ heptagon: 'configure', args: [{ rpm: 1 }] }, '*'));
  await page.evaluate(() => [null, 'pause', 7, { other: 1 }, { heptagon: 'ready' }].forEach((noise) => frames[0].postMessage(noise, '*')));
  await send(page, ['configure', { rpm: 999 }], ['constructor'], ['configure', { gravity: 2 }]);
  const heard = await answers(page, 3);
  assert.deepEqual(heard.map(({ heptagon }) => heptagon), ['error', 'error', 'result']);
  assert.match(heard[0].message + heard[1].message, /rpm must be.*no function “constructor”/);
  const [one, other] = [await settings(first), await settings(second)];
  assert.deepEqual([one.rpm, one.gravity, other.gravity], [12, 2, 9.81]);
});

test('a long seek shows progress, and can be cancelled by a click or a message', async () => {
  const [page, frame] = await embed(framed('?paused&balls=3000'));
  for (const cancel of [() => button(frame, 'Cancel').click(), () => send(page, ['cancel'])]) {
    await send(page, ['seek', 200_000], ['state']);
    await frame.locator('#progress').waitFor();
    await cancel();
    const [seek, later] = await answers(page, 2);
    assert.ok(/cancelled/.test(seek.message) && later.value.frame < 200_000);
  }
});

test('the host is told of a halt', async () => {
  const [page, frame] = await embed(framed('?paused'));
  const scene = { version: 1, settings: { drumRadius: 0.1, gravity: 100, restitution: 1, friction: 0, drag: 0, rpm: 0 }, balls: [{ x: 0, y: 0.08, vy: -19.9 }] };
  await send(page, ['load', scene], ['resume']);
  const [, , halt] = await answers(page, 3);
  const { paused, halted } = await state(frame);
  assert.deepEqual([halt, paused, await frame.innerText('#notice-text')], [{ heptagon: 'halted', message: halted }, true, halted]);
});

test('the frame leaves the focus and the wheel to its host, and rests while off screen', async () => {
  const [page, frame] = await embed(framed(''));
  await until(frame, () => heptagon.state().frame > 5);
  await page.keyboard.type('r r');
  assert.equal(await page.inputValue('input'), 'r r');
  await page.mouse.move(600, 300);
  await page.mouse.wheel(0, 2000);
  await until(page, () => scrollY > 1500);
  await assertIdle(frame);
  const { time } = await state(frame);
  await send(page, ['state']);
  assert.equal((await answers(page, 1))[0].value.time, time);
  await page.evaluate(() => scrollTo(0, 0));
  await until(frame, (time) => heptagon.state().time > time, time);
});

test('a running frame in plain sight, or half scrolled away, says nothing to its host unasked', async () => {
  const [page, ...embedded] = await embed(framed(''), `<p style="height: 1px"></p>${framed('')}`);
  for (const frame of embedded) await until(frame, () => heptagon.state().time > 2);
  assert.deepEqual(await page.evaluate(() => window.heard), []);
});

test('at the end of an open lab, the wheel goes on to scroll the host', async () => {
  const [page, frame] = await embed(framed('?paused&lab&tab=settings'));
  await frame.evaluate(() => document.getElementById('lab-body').scrollTo(0, 1e4));
  await page.mouse.move(...(await middle(frame.locator('#lab-body'))));
  await page.mouse.wheel(0, 600);
  await until(page, () => scrollY > 300);
});

test('controls shows all the buttons, two, or none', async () => {
  const [, ...embedded] = await embed(...['full', 'basic', 'none'].map((controls) => framed(`?paused&controls=${controls}`)));
  assert.deepEqual(await Promise.all(embedded.map((frame) => frame.locator('button:visible').count())), [3, 2, 0]);
});

test('in a sandbox, what cannot be copied or downloaded is offered, and what is denied is said to be', async () => {
  const [, frame] = await embed(framed(SHARE));
  await withMoreWays(frame);
  async function assertOffers(name, start) {
    await button(frame, name).click();
    await until(frame, (start) => document.getElementById('share-text').value.startsWith(start), start);
    assert.ok(await frame.isVisible('#share-text'));
  }
  for (const [name, start] of [['Copy link', servedPage], ['Save scene', '{\n "version": 1'], ['Save as page', '<!doctype html>']]) await assertOffers(name, start);
  await button(frame, 'Save PNG').click();
  assert.ok(await frame.isVisible('#share-image'));
  await button(frame, 'Full screen').click();
  await shows(frame, '#share-problem', 'does not allow full screen');
  await button(frame, 'Measure').click();
  await frame.locator('#measure-export summary').click();
  await assertOffers('Download CSV', 'time_s,');
  // A frame cannot know that downloads are denied, so it tries.
  assert.deepEqual(complaints.splice(0).filter((complaint) => !/Download is disallowed/.test(complaint)), []);
});

test('an export that ends while the reader types in the host leaves the focus there', async () => {
  const [page, frame] = await embed(framed(SHARE).replace('allow-scripts', 'allow-scripts allow-downloads'));
  await page.focus('input');
  await page.keyboard.type('before ');
  await frame.locator('#save-csv').evaluate((button) => button.click());
  await frame.locator('#share-text').waitFor();
  await page.keyboard.type('after');
  assert.equal(await page.inputValue('input'), 'before after');
});

test('the embed code keeps the view and the chosen controls, keeps a title as text, and allows downloads', async () => {
  const page = await withMoreWays(served(`${SHARE}&theme=dark&trails`));
  await load(page, TWO_CARTS);
  const codes = [];
  for (const choice of ['The lab, open', 'Pause and Reset']) {
    await page.getByLabel('What others will see', { exact: true }).selectOption(choice);
    await button(page, 'Copy embed code').click();
    codes.push(await page.inputValue('#share-text'));
  }
  const [other, full, basic] = await embed(...codes);
  const { theme, trails, paused, controls, lab } = await settings(basic);
  assert.deepEqual([theme, trails, paused, controls, lab], ['dark', true, true, 'basic', false]);
  assert.equal(await other.getAttribute('iframe', 'title'), TWO_CARTS.title);
  await button(full, 'Share').click();
  await withMoreWays(full);
  const [file] = await Promise.all([other.waitForEvent('download'), button(full, 'Save scene').click()]);
  assert.deepEqual(JSON.parse(readFileSync(await file.path(), 'utf8')), await save(page));
});

test('a frame that has no address offers a page in place of a link', async () => {
  const [, frame] = await embed(`<iframe width="900" height="600" sandbox="allow-scripts" srcdoc="${html.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"></iframe>`);
  await frame.evaluate(() => heptagon.configure({ paused: true, lab: true, tab: 'share' }));
  await button(frame, 'Copy link').click();
  await shows(frame, '#share-problem', 'has no address');
  assert.ok(await button(frame, 'Save a page instead').isVisible());
});

test('the example lesson drives its frame, from another port and from a folder', async () => {
  host.pages['/examples/lesson.html'] = readFileSync(`${root}examples/lesson.html`, 'utf8').replace('../dist/index.html', servedPage);
  for (const url of [`${host.origin}/examples/lesson.html`, new URL('../../examples/lesson.html', import.meta.url).href]) {
    const page = await blank();
    await page.goto(url);
    await page.getByLabel('Restitution').fill('0,5');
    await button(page, 'Drop').dblclick();
    await shows(page, 'tbody tr', /^0\.50\.250 m0\.2(49|50|51) m$/);
    await page.getByLabel('Restitution').fill('2');
    await button(page, 'Drop').click();
    await shows(page, '[role=alert]', ' to 1');
    assert.equal(await page.locator('tbody tr').count(), 1);
  }
});

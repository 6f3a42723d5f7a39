// The plain page: its file, its buttons, its picture, and what it says when things go wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtPage, painted, started } from '../../scripts/lib/browser.js';
import { assertIdle, blank, button, colourAt, complaints, decode, open, picture, servedPage, settings, shows, state, until } from './support.js';

test('it runs from file:// and from a sub-path, and asks for nothing', async () => {
  for (const url of [builtPage, servedPage]) {
    const [page, requests] = [await blank(), []];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(url);
    await until(page, () => window.heptagon?.state().frame > 10);
    assert.deepEqual(requests, [url]);
    assert.equal((await state(page)).balls.length, 20);
    assert.ok(await page.isHidden('#lab'));
  }
});

test('the button and the space bar pause and resume, and a paused page is idle', async () => {
  const page = await open();
  await button(page, 'Pause').click();
  const stopped = await state(page);
  assert.deepEqual([stopped.paused, await page.innerText('#state'), await page.innerText('#badge')], [true, 'Paused', '']);
  await assertIdle(page);
  assert.deepEqual(await state(page), stopped);

  // The button still has the focus, and the key must count once.
  await page.keyboard.press('Space');
  await until(page, (frame) => heptagon.state().frame > frame, stopped.frame);
  await page.mouse.click(5, 400);
  await page.keyboard.press('Space');
  assert.ok((await state(page)).paused && (await button(page, 'Resume').isVisible()));
});

test('Reset and R restore the first hash and the first pixels', async () => {
  const page = await open('?paused');
  const first = [(await state(page)).hash, await picture(page)];
  for (const reset of [() => button(page, 'Reset').click(), () => page.keyboard.press('r')]) {
    await page.evaluate(() => heptagon.advance(100));
    assert.notEqual(await picture(page), first[1]);
    await reset();
    assert.deepEqual([(await state(page)).hash, await picture(page)], first);
  }
});

test('simulated time follows the timestamps, and a stall is not made up', async () => {
  const page = await blank();
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.stamps = [];
    window.requestAnimationFrame = (callback) => request(() => callback((window.now = (window.now ?? 0) + (window.stamps.shift() ?? 0))));
  });
  await page.goto(builtPage);
  await started(page);
  await painted(page);
  await page.evaluate(() => window.stamps.push(...Array(36).fill(1000 / 144), 60_000));
  await until(page, () => window.stamps.length === 0);
  assert.ok(Math.abs((await state(page)).time - (0.25 + 1 / 60)) < 1e-3);
});

test('each ball is drawn at its place in its own colour, and its mark turns under a fixed light', async () => {
  const page = await open('?paused', { deviceScaleFactor: 2 });
  const [{ balls }, image] = [await state(page), decode(await picture(page))];
  const colours = balls.map(({ x, y, radius }) => String(colourAt(image, x + 0.75 * radius, y)));
  assert.equal(new Set([...colours, String(colourAt(image, 0, -2.4))]).size, 21);

  const brightness = async (angle) => {
    await page.evaluate((angle) => heptagon.load({ version: 1, settings: { ballRadius: 1 }, balls: [{ x: 0, y: 0, angle }] }), angle);
    const turned = decode(await picture(page));
    return (x, y) => colourAt(turned, x, y).reduce((sum, part) => sum + part);
  };
  const [upright, quarter] = [await brightness(0), await brightness(Math.PI / 2)];
  assert.ok(upright(0, 0.79) > quarter(0, 0.79) + 100 && quarter(-0.79, 0) > upright(-0.79, 0) + 100);
  assert.ok(upright(-0.5, 0.55) === quarter(-0.5, 0.55) && upright(-0.5, 0.55) > upright(0.5, -0.55) + 100);
});

test('a crowd is drawn where it lies, and a machine that falls behind says so', async () => {
  const page = await open('?paused&balls=5000');
  await page.evaluate(() => heptagon.advance(60));
  const [{ balls }, image] = [await state(page), decode(await picture(page))];
  const empty = String(colourAt(image, 0.5, 2));
  assert.ok(balls.every(({ x, y }) => String(colourAt(image, x, y)) !== empty));
  await page.evaluate(() => heptagon.configure({ balls: 50_000, speed: 4, paused: false }));
  await shows(page, '#badge', /Slowed to [\d.]+× real time/);
});

test('the theme follows the system, unless it is set', async () => {
  const page = await open('?paused', { colorScheme: 'dark' });
  const isDark = async () => decode(await picture(page)).data[0] < 128;
  assert.ok(await isDark());
  await page.emulateMedia({ colorScheme: 'light' });
  assert.ok(!(await isDark()));
  await page.evaluate(() => heptagon.configure({ theme: 'dark' }));
  assert.ok(await isDark());
});

for (const [width, height, deviceScaleFactor] of [[300, 150, 1], [200, 300, 2], [320, 568, 2], [393, 852, 2.75], [852, 393, 3], [1366, 768, 1.25], [3840, 2160, 1]]) {
  test(`the drum and the buttons fit ${width}×${height}, sharp at a ratio of ${deviceScaleFactor}`, async () => {
    const page = await open('?paused', { viewport: { width, height }, deviceScaleFactor });
    const [drum, ...others] = await Promise.all(['#drum', '#pause', '#reset', '#lab-toggle', '#readout'].map((id) => page.locator(id).boundingBox()));
    for (const box of [drum, ...others]) assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width + 0.5 && box.y + box.height <= height + 0.5, JSON.stringify(box));
    for (const box of others) assert.ok(box.x >= drum.x + drum.width - 0.5 || box.y >= drum.y + drum.height - 0.5);
    assert.ok(drum.width >= 0.7 * Math.min(width, height));
    assert.ok(Math.abs(decode(await picture(page)).width - drum.width * deviceScaleFactor) <= 0.5);
    assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), [width, height]);
  });
}

test('a paused picture survives a resize and a lost context', async () => {
  const page = await open('?paused');
  const [before, size] = [await picture(page), page.viewportSize()];
  await page.setViewportSize({ width: 500, height: 600 });
  assert.notEqual(await picture(page), before);
  await page.setViewportSize(size);
  assert.equal(await picture(page), before);
  await page.$eval('#drum', (canvas) => (canvas.getContext('2d').reset(), canvas.dispatchEvent(new Event('contextrestored'))));
  assert.equal(await picture(page), before);
});

test('a bad URL value is named as text, with its range, and the rest is used', async () => {
  const page = await open(`?Gravity=1,62&rpm=${encodeURIComponent('<img src=x>')}&fbclid=1`);
  assert.match(await page.innerText('#notice [role=alert]'), /rpm must be a number from -240 to 240 rpm, not “<img src=x>”/);
  const { gravity, rpm, paused } = await settings(page);
  assert.deepEqual([gravity, rpm, paused], [1.62, 12, false]);
  await button(page, 'Dismiss').click();
  assert.equal(await page.innerText('#notice'), '');
});

test('without JavaScript or WebAssembly the page says so', async () => {
  const [plain, bare] = [await blank({ javaScriptEnabled: false }), await blank()];
  await bare.addInitScript(() => delete window.WebAssembly);
  await Promise.all([plain, bare].map((page) => page.goto(builtPage)));
  assert.match(await plain.innerText('noscript p'), /needs JavaScript/);
  await shows(bare, '#failure', 'needs WebAssembly');
});

test('after a panic the page says so, and calls throw', async () => {
  const page = await open('?paused');
  await page.$eval('#state', (element) => element.remove());
  await assert.rejects(page.evaluate(() => heptagon.resume()));
  await shows(page, '#failure', 'internal error');
  await assert.rejects(page.evaluate(() => heptagon.state()), /Reload the page/);
  assert.match(complaints.splice(0)[0], /panicked/);
});

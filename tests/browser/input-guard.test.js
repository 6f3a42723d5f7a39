// Nothing is lost by a slip of the hand, nothing on the screen is false, and a host keeps its scrolling.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtPage, painted, started } from '../../scripts/lib/browser.js';
import { PHONE, blank, button, host, middle, onScreen, open, servedPage, settings, shows, state, swipe, until } from './support.js';

const FLOATING = '?balls=1&gravity=0&rpm=0&drag=0';
const position = (page) => page.$eval('#timeline', ({ value, max }) => `${value} of ${max}`);
const boxes = (page, ...selectors) => Promise.all(selectors.map((selector) => page.locator(selector).boundingBox()));

test('a swipe that starts on a slider scrolls the lab and changes nothing; a slide or a tap sets it', async () => {
  const page = await open('?paused&lab&tab=settings', PHONE);
  await page.$$eval('#lab-settings details', (groups) => groups.forEach((group) => (group.open = true)));
  await page.evaluate(() => heptagon.advance(40));
  const before = [await settings(page), await state(page)];
  for (const name of ['gravity', 'balls']) {
    await page.$eval(`#set-${name}-slider`, (slider) => slider.scrollIntoView({ block: 'center' }));
    const [[x, y], top] = [await middle(page.locator(`#set-${name}-slider`)), await page.$eval('#lab-body', (body) => body.scrollTop)];
    await swipe(page, [x + 40, y], [x + 44, y - 120]);
    assert.ok((await page.$eval('#lab-body', (body) => body.scrollTop)) > top + 50);
  }
  const [timelineX, timelineY] = await middle(page.locator('#timeline'));
  await swipe(page, [timelineX, timelineY], [timelineX, timelineY - 80]);
  assert.deepEqual([await settings(page), await state(page)], before);

  await page.$eval('#set-gravity-slider', (slider) => slider.scrollIntoView({ block: 'center' }));
  const [x, y] = await middle(page.locator('#set-gravity-slider'));
  await swipe(page, [x, y], [x - 100, y + 4]);
  assert.equal((await settings(page)).gravity, 0);
  await page.touchscreen.tap(x, y);
  await until(page, () => heptagon.settings().gravity > 0);
});

test('a click that slips only chooses the ball, and no drag of a paused run erases its future', async () => {
  const page = await open('?preset=drop&lab&paused&tab=settings');
  await page.evaluate(() => (heptagon.advance(300), heptagon.seek(25)));
  const { x, y } = (await state(page)).balls[0];
  // This drum is a third the size of the default one.
  const [left, top] = await onScreen(page, { x: 3 * x, y: 3 * y });
  for (const slip of [4, 60]) {
    await page.mouse.move(left, top);
    await page.mouse.down();
    await page.mouse.move(left + slip, top, { steps: 2 });
    await page.mouse.up();
    assert.deepEqual([(await settings(page)).follow, await position(page), await page.textContent('#caveat')], [1, '25 of 300', '']);
  }
});

test('a change after a rewind can be undone, and the future comes back', async () => {
  const page = await open('?lab&paused&tab=settings');
  const end = await page.evaluate(() => (heptagon.advance(200), heptagon.state().hash));
  await page.evaluate(() => heptagon.seek(50));
  await page.press('#set-gravity-slider', 'Home');
  assert.equal(await position(page), '50 of 50');
  await button(page, 'Undo').click();
  assert.equal(await position(page), '50 of 200');
  assert.equal(await page.evaluate(() => (heptagon.seek(200), heptagon.state().hash)), end);
});

test('Space pauses after a click on any button, and presses a button that the keyboard came to', async () => {
  const page = await open();
  for (const name of ['Reset', 'Lab', 'Measure']) {
    await button(page, name).click();
    await until(page, () => (heptagon.resume(), heptagon.state().frame > 3));
    await page.keyboard.press('Space');
    const { paused, frame } = await state(page);
    assert.ok(paused && frame > 3 && (await settings(page)).lab === (name !== 'Reset'), name);
  }
  await button(page, 'Lab').click();
  for (const key of ['Shift+Tab', 'Space']) await page.keyboard.press(key);
  assert.equal((await state(page)).frame, 0);
});

test('letter keys do not act in the lab, can be turned off, and work on a Cyrillic layout', async () => {
  const page = await open('?paused&lab');
  await page.evaluate(() => heptagon.advance(50));
  await page.press('#timeline', 'r');
  await page.click('#question');
  await page.keyboard.press('r');
  await page.evaluate(() => heptagon.configure({ shortcuts: false }));
  for (const key of ['r', 'n', '+']) await page.press('#drum', key);
  const { follow, zoom } = await settings(page);
  assert.deepEqual([(await state(page)).frame, follow, zoom], [50, 0, 1]);

  await page.evaluate(() => heptagon.configure({ shortcuts: true }));
  const keyboard = await page.context().newCDPSession(page);
  for (const [key, code] of [['к', 'KeyR'], ['т', 'KeyN']]) await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  assert.deepEqual([(await state(page)).frame, (await settings(page)).follow], [0, 1]);
});

test('the second click of a double click falls on nothing new', async () => {
  const page = await open('?paused', { viewport: { width: 390, height: 844 } });
  const before = await settings(page);
  await page.mouse.dblclick(...(await middle(button(page, 'Lab'))));
  assert.deepEqual(await settings(page), { ...before, lab: true, tab: 'gallery' });
  await button(page, 'Step forward a frame').dblclick();
  assert.equal((await state(page)).frame, 2);
});

test('the badge gives the true pace when pictures are far apart, and the page names the cause', async () => {
  for (const [gapMs, pace] of [[250, '0.067'], [1600, '0.010']]) {
    const page = await blank();
    await page.addInitScript((gapMs) => {
      const request = requestAnimationFrame;
      let now = 0;
      window.requestAnimationFrame = (callback) => request(() => callback((now += gapMs)));
    }, gapMs);
    await page.goto(builtPage);
    await shows(page, '#badge', `Slowed to ${pace}× real time`);
    await shows(page, '#caption', /faster|slow/);
    await page.close();
  }
});

test('a caveat comes with the comparison when the lab is closed, at any size', async () => {
  for (const [width, height] of [[1000, 760], [390, 844], [844, 340], [400, 400], [300, 150]]) {
    const page = await open('?preset=drop&drag=1&paused', { viewport: { width, height } });
    await page.evaluate(() => heptagon.advance(90));
    assert.match(await page.innerText('#caption'), /theory 0\.64.*measured 0\.3.*Drag/);
    const [line, caption] = await boxes(page, '#line', '#caption');
    assert.ok(caption.y + caption.height <= Math.min(height, line.y + line.height) + 1, `${width}×${height}`);
  }
});

test('the graph’s cursor has enough places to work out g from one frame to the next', async () => {
  const page = await open('?preset=drop&paused&lab&graph=vy');
  await page.evaluate(() => (heptagon.advance(10), heptagon.seek(3)));
  const number = async (selector) => parseFloat((await page.innerText(selector)).replace('−', '-').replace(/^Time/, ''));
  const read = async () => (await page.press('#graph-plot', 'ArrowRight'), [await number('#graph-plot .labels b'), await number('#graph-across')]);
  const [[v4, t4], [v5, t5]] = [await read(), await read()];
  assert.equal(((v4 - v5) / (t5 - t4)).toFixed(2), '9.81');
});

test('with the brake off again, the drum is back at its set speed', async () => {
  const page = await open('?paused&brake=10');
  const turned = () => page.evaluate(() => -heptagon.state().drumAngle + (heptagon.advance(75), heptagon.state().drumAngle));
  await turned();
  assert.equal(await turned(), 0);
  await page.evaluate(() => heptagon.configure({ brake: 0 }));
  assert.ok(Math.abs((await turned()) - Math.PI / 2) < 1e-9);
});

test('nothing moves when a ball is chosen, a run is paused or a caveat comes, and no text covers the drum', async () => {
  for (const [width, height] of [[844, 340], [390, 844], [1000, 760], [400, 400], [300, 150]]) {
    const page = await open(FLOATING, { viewport: { width, height } });
    await shows(page, '#hint', 'Drag a ball');
    const before = await boxes(page, '#drum', '#pause', '#reset', '#readout');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    const [drum, ...texts] = await boxes(page, '#drum', '#keys');
    for (const text of texts) assert.ok(text.x >= drum.x + drum.width || text.y >= drum.y + drum.height, `${width}×${height}`);
    await page.mouse.click(...(await middle(page.locator('#drum'))));
    await shows(page, '#caption', 'Ball 1');
    assert.deepEqual(await boxes(page, '#drum', '#pause', '#reset', '#readout'), before);
  }
  const page = await open('?paused&lab&preset=drop');
  const before = await boxes(page, '#reset', '#try-gravity-slider');
  await page.evaluate(() => (heptagon.advance(30), heptagon.configure({ gravity: 5 })));
  await shows(page, '#caveat', 'mid-run');
  assert.deepEqual(await boxes(page, '#reset', '#try-gravity-slider'), before);
});

test('Down answers at once after Up was held against a wall, and the hold is forgotten with Reset', async () => {
  const page = await open(FLOATING);
  assert.equal(await page.getAttribute('#drum', 'role'), 'application');
  await page.press('#drum', 'n');
  while ((await state(page)).balls[0].y < 2.6) await page.keyboard.press('ArrowUp', { delay: 20 });
  for (let presses = 0; presses < 10; presses++) await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowDown');
  await until(page, () => heptagon.state().balls[0].y < 2.55);
  assert.match(await page.textContent('#announcer'), /Holding ball 1/);
  await page.keyboard.press('r');
  assert.equal(await page.textContent('#announcer'), '');

  await page.evaluate(() => heptagon.configure({ preset: 'sand', paused: true }));
  await painted(page);
  assert.match(await page.getAttribute('#drum', 'aria-label'), /^2,500 balls/);
});

test('Escape ends a drag for good', async () => {
  const page = await open(`${FLOATING}&drag=10`);
  await page.mouse.move(...(await onScreen(page, { x: 0, y: 0 })));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, { x: 1, y: 0 })), { steps: 3 });
  await until(page, () => Math.abs(heptagon.state().balls[0].x - 1) < 0.02);
  await page.keyboard.press('Escape');
  await page.mouse.move(...(await onScreen(page, { x: -1, y: 0 })), { steps: 3 });
  const { time } = await state(page);
  await until(page, (time) => heptagon.state().time > time + 0.4, time);
  assert.ok((await state(page)).balls[0].x > 0.9);
});

/** A long page with the product in a frame at its top. */
async function inHost(query, options) {
  host.pages['/long.html'] = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <iframe src="${servedPage}${query}" width="370" height="600" sandbox="allow-scripts"></iframe><div style="height: 4000px"></div>`;
  const page = await blank(options);
  await page.goto(`${host.origin}/long.html`);
  const frame = await (await page.$('iframe')).contentFrame();
  await started(frame);
  return [page, frame];
}

test('in a frame a swipe over a ball scrolls the host, and a finger takes the ball only after a hold', async () => {
  const [page, frame] = await inHost(`${FLOATING}&ballRadius=1&controls=basic`, PHONE);
  const [x, y] = await middle(frame.locator('#drum'));
  await swipe(page, [x, y], [x, y - 100]);
  assert.ok((await page.evaluate(() => scrollY)) > 50);
  assert.deepEqual([(await state(frame)).energy.work, (await settings(frame)).follow], [0, 0]);

  await page.evaluate(() => scrollTo(0, 0));
  await painted(page);
  await swipe(page, [x, y], [x, y - 60], { holdMs: 700 });
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.ok((await state(frame)).energy.work > 0);
});

test('after a click on an empty part of the drum, Down scrolls the host', async () => {
  const [page, frame] = await inHost(FLOATING);
  await page.mouse.click(...(await onScreen(frame, { x: 1.5, y: 0 })));
  await page.keyboard.press('ArrowDown');
  await until(page, () => scrollY > 0);
  assert.equal((await state(frame)).energy.work, 0);
});

test('with no controls and reduced motion there is a way to start', async () => {
  const page = await open('?controls=none', { reducedMotion: 'reduce' });
  await button(page, 'Resume').click();
  await until(page, () => heptagon.state().frame > 2);
});

test('grab and readout override what the controls would give', async () => {
  for (const [query, works, hasReadout] of [['&controls=none&grab=on&readout=on', true, true], ['&grab=off&readout=off', false, false]]) {
    const page = await open(FLOATING + query);
    await page.mouse.move(...(await onScreen(page, { x: 0, y: 0 })));
    await page.mouse.down();
    await page.mouse.move(...(await onScreen(page, { x: 1, y: 0 })), { steps: 3 });
    const { time } = await state(page);
    await until(page, (time) => heptagon.state().time > time + 0.1, time);
    assert.deepEqual([(await state(page)).energy.work > 0, await page.isVisible('#readout')], [works, hasReadout]);
  }
});

test('a setting that replaces balls placed by hand says so, and Undo brings them back', async () => {
  const page = await open('?paused&lab&tab=settings');
  await page.evaluate(() => heptagon.load({ version: 1, balls: [{ x: 1, y: 0, mass: 2 }] }));
  await page.locator('#lab-settings summary', { hasText: 'Drum and balls' }).click();
  await page.press('#set-balls-slider', 'ArrowRight');
  await shows(page, '#notice', 'Undo brings them back');
  await button(page, 'Undo').click();
  assert.deepEqual([(await state(page)).balls[0].mass, await page.innerText('#notice')], [2, '']);
});

test('a paused scene that is shared without controls opens running', async () => {
  const page = await blank();
  await page.goto(`${servedPage}?paused&lab&tab=share`);
  await page.getByLabel('What others will see', { exact: true }).selectOption('none');
  await button(page, 'Copy link').click();
  await page.goto(await page.inputValue('#share-text'));
  await until(page, () => window.heptagon?.state().frame > 2 && heptagon.settings().controls === 'none');
});

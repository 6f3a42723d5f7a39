// A press goes where it was aimed, and the focus never drops out of the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { box, building, drag, enter, inEmptyDrum, openGallery, press, pressAt, unfold } from './hands.js';
import { PHONE, button, middle, open, settings, shows, state, swipe, touch, until } from './support.js';

const CROWD = '?balls=600&gravity=0&rpm=0';
const camera = async (page) => (({ zoom, panX, panY, follow }) => [zoom, Math.sign(panX), Math.sign(panY), follow])(await settings(page));
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.localName);

test('a drag pans a zoomed crowd, running or paused, and only a ball that was chosen is pulled', async () => {
  for (const [query, options] of [['', {}], ['&paused', {}], ['', PHONE]]) {
    const page = await open(`${CROWD}&zoom=4${query}`, options);
    const [x, y] = await middle(page.locator('#drum'));
    await (options.hasTouch ? swipe : drag)(page, [x, y], [x - 60, y + 40]);
    assert.deepEqual([await camera(page), (await state(page)).energy.work], [[4, 1, 1, 0], 0]);
    if (query) continue;
    await pressAt(page, [x, y]);
    await (options.hasTouch ? swipe : drag)(page, [x, y], [x + 60, y]);
    await until(page, () => heptagon.state().energy.work > 0);
  }
});

test('a pinch that starts on a ball chooses none', async () => {
  const page = await open(CROWD, PHONE);
  const [[x, y], fingers] = [await middle(page.locator('#drum')), await touch(page)];
  await fingers.down([x - 20, y]);
  await fingers.down([x - 20, y], [x + 20, y]);
  for (const reach of [30, 45, 60]) await fingers.move([x - reach, y], [x + reach, y]);
  await fingers.up();
  const [zoom, , , follow] = await camera(page);
  assert.deepEqual([Math.round(zoom), follow], [3, 0]);
});

test('a pan goes on across an arrow button', async () => {
  const page = await open('?paused&balls=1&zoom=8');
  const [[x, y], { width }] = [await middle(button(page, 'Pan left')), await page.locator('#drum').boundingBox()];
  await drag(page, [x, y - 100], [x, y + 100]);
  const expected = (200 * 6) / (0.885 * width * 8);
  assert.ok(Math.abs((await settings(page)).panY / expected - 1) < 0.02);
});

test('Reset shows what the address showed, and a program’s reset leaves the view alone', async () => {
  for (const [query, home] of [['', [1, 0, 0, 0]], ['&zoom=2&panY=-1', [2, 0, -1, 0]]]) {
    const page = await open(`?paused&lab${query}`);
    for (const reset of [() => press(page, 'Reset'), () => page.keyboard.press('r')]) {
      await page.evaluate(() => heptagon.advance(60));
      for (const key of ['+', '+', 'n']) await page.press('#drum', key);
      const zoomed = await camera(page);
      await reset();
      assert.deepEqual(await camera(page), home);
      await press(page, 'Undo');
      await page.evaluate(() => heptagon.reset());
      assert.deepEqual(await camera(page), zoomed);
    }
  }
});

test('Restore defaults restores the looks', async () => {
  const page = await open('?paused&lab&tab=settings&background=navy&palette=red&trails&zoom=2&gravity=1');
  await press(page, 'Restore defaults');
  assert.deepEqual(await settings(page), await settings(await open('?paused&lab&tab=settings')));
});

test('on a phone, in the guide’s first scene, a drag of ball 1 moves ball 1', async () => {
  const page = await building([[0, 0], [-0.5, 0]], PHONE);
  await enter(page, 'Speed', '1');
  await swipe(page, await inEmptyDrum(page, 0, 0), await inEmptyDrum(page, 0.3, 0.3));
  assert.deepEqual((await state(page)).balls.map(({ x, y, vx, vy }) => [x, y, vx, vy]), [[0.3, 0.3, 0, 0], [-0.5, 0, 1, 0]]);

  await pressAt(page, await inEmptyDrum(page, 0.3, 0.44));
  await shows(page, '#edit-says', 'overlap ball 1');
  await pressAt(page, await inEmptyDrum(page, 0.6, 0.3));
  assert.equal((await state(page)).balls.length, 3);
});

/** Two taps, stamped 150 ms apart however long a busy machine takes over the first. */
async function doubleTap(page, [x, y]) {
  const [screen, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const [type, delay] of [['touchStart', 0], ['touchEnd', 0.05], ['touchStart', 0.15], ['touchEnd', 0.2]]) {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: type === 'touchStart' ? [{ x, y }] : [], timestamp: start + delay });
    await page.waitForTimeout(50);
  }
}

test('the second press of a double click or tap does not move the slider that has come up under it', async () => {
  for (const options of [{}, PHONE]) {
    const page = await open('?lab&paused&preset=collide', options);
    const before = await page.evaluate(() => heptagon.save());
    const slider = await page.locator('#try-mass1-slider').boundingBox();
    const place = [slider.x + slider.width - 10, slider.y + slider.height / 2];
    await openGallery(page);
    await page.$eval('#card-collide', (card, y) => document.getElementById('lab-body').scrollBy(0, card.getBoundingClientRect().y + 30 - y), place[1]);
    if (options.hasTouch) await doubleTap(page, place);
    else await page.mouse.dblclick(...place, { delay: 100 });
    assert.equal(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).type, place), 'range');
    assert.deepEqual(await page.evaluate(() => heptagon.save()), before);
  }
});

test('the plain page has + once someone comes to the drum, and a quick − after it counts', async () => {
  const page = await open('?paused', PHONE);
  assert.equal(await button(page, 'Zoom in').isVisible(), false);
  await pressAt(page, await middle(page.locator('#drum')));
  const [plus, minus] = [await middle(button(page, 'Zoom in')), await middle(button(page, 'Zoom out'))];
  await page.evaluate(() => addEventListener('click', ({ detail }) => (window.seen ??= []).push([detail, heptagon.settings().zoom])));
  // The two are near enough for the browser to count a double tap.
  const screen = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of [plus, minus].entries()) {
    for (const type of ['mousePressed', 'mouseReleased']) await screen.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: index + 1 });
  }
  assert.deepEqual(await page.evaluate(() => window.seen), [[1, 2], [2, 1]]);
});

test('the focus stays in the page when its control goes', async () => {
  const page = await open('?paused&zoom=2&gravty=1');
  for (const name of ['Dismiss', 'Show the whole drum']) {
    await button(page, name).press('Enter');
    assert.equal(await focused(page), 'drum', name);
  }
  await page.evaluate(() => heptagon.configure({ lab: true, tab: 'share' }));
  await unfold(page, 'More ways');
  for (const [first, second] of [['Record clip', 'Cancel'], ['Copy link', 'Close this message']]) {
    for (const name of [first, second]) await button(page, name).press('Enter');
    assert.equal(await focused(page), 'share-toggle', second);
  }
  await press(page, 'Build');
  await enter(page, 'Gravity', 'x');
  await button(page, 'Revert').press('Enter');
  assert.equal(await focused(page), 'set-gravity');
});

test('a bar keeps its fields while its ends pass over each other, and a ramp says what it lacks', async () => {
  const page = await building([]);
  await press(page, 'Bar');
  await press(page, 'Add bar');
  await enter(page, 'To x', '-0.3');
  assert.deepEqual([await focused(page), await page.innerText('#edit-name')], [await box(page, 'To x').getAttribute('id'), 'Bar 1']);
  await enter(page, 'To x', '0.6');
  await enter(page, 'To y', '-0.3');
  await press(page, 'Ball');
  await pressAt(page, await inEmptyDrum(page, -0.2, 0.2));
  for (const [reason, remedy] of [['no gravity', 'Add gravity'], ['does not roll', 'Add friction']]) {
    await shows(page, '#edit-ramp', reason);
    await press(page, remedy);
  }
  assert.ok((await page.isHidden('#edit-ramp')) && (await focused(page)) !== 'body');
  assert.ok(await page.evaluate(() => (heptagon.advance(25), heptagon.state().balls[0].spin < -1)));
});

test('the drum alone can be paused, by pointer, finger or key, and shows nothing until someone comes', async () => {
  for (const [options, pause] of [
    [{}, async (page) => (await page.mouse.move(300, 300), press(page, 'Pause'))],
    [PHONE, async (page) => (await pressAt(page, [200, 400]), press(page, 'Pause'))],
    [{}, async (page) => (await page.keyboard.press('Tab'), await page.keyboard.press('Space'), button(page, 'Resume').waitFor())],
  ]) {
    const page = await open('?controls=none', options);
    assert.equal(await page.locator('button:visible').count(), 0);
    await pause(page);
    assert.equal((await state(page)).paused, true);
  }
});

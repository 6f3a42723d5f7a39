// The lab, by real clicks and keys.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { painted } from '../../scripts/lib/browser.js';
import { PHONE, button, card, middle, onScreen, open, picture, presets, settings, shows, state, swipe, touch, until } from './support.js';

const TABS = ['experiment', 'gallery', 'build', 'measure', 'settings', 'share'];

/** The world's settings, with all their groups open and those of the View menu. */
async function openSettings(query, options) {
  const page = await open(`${query}&lab&tab=settings`, options);
  await page.$$eval('#lab-settings details, #view-menu details', (groups) => groups.forEach((group) => (group.open = true)));
  return page;
}

async function type(page, selector, text) {
  await page.fill(selector, text);
  await page.press(selector, 'Enter');
}

test('the lab opens beside the drum on a desktop and below it on a phone', async () => {
  for (const [viewport, start, size] of [[{ width: 1280, height: 800 }, 'x', 'width'], [{ width: 390, height: 844 }, 'y', 'height']]) {
    const page = await open('?paused', { viewport });
    await button(page, 'Lab').click();
    const [drum, lab] = await Promise.all(['#drum', '#lab'].map((id) => page.locator(id).boundingBox()));
    assert.ok(lab[start] >= drum[start] + drum[size] && drum.width > 250);
    assert.ok(await page.$eval('#lab', (panel) => panel.scrollWidth <= panel.clientWidth));
  }
});

test('the lab is built when it is first opened', async () => {
  const page = await open('?paused');
  assert.equal(await page.locator('.field, #gallery button').count(), 0);
  await button(page, 'Lab').click();
  await card(page, 'Bouncing ball').waitFor();
});

test('what is being typed outlasts a change from elsewhere, in the settings and in the editor alike', async () => {
  const page = await open('?paused&lab&tab=settings');
  await page.locator('#set-gravity').fill('1,6');
  await page.evaluate(() => heptagon.configure({ gravity: 5, rpm: 3 }));
  assert.deepEqual([await page.inputValue('#set-gravity'), await page.inputValue('#set-rpm')], ['1,6', '3']);
  await page.keyboard.press('Enter');
  assert.equal((await settings(page)).gravity, 1.6);

  await button(page, 'Build').click();
  await button(page, 'Choose the next part').click();
  await page.getByRole('textbox', { name: /^Mass/ }).fill('2,5');
  await page.evaluate(() => heptagon.configure({ grid: true }));
  await page.keyboard.press('Enter');
  assert.equal((await state(page)).balls[0].mass, 2.5);
});

test('every setting has a field, which takes what people type and refuses the rest', async () => {
  const page = await openSettings('?paused');
  const withOwnControls = ['paused', 'lab', 'tab', 'controls', 'panX', 'panY', 'graph', 'graphAgainst', 'preset', 'zoom', 'follow', 'pupil'];
  const fields = await page.$$eval('#lab .field [name]', (fields) => fields.map(({ name }) => name));
  assert.deepEqual(Object.keys(await settings(page)).filter((name) => !fields.includes(name)).sort(), withOwnControls.sort());

  await type(page, '#set-gravity', ' 1,62 ');
  await type(page, '#set-rpm', '−6');
  await page.press('#set-sides-slider', 'ArrowRight');
  await type(page, '#set-wallFriction', '7');
  const { gravity, rpm, sides, wallFriction } = await settings(page);
  assert.deepEqual([gravity, rpm, sides, wallFriction], [1.62, -6, 8, 'auto']);
  assert.match(await page.innerText('#set-wallFriction-problem[role=alert]'), /^Wall friction must be a number from 0 to 2/);

  await page.evaluate(() => heptagon.configure({ gravity: 3 }));
  assert.deepEqual([await page.inputValue('#set-gravity'), await page.getAttribute('#set-gravity-slider', 'aria-valuetext')], ['3', '3 m/s²']);
});

test('both ends of every slider are taken, and gravity stops at the Moon and the Earth', async () => {
  const page = await openSettings('?paused');
  for (const slider of await page.locator('#lab-settings [type=range]').all()) {
    // The largest balls need a drum to themselves.
    const balls = (await slider.getAttribute('id')).includes('ballRadius') ? 1 : 2;
    for (const key of ['End', 'Home']) {
      await page.evaluate((balls) => heptagon.load({ version: 1, settings: { balls } }), balls);
      await slider.press(key);
      assert.deepEqual((await page.locator('#lab-settings .problem').allTextContents()).filter(Boolean), []);
    }
  }
  await page.press('#set-balls-slider', 'End');
  assert.equal((await settings(page)).balls, 50_000);
  await page.evaluate(() => heptagon.load({ version: 1 }));
  const slid = [];
  for (const key of ['Home', ...Array(12).fill('ArrowRight')]) slid.push((await page.press('#set-gravity-slider', key), (await settings(page)).gravity));
  assert.ok([0, 1.62, 9.81].every((gravity) => slid.includes(gravity)), String(slid));
});

test('a refusal goes with Restore defaults', async () => {
  const page = await open('?paused&lab&tab=settings');
  await type(page, '#set-gravity', '200');
  await shows(page, '#set-gravity-problem', 'Gravity must be');
  await page.press('#restore', 'Enter');
  assert.deepEqual([await page.innerText('#set-gravity-problem'), await page.inputValue('#set-gravity')], ['', '9.81']);
});

test('R and the space bar are plain text in every text field', async () => {
  const page = await openSettings('?paused');
  await page.evaluate(() => heptagon.advance(5));
  await button(page, 'View').click();
  for (const field of await page.locator('#lab').getByRole('textbox').all()) await field.pressSequentially('r x');
  const { frame, paused } = await state(page);
  assert.deepEqual([frame, paused, await page.inputValue('#set-labels')], [5, true, 'r x']);
});

test('the timeline and the step buttons go back and forth exactly', async () => {
  const page = await open('?paused&lab');
  const hashes = await page.evaluate(() => Array.from({ length: 100 }, () => (heptagon.advance(1), heptagon.state().hash)));
  const isAt = (frame) => until(page, (hash) => heptagon.state().hash === hash, hashes[frame - 1]);
  await button(page, 'Step back a frame').click();
  await isAt(99);
  await page.fill('#timeline', '41');
  await isAt(41);
  await button(page, 'Step forward a frame').click();
  await isAt(42);
  assert.equal(await page.innerText('#position'), '0.70 s');
});

const FLOATING = '?balls=1&gravity=0&rpm=0&drag=0';

test('a ball can be dragged, which does work, and the drag can be rewound', async () => {
  const page = await open(FLOATING);
  await page.mouse.move(...(await onScreen(page, { x: 0, y: 0 })));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, { x: 1.5, y: 1 })), { steps: 5 });
  await until(page, () => Math.hypot(heptagon.state().balls[0].x - 1.5, heptagon.state().balls[0].y - 1) < 0.03);
  await page.mouse.move(...(await onScreen(page, { x: 0, y: -3.3 })));
  await until(page, () => heptagon.state().balls[0].y < -2.4);
  await page.mouse.up();
  const [end, again] = await page.evaluate(() => {
    heptagon.advance(1);
    const end = heptagon.state();
    return [end, (heptagon.seek(0), heptagon.seek(end.frame), heptagon.state())];
  });
  assert.deepEqual(again, end);
  const { kinetic, rotational, elastic, work, lost } = end.energy;
  assert.ok(lost > 0 && Math.abs(kinetic + rotational + elastic - (work - lost)) < 0.005 * (lost + kinetic));
  assert.match(await page.innerText('#caption'), /^Ball 1/);
});

test('a ball can be pulled by a finger, and by the keyboard', async () => {
  const page = await open(FLOATING, { hasTouch: true });
  const screen = await page.context().newCDPSession(page);
  for (const [type, x] of [['touchStart', 0], ['touchMove', -0.7], ['touchMove', -1.5]]) {
    const [left, top] = await onScreen(page, { x, y: 0 });
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: left, y: top }] });
  }
  await until(page, () => heptagon.state().balls[0].x < -1.4);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

  await page.focus('#drum');
  for (const key of ['r', 'n', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await until(page, () => heptagon.state().balls[0].y > 0.4);
  await page.keyboard.press('Enter');
  assert.equal(await page.textContent('#announcer'), 'Let go.');
});

test('each overlay and colouring changes the picture and not the run', async () => {
  const page = await openSettings('?paused');
  await page.evaluate(() => heptagon.advance(300));
  const [{ hash }, pictures] = [await state(page), [await picture(page)]];
  await button(page, 'View').click();
  const ticks = ['arrows', 'trails', 'centreOfMass'].map((name) => () => page.check(`#set-${name}`));
  const choices = [['forces', 'on'], ['colour', 'speed'], ['colour', 'spin']].map(([name, value]) => () => page.selectOption(`#set-${name}`, value));
  for (const change of [...ticks, ...choices, () => page.press('#drum', 'n')]) pictures.push((await change(), await picture(page)));
  assert.deepEqual([new Set(pictures).size, (await state(page)).hash], [8, hash]);
});

test('the gallery has a picture of each preset and of four worksheets, and opens its experiment', async () => {
  const page = await open('?paused&lab');
  await button(page, 'Twenty balls').click();
  await until(page, () => [...document.querySelectorAll('#gallery canvas')].every(({ width }) => width > 50));
  const pictures = await page.$$eval('#gallery canvas', (canvases) => canvases.map((canvas) => canvas.toDataURL()));
  assert.equal(new Set(pictures).size, (await presets(page)).length + 4);
  await card(page, 'Bouncing ball').dblclick();
  assert.deepEqual([(await settings(page)).preset, await page.textContent('#theory-0')], ['drop', '0.6400\u00a0m']);
  await until(page, () => Math.abs(parseFloat(document.getElementById('measured-0').textContent) / 0.64 - 1) < 0.01);

  await type(page, '#try-restitution', '0.5');
  await until(page, () => Math.abs(parseFloat(document.getElementById('measured-0').textContent) / 0.25 - 1) < 0.01);
  assert.equal(await page.textContent('#caveat'), '');
});

test('theory=false hides every prediction until the reader asks', async () => {
  const page = await open('?paused&preset=drop&theory=false');
  assert.doesNotMatch(await page.innerText('body'), /0\.64/);
  await button(page, 'Lab').click();
  assert.doesNotMatch(await page.innerText('body'), /0\.64|e² h|squared/);
  await page.getByLabel('Show theory').first().check();
  await shows(page, '#theory-0', '0.6400');
});

test('no field cuts off its value, and nothing scrolls sideways, at 320 px or with text at 200 %', async () => {
  for (const [width, fontSize] of [[320, '100%'], [390, '200%']]) {
    const page = await openSettings('?paused&preset=roll&seed=4294967295&speed=0.0625', { ...PHONE, viewport: { width, height: 700 } });
    await page.evaluate((fontSize) => (document.documentElement.style.fontSize = fontSize), fontSize);
    assert.deepEqual(await page.$$eval('.sliding [type=text]', (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map(({ id }) => id)), []);
    for (const changes of [...TABS.map((tab) => ({ tab })), { lab: false }]) {
      await page.evaluate((changes) => heptagon.configure(changes), changes);
      const tooWide = await page.$$eval('html, #lab, #lab-body', (all) => all.filter((part) => part.scrollWidth > part.clientWidth).map(({ id }) => id));
      assert.deepEqual([tooWide, await page.evaluate(() => innerWidth)], [[], width], JSON.stringify(changes));
    }
  }
});

test('Undo brings back a run that a setting, a preset or Reset dropped, and a drag is one step', async () => {
  const page = await openSettings('?paused');
  await page.evaluate(() => heptagon.advance(90));
  const before = await state(page);
  const slideBalls = async () => {
    await page.locator('#set-balls-slider').scrollIntoViewIfNeeded();
    const [x, y] = await middle(page.locator('#set-balls-slider'));
    await page.mouse.move(x - 20, y);
    await page.mouse.down();
    await page.mouse.move(x + 10, y, { steps: 6 });
    await page.mouse.up();
  };
  for (const drop of [slideBalls, () => page.evaluate(() => heptagon.configure({ preset: 'gas' })), () => button(page, 'Reset').click()]) {
    await drop();
    const dropped = await state(page);
    assert.equal(dropped.frame, 0);
    await button(page, 'Undo').click();
    assert.deepEqual(await state(page), before);
    await page.keyboard.press('Control+Shift+Z');
    assert.deepEqual(await state(page), dropped);
    await page.keyboard.press('Control+z');
    assert.deepEqual(await state(page), before);
  }
});

test('buttons, keys, a drag and a pinch zoom and pan, and leave the run alone', async () => {
  const page = await open('?paused&lab', PHONE);
  const view = async () => (({ zoom, panX, panY }) => [zoom, Math.sign(panX), Math.sign(panY)])(await settings(page));
  const [{ hash }, [x, y], fingers] = [await state(page), await middle(page.locator('#drum')), await touch(page)];
  await fingers.down([x - 20, y], [x + 20, y]);
  for (const reach of [30, 45, 60]) await fingers.move([x - reach, y], [x + reach, y]);
  await fingers.up();
  assert.ok(Math.abs((await view())[0] - 3) < 0.1 && (await page.evaluate(() => visualViewport.scale)) === 1);
  await button(page, 'Show the whole drum').tap();
  assert.deepEqual(await view(), [1, 0, 0]);

  await page.evaluate(() => heptagon.load({ version: 1, balls: [{ x: 0, y: 0 }] }));
  await button(page, 'Zoom in').tap();
  await swipe(page, [x + 60, y - 60], [x + 20, y - 20]);
  assert.deepEqual(await view(), [2, 1, 1]);
  await page.focus('#drum');
  for (const key of ['0', '+', '+', 'ArrowLeft']) await page.keyboard.press(key);
  await button(page, 'Pan down').tap();
  assert.deepEqual(await view(), [4, -1, -1]);
  await button(page, 'Undo').tap();
  assert.equal((await state(page)).hash, hash);
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the ${colorScheme} theme, with the lab closed or on any tab`, async () => {
    for (const query of ['', '?paused&rpm=x', '?controls=none', '?paused&lab&preset=drop&zoom=2']) {
      const page = await open(query, { colorScheme, viewport: { width: 1400, height: 1300 } });
      await page.$$eval('details', (groups) => groups.forEach((group) => (group.removeAttribute('name'), (group.open = true))));
      await page.evaluate(axe.source);
      for (const tab of query.includes('lab') ? TABS : [TABS[0]]) {
        if (tab === TABS.at(-1)) await button(page, 'View').click();
        const { violations } = await page.evaluate((tab) => (heptagon.configure({ tab }), window.axe.run()), tab);
        assert.deepEqual(violations.map(({ id, nodes }) => `${query} ${tab} ${id}: ${nodes[0].html}`), []);
      }
      await page.close();
    }
  });
}

test('Tab reaches every control, and shows where it is', async () => {
  const page = await open('?paused&lab');
  for (const tab of TABS) {
    await page.evaluate((tab) => heptagon.configure({ tab }), tab);
    const controls = page.locator('#drum, :is(button, input, select, textarea, summary):not(:disabled, details:not([open]) > :not(summary) *):visible');
    for (let presses = (await controls.count()) + 6; presses > 0; presses--) {
      await page.keyboard.press('Tab');
      await page.evaluate(() => (document.activeElement.outlined = getComputedStyle(document.activeElement).outlineStyle === 'solid'));
    }
    assert.deepEqual(await controls.evaluateAll((all) => all.filter(({ outlined }) => !outlined).map(({ outerHTML }) => outerHTML)), [], tab);
  }
});

test('with reduced motion the page starts paused, and the canvas describes the scene', async () => {
  const page = await open('?balls=12&rpm=-5', { reducedMotion: 'reduce' });
  assert.equal((await state(page)).time, 0);
  assert.match(await page.getAttribute('#drum', 'aria-label'), /^12 numbered balls .* clockwise at 5.0 rpm. Paused at 0 s/);
  await page.evaluate(() => heptagon.advance(120));
  await painted(page);
  assert.match(await page.getAttribute('#drum', 'aria-label'), /Paused at 2 s/);
});

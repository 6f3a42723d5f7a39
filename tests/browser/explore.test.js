// The lab as a newcomer meets it: the gallery, an experiment's answer, the sheet and the menu.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { painted } from '../../scripts/lib/browser.js';
import { box, enter, openGallery, openLooks, press, unfold } from './hands.js';
import { PHONE, assertIdle, button, card, middle, open, picture, presets, settings, shows, state, swipe, until } from './support.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const currentTab = (page) => page.locator('#tabs [aria-current=true]').allTextContents();

/** Those of the elements with a `selector` that are not wholly on the screen, with nothing over their middles. */
const outOfSight = (page, selector) => page.locator(selector).evaluateAll((all) => all.filter((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return y < 0 || y + height > innerHeight || !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map(({ id, className }) => id || className));

test('the first press of Lab shows the gallery by topic, unless a link has chosen, and the title leads back to it', async () => {
  const page = await open('?paused');
  await press(page, 'Lab');
  assert.deepEqual(await page.locator('#tabs button').allTextContents(), ['Explore', 'Build', 'Measure']);
  assert.deepEqual(await page.locator('#gallery h2:visible').allTextContents(), ['Motion', 'Swings and springs', 'Collisions', 'Gases and chance', 'Grains', 'The turning drum', 'Worksheets for a class']);
  await shows(page, '#card-projectile', 'Which angle throws it furthest?');
  for (const name of [card(page, 'A ball mill'), 'Lab', 'Lab']) await press(page, name);
  await page.getByRole('heading', { name: 'At what speed does a mill draw the most power?' }).waitFor();
  await openGallery(page);
  assert.deepEqual(await outOfSight(page, '#card-mill'), []);

  for (const [query, tab] of [['&preset=drop', 'experiment'], ['&tab=experiment', 'experiment'], ['&tab=measure', 'measure'], ['&title=Mine', 'experiment']]) {
    const linked = await open(`?paused${query}`);
    await press(linked, 'Lab');
    assert.equal((await settings(linked)).tab, tab, query);
    await linked.close();
  }
});

test('each released tab leads to what it did', async () => {
  const page = await open('?lab', SMALL_PHONE);
  for (const [tab, current, control] of [
    ['experiment', ['Explore'], '#try-rpm'], ['gallery', ['Explore'], '#card-drop'], ['build', ['Build'], '#tool-1'],
    ['measure', ['Measure'], '#graph-plot'], ['settings', ['Build'], '#set-gravity, #set-rpm'], ['share', [], '#copy-link, #save-page'],
  ]) {
    await page.evaluate((tab) => heptagon.configure({ tab }), tab);
    await painted(page);
    assert.deepEqual([await currentTab(page), await outOfSight(page, control), (await settings(page)).tab, (await state(page)).paused], [current, [], tab, false]);
  }
});

test('a collision is held at its result, can be resumed, and runs again when it is changed', async () => {
  const page = await open('?preset=collide&lab');
  await shows(page, '#badge', 'Finished');
  await shows(page, '#verdict', 'Agrees within 1 %');
  assert.deepEqual(await page.locator('#graph-plot .labels p:has(b)').allTextContents(), ['Ball 2 1.33 m/s', 'Ball 1 0.333 m/s']);
  await assertIdle(page);
  await enter(page, 'Mass 2', '2');
  await shows(page, '#graph-plot', 'Ball 2 1.00');
  await shows(page, '#badge', 'Finished');
  const { frame } = await state(page);
  await press(page, 'Resume');
  await until(page, (frame) => heptagon.state().frame > frame + 30, frame);
  assert.equal(await page.evaluate(() => (heptagon.reset(), heptagon.advance(300), heptagon.state().frame)), 300);
});

test('a long wait says what is left, and one press skips it', async () => {
  const page = await open('?preset=centrifuge&rpm=70&lab');
  await shows(page, '#verdict', /in about [34]\d s/);
  await press(page, 'Skip ahead');
  await shows(page, '#verdict', 'Agrees within 3 %');
  await shows(page, '#badge', 'Finished');
  assert.notEqual(await page.evaluate(() => document.activeElement.localName), 'body');
});

test('an earlier throw stays in the picture and in the plot', async () => {
  const page = await open('?preset=projectile&lab&paused');
  const thrownAt = async (launchAngle) => (await page.evaluate((launchAngle) => (heptagon.configure({ launchAngle }), heptagon.advance(130)), launchAngle), picture(page));
  const alone = await thrownAt(45);
  await thrownAt(30);
  assert.notEqual(await thrownAt(45), alone);
  assert.equal(await page.locator('#own-plot circle').count(), 2);
});

test('the transport is under the drum, with the only black button, and a still drum has no angle', async () => {
  const page = await open('?lab&paused&tab=measure&preset=drop');
  await unfold(page, 'Notebook');
  const [drum, ...transport] = await Promise.all(['#drum', '#pause', '#reset', '#step-back', '#step-forward', '#timeline'].map((id) => page.locator(id).boundingBox()));
  assert.ok(transport.every(({ y, height }) => y >= drum.y + drum.height && Math.abs(y + height / 2 - transport[0].y - transport[0].height / 2) < 1));
  const black = await page.locator('button:visible').evaluateAll((all) => all.filter((it) => getComputedStyle(it).backgroundColor === 'rgb(28, 31, 42)').map(({ id }) => id));
  const text = await page.innerText('body');
  assert.deepEqual([black, text.match(/Paused/g).length, await page.isVisible('#readout-angle')], [['pause'], 1, false]);
  await page.evaluate(() => heptagon.configure({ rpm: 5 }));
  await shows(page, '#readout-angle', 'Drum angle');
});

test('Build opens on its tools in mid-run, and a tool goes back to the start', async () => {
  const page = await open('?lab&preset=collide&speed=0.0625');
  await until(page, () => heptagon.state().frame > 0);
  await press(page, 'Build');
  assert.equal((await state(page)).paused, false);
  assert.deepEqual([await outOfSight(page, '#edit-tools button'), await box(page, 'Mass').count()], [[], 0]);
  await press(page, 'Move');
  assert.deepEqual([(await state(page)).frame, await page.getAttribute('#tool-0', 'aria-pressed'), await box(page, 'Mass').count()], [0, 'true', 0]);
  await press(page, 'Choose the next part');
  assert.equal(await box(page, 'Mass').inputValue(), '2');
});

test('the Share sheet and the View menu close on what was under them', async () => {
  const page = await open('?lab&paused&tab=measure');
  for (const close of [() => press(page, 'Close Share'), () => press(page, 'Share'), () => page.keyboard.press('Escape')]) {
    await press(page, 'Share');
    assert.deepEqual((await page.locator('#lab-share button:visible').allInnerTexts()).filter(Boolean), ['Copy link', 'Save as page']);
    await page.waitForTimeout(500);
    await close();
    assert.deepEqual([await currentTab(page), await page.evaluate(() => document.activeElement.id)], [['Measure'], 'share-toggle']);
    await page.waitForTimeout(500);
  }
  // A value that is refused in the menu brings that back.
  await openLooks(page);
  await enter(page, 'Background', 'bleu');
  await press(page, 'Close View');
  for (const name of ['Share', 'Save as page']) await press(page, name);
  await until(page, () => document.activeElement.id === 'set-background');
});

test('at 360 × 640 each experiment has its drum, question, verdict, graph and first controls in sight', async () => {
  const page = await open('?paused&lab', SMALL_PHONE);
  for (const preset of await presets(page)) {
    await page.evaluate((preset) => (heptagon.configure({ preset }), heptagon.advance(2)), preset);
    await painted(page);
    assert.deepEqual(await outOfSight(page, '#drum, #lab-experiment, #verdict:visible, #lab-graph .plot:visible, #try .field:nth-child(-n + 3)'), [], preset);
    assert.ok((await page.locator('#lab-graph .plot:visible').boundingBox()).height >= 100, preset);
  }
  // The answer stays in sight of the last control.
  await page.evaluate(() => heptagon.configure({ preset: 'collide' }));
  const [x, y] = await middle(page.locator('#try label').nth(2));
  await swipe(page, [x, y], [x, y - 150]);
  assert.deepEqual(await outOfSight(page, '#verdict, #graph-plot, #try-offset'), []);
});

test('on a phone every target is 44 px, and no text is under 12 px', async () => {
  const page = await open('?paused&preset=collide&zoom=2', SMALL_PHONE);
  const tooSmall = () => page.evaluate(() => {
    const shown = [...document.querySelectorAll('#page *')].filter((it) => it.checkVisibility());
    const isSmall = (it) => (({ width, height }) => Math.min(width, height) < 43.99)(it.getBoundingClientRect());
    const hasText = (it) => [...it.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const targets = shown.filter((it) => it.matches('button, input, select, textarea, summary, a') && isSmall(it));
    return [...targets, ...shown.filter((it) => hasText(it) && parseFloat(getComputedStyle(it).fontSize) < 12)].map((it) => it.outerHTML.slice(0, 90));
  });
  assert.deepEqual(await tooSmall(), []);
  await page.evaluate(() => heptagon.configure({ lab: true, follow: 1 }));
  await page.$$eval('details', (folds) => folds.forEach((fold) => (fold.open = true)));
  for (const tab of ['gallery', 'experiment', 'build', 'measure', 'share']) {
    await page.evaluate((tab) => heptagon.configure({ tab }), tab);
    assert.deepEqual(await tooSmall(), [], tab);
  }
  await press(page, 'Copy link');
  await button(page, 'View').tap();
  assert.deepEqual(await tooSmall(), []);
});

test('on a phone a refusal, and the first row of a sweep, come up under the finger', async () => {
  const page = await open('?preset=drop&lab&paused', SMALL_PHONE);
  await enter(page, 'Gravity', '999');
  assert.deepEqual(await outOfSight(page, '#try-gravity, #try-gravity-problem'), []);
  for (const name of ['Revert', 'Measure']) await press(page, name);
  await unfold(page, 'Notebook');
  await press(page, 'Sweep');
  await until(page, () => document.querySelectorAll('#notebook-plot circle').length === 9);
  assert.deepEqual(await outOfSight(page, '#notebook-plot'), []);
});

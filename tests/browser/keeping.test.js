// Work survives a reload and a closed tab, or the page says that it will not.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { started } from '../../scripts/lib/browser.js';
import { box, building, enter, inEmptyDrum, openGallery, openLooks, press, pressAt, reload, type, unfold } from './hands.js';
import { TWO_CARTS, download, load, save, served } from './share-support.js';
import { PHONE, blank, button, host, servedPage, settings, shows, state, until } from './support.js';

const cards = (page) => page.locator('#recent-cards .card span').allTextContents();

/** Whether the page asks before a reload, which then goes ahead. */
async function asksBeforeLeaving(page) {
  let asked = false;
  const accept = (dialog) => ((asked = dialog.type() === 'beforeunload'), dialog.accept());
  page.on('dialog', accept);
  await reload(page);
  page.off('dialog', accept);
  return asked;
}

test('looks survive a reload, and can then be discarded', async () => {
  const page = await served('?lab&paused&tab=settings');
  await openLooks(page);
  for (const [name, text] of [['Background', 'navy'], ['Palette', 'gold'], ['Labels', 'A,B']]) await enter(page, name, text);
  const chosen = await settings(page);
  assert.equal(await asksBeforeLeaving(page), false);
  assert.deepEqual(await settings(page), chosen);
  await press(page, 'Discard them');
  assert.deepEqual([(await settings(page)).background, await page.innerText('#notice-text')], ['auto', '']);
  await press(page, 'Undo');
  assert.deepEqual(await settings(page), chosen);
});

test('what is being typed survives a reload, whether it is allowed or not', async () => {
  const page = await building([[0, 0]], {}, served);
  await type(page, 'Mass', '2 kgs');
  await unfold(page, 'Title and note');
  await type(page, 'Note', 'Half a sente');
  await reload(page);
  assert.equal((await save(page)).note, 'Half a sente');
  await unfold(page, 'Title and note');
  await type(page, 'Note', 'x'.repeat(601));
  assert.equal(await asksBeforeLeaving(page), true);
  await until(page, () => document.querySelectorAll('[aria-invalid=true]').length === 2);
  assert.deepEqual([await box(page, 'Mass').inputValue(), (await box(page, 'Note').inputValue()).length], ['2 kgs', 601]);
});

test('after a reload, Undo does not drop the scene', async () => {
  const page = await building([[0, 0], [0.5, 0]], {}, served);
  const built = await save(page);
  for (let time = 0; time < 2; time++) {
    await reload(page);
    await press(page, page.locator('#undo'));
    assert.deepEqual(await save(page), built);
  }
});

test('a built scene outlasts its tab, once, in the gallery, and the plain address opens on the twenty balls', async () => {
  const first = await building([[0, 0]], PHONE, served);
  await reload(first);
  await press(first, 'Dismiss');
  await press(first, 'Ball');
  await pressAt(first, await inEmptyDrum(first, 0.5, 0.3));
  const [built, page] = [await save(first), await first.context().newPage()];
  await first.close({ runBeforeUnload: true });
  await page.goto(servedPage);
  await started(page);
  assert.equal((await state(page)).balls.length, 20);
  await press(page, 'Lab');
  assert.deepEqual(await cards(page), ['Your own scene']);
  await until(page, () => document.querySelector('#recent-cards canvas').width > 100);
  await press(page, page.locator('#recent-cards .card'));
  assert.deepEqual(await save(page), built);

  await press(page, 'Add ball');
  await press(page, 'Explore');
  await openGallery(page);
  assert.deepEqual([await cards(page), await page.locator('#gallery [aria-pressed=true]').count()], [['Your own scene'], 0]);
  await press(page, 'Remove Your own scene');
  assert.deepEqual(await cards(page), []);
  await press(page, 'Put it back');
  await press(page, page.locator('#recent-cards .card'));
  assert.equal((await state(page)).balls.length, 3);
});

test('the last six are kept, with their titles as text, and a preset with other settings is none of them', async () => {
  const page = await served('?lab&paused');
  for (let number = 1; number <= 7; number++) {
    await load(page, { ...TWO_CARTS, title: `<b>${number}` });
    await page.waitForTimeout(5);
  }
  await page.evaluate(() => [heptagon.configure({ preset: 'drop', gravity: 2, labels: 'A' }), heptagon.configure({ tab: 'gallery' })]);
  assert.deepEqual(await cards(page), [7, 6, 5, 4, 3, 2].map((number) => `<b>${number}`));
});

/** Another tab of the same browser, on the gallery. */
async function gallery(beside, request = '') {
  const page = await beside.context().newPage();
  await page.goto(`${servedPage}?paused&lab&tab=gallery${request}`);
  await started(page);
  return page;
}

/** The title and the number of balls of each scene in the gallery, as a new tab opens them. */
async function keptBeside(other) {
  await other.waitForTimeout(600);
  const [page, kept] = [await gallery(other), []];
  for (const id of await page.locator('[data-opens-recent]').evaluateAll((all) => all.map((card) => card.dataset.opensRecent))) {
    await page.evaluate((id) => document.querySelector(`[data-opens-recent="${id}"]`).click(), id);
    kept.push(`${(await save(page)).title ?? ''} ${(await state(page)).balls.length}`);
    await page.evaluate(() => heptagon.configure({ tab: 'gallery' }));
  }
  await page.close();
  return kept.sort();
}

async function titled(title) {
  const page = await building([[0, 0]], {}, served);
  await unfold(page, 'Title and note');
  await enter(page, 'Title', title);
  await page.waitForTimeout(600);
  return page;
}

test('two tabs that change one scene each keep theirs, and a new title makes a variant', async () => {
  const first = await titled('Mine');
  const second = await gallery(first);
  await press(second, second.locator('#recent-cards .card'));
  for (const name of ['Ball', 'Add ball', 'Add ball']) await press(second, name);
  assert.deepEqual(await keptBeside(first), ['Mine 3']);
  await unfold(second, 'Title and note');
  await enter(second, 'Title', 'Variant');
  assert.deepEqual(await keptBeside(first), ['Mine 1', 'Variant 3']);
  await press(first, 'Add ball');
  assert.deepEqual(await keptBeside(first), ['Mine 2', 'Variant 3']);
});

test('a kept scene outlasts a setting that replaces its balls, sketches, and lessons that were only tried', async () => {
  const page = await titled('Mine');
  await page.evaluate(() => heptagon.configure({ balls: 5 }));
  for (let sketch = 1; sketch <= 7; sketch++) await load(page, { version: 1, balls: [{ x: sketch / 10, y: 0 }] });
  const lesson = await gallery(page, '&preset=drop#title=Lesson');
  await lesson.evaluate(() => heptagon.configure({ gravity: 2 }));
  assert.deepEqual(await keptBeside(page), [...Array(6).fill(' 1'), 'Mine 1', 'Mine 5']);
});

test('a note that is being typed as its tab closes is kept', async () => {
  const page = await titled('Mine');
  const other = await gallery(page);
  await type(page, 'Note', 'Half a sente');
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  await reload(other);
  await press(other, other.locator('#recent-cards .card'));
  assert.equal((await save(other)).note, 'Half a sente');
});

test('what readers get outlasts a reload, and a saved page is saved again as it opened', async () => {
  const page = await building([[0, 0]], {}, served);
  await press(page, 'Share');
  await page.selectOption('#share-controls', 'full');
  await reload(page);
  host.pages['/saved.html'] = String(await download(page, 'Save as page'));
  await page.goto(`${host.origin}/saved.html`);
  await started(page);
  assert.equal((await settings(page)).lab, false);
  for (const name of ['Lab', 'Share']) await press(page, name);
  assert.equal(await page.inputValue('#share-controls'), 'full');
});

test('a scene that is too large to keep says so, asks before leaving, and displaces nothing', async () => {
  const page = await served('?lab&paused&tab=share');
  await load(page, { ...TWO_CARTS, title: 'Small' });
  await reload(page);
  await page.evaluate(() => heptagon.load({ version: 1, settings: { balls: 50_000, sizeSpread: 0.3 } }));
  await page.evaluate(() => heptagon.load({ version: 1, balls: heptagon.state().balls.map((ball) => ({ ...ball, vx: Math.SQRT2 / 3, vy: Math.PI / 9 })) }));
  await shows(page, '#unkept', 'cannot keep this scene');
  await press(page, 'Explore');
  assert.equal(await asksBeforeLeaving(page), true);
  await shows(page, '#notice-text', 'too large for the browser');
  await page.evaluate(() => heptagon.configure({ tab: 'gallery' }));
  assert.deepEqual(await cards(page), ['Small']);
});

test('where the store is denied, the page says so until the scene is saved, and a frame never asks', async () => {
  const denied = await blank();
  await denied.addInitScript(() => Object.defineProperty(window, 'localStorage', { get: () => { throw new DOMException('denied', 'SecurityError'); } }));
  const page = await building([[0, 0]], {}, async (query) => (await denied.goto(servedPage + query), await started(denied), denied));
  await shows(page, '#unkept', 'cannot keep');
  await press(page, 'Share');
  await download(page, 'Save as page');
  assert.deepEqual([await page.isVisible('#unkept'), await asksBeforeLeaving(page)], [false, false]);

  host.pages['/sandbox.html'] = `<!doctype html><link rel="icon" href="data:,"><iframe src="${servedPage}?lab&paused&tab=build" width="900" height="600" sandbox="allow-scripts allow-modals"></iframe>`;
  await page.goto(`${host.origin}/sandbox.html`);
  await button(page.frames()[1], 'Add ball').click();
  await shows(page.frames()[1], '#unkept', 'cannot keep');
  page.on('dialog', () => assert.fail('it asked'));
  await page.reload();
});

test('rows are asked about only if the browser could not keep them', async () => {
  const page = await served('?preset=drop&lab&paused&tab=measure');
  await unfold(page, 'Notebook');
  await press(page, 'Record this run');
  await page.locator('#notebook-table').waitFor();
  assert.equal(await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true }))), true);
  await page.evaluate(() => (Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }, 0));
  await press(page, 'Record this run');
  await page.locator('#notebook-unkept').waitFor();
  assert.equal(await asksBeforeLeaving(page), true);
});

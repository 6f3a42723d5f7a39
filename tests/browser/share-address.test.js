// The page's address: following links, going back, and reloading.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { started } from '../../scripts/lib/browser.js';
import { reload } from './hands.js';
import { TWO_CARTS, load, save, served } from './share-support.js';
import { button, servedPage, settings, shows, state, until } from './support.js';

const ONE_BALL = '#balls=0,0,0,0,0,0,0.1,1;end';
const hasBalls = (page, count) => until(page, (count) => heptagon.state().balls.length === count, count);

test('a mangled address is read, and its notice goes when a good scene opens', async () => {
  const page = await served('?v=1&amp;preset=drop&#038;restitution=0.5&amp;paused&color=speed&gravty=1.62');
  const { preset, restitution, colour } = await settings(page);
  assert.deepEqual([preset, restitution, colour], ['drop', 0.5, 'speed']);
  await shows(page, '#notice-text', 'Did you mean gravity?');
  await load(page, TWO_CARTS);
  assert.equal(await page.innerText('#notice-text'), '');
});

test('the same link opens its scene again, Back leaves it, and an anchor changes nothing', async () => {
  const page = await served('?paused');
  await page.goto(`${servedPage}?paused${ONE_BALL}`);
  await hasBalls(page, 1);
  await load(page, TWO_CARTS);
  await page.evaluate(() => location.assign(location.href));
  await hasBalls(page, 1);
  await page.goBack();
  await hasBalls(page, 20);
  await page.evaluate(() => heptagon.advance(3));
  await page.goto(`${servedPage}?paused#notes`);
  assert.equal((await state(page)).frame, 3);
});

test('a reload keeps an edited scene, until its changes are discarded', async () => {
  const page = await served('?paused&trails');
  await reload(page);
  assert.equal(await page.innerText('#notice-text'), '');
  await load(page, TWO_CARTS);
  await page.evaluate(() => heptagon.configure({ friction: 1, lab: true, trails: false }));
  const edited = await save(page);
  for (let time = 0; time < 2; time++) {
    await reload(page);
    assert.deepEqual([await save(page), (await settings(page)).trails], [edited, false]);
  }
  await shows(page, '#notice-text', 'kept');
  await button(page, 'Discard them').click();
  await reload(page);
  assert.equal((await state(page)).balls.length, 20);
});

test('what is kept overrides no link that is opened anew, reaches no other tab, and is only for a page with a lab', async () => {
  const page = await served('?paused');
  const tab = await page.context().newPage();
  await tab.goto(`${servedPage}?paused`);
  for (const [query, count] of [['?paused&balls=3', 3], ['?paused', 20], ['?paused', 20]]) {
    await load(page, TWO_CARTS);
    await page.goto(servedPage + query);
    await started(page);
    assert.equal((await state(page)).balls.length, count, query);
  }
  await reload(tab);
  assert.equal((await state(tab)).balls.length, 20);
  await tab.evaluate(() => heptagon.configure({ controls: 'basic', balls: 3 }));
  await reload(tab);
  assert.equal((await state(tab)).balls.length, 20);
});

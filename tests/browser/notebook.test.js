// The lab's notebook, and a scene's own controls and results, through the screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { started } from '../../scripts/lib/browser.js';
import { building, enter, openGallery, press, reload, unfold } from './hands.js';
import { download, served } from './share-support.js';
import { PHONE, button, card, open, shows, state, until } from './support.js';

const MEASURE = '?paused&lab&tab=measure';
const hasRows = (page, count) => until(page, (count) => document.querySelectorAll('#notebook-table tbody').length === count, count);
const column = (page, index) => page.locator(`#notebook-table tbody tr:first-child td:nth-of-type(${index})`).allTextContents();

async function notebook(query, options) {
  const page = await served(MEASURE + query, options);
  await unfold(page, 'Notebook');
  return page;
}

test('a sweep fills it and leaves the run alone, and theory=false hides the predictions', async () => {
  const page = await notebook('&preset=drop');
  await page.evaluate(() => heptagon.advance(100));
  const before = await state(page);
  await page.getByLabel('Values').fill('0.5 to 0.9 step 0.2');
  await press(page, 'Sweep');
  await hasRows(page, 3);
  await page.selectOption('#notebook-fit', 'power');
  await shows(page, '#notebook-fitted', /Exponent n = (2\.0|1\.99)/);
  await press(page, 'Record this run');
  await shows(page, '#notebook-news', /row 4\sFirst peak: 0\.64\d* m/);
  assert.deepEqual([await state(page), await page.locator('#notebook-plot circle').count()], [before, 4]);
  assert.match(String(await download(page, 'Download rows as CSV')), /^\uFEFFrestitution,firstPeak_m,firstPeak_theory_m,length_s,note\n0\.5,0\.2/);

  await page.evaluate(() => heptagon.configure({ theory: false }));
  assert.equal(await page.getAttribute('#notebook-plot polyline.theory', 'points'), '');
  assert.doesNotMatch((await download(page, 'Download rows as CSV')) + (await page.textContent('#notebook')), /theory/i);

  await page.getByLabel('Values').fill('0 to 1 step 0.0001');
  await press(page, 'Sweep');
  await shows(page, '#sweep-values-problem', '2,000 runs');
  await hasRows(page, 4);
});

test('a sweep can be cancelled, and called', async () => {
  const page = await notebook('');
  await page.getByLabel('Seconds each').fill('500');
  await button(page, 'Sweep').click();
  await button(page, 'Cancel').click();
  await shows(page, '#notebook-problem', 'cancelled');
  const rows = await page.evaluate(() => heptagon.sweep({ setting: 'rpm', values: [0, 30], seconds: 0.5 }));
  assert.deepEqual(rows.map(({ value, means }) => [value, Math.round(means.rpm)]), [[0, 0], [30, 30]]);
  assert.deepEqual(Object.keys(rows[0]), ['value', 'inputs', 'readings', 'means', 'caveat', 'halted', 'failed', 'softness', 'hash']);
});

test('rows are deleted and brought back, survive a reload, and stay with their experiment, in every tab', async () => {
  const page = await notebook('&preset=drop', PHONE);
  await enter(page, 'Values.*', '0,5; 0,6; 0,7');
  await press(page, 'Sweep');
  await hasRows(page, 3);
  for (const name of ['Delete row 2', 'Delete row 1', 'Delete all rows', 'Undo delete', 'Undo']) await press(page, name);
  assert.deepEqual(await column(page, 1), ['0.5', '0.7']);
  await reload(page);
  await unfold(page, 'Notebook');
  await hasRows(page, 2);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await started(other);
  await unfold(other, 'Notebook');
  await press(other, 'Record this run');
  await hasRows(page, 3);
  await other.close();

  for (const [title, count] of [['Two balls collide', 0], ['Bouncing ball', 3]]) {
    await press(page, 'Explore');
    await openGallery(page);
    await press(page, card(page, title));
    await press(page, 'Measure');
    await hasRows(page, count);
  }
});

test('a heavier ball falls no faster: a column that is added is measured for the rows before it', async () => {
  const page = await notebook('&preset=drop');
  await press(page, 'Record this run');
  await press(page, 'Explore');
  await enter(page, 'Mass of ball.1', '5');
  await press(page, 'Measure');
  await press(page, 'Record this run');
  await hasRows(page, 2);
  await page.selectOption('#column-what', { label: 'Time at first collision (s)' });
  await press(page, 'Add column');
  await until(page, () => document.getElementById('notebook-table').textContent.split('0.4515').length === 3);
  assert.deepEqual(await column(page, 2), ['1', '5']);
});

test('a built scene gets a typed height, controls and results of its own, and g from a fit', async () => {
  const page = await building([[0, 0]]);
  await enter(page, 'Gravity', '3,71');
  await enter(page, 'Height', '50 cm');
  await press(page, 'Explore');
  await press(page, 'Choose controls and results');
  for (const name of ['Add control', 'Add result', 'Explore']) await press(page, name);
  await shows(page, '#own-results', `${Math.sqrt(1 / 3.71).toFixed(4)} s`);
  await enter(page, 'Height of ball.1', '1');
  await shows(page, '#own-results', `${Math.sqrt(2 / 3.71).toFixed(4)} s`);
  await enter(page, 'Height of ball.1', '1.5');
  await shows(page, '#try .refusal', 'from 0.2 to 1.4 m');
  for (const name of ['Revert', 'Measure']) await press(page, name);

  await unfold(page, 'Notebook');
  await press(page, 'Sweep');
  await hasRows(page, 5);
  for (const [id, choice] of [['y', { index: 0 }], ['x-transform', 'square'], ['fit', 'proportional']]) await page.selectOption(`#notebook-${id}`, choice);
  await shows(page, '#notebook-fitted', /Slope b = 1\.85(50|49).*m\/s²/);
});

test('the calls take a part’s value and give results, and so does an address', async () => {
  const page = await open('?paused&preset=drop&1.mass=2');
  const [{ results, notes }, { coefficients }] = await page.evaluate(() => [
    heptagon.sweep({ setting: '1.height', values: [0.5], seconds: 0.5, results: [{ quantity: 'time', take: 'firstCollision' }, { quantity: 'y', take: 'period' }] })[0],
    heptagon.fit({ x: [1, 2, 3], y: [2.1, 3.9, 6.2], model: 'line' }),
  ]);
  assert.deepEqual([(await state(page)).balls[0].mass, results[0].toFixed(4), results[1], notes[0], coefficients[1].toFixed(2)], [2, '0.3193', null, null, '2.05']);
  assert.match(notes[1], /too short/);
});

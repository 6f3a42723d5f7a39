// Studies: workers and what takes their place, and the notebook's form, lines, map and command.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtPage, serve, started } from '../../scripts/lib/browser.js';
import { desk, rowsOf } from '../cli/support.js';
import { enter, press, reload, unfold } from './hands.js';
import { TWO_CARTS, download, load, served } from './share-support.js';
import { PHONE, POLICY, blank, button, complaints, host, open, servedPage, shows, until } from './support.js';

const MEASURE = '?paused&lab&tab=measure';
const STUDY = { vary: { rpm: [0, 20], balls: [1, 30] }, seeds: 2, seconds: 3, settle: 1, results: ['kinetic:mean', '1.x:period'] };
const count = (page, selector) => page.locator(selector).count();
const isOver = (page) => page.locator('#job').waitFor({ state: 'hidden' });

/** Runs in every frame. Counts the rows that workers bring, and holds the page's own slices back until one has come. */
function countRows() {
  const [Own, send] = [Worker, MessagePort.prototype.postMessage];
  let areAwaited = false;
  const stopWaiting = () => (areAwaited = false);
  window.rowsFromWorkers = 0;
  window.Worker = function (script) {
    const worker = new Own(script);
    areAwaited = true;
    worker.addEventListener('message', ({ data }) => (stopWaiting(), (window.rowsFromWorkers += Number(Boolean(data?.Done)))));
    worker.addEventListener('error', stopWaiting);
    return worker;
  };
  MessagePort.prototype.postMessage = function post(message) {
    return areAwaited ? setTimeout(() => post.call(this, message), 5) : send.call(this, message);
  };
}

/** The rows that a frame of the page at `address` answers to a message and to a call, and how many came from workers. */
async function askFramed(address, sandbox = '') {
  host.pages['/study.html'] = `<!doctype html><link rel="icon" href="data:,"><iframe src="${address}?paused" ${sandbox}></iframe>`;
  const page = await blank();
  await page.addInitScript(countRows);
  await page.goto(`${host.origin}/study.html`);
  const frame = page.frames()[1];
  await started(frame);
  const ask = (study) => new Promise((done) => {
    onmessage = ({ data }) => data.id === 1 && done(data);
    frames[0].postMessage({ heptagon: 'sweep', id: 1, args: [study] }, '*');
  });
  const [{ value: result }, called] = [await page.evaluate(ask, STUDY), await frame.evaluate((study) => heptagon.sweep(study), STUDY)];
  assert.deepEqual(result, called);
  await page.waitForTimeout(100);
  assert.deepEqual([new Set(called.map(({ hash }) => hash)).size > 4, called.length], [true, 8]);
  return { rows: result, fromWorkers: await frame.evaluate(() => window.rowsFromWorkers) };
}

test('rows and their hashes are the same from workers, in a sandbox, and in slices where a policy forbids workers', async (t) => {
  const servers = await Promise.all([POLICY, `${POLICY}; worker-src blob:`].map((it) => serve({ headers: { 'content-security-policy': it } })));
  t.after(() => servers.forEach((server) => server.close()));
  const barred = await askFramed(`${servers[0].origin}/dist/index.html`);
  assert.deepEqual([barred.fromWorkers, complaints.splice(0).filter((it) => !/Content Security Policy/i.test(it))], [0, []]);
  for (const allowed of [await askFramed(`${servers[1].origin}/dist/index.html`), await askFramed(servedPage, 'sandbox="allow-scripts"')]) {
    assert.deepEqual([allowed.rows, allowed.fromWorkers > 0], [barred.rows, true]);
  }
});

test('from a file and from a saved page, workers bring rows, tell the time left, and stop at Cancel', async () => {
  host.pages['/saved.html'] = await (await open('?paused')).evaluate(() => heptagon.page());
  for (const address of [builtPage, `${host.origin}/saved.html`]) {
    const page = await blank();
    await page.addInitScript(countRows);
    await page.goto(address + MEASURE);
    await started(page);
    await unfold(page, 'Notebook');
    await page.getByLabel('Seeds').fill('250');
    await button(page, 'Sweep').dblclick();
    await until(page, () => window.rowsFromWorkers > 1);
    if (address === builtPage) await shows(page, '#job', /About \d+\s(s|min) left/);
    assert.equal(page.workers().length, await page.evaluate(() => Math.min(navigator.hardwareConcurrency, 32)));
    const closed = page.workers().map((worker) => new Promise((done) => worker.on('close', done)));
    await button(page, 'Cancel').click();
    await Promise.all([shows(page, '#notebook-problem', 'cancelled'), ...closed]);
    assert.ok((await count(page, '#notebook-table tbody')) > 1);
  }
});

test('on a phone, two inputs and three seeds give lines with error bars, a heat map, a stiffer rerun and a command', async () => {
  const page = await served(`${MEASURE}&balls=6&overlap=15`, PHONE);
  await unfold(page, 'Notebook');
  await press(page, 'Vary another input');
  await page.getByLabel('Input 2', { exact: true }).selectOption('rpm');
  await press(page, 'Sweep');
  await shows(page, '#notebook-problem', 'Drum speed is varied twice');
  await page.getByLabel('Input 2', { exact: true }).selectOption('gravity');
  for (const [id, text] of Object.entries({ values: '5; 10; 20', 'values-2': '2; 9,5', seeds: '3', seconds: '2' })) await page.fill(`#sweep-${id}`, text);
  await enter(page, 'Settling time', '2');
  await shows(page, '#sweep-settle-problem', 'from 0 to 1.98 s');
  await enter(page, 'Settling time', '0,5');
  await shows(page, '#sweep-size', '18 runs');
  await press(page, 'Sweep');
  await shows(page, '#notebook-key', /mean of 3 seeds/);
  await isOver(page);
  assert.deepEqual([await count(page, '#notebook-plot circle'), await count(page, '#notebook-plot line.error')], [6, 6]);
  assert.deepEqual((await page.locator('#notebook-plot .labels p').allTextContents()).sort(), ['2', '9.5']);
  await press(page, 'Rerun rows stiffer');
  await shows(page, '#notebook-soft-text', /soft.*\s.*changes by .* over 18 rows/);
  await page.getByRole('checkbox', { name: 'Heat map' }).check();
  assert.equal(await count(page, '#notebook-plot [data-cell]'), 6);
  assert.equal(String((await download(page, 'Save graph as picture')).subarray(1, 4)), 'PNG');

  await press(page, 'Share');
  await unfold(page, 'Run the study from a shell');
  await press(page, 'Copy command');
  assert.equal(
    await page.inputValue('#share-text'),
    'heptagon sweep classic --set balls=6 --set overlap=15 --vary rpm=5,10,20 --vary gravity=2,9.5 --seeds 3 --seconds 2 --settle 0.5 --result kinetic:lateMean --out study.csv',
  );
});

test('a study of 2,000 runs is paged, exported and kept through a reload, and one more run is refused', async () => {
  const page = await served(`${MEASURE}&balls=2`);
  await unfold(page, 'Notebook');
  for (const [id, text] of Object.entries({ values: '1 to 20 step 1', seeds: '101', seconds: '0.02' })) await page.fill(`#sweep-${id}`, text);
  await press(page, 'Sweep');
  await shows(page, '#notebook-problem', 'up to 2,000 runs');
  await page.fill('#sweep-seeds', '100');
  await press(page, 'Sweep');
  await shows(page, '#notebook-key', 'mean of 100 seeds');
  await isOver(page);
  await reload(page);
  await unfold(page, 'Notebook');
  await shows(page, '#sweep-size', '2,000 runs');
  await page.getByRole('combobox', { name: 'Rows shown' }).selectOption({ label: '1,951 to 2,000' });
  await button(page, 'Delete row 2000').waitFor();
  assert.equal(await count(page, '#notebook-table tbody'), 50);
  assert.equal(String(await download(page, 'Download rows as CSV')).trim().split('\n').length, 2001);
});

test('two presses map a mill’s regimes by speed and filling', async () => {
  const page = await served(`${MEASURE}&preset=mill`);
  await unfold(page, 'Notebook');
  await press(page, 'Map the regimes');
  await shows(page, '#sweep-size', '32 runs');
  // The names go by the speed, so the shortest of runs have them.
  for (const [id, text] of Object.entries({ settle: '', seconds: '0.05' })) await page.fill(`#sweep-${id}`, text);
  await press(page, 'Sweep');
  await until(page, () => document.querySelectorAll('#notebook-plot [data-cell]').length === 32);
  await shows(page, '#notebook-key', 'A rolling, B cascading, C cataracting, D centrifuging');
  await press(page, 'Remove input 2');
  assert.deepEqual([await page.inputValue('#sweep-setting-2'), await count(page, '#sweep-setting-3')], ['ballRadius', 0]);
});

test('the command that Share shows for a built scene gives the program the page’s own runs', async (t) => {
  const page = await served(MEASURE);
  await load(page, { ...TWO_CARTS, settings: { ...TWO_CARTS.settings, gravity: 2 } });
  await page.evaluate(() => heptagon.configure({ '2.height': 1 }));
  await unfold(page, 'Notebook');
  await press(page, 'Vary another input');
  for (const [id, name] of Object.entries({ setting: '2.radius', 'setting-2': '1.direction' })) await page.selectOption(`#sweep-${id}`, name);
  for (const [id, text] of Object.entries({ values: '5 cm; 8 cm', 'values-2': '-45; 90; 90', seconds: '0,5' })) await page.fill(`#sweep-${id}`, text);
  await press(page, 'Share');
  const here = desk(t);
  const { status, stderr } = here.shell(await page.textContent('#command-text'));
  assert.equal(status, 0, stderr);
  const rows = await page.evaluate(() => heptagon.sweep({ vary: { '2.radius': [0.05, 0.08], '1.direction': [-Math.PI / 4, Math.PI / 2] }, seconds: 0.5 }));
  assert.deepEqual(rowsOf(here.read('study.csv')).map(({ hash }) => hash), rows.map(({ hash }) => hash));
});

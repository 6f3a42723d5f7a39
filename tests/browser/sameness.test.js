// One setup gives one hash: in the native program, in Chromium, in Firefox and in WebKit.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { builtPage } from '../../scripts/lib/browser.js';
import { launchFirefox } from '../../scripts/lib/firefox.js';
import { launchWebKit, skipWebKit } from '../../scripts/lib/webkit.js';
import { randomScene } from '../cli/random-scene.js';
import { desk, heptagon as command, outputOf, rowsOf, summary } from '../cli/support.js';
import { press, unfold } from './hands.js';
import { blank, open, presets } from './support.js';

const firefox = await launchFirefox();
const webkit = skipWebKit ? null : await launchWebKit();
after(() => Promise.all([firefox.close(), webkit?.close()]));

const RUNS = [
  [3600, 'preset=classic'],
  [600, 'preset=lively'],
  [300, 'balls=90 sides=11 sizeSpread=0.7 inertia=0.9 rpm=-75 brake=3 restitution=0.2 wallRestitution=1 seed=77'],
  [300, 'preset=gas'],
  [240, 'preset=sand'],
  [240, 'preset=galton'],
  [200, 'preset=hourglass'],
  [200, 'preset=mill'],
  [300, 'preset=chaos'],
  [60, 'preset=ballistic'],
  [60, 'preset=resonance'],
  [60, 'balls=40 attraction=0.5'],
  [120, 'balls=200 rollingFriction=0.2 restitution=0.3'],
  [300, 'balls=30 shape=round lifters=5 shearStiffness=0.3 overlap=0.5 wallFriction=0.9 restitution=0'],
];

async function hashIn(page, query, frames) {
  await page.goto(builtPage + query);
  await page.waitForFunction(() => 'heptagon' in window);
  return page.evaluate((frames) => (heptagon.advance(frames), heptagon.state().hash), frames);
}

const inFirefox = await firefox.newPage();

for (const [frames, words] of RUNS) {
  test(`${words}, after ${frames} frames`, async () => {
    const query = `?paused&${words.replaceAll(' ', '&')}`;
    const native = summary([query, '--frames', frames]).hash;
    assert.match(native, /^[0-9a-f]{16}$/);
    assert.equal(await hashIn(await blank(), query, frames), native, 'Chromium');
    assert.equal(await hashIn(inFirefox, query, frames), native, 'Firefox');
    if (webkit) assert.equal(await hashIn(webkit, query, frames), native, 'WebKit');
  });
}

/** What the page gives for a scene after some frames, in the form that the program prints, or its refusal. */
const summaryIn = (page, scene, frames) =>
  page.evaluate(([scene, frames]) => {
    try {
      heptagon.load(scene);
    } catch ({ message }) {
      return { refusal: message };
    }
    heptagon.advance(frames);
    const { frame, hash, halted } = heptagon.state();
    return { frame, hash, halted, measure: heptagon.measure(), experiment: heptagon.experiment() };
  }, [scene, frames]);

const withoutVersion = ({ version, ...rest }) => rest;

test('every preset gives the program the page’s hash, quantities and experiment', async () => {
  const names = await presets(await open('?paused&lab&tab=gallery'));
  assert.ok(names.length >= 24, `${names}`);
  const page = await open('?paused');
  for (const preset of new Set(['classic', ...names])) {
    assert.deepEqual(withoutVersion(summary([preset, '--frames', 90])), await summaryIn(page, { version: 1, settings: { preset } }, 90), preset);
  }
});

test('so do seeded random scenes, unless both refuse one in the same words', async () => {
  const page = await open('?paused');
  let compared = 0;
  for (let seed = 1; seed <= 48; seed++) {
    const scene = randomScene(seed);
    const { status, stdout, stderr } = command('run - --frames 40', { input: JSON.stringify(scene) });
    const expected = await summaryIn(page, scene, 40);
    if (expected.refusal) assert.deepEqual([status, stderr.endsWith(` ${expected.refusal}\n`)], [2, true], `seed ${seed}: ${stderr}`);
    else assert.deepEqual(withoutVersion(JSON.parse(stdout)), expected, `seed ${seed}`);
    compared += expected.refusal ? 0 : 1;
  }
  assert.ok(compared >= 44, `${compared}`);
});

test('the program’s exports of a saved page are the page’s own', async (t) => {
  const page = await open('?paused&balls=30&rollingFriction=0.1&restitution=0.2&lifters=3');
  const here = desk(t, { 'saved.html': await page.evaluate(() => heptagon.page()) });
  here.outputOf('run saved.html --frames 90 --from 30 --every 20 --csv csv --xyz xyz --contacts contacts');
  await page.evaluate(() => heptagon.advance(90));
  for (const name of ['csv', 'xyz', 'contacts']) {
    assert.ok(here.read(name).length > 2000, name);
    assert.equal(here.read(name), await page.evaluate((name) => heptagon[name]({ from: 30, every: 20 }), name));
  }
});

test('a sweep’s rows are the page’s, and a row’s link opens its run there', async () => {
  const page = await open('?paused&preset=drop');
  const [link, expected] = await page.evaluate(() => [
    heptagon.link(),
    heptagon.sweep({ vary: { restitution: [0.5, 0.7], '1.vx': [0, 0.1] }, seeds: 2, seconds: 2, settle: 0.5, results: [{ quantity: '1.speed', take: 'max' }] }),
  ]);
  const rows = rowsOf(outputOf(`sweep ${link} --vary restitution=0.5,0.7 --vary 1.vx=0,0.1 --seeds 2 --seconds 2 --settle 0.5 --result 1.speed:max`));
  assert.equal(rows.length, 8);
  for (const [index, { inputs, results, readings, means, hash }] of expected.entries()) {
    const named = (prefix, pairs) => pairs.map(([name, value]) => [prefix + name, value]);
    const numbers = [...Object.entries(inputs), ['1.speed:max', results[0]], ...named('means.', Object.entries(means)), ...named('readings.', readings.map(({ id, measured }) => [id, measured]))];
    const row = rows[index];
    assert.deepEqual(numbers.map(([title]) => [title, row[title] === '' ? null : Number(row[title])]), numbers);
    assert.equal(row.hash, hash);
  }
  for (const { link, frames, hash } of [rows[0], rows[7]]) assert.equal(await hashIn(page, `${link}&paused`, Number(frames)), hash);
});

test('the command that Share shows makes the study’s runs in a shell', async (t) => {
  const page = await open('?paused&lab&tab=measure');
  await page.evaluate((scene) => heptagon.load(scene), randomScene(2));
  await unfold(page, 'Notebook');
  await page.selectOption('#sweep-setting', 'gravity');
  for (const [id, text] of Object.entries({ values: '2; 5', seeds: '2', seconds: '0,2' })) await page.fill(`#sweep-${id}`, text);
  await press(page, 'Share');
  await unfold(page, 'Run the study from a shell');
  await press(page, 'Copy command');
  const here = desk(t);
  const { status, stderr } = here.shell(await page.inputValue('#share-text'));
  assert.equal(status, 0, stderr);
  const expected = await page.evaluate(() => heptagon.sweep({ vary: { gravity: [2, 5] }, seeds: 2, seconds: 0.2 }));
  assert.deepEqual(rowsOf(here.read('study.csv')).map(({ hash }) => hash), expected.map(({ hash }) => hash));
});

test('the page starts in WebKit with the lab open, draws, and pauses at a click', { skip: skipWebKit }, async () => {
  await webkit.goto(`${builtPage}?lab`);
  await webkit.waitForFunction(() => window.heptagon?.state().frame > 10);
  const seen = await webkit.evaluate(() => {
    const [lab, drum, failure] = ['lab', 'drum', 'failure'].map((id) => document.getElementById(id));
    const pixels = new Uint32Array(drum.getContext('2d').getImageData(0, 0, drum.width, drum.height).data.buffer);
    return {
      failed: !failure.hidden,
      labShown: lab.offsetWidth > 0 && lab.querySelector('input') !== null,
      drawn: new Set(pixels).size > 20,
      userSelect: getComputedStyle(drum).webkitUserSelect,
    };
  });
  assert.deepEqual(seen, { failed: false, labShown: true, drawn: true, userSelect: 'none' });
  await webkit.click('#pause');
  await webkit.waitForFunction(() => heptagon.state().paused);
});

// Compares the built page with the page file that is named: the time of a frame, and the presets' hashes.
import { readFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { launchChromium, serve } from '../../scripts/lib/browser.js';
import { print, printHead } from '../markdown.js';
import { median } from '../measures.js';
import { presetNames } from '../presets.js';

/** Each round opens both builds afresh, since one instance of a module can be a little faster than the next. */
const SCENES = [
  { name: '20,000 balls', balls: 20_000, turns: 120, framesInTurn: 1, rounds: 2 },
  { name: '5,000 balls', balls: 5000, turns: 150, framesInTurn: 2, rounds: 6 },
  { name: 'The default scene', turns: 150, framesInTurn: 30, rounds: 6 },
];

const HASH_FRAME = 600;

const paths = ['/dist/index.html', '/other.html'];
const pages = { '/host.html': '<!doctype html><body>', '/other.html': await readFile(process.argv[2], 'utf8') };
// A cross-origin-isolated page has the finest clock.
const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
const [server, browser] = await Promise.all([serve({ pages, headers }), launchChromium()]);

/**
 * Calls a function of turns.js, in a fresh host page.
 * @template {keyof typeof import('./turns.js')} Name
 * @param {Name} name
 * @param {Parameters<typeof import('./turns.js')[Name]>[0]} options
 * @returns {Promise<Awaited<ReturnType<typeof import('./turns.js')[Name]>>>}
 */
async function call(name, options) {
  const page = await browser.newPage();
  await page.goto(`${server.origin}/host.html`);
  const result = await page.evaluate(`import('/benches/compare/turns.js').then((turns) => turns.${name}(${JSON.stringify(options)}))`);
  await page.close();
  return result;
}

const mean = (/** @type {number[]} */ values) => values.reduce((sum, value) => sum + value) / values.length;

async function compareTimes() {
  printHead(['Scene', 'This tree, ms a frame', 'The other, ms a frame', 'Ratio of the means', 'Median ratio of a turn', 'Least in a round', 'Most in a round']);
  for (const { name, rounds: count, ...scene } of SCENES) {
    const rounds = [];
    while (rounds.length < count) rounds.push(await call('frameTimes', { paths, ...scene }));
    const [ours, other] = [mean(rounds.flatMap(([times]) => times)), mean(rounds.flatMap(([, times]) => times))];
    const ratios = rounds.map(([ours, other]) => ours.map((time, turn) => time / other[turn]));
    const medians = ratios.map(median);
    const figures = [ours, other, ours / other, median(ratios.flat()), Math.min(...medians), Math.max(...medians)];
    print([[name, ...figures.map((figure) => figure.toFixed(3))]]);
  }
}

async function compareHashes() {
  printHead(['Preset', `This tree’s hash at frame ${HASH_FRAME}`, 'The other’s', 'Same']);
  const presets = await presetNames();
  let alike = 0;
  for (const preset of presets) {
    const [ours, other] = await call('hashes', { paths, preset, frame: HASH_FRAME });
    const isSame = ours !== null && ours === other;
    if (isSame) alike++;
    print([[`\`${preset}\``, ours ?? 'no such preset', other ?? 'no such preset', isSame ? 'yes' : '**no**']]);
  }
  console.log(`\n${alike} of ${presets.length} presets have the same hash.`);
}

try {
  console.log(`Chromium ${browser.version()}, ${cpus()[0].model.trim()}`);
  await compareTimes();
  await compareHashes();
} finally {
  await browser.close();
  server.close();
}

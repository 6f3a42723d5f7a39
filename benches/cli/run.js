// The native program beside the built page on one core, and a sweep on one core beside all of them.
// It builds the program as `cargo install` would, unless it is given the path of one.
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { builtPage, launchChromium, root, started } from '../../scripts/lib/browser.js';
import { print, printHead } from '../markdown.js';
import { median, milliseconds } from '../measures.js';

/** @type {[name: string, query: string, frames: number][]} */
const SCENES = [
  ['The default scene', 'preset=classic', 1800],
  ['Two double pendulums', 'preset=chaos', 1800],
  ['100 balls that attract', 'balls=100&attraction=0.5', 120],
  ['The gas', 'preset=gas', 600],
  ['The hourglass', 'preset=hourglass', 300],
  ['Sand with rolling friction', 'preset=sand&rollingFriction=0.1', 300],
  ['5,000 balls', 'balls=5000&restitution=0.6', 180],
  ['20,000 balls', 'balls=20000&restitution=0.6', 45],
];

/** The two sides take turns, so that a busy spell of the machine slows both alike. */
const ROUNDS = 5;

const [, , given] = process.argv;
if (!given) execFileSync('cargo', ['build', '--release'], { cwd: root, stdio: ['ignore', 2, 2] });
const program = given ?? `${root}target/release/heptagon`;

/**
 * Runs the program. Its time includes its start.
 * @param {string} words
 */
function timed(words) {
  let output = '';
  const ms = milliseconds(() => (output = execFileSync(program, words.split(' '), { encoding: 'utf8', stdio: 'pipe' })));
  return { ms, output };
}

/**
 * Each side's median, and the median, the least and the most of a round's ratio.
 * @param {[slower: number, faster: number][]} rounds
 */
function figures(rounds) {
  const ratios = rounds.map(([slower, faster]) => slower / faster);
  const times = [0, 1].map((side) => median(rounds.map((round) => round[side])).toPrecision(3));
  return [...times, ...[median(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2))];
}

const RATIOS = ['Times as fast', 'Least in a round', 'Most in a round'];

/** @param {import('playwright-core').Browser} browser */
async function besideThePage(browser) {
  printHead(['Scene', 'The page, ms a frame', 'The program, ms a frame', ...RATIOS]);
  for (const [name, query, frames] of SCENES) {
    const page = await browser.newPage();
    await page.goto(`${builtPage}?paused&${query}`);
    await started(page);
    const inThePage = () =>
      page.evaluate((frames) => {
        const api = Reflect.get(window, 'heptagon');
        api.reset();
        const start = performance.now();
        api.advance(frames);
        return { ms: performance.now() - start, hash: api.state().hash };
      }, frames);
    // The browser optimises the module during its first run.
    await inThePage();
    /** @type {[number, number][]} */
    const rounds = [];
    while (rounds.length < ROUNDS) {
      const { ms, hash } = await inThePage();
      // The page draws its new state, which must not be beside the program's turn.
      await started(page);
      const native = timed(`run ?${query} --frames ${frames}`);
      if (JSON.parse(native.output).hash !== hash) throw new Error(`${name}: the page's hash is not the program's. Build both afresh.`);
      rounds.push([ms / frames, native.ms / frames]);
    }
    print([[name, ...figures(rounds)]]);
    await page.close();
  }
}

function onAllCores() {
  const cores = availableParallelism();
  const sweep = `sweep sand --vary rpm=2,4,8 --seeds ${2 * cores} --seconds 2`;
  printHead(['Sweep', 'One job, s', `${cores} jobs, s`, ...RATIOS]);
  /** @returns {[number, number]} */
  const round = () => [timed(`${sweep} --jobs 1`).ms / 1000, timed(sweep).ms / 1000];
  print([[`${6 * cores} runs of sand`, ...figures(Array.from({ length: ROUNDS }, round))]]);
}

const browser = await launchChromium();
try {
  console.log(`Chromium ${browser.version()}, ${cpus()[0].model.trim()}`);
  await besideThePage(browser);
} finally {
  await browser.close();
}
onAllCores();

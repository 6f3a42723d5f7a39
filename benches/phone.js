// Whether the page keeps up on a slow phone: a small screen, and the CPU throttled four times. This runs in Node.js.
import { median } from './measures.js';
import { presetNames } from './presets.js';
import { addToWorkers, setCores } from './worker.js';

/** @import { BrowserContextOptions, Page } from 'playwright-core' */
/** @import { Probes } from './budgets.js' */
/** @import { Api } from './engines/heptagon.js' */
/** @typedef {(options: { screen: BrowserContextOptions }) => Promise<Page>} Open */

const SLOWDOWN = 4;
const SCREEN = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** A crowd is watched from this frame, by which it has landed. Any scene is watched for this long, ms, or to its end. */
const [LANDED_AT, WATCH_MS] = [40, 3000];

/**
 * Runs in a worker, which Chromium's throttle does not reach. Before each answer it sleeps for as long as it has been spared.
 * @param {number} slowdown
 */
function throttleWorker(slowdown) {
  const [post, cell] = [postMessage, new Int32Array(new SharedArrayBuffer(4))];
  let began = 0;
  addEventListener('message', () => (began = performance.now()));
  Reflect.set(self, 'postMessage', (/** @type {unknown[]} */ ...message) => {
    Atomics.wait(cell, 0, 0, (slowdown - 1) * (performance.now() - began));
    Reflect.apply(post, self, message);
  });
}

/**
 * @param {Open} open
 * @param {number} deviceScaleFactor
 */
async function openThrottled(open, deviceScaleFactor) {
  const page = await open({ screen: { ...SCREEN, deviceScaleFactor } });
  await page.evaluate(addToWorkers, `(${throttleWorker})(${SLOWDOWN});`);
  // The browser optimises the solver only once it has run.
  await page.evaluate('for (const balls of [1000, 20]) heptagon.configure({ balls }), heptagon.advance(120)');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}

/**
 * Runs in the page. Plays a preset with the lab open, and gives its share of real time and its pictures in a second.
 * @param {{ preset: string, landedAt: number, watchMs: number }} options
 */
async function play({ preset, landedAt, watchMs }) {
  const api = /** @type {Api} */ (Reflect.get(window, 'heptagon'));
  const nextFrame = () => /** @type {Promise<number>} */ (new Promise(requestAnimationFrame));
  api.configure({ preset, lab: true, paused: true });
  api.reset();
  if (api.settings().balls > 100) api.advance(landedAt);
  await new Promise((done) => setTimeout(done, 300));
  const { time } = api.state();
  api.resume();
  const from = await nextFrame();
  const probes = /** @type {Probes} */ (Reflect.get(window, 'probes'));
  const before = probes.pictures;
  let now = from;
  // An experiment pauses at its end. Asking for a crowd's whole state would take much of a frame.
  while (now < from + watchMs && !api.settings().paused) now = await nextFrame();
  api.pause();
  return { share: (1000 * (api.state().time - time)) / (now - from), rate: (1000 * (probes.pictures - before)) / (now - from) };
}

/**
 * Runs in the page. Gives the times of the default scene's frames, ms: its own work, and then with the browser's
 * rasterising, which that puts off until the pixels are wanted.
 */
async function frameTimes() {
  const { heptagon, probes, nextFrame } = /** @type {{ heptagon: Api, probes: Probes, nextFrame(): Promise<number> }} */ (/** @type {unknown} */ (window));
  const context = /** @type {HTMLCanvasElement} */ (document.getElementById('drum')).getContext('2d');
  const times = [];
  heptagon.resume();
  while (times.length < 180) {
    await nextFrame();
    const [own, start] = [probes.frameTimes.at(-1) ?? NaN, performance.now()];
    context?.getImageData(0, 0, 1, 1);
    times.push([own, own + performance.now() - start]);
  }
  return times.slice(60);
}

/**
 * The rows of a table of every preset's share of real time and pictures in a second: with a worker if it falls behind, and
 * then with none.
 * @param {Open} open
 */
export async function gallery(open) {
  const page = await openThrottled(open, 3);
  const rows = [];
  for (const preset of await presetNames()) {
    const row = [`\`${preset}\``];
    for (const cores of [2, 1]) {
      await page.evaluate(setCores, cores);
      const { share, rate } = await page.evaluate(play, { preset, landedAt: LANDED_AT, watchMs: WATCH_MS });
      row.push(share.toFixed(2), rate.toFixed(0));
    }
    rows.push(row);
  }
  await page.close();
  return rows;
}

/**
 * The rows of a table of the default scene's frame.
 * @param {Open} open
 */
export async function defaultScene(open) {
  const rows = [];
  for (const ratio of [1, 2, 3]) {
    const page = await openThrottled(open, ratio);
    const times = await page.evaluate(frameTimes);
    rows.push([String(ratio), ...[0, 1].map((column) => median(times.map((frame) => frame[column])).toFixed(1))]);
    await page.close();
  }
  return rows;
}

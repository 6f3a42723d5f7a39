// Whether the page keeps up on a slow phone: a small screen, and the CPU throttled four times. This runs in Node.js.
import { started } from '../scripts/lib/browser.js';
import { median } from './measures.js';
import { presetNames } from './presets.js';

/** @import { Browser } from 'playwright-core' */
/** @import { Api } from './engines/heptagon.js' */

const SLOWDOWN = 4;
const SCREEN = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** A crowd is watched from this frame, by which it has landed. Any scene is watched for this long, ms, or to its end. */
const [LANDED_AT, WATCH_MS] = [40, 3000];

/**
 * @param {Browser} browser
 * @param {string} address
 * @param {number} deviceScaleFactor
 */
async function openThrottled(browser, address, deviceScaleFactor) {
  const page = await browser.newPage({ ...SCREEN, deviceScaleFactor });
  await page.goto(`${address}?paused`);
  await started(page);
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
  let [now, pictures] = [from, 0];
  // An experiment pauses at its end. Asking for a crowd's whole state would take much of a frame.
  for (; now < from + watchMs && !api.settings().paused; pictures++) now = await nextFrame();
  api.pause();
  return { share: (1000 * (api.state().time - time)) / (now - from), rate: (1000 * pictures) / (now - from) };
}

/**
 * Runs in the page. Gives the times of the default scene's frames, ms: its own work, and then with the browser's
 * rasterising, which that puts off until the pixels are wanted.
 */
async function frameTimes() {
  const [api, request] = [Reflect.get(window, 'heptagon'), requestAnimationFrame];
  const context = /** @type {HTMLCanvasElement} */ (document.getElementById('drum')).getContext('2d');
  /** @type {number[][]} */
  const times = [];
  const timed = (/** @type {FrameRequestCallback} */ callback) => (/** @type {number} */ timestamp) => {
    const start = performance.now();
    callback(timestamp);
    const own = performance.now() - start;
    context?.getImageData(0, 0, 1, 1);
    times.push([own, performance.now() - start]);
  };
  Object.assign(window, { requestAnimationFrame: (/** @type {FrameRequestCallback} */ callback) => request(timed(callback)) });
  api.resume();
  while (times.length < 180) await new Promise(request);
  return times.slice(60);
}

/**
 * The rows of a table of every preset's share of real time and pictures in a second.
 * @param {Browser} browser
 * @param {string} address
 */
export async function gallery(browser, address) {
  const page = await openThrottled(browser, address, 3);
  const rows = [];
  for (const preset of await presetNames()) {
    const { share, rate } = await page.evaluate(play, { preset, landedAt: LANDED_AT, watchMs: WATCH_MS });
    rows.push([`\`${preset}\``, share.toFixed(2), rate.toFixed(0)]);
  }
  await page.close();
  return rows;
}

/**
 * The rows of a table of the default scene's frame.
 * @param {Browser} browser
 * @param {string} address
 */
export async function defaultScene(browser, address) {
  const rows = [];
  for (const ratio of [1, 2, 3]) {
    const page = await openThrottled(browser, address, ratio);
    const times = await page.evaluate(frameTimes);
    rows.push([String(ratio), ...[0, 1].map((column) => median(times.map((frame) => frame[column])).toFixed(1))]);
    await page.close();
  }
  return rows;
}

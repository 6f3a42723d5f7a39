// How soon the built page shows a picture, and its size. This runs in Node.js.
import { gzipSync } from 'node:zlib';

/** @import { Browser } from 'playwright-core' */

const STARTS = 5;

/** `slowdown` is the factor by which the CPU is throttled. */
const BUDGETS = [
  { measure: 'From the file’s arrival to its first picture', slowdown: 1, target: '≤ 1,000 ms' },
  { measure: 'The same with the CPU throttled four times', slowdown: 4, target: '≤ 2,500 ms' },
];

/** Runs in the page, ahead of its own script. Sets `firstPictureMs` at the first frame in which the drum is not blank. */
function watch() {
  const drum = /** @type {HTMLCanvasElement} */ (document.getElementById('drum'));
  const pixels = 'heptagon' in window && drum.getContext('2d')?.getImageData(0, drum.height / 2, drum.width, 1).data;
  if (pixels && new Set(pixels).size > 4) {
    // From the first byte, since the browser starts to parse before the last.
    const [{ responseStart }] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
    Object.assign(window, { firstPictureMs: performance.now() - responseStart });
  } else requestAnimationFrame(watch);
}

/**
 * Parsing, unpacking, compiling, starting and drawing. Each start has a new profile, so no compiled code is reused.
 * @param {Browser} browser
 * @param {string} address
 * @param {number} slowdown
 * @returns {Promise<number>}
 */
async function millisecondsToDraw(browser, address, slowdown) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.addInitScript(watch);
  await page.goto(address);
  const milliseconds = await (await page.waitForFunction(() => Reflect.get(window, 'firstPictureMs'), null, { polling: 100 })).jsonValue();
  await page.close();
  return milliseconds;
}

/**
 * The rows of a table of budgets, for the page at `address`.
 * @param {Browser} browser
 * @param {string} address
 */
export async function pageBudgets(browser, address) {
  const rows = [];
  for (const { measure, slowdown, target } of BUDGETS) {
    const times = [];
    while (times.length < STARTS) times.push(await millisecondsToDraw(browser, address, slowdown));
    rows.push([`${measure}, ${STARTS} starts`, target, `${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)} ms`]);
  }
  const gzipped = gzipSync(await (await fetch(address)).arrayBuffer(), { level: 9 });
  return [...rows, ['The whole file, gzipped', '', `${(gzipped.length / 1000).toFixed(0)} kB`]];
}

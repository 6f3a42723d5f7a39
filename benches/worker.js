// Whether a crowd that cannot run in real time is smoother with a worker. This runs in Node.js.
import { median } from './measures.js';

/** @import { Page } from 'playwright-core' */
/** @import { Api } from './engines/heptagon.js' */

/** The two ways take so many turns each. A turn is watched for this long, ms, after a wait in which a worker can start. */
const [TURNS, WATCH_MS, WAIT_MS] = [3, 3000, 1200];

/**
 * Runs in the page. Has it believe that it has so many cores. With one, it starts no worker for a run.
 * @param {number} value
 */
export function setCores(value) {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value, configurable: true });
}

/**
 * Runs in the page. Plays from frame 60, and gives the share of real time, the pictures in a second, how late each of
 * a chain of timers was, ms, and the memory of the page with its worker.
 * @param {number[]} durations
 */
async function watch([waitMs, watchMs]) {
  const api = /** @type {Api} */ (Reflect.get(window, 'heptagon'));
  const sleep = (/** @type {number} */ ms) => new Promise((done) => setTimeout(done, ms));
  const probes = /** @type {import('./budgets.js').Probes} */ (Reflect.get(window, 'probes'));
  api.seek(60);
  api.resume();
  await sleep(waitMs);
  const [{ time }, from, pictures, waits] = [api.state(), performance.now(), probes.pictures, /** @type {number[]} */ ([])];
  while (performance.now() < from + watchMs) {
    const due = performance.now() + 5;
    await sleep(5);
    waits.push(performance.now() - due);
  }
  const seconds = (performance.now() - from) / 1000;
  const [share, rate] = [(api.state().time - time) / seconds, (probes.pictures - pictures) / seconds];
  const { bytes } = await Reflect.get(performance, 'measureUserAgentSpecificMemory').call(performance);
  api.pause();
  return { share, rate, waits, megabytes: /** @type {number} */ (bytes) / 1e6 };
}

/**
 * The two rows of a table for a crowd of so many `balls`, on a `page` with the lab open.
 * @param {Page} page
 * @param {number} balls
 */
export async function smoothness(page, balls) {
  await page.evaluate(`heptagon.configure({ balls: ${balls}, lab: true })`);
  const ways = ['The page', 'A worker'].map((name) => ({ name, turns: /** @type {Awaited<ReturnType<typeof watch>>[]} */ ([]) }));
  for (let turn = 0; turn < 2 * TURNS; turn++) {
    await page.evaluate(setCores, 1 + (turn % 2));
    ways[turn % 2].turns.push(await page.evaluate(watch, [WAIT_MS, WATCH_MS]));
  }
  return ways.map(({ name, turns }) => {
    const waits = turns.flatMap((turn) => turn.waits);
    const [share, rate] = [median(turns.map((turn) => turn.share)), median(turns.map((turn) => turn.rate))];
    const megabytes = Math.max(...turns.map((turn) => turn.megabytes));
    return [balls.toLocaleString('en'), name, share.toFixed(2), ...[rate, median(waits), Math.max(...waits), megabytes].map((it) => it.toFixed(0))];
  });
}

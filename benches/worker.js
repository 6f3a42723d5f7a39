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
 * Runs in the page. Puts a `prologue` before the script of its workers.
 * @param {string} prologue
 */
export function addToWorkers(prologue) {
  const withPrologue = (/** @type {typeof Blob} */ Own, /** @type {[BlobPart[], BlobPropertyBag]} */ [parts, options]) => new Own([prologue, ...parts], options);
  Reflect.set(window, 'Blob', new Proxy(Blob, { construct: withPrologue }));
}

/** Runs in a worker, and lays its memory open. */
function exposeMemory() {
  const construct = (/** @type {typeof WebAssembly.Instance} */ Own, /** @type {[WebAssembly.Module, WebAssembly.Imports]} */ parts) => {
    const instance = new Own(...parts);
    Reflect.set(self, 'memory', instance.exports.memory);
    return instance;
  };
  Reflect.set(WebAssembly, 'Instance', new Proxy(WebAssembly.Instance, { construct }));
}

/**
 * Runs in the page. Plays from frame 60, and gives the share of real time, the pictures in a second, and how late each of
 * a chain of timers was, ms.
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
  return { share: (api.state().time - time) / seconds, rate: (probes.pictures - pictures) / seconds, waits };
}

/**
 * The two rows of a table for a crowd of so many `balls`, on a `page` with the lab open.
 * @param {Page} page
 * @param {number} balls
 */
export async function smoothness(page, balls) {
  await page.evaluate(`heptagon.configure({ balls: ${balls}, lab: true })`);
  await page.evaluate(addToWorkers, `(${exposeMemory})();`);
  const ways = ['The page', 'A worker'].map((name) => ({ name, bytes: 0, turns: /** @type {Awaited<ReturnType<typeof watch>>[]} */ ([]) }));
  for (let turn = 0; turn < 2 * TURNS; turn++) {
    const way = ways[turn % 2];
    await page.evaluate(setCores, 1 + (turn % 2));
    way.turns.push(await page.evaluate(watch, [WAIT_MS, WATCH_MS]));
    for (const worker of page.workers()) way.bytes = Math.max(way.bytes, await worker.evaluate('memory.buffer.byteLength'));
    await page.evaluate('heptagon.pause()');
  }
  return ways.map(({ name, bytes, turns }) => {
    const waits = turns.flatMap((turn) => turn.waits);
    const [share, rate] = [median(turns.map((turn) => turn.share)), median(turns.map((turn) => turn.rate))];
    return [balls.toLocaleString('en'), name, share.toFixed(2), ...[rate, median(waits), Math.max(...waits), bytes / 1e6].map((it) => it.toFixed(0))];
  });
}

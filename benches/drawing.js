// What a picture costs over the range of counts, rasterising included. This runs in the page.
import { api } from './engines/heptagon.js';

/** @import { Probes } from './budgets.js' */

const { probes, nextFrame } = /** @type {{ probes: Probes, nextFrame(): Promise<number> }} */ (/** @type {unknown} */ (window));

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('drum'));

/**
 * The time of a picture of the running scene, ms: the least of many, as other work only adds to it.
 * The balls move between pictures, so nothing drawn can be reused.
 */
async function pictureTime() {
  const times = [];
  api.advance(30);
  for (let picture = 0; picture < 30; picture++) {
    api.advance(1);
    await nextFrame();
    const start = performance.now();
    // The browser puts off its drawing until the pixels are wanted.
    canvas.getContext('2d')?.getImageData(0, 0, 1, 1);
    times.push((probes.frameTimes.at(-1) ?? NaN) + performance.now() - start);
  }
  return Math.min(...times);
}

/**
 * @param {string} name
 * @param {object} scene
 * @param {object} view
 */
async function row(name, scene, view = {}) {
  api.load({ version: 1, ...scene });
  api.configure({ paused: true, zoom: 1, background: 'auto', ...view });
  return [`A picture ${canvas.width} pixels across: ${name}`, '≤ 16.7 ms', `${(await pictureTime()).toFixed(1)} ms`];
}

export async function pictures() {
  const rows = [];
  for (const balls of [1, 20, 21, 50, 100, 300, 301, 1000, 5000, 20_000]) rows.push(await row(`${balls.toLocaleString('en')} ball${balls > 1 ? 's' : ''}`, { settings: { balls } }));
  const pegs = Array.from({ length: 2000 }, (_, k) => ({ x1: 0.07 * (k % 50) - 1.7, y1: 0.05 * Math.floor(k / 50) - 0.2, radius: 0.012 }));
  rows.push(
    await row('2,000 pegs', { balls: [{ x: 0, y: -1.5 }], obstacles: pegs }),
    await row('5,000 balls, transparent', { settings: { balls: 5000 } }, { background: 'transparent' }),
  );
  return rows;
}

export async function zoomed() {
  api.configure({ balls: 5000 });
  api.advance(90);
  const rows = [];
  for (const zoom of [2, 4, 8, 16, 64]) {
    const times = [];
    // The view is of the thick of the pile.
    for (const view of [{ zoom: 1 }, { zoom, panY: -2 }]) {
      api.configure(view);
      times.push(await pictureTime());
    }
    rows.push([`5,000 balls at zoom ${zoom}, over the whole drum`, '≤ 1.2', (times[1] / times[0]).toFixed(2)]);
  }
  return rows;
}

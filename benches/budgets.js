// What the page must stay within, measured through its public functions. This runs in the page.
import { api, heptagon, load, secondPage } from './engines/heptagon.js';
import { median, milliseconds, race } from './measures.js';
import { tumbler } from './scenes.js';
import { instancedDiscs } from './webgl.js';

/** @import { Api } from './engines/heptagon.js' */
/** @import { Engine } from './scenes.js' */
/** @typedef {{ frameTimes: number[], pictures: number, memory?: WebAssembly.Memory }} Probes */

/** The runner adds these. `nextFrame` waits for an animation frame without being timed itself. */
const { probes, nextFrame } = /** @type {{ probes: Probes, nextFrame(): Promise<number> }} */ (/** @type {unknown} */ (window));

/**
 * Loads the tumbler and runs it for 2 s.
 * @param {number} count
 * @param {Api} page
 */
export function tumble(count, page = api) {
  load(page, tumbler(count));
  page.advance(120);
}

export function defaultScene() {
  api.advance(120);
  const perFrame = milliseconds(() => api.advance(35_880)) / 35_880;
  // Each is a frame short of a checkpoint, which is the longest way from one.
  const seeks = Array.from({ length: 100 }, (_, k) => milliseconds(() => api.seek(((k * 467) % 1200) * 30 + 29)));
  return [
    ['Default scene: physics in a frame', '≤ 1 ms', `${perFrame.toFixed(2)} ms`],
    ['Default scene: slowest of 100 seeks within ten minutes', '< 100 ms', `${Math.max(...seeks).toFixed(0)} ms`],
  ];
}

export function smallBalls() {
  api.configure({ ballRadius: 0.01 });
  api.advance(120);
  return [['20 balls of 1 cm in the default drum: physics in a frame', '≤ 16.7 ms', `${(milliseconds(() => api.advance(600)) / 600).toFixed(1)} ms`]];
}

export async function scaling() {
  const turns = [{ page: api, count: 10_000, ms: 0 }, { page: await secondPage(), count: 1000, ms: 0 }];
  const before = turns.map(({ page, count }) => (tumble(count, page), page.state().steps));
  // Long turns, so that the cost of a call does not count against the smaller crowd.
  for (let round = 0; round < 24; round++) for (const turn of turns) turn.ms += milliseconds(() => turn.page.advance(15));
  const [large, small] = turns.map(({ page, count, ms }, k) => (1e6 * ms) / count / (page.state().steps - before[k]));
  tumble(20_000);
  return [
    ['Cost of a ball in a step, at 1,000 balls', '', `${small.toFixed(1)} ns`],
    ['The same at 10,000 balls, over that', '≤ 1.3', (large / small).toFixed(2)],
    ['20,000 balls: physics in a frame', 'goal: 16.7 ms', `${(milliseconds(() => api.advance(120)) / 120).toFixed(0)} ms`],
  ];
}

export async function mixedSizes() {
  const other = await secondPage();
  /** @type {Engine} */
  const withSpread = (scene) => {
    load(other, scene);
    other.configure({ ballRadius: 'auto', sizeSpread: 0.5 });
    return { frame: () => other.advance(1), discs: () => other.state().balls, free() {} };
  };
  return [1000, 5000].flatMap((count) => {
    const [mixed, equal] = race([withSpread, heptagon], tumbler(count), 8);
    const balls = `${count.toLocaleString('en')} balls`;
    return [
      [`Mixed sizes over equal ones, ${balls}: time`, '≤ 1.7', (mixed.ms / equal.ms).toFixed(2)],
      [`Mixed sizes over equal ones, ${balls}: 99th percentile of overlap`, '', (mixed.p99 / equal.p99).toFixed(2)],
    ];
  });
}

export async function drawing() {
  tumble(10_000);
  const { width } = /** @type {HTMLCanvasElement} */ (document.getElementById('drum'));
  const webgl = instancedDiscs(width, api.state().balls);
  /** @type {number[][]} */
  const [ours, issued, finished] = [[], [], []];
  for (let picture = 0; picture < 100; picture++) {
    // Any command redraws the page at the next frame.
    api.pause();
    await nextFrame();
    ours.push(probes.frameTimes.at(-1) ?? NaN);
  }
  for (let picture = 0; picture < 30; picture++) {
    await nextFrame();
    issued.push(milliseconds(webgl.draw));
    finished.push(issued[picture] + milliseconds(webgl.finish));
  }
  return [
    [`Drawing 10,000 balls, ${width} pixels across`, '≤ 4 ms', `${median(ours).toFixed(1)} ms`],
    ['The same by WebGL2 instancing: to issue', '', `${median(issued).toFixed(1)} ms`],
    ['The same by WebGL2 instancing: to finish', '', `${median(finished).toFixed(1)} ms`],
  ];
}

export async function largestCrowd() {
  const start = milliseconds(() => api.configure({ balls: 50_000, lab: true, paused: false }));
  await new Promise((done) => setTimeout(done, 1000));
  // A click waits for the page as a timer does, and is then handled.
  const button = /** @type {HTMLElement} */ (document.getElementById('pause'));
  const waits = [];
  for (const end = performance.now() + 30_000; performance.now() < end; ) {
    const due = performance.now() + 5;
    await new Promise((done) => setTimeout(done, 5));
    button.click();
    waits.push(performance.now() - due);
    button.click();
    await nextFrame();
  }
  // Long enough to fill the history.
  while (api.state().frame < 150) api.advance(30);
  const reset = milliseconds(api.reset);
  return [
    ['50,000 balls: to start, in a fresh page', '≤ 100 ms', `${start.toFixed(0)} ms`],
    ['50,000 balls: to reset', '≤ 100 ms', `${reset.toFixed(0)} ms`],
    ['50,000 balls, lab open: longest wait for a click', '≤ 100 ms', `${Math.max(...waits).toFixed(0)} ms`],
    ['50,000 balls: the page’s memory, history included', '≤ 256 MB', `${((probes.memory?.buffer.byteLength ?? NaN) / 1e6).toFixed(0)} MB`],
  ];
}

// What the page must stay within, measured through its public functions. This runs in the page.
import { api, heptagon } from './engines/heptagon.js';
import { Inspector } from './measures.js';
import { tumbler } from './scenes.js';
import { instancedDiscs } from './webgl.js';

/** @typedef {{ frameTimes: number[], memory?: WebAssembly.Memory }} Probes */

/** The runner adds these. `nextFrame` waits for an animation frame without being timed itself. */
const { probes, nextFrame } = /** @type {{ probes: Probes, nextFrame(): Promise<number> }} */ (/** @type {unknown} */ (window));

/** @param {() => unknown} action */
function milliseconds(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

const median = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Loads the tumbler and runs it for 2 s.
 * @param {number} count
 */
export function tumble(count) {
  heptagon(tumbler(count));
  api.advance(120);
}

/** @param {number} frames */
function cost(frames) {
  const before = api.state().steps;
  const ms = milliseconds(() => api.advance(frames));
  return { perFrame: ms / frames, perStep: ms / (api.state().steps - before) };
}

export function defaultScene() {
  api.advance(120);
  const { perFrame } = cost(36_000 - 120);
  // Each is a frame short of a checkpoint, which is the longest way from one.
  const seeks = Array.from({ length: 100 }, (_, k) => milliseconds(() => api.seek(((k * 467) % 1200) * 30 + 29)));
  return [
    ['Default scene: physics in a frame', '≤ 1 ms', `${perFrame.toFixed(2)} ms`],
    ['Default scene: slowest of 100 seeks within ten minutes', '< 100 ms', `${Math.max(...seeks).toFixed(0)} ms`],
  ];
}

export function scaling() {
  const [small, large, goal] = [1000, 10_000, 20_000].map((count) => {
    tumble(count);
    const { perFrame, perStep } = cost(count > 1000 ? 240 : 1200);
    return { perFrame, nanoseconds: (1e6 * perStep) / count };
  });
  const ratio = `${(large.nanoseconds / small.nanoseconds).toFixed(2)} (${large.nanoseconds.toFixed(1)} ns and ${small.nanoseconds.toFixed(1)} ns)`;
  return [
    ['Cost of a ball in a step, 10,000 over 1,000', '≤ 1.3', ratio],
    ['20,000 balls: physics in a frame', 'goal: 16.7 ms', `${goal.perFrame.toFixed(0)} ms`],
  ];
}

export function mixedSizes() {
  return [1000, 5000].map((count) => {
    const scene = tumbler(count);
    const [equal, mixed] = [0, 0.5].map((sizeSpread) => {
      heptagon(scene);
      api.configure({ ballRadius: 'auto', sizeSpread });
      api.advance(120);
      const inspector = new Inspector();
      let ms = 0;
      for (let frame = 121; frame <= 480; frame++) {
        ms += milliseconds(() => api.advance(1));
        inspector.inspect(scene, api.state().balls, frame / 60);
      }
      return { ms, ...inspector.summary() };
    });
    const overlaps = [mixed, equal].map(({ worst, p99 }) => `${worst.toFixed(1)}; ${p99.toFixed(1)}`).join(' against ');
    return [`Mixed sizes over equal ones, ${count.toLocaleString('en')} balls`, '≤ 2', `${(mixed.ms / equal.ms).toFixed(2)}, at overlaps of ${overlaps}`];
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
  for (let picture = 0; picture < 100; picture++) {
    await nextFrame();
    issued.push(milliseconds(webgl.draw));
    finished.push(issued[picture] + milliseconds(webgl.finish));
  }
  return [
    [`Drawing 10,000 balls, ${width} pixels across`, '≤ 4 ms', `${median(ours).toFixed(1)} ms`],
    ['The same by WebGL2 instancing: to issue; to finish', '', `${median(issued).toFixed(1)} ms; ${median(finished).toFixed(1)} ms`],
  ];
}

export async function largestCrowd() {
  api.configure({ balls: 50_000, lab: true, paused: false });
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
  while (api.state().frame < 480) api.advance(60);
  return [
    ['50,000 balls, lab open: longest wait for a click', '≤ 100 ms', `${Math.max(...waits).toFixed(0)} ms`],
    ['50,000 balls: memory, history included', '≤ 256 MB', `${((probes.memory?.buffer.byteLength ?? NaN) / 1e6).toFixed(0)} MB`],
  ];
}

// What the lab may cost, measured through the page's public functions. This runs in the page.
import { api } from './engines/heptagon.js';

const TEN_MINUTES = 36_000;

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Has the graph plot other quantities, and waits until their past is filled in.
 * @param {string} graph
 * @returns {Promise<[number, number]>} how long that took, and the longest that the page was held, in ms
 */
async function fill(graph) {
  const start = performance.now();
  api.configure({ graph });
  let longest = performance.now() - start;
  while (!element('graph-filling').hidden) {
    const before = performance.now();
    await new Promise((done) => setTimeout(done));
    longest = Math.max(longest, performance.now() - before);
  }
  return [performance.now() - start, longest];
}

export async function labOpen() {
  api.configure({ lab: true, tab: 'measure' });
  for (const part of document.querySelectorAll('#lab-measure details')) part.setAttribute('open', '');
  let physics = 0;
  /** @type {[number, number][]} */
  const fills = [];
  for (const frames of [1000, TEN_MINUTES]) {
    const start = performance.now();
    api.seek(frames);
    physics += performance.now() - start;
    fills.push(await fill(`7.height,${fills.length + 1}.speed,mixing,total`));
  }
  const seconds = (/** @type {number} */ ms) => `${(ms / 1000).toFixed(2)} s`;
  return [
    ['Default scene, lab open: physics and samples in a frame', '≤ 1 ms', `${(physics / TEN_MINUTES).toFixed(2)} ms`],
    ['Filling in a graph of ten minutes', '≤ 5 s', seconds(fills[1][0])],
    ['Longest that the page is held meanwhile', '≤ 100 ms', `${Math.max(...fills.map(([, held]) => held)).toFixed(0)} ms`],
  ];
}

// What workers gain in a study, and how long the page is held meanwhile. This runs in Node.js.
import { started } from '../scripts/lib/browser.js';

/** @import { Browser } from 'playwright-core' */

const ROUNDS = 3;
const LONGEST_HOLD_MS = 100;

/** Each study's scene, and what is typed into the notebook's form. */
const STUDIES = [
  { name: '24 runs of 400 grains, 3 s each', scene: 'preset=sand&balls=400', fields: { values: '2; 4; 6; 8', 'values-2': '0.3; 0.9', seeds: '3', seconds: '3' } },
  { name: '24 runs of 400 grains, 15 s each', scene: 'preset=sand&balls=400', fields: { values: '2; 4; 6; 8', 'values-2': '0.3; 0.9', seeds: '3', seconds: '15' } },
  { name: '2,000 brief runs of 5 balls', scene: 'preset=classic&balls=5', fields: { values: '1 to 20 step 1', 'values-2': '0.1 to 1 step 0.1', seeds: '10', seconds: '0.3' } },
];

/**
 * Runs in the page. Presses Sweep, and waits for the end.
 * @returns {Promise<{ ms: number, held: number }>} how long that took, and the longest that a timer was late
 */
async function sweep() {
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const [start, pause] = [performance.now(), 10];
  element('sweep').click();
  let held = performance.now() - start;
  // The last rounds see the rows drawn and kept.
  for (let after = 0; after < 5; after += Number(element('job').hidden)) {
    const before = performance.now();
    await new Promise((done) => setTimeout(done, pause));
    held = Math.max(held, performance.now() - before - pause);
  }
  if (element('notebook-problem').textContent || element('notebook-clear').hidden) throw new Error('The study was not done.');
  return { ms: performance.now() - start, held };
}

/**
 * @param {Browser} browser
 * @param {string} address
 * @param {(typeof STUDIES)[number]} study
 * @param {boolean} hasWorkers
 */
async function measure(browser, address, { scene, fields }, hasWorkers) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  if (!hasWorkers) await page.addInitScript(() => Reflect.deleteProperty(window, 'Worker'));
  await page.goto(`${address}?paused&lab&tab=measure&${scene}`);
  await started(page);
  await page.click('#notebook summary');
  await page.click('#sweep-add');
  await page.selectOption('#sweep-setting', 'rpm');
  await page.selectOption('#sweep-setting-2', 'friction');
  for (const [id, text] of Object.entries(fields)) await page.fill(`#sweep-${id}`, text);
  const result = await page.evaluate(sweep);
  await page.close();
  return result;
}

/**
 * The rows of a table of budgets, for the page at `address`. Workers and slices take turns, so both meet the same machine.
 * @param {Browser} browser
 * @param {string} address
 */
export async function studyBudgets(browser, address) {
  const rows = [];
  for (const study of STUDIES) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push({ slices: await measure(browser, address, study, false), workers: await measure(browser, address, study, true) });
    const gains = rounds.map(({ slices, workers }) => slices.ms / workers.ms).sort((a, b) => a - b);
    rows.push([`${study.name}: time in slices over time with workers, ${ROUNDS} rounds`, '≥ 1.7 on two cores', gains.map((gain) => gain.toFixed(2)).join(', ')]);
    for (const way of /** @type {const} */ (['workers', 'slices'])) {
      const held = Math.max(...rounds.map((round) => round[way].held));
      rows.push([`${study.name}, with ${way}: longest hold of the page over ${LONGEST_HOLD_MS} ms`, '≤ 1', (held / LONGEST_HOLD_MS).toFixed(2)]);
    }
  }
  return rows;
}

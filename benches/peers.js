// The rows of the table of engines. This runs in the page.
import { box2d } from './engines/box2d.js';
import { heptagon } from './engines/heptagon.js';
import { rapier } from './engines/rapier.js';
import { accuracy, race } from './measures.js';
import { tumbler } from './scenes.js';

const ENGINES = {
  Heptagon: heptagon,
  'Box2D stock': box2d({ rate: 60, subSteps: 4, tuned: false }),
  'Box2D 480×4': box2d({ rate: 480, subSteps: 4, tuned: true }),
  'Box2D 960×2': box2d({ rate: 960, subSteps: 2, tuned: true }),
  'Rapier stock': rapier({ rate: 60 }),
  'Rapier 960×2': rapier({ rate: 960, parameters: { numSolverIterations: 2, contact_natural_frequency: 480 } }),
};

export const titles = () => [['', ...Object.keys(ENGINES)]];

/** @param {number} count */
export function tumbling(count) {
  const results = race(Object.values(ENGINES), tumbler(count), count > 1000 ? 5 : 12);
  const digits = (/** @type {number} */ value) => (value < 100 ? value.toPrecision(value < 1 ? 2 : 3) : value.toFixed(0));
  return [
    [`**${count.toLocaleString('en')} balls**: ms a frame`, ...results.map(({ ms }) => digits(ms))],
    ['Time over ours', ...results.map(({ ms }) => digits(ms / results[0].ms))],
    ['Overlap: worst; 99th percentile', ...results.map(({ worst, p99 }) => `${worst.toFixed(1)}; ${p99.toFixed(1)}`)],
    ['Escapes', ...results.map(({ escapes }) => String(escapes))],
  ];
}

export function accuracyCases() {
  const results = Object.values(ENGINES).map(accuracy);
  return [
    ['**Bounce** at e = 0.8 (0.64)', ...results.map(({ bounce }) => bounce.toFixed(3))],
    ['**Energy** after 60 s at e = 1 (0 %)', ...results.map(({ drift }) => `${drift > 0 ? '+' : '−'}${Math.abs(drift).toFixed(Math.abs(drift) < 1 ? 3 : 0)} %`)],
    ['**Cradle**, touching (near 1)', ...results.map(({ cradle }) => cradle.toFixed(3))],
    ['**Slide, then roll** (1.333 m/s)', ...results.map(({ roll }) => roll.toFixed(3))],
  ];
}

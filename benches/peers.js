// The rows of the tables of engines. This runs in the page.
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

const digits = (/** @type {number} */ value) => (value < 100 ? value.toPrecision(value < 1 ? 2 : 3) : value.toFixed(0));

/** How long a drum of `count` balls is run for, s. */
const secondsFor = (/** @type {number} */ count) => (count > 1000 ? 5 : 12);

/**
 * Heptagon against the quickest setting of a peer that keeps its balls apart.
 * @param {{ count: number, restitution: number }} setup
 */
export function duel({ count, restitution }) {
  const [ours, theirs] = race([heptagon, ENGINES['Box2D 480×4']], { ...tumbler(count), restitution }, secondsFor(count));
  const overlaps = [ours.worst, theirs.worst, ours.p99, theirs.p99].map((overlap) => overlap.toFixed(1));
  return [[count.toLocaleString('en'), String(restitution), ...[ours.ms, theirs.ms, theirs.ms / ours.ms].map(digits), ...overlaps]];
}

/** @param {number} count */
export function tumbling(count) {
  const results = race(Object.values(ENGINES), tumbler(count), secondsFor(count));
  return Object.keys(ENGINES).map((name, k) => {
    const { ms, worst, p99, escapes } = results[k];
    return [count.toLocaleString('en'), name, digits(ms), digits(ms / results[0].ms), worst.toFixed(1), p99.toFixed(1), String(escapes)];
  });
}

export function accuracyCases() {
  const rows = Object.entries(ENGINES).map(([name, engine]) => {
    const { bounce, drift, cradle, roll } = accuracy(engine);
    const change = `${drift > 0 ? '+' : '−'}${Math.abs(drift).toFixed(Math.abs(drift) < 1 ? 3 : 0)}`;
    return [name, bounce.toFixed(3), change, cradle.toFixed(3), roll.toFixed(3)];
  });
  return [['Right value', '0.640', '0', 'near 1', '1.333'], ...rows];
}

// What obstacles and rolling friction cost, measured through the page's public functions. This runs in the page.
import { api, secondPage } from './engines/heptagon.js';
import { tumbler } from './scenes.js';

/** @import { Start } from './scenes.js' */
/** @typedef {{ x1: number, y1: number, x2?: number, y2?: number, radius: number }} Obstacle */

const BALLS = 2000;
const { drumRadius, drumSpin, gravity, friction, restitution, radius } = tumbler(BALLS);
const settings = { drumRadius, gravity, friction, restitution, ballRadius: radius, rpm: (drumSpin * 30) / Math.PI, drag: 0, spinDrag: 0 };

/** A hexagonal lattice with room for a ball at each site, from the centre outward. */
const sites = Array.from({ length: 101 * 101 }, (_, k) => [(k % 101) - 50, Math.floor(k / 101) - 50])
  .map(([u, v]) => ({ u, v, x: 1.03 * radius * (2 * u + v), y: 1.03 * radius * Math.sqrt(3) * v }))
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** @param {Start[]} places */
const ballsAt = (places) => places.slice(0, BALLS).map(({ x, y }) => ({ x, y }));

/**
 * Runs the same balls with each of two sets of obstacles and of settings, in turns, and compares the cost of a step.
 * @param {Start[]} balls
 * @param {[Obstacle[], Obstacle[]]} sets
 * @param {Partial<Heptagon.Settings>[]} [changes]
 */
async function compare(balls, sets, changes = []) {
  const turns = [api, await secondPage()].map((page, k) => {
    page.load({ version: 1, settings: { ...settings, ...changes[k] }, balls, obstacles: sets[k] });
    page.advance(120);
    return { page, stepsBefore: page.state().steps, ms: 0 };
  });
  for (let round = 0; round < 24; round++) {
    for (const turn of turns) {
      const start = performance.now();
      turn.page.advance(15);
      turn.ms += performance.now() - start;
    }
  }
  const [first, second] = turns.map(({ page, stepsBefore, ms }) => (1000 * ms) / (page.state().steps - stepsBefore));
  return `${(first / second).toFixed(2)} (${first.toFixed(1)} µs and ${second.toFixed(1)} µs)`;
}

/** Pegs of half a ball's radius take every ninth site, across nearly all of the drum. */
export async function amongPegs() {
  const isPeg = (/** @type {{ u: number, v: number }} */ { u, v }) => u % 3 === 0 && v % 3 === 0;
  const pegs = sites.filter(isPeg).slice(0, 500).map(({ x, y }) => ({ x1: x, y1: y, radius: radius / 2 }));
  const balls = ballsAt(sites.filter((site) => !isPeg(site)));
  return [['A step of 2,000 balls, among 500 pegs over none', '≤ 1.5', await compare(balls, [pegs, []])]];
}

/** A divider keeps the balls in one part of the drum, and the pegs are in the other. */
export async function farObstacles() {
  const divider = { x1: -0.92, y1: 0.1, x2: 0.92, y2: 0.1, radius: 0.03 };
  const pegs = Array.from({ length: 1999 }, (_, k) => ({ x1: (k % 50) / 50 - 0.5, y1: 0.3 + Math.floor(k / 50) / 100, radius: 0.002 }));
  const balls = ballsAt(sites.filter(({ y }) => y < 0.05));
  return [['A step of 2,000 balls, with 1,999 far pegs over none', '≤ 1.05', await compare(balls, [[divider, ...pegs], [divider]])]];
}

export async function rollingFriction() {
  return [['A step of 2,000 balls, with rolling friction over none', '', await compare(ballsAt(sites), [[], []], [{ rollingFriction: 0.2 }])]];
}

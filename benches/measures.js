// What is measured. Apart from time, it is all worked out from the discs' positions and velocities, alike for every engine.
import { apothemOf, tumbler, wallDirections } from './scenes.js';

/** @import { Disc, Engine, Scene, Start } from './scenes.js' */

/** @param {() => unknown} action */
export function milliseconds(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export const median = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Gathers overlaps, in radii of the smaller disc, and escapes, over many frames. */
export class Inspector {
  /** @type {number[]} */
  overlaps = [];
  /** @type {Set<number>} */
  escaped = new Set();

  /**
   * @param {Scene} scene
   * @param {Disc[]} discs
   * @param {number} time
   */
  inspect(scene, discs, time) {
    const normals = wallDirections(scene, time).map((angle) => [Math.cos(angle), Math.sin(angle)]);
    const apothem = apothemOf(scene);
    const inside = discs.filter(({ x, y }, index) => {
      const isInside = normals.every(([nx, ny]) => nx * x + ny * y <= apothem);
      if (!isInside) this.escaped.add(index);
      return isInside;
    });
    inside.sort((a, b) => a.x - a.radius - (b.x - b.radius));
    inside.forEach((a, index) => {
      for (let k = index + 1; k < inside.length && inside[k].x - inside[k].radius < a.x + a.radius; k++) {
        const b = inside[k];
        const [squared, touching] = [(a.x - b.x) ** 2 + (a.y - b.y) ** 2, a.radius + b.radius];
        if (squared < touching ** 2) this.overlaps.push((touching - Math.sqrt(squared)) / Math.min(a.radius, b.radius));
      }
    });
  }

  /** Overlaps in per cent. */
  summary() {
    const sorted = Float64Array.from(this.overlaps).sort();
    const percentile = (/** @type {number} */ share) => 100 * (sorted[Math.ceil(share * sorted.length) - 1] ?? 0);
    return { worst: percentile(1), p99: percentile(0.99), escapes: this.escaped.size };
  }
}

/**
 * Runs engines on one scene, taking turns frame by frame, and measures from 2 s until `seconds`.
 * @param {Engine[]} engines
 * @param {Scene} scene
 * @param {number} seconds
 */
export function race(engines, scene, seconds) {
  const runners = engines.map((engine) => ({ simulation: engine(scene), inspector: new Inspector(), ms: 0 }));
  const [first, last] = [121, 60 * seconds];
  for (let frame = 1; frame <= last; frame++) {
    for (const runner of runners) {
      const start = performance.now();
      runner.simulation.frame();
      if (frame < first) continue;
      runner.ms += performance.now() - start;
      runner.inspector.inspect(scene, runner.simulation.discs(), frame / 60);
    }
  }
  runners.forEach(({ simulation }) => simulation.free());
  return runners.map(({ inspector, ms }) => ({ ms: ms / (last - first + 1), ...inspector.summary() }));
}

/**
 * The discs at each frame of a still, smooth, elastic scene, but for `changes`.
 * @param {Engine} engine
 * @param {Partial<Scene>} changes
 * @param {number} seconds
 */
function film(engine, changes, seconds) {
  const simulation = engine({ ...tumbler(20), drumSpin: 0, friction: 0, restitution: 1, ...changes });
  const frames = [simulation.discs()];
  while (frames.length <= 60 * seconds) {
    simulation.frame();
    frames.push(simulation.discs());
  }
  simulation.free();
  return frames;
}

/**
 * The accuracy cases. Their right values are 0.64, 0, nearly 1, and 4/3.
 * @param {Engine} engine
 */
export function accuracy(engine) {
  const { radius, gravity } = tumbler(20);
  const floor = (/** @type {number} */ drumRadius) => radius - apothemOf({ ...tumbler(20), drumRadius });
  const energy = (/** @type {Disc[]} */ discs) =>
    discs.reduce((sum, d) => sum + (d.vx ** 2 + d.vy ** 2 + (d.spin * radius) ** 2 / 2) / 2 + gravity * (d.y - floor(1)), 0);

  // At 0.75 s the dropped disc is near the top of its first bounce.
  const bounce = energy(film(engine, { restitution: 0.8, discs: [{ x: 0, y: floor(1) + 1 }] }, 0.75)[45]) / gravity;
  const gas = film(engine, {}, 60);
  /** @type {Start[]} */
  const row = [{ x: -5 * radius, y: 0, vx: 1 }, ...[0, 2, 4, 6, 8].map((place) => ({ x: place * radius, y: 0 }))];
  const slider = [{ x: -2, y: floor(10), vx: 2 }];
  return {
    bounce,
    drift: 100 * (energy(gas[3600]) / energy(gas[0]) - 1),
    cradle: film(engine, { drumRadius: 5, gravity: 0, discs: row }, 1)[60][5].vx,
    roll: film(engine, { drumRadius: 10, friction: 0.3, restitution: 0.05, discs: slider }, 2)[120][0].vx,
  };
}

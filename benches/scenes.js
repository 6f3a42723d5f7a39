// The scenes that every engine runs: equal discs in a heptagon, in SI units with y up.

/**
 * @typedef {{ x: number, y: number, vx?: number, vy?: number, radius?: number }} Start
 * @typedef {{ x: number, y: number, vx: number, vy: number, spin: number, radius: number }} Disc
 * @typedef {object} Scene
 * @property {number} drumRadius
 * @property {number} drumSpin rad/s
 * @property {number} gravity
 * @property {number} friction
 * @property {number} restitution
 * @property {number} radius
 * @property {Start[]} discs
 * @typedef {{ frame(): void, discs(): Disc[], free(): void }} Simulation
 * @typedef {(scene: Scene) => Simulation} Engine
 */

export const SIDES = 7;

/** @param {Scene} scene */
export const apothemOf = (scene) => scene.drumRadius * Math.cos(Math.PI / SIDES);

/**
 * The direction, rad, of each wall's outward normal at a time. At 0 the first is the floor.
 * @param {Scene} scene
 * @param {number} time
 */
export const wallDirections = (scene, time) =>
  Array.from({ length: SIDES }, (_, side) => scene.drumSpin * time + Math.PI * ((2 * side) / SIDES - 0.5));

/**
 * For engines without half-planes: a box behind each wall, long enough to close the corners.
 * @param {Scene} scene
 * @param {number} scale engine units in a metre
 */
export function wallBoxes(scene, scale) {
  const halfDepth = 0.125 * scale;
  const distance = apothemOf(scene) * scale + halfDepth;
  const halfWidth = (distance + halfDepth) * Math.tan(Math.PI / SIDES);
  return wallDirections(scene, 0).map((angle) => ({ x: distance * Math.cos(angle), y: distance * Math.sin(angle), angle, halfDepth, halfWidth }));
}

/**
 * The main scene: discs that cover 30 % of a drum at 12 rpm, from a lattice about the centre.
 * @param {number} count
 * @returns {Scene}
 */
export function tumbler(count) {
  const drumArea = (SIDES * Math.sin((2 * Math.PI) / SIDES)) / 2;
  const radius = count > 20 ? Math.sqrt((0.3 * drumArea) / Math.PI / count) : 0.07;
  const side = 2 * Math.ceil(Math.sqrt(count)) + 1;
  const cells = Array.from({ length: side * side }, (_, k) => [(k % side) - (side >> 1), Math.floor(k / side) - (side >> 1)]);
  const squared = (/** @type {number[]} */ [u, v]) => u * (u + v) + v * v;
  const nearest = cells.sort((a, b) => squared(a) - squared(b)).slice(0, count);
  const discs = nearest.map(([u, v]) => ({ x: 1.03 * radius * (2 * u + v), y: 1.03 * radius * Math.sqrt(3) * v }));
  return { drumRadius: 1, drumSpin: 0.4 * Math.PI, gravity: 9.81, friction: 0.3, restitution: 0.6, radius, discs };
}

// What connectors and attraction cost, measured through the page's public functions. This runs in the page.
import { api } from './engines/heptagon.js';

const [COLUMNS, ROWS, PITCH] = [25, 20, 0.04];
const FRAMES = 300;
const still = { drumRadius: 1, rpm: 0 };

/** The places of the net's 500 balls, row by row from the top. */
const knots = Array.from({ length: COLUMNS * ROWS }, (_, k) => ({
  x: PITCH * ((k % COLUMNS) - (COLUMNS - 1) / 2),
  y: 0.5 - PITCH * Math.floor(k / COLUMNS),
  radius: 0.012,
}));

/**
 * Each ball is joined to the one on its right and the one above, or else to the drum: 1,000 springs.
 * @param {number} stiffness
 * @returns {Heptagon.Connector[]}
 */
function springs(stiffness) {
  /** @type {(k: number, to: number | Heptagon.Point) => Heptagon.Connector} */
  const spring = (k, to) => ({ kind: 'spring', from: k + 1, to, stiffness, damping: 0.1 });
  return knots.flatMap(({ x, y }, k) => {
    const [column, row] = [k % COLUMNS, Math.floor(k / COLUMNS)];
    const right = column < COLUMNS - 1 ? k + 2 : { x: x + PITCH, y };
    return [spring(k, right), spring(k, row > 0 ? k + 1 - COLUMNS : { x, y: y + PITCH })];
  });
}

/**
 * Simulated time over the time that it took.
 * @param {Heptagon.Scene} scene
 */
function pace(scene, frames = FRAMES) {
  api.load(scene);
  api.advance(10);
  const start = performance.now();
  api.advance(frames);
  return frames / 60 / ((performance.now() - start) / 1000);
}

/** @param {number[]} paces */
const range = (paces) => `${Math.min(...paces).toFixed(2)} to ${Math.max(...paces).toFixed(2)}`;

/** Light and heavy balls on soft and stiff springs, in a still and in a turning drum. */
export function net() {
  const kinds = [[0.05, 500], [0.05, 2000], [1, 500], [1, 2000]];
  /** @param {number} restitution */
  const paces = (restitution) => [0, 12].flatMap((rpm) => kinds.map(([mass, stiffness]) => {
    const balls = knots.map((knot) => ({ ...knot, mass }));
    return pace({ version: 1, settings: { ...still, rpm, restitution }, balls, connectors: springs(stiffness) }, 120);
  }));
  return [
    ['A net of 500 balls and 1,000 springs, times real time', '≥ 1', range([0.3, 0.85].flatMap(paces))],
    ['The same at a restitution of 1', '≥ 1', range(paces(1))],
    ['The same at a restitution of 0', '≥ 1', range(paces(0))],
  ];
}

/** It is let go level, and whips. */
export function chain() {
  const balls = Array.from({ length: 20 }, (_, k) => ({ x: 0.04 * (k + 1), y: 0, radius: 0.012 }));
  /** @type {Heptagon.Connector[]} */
  const connectors = balls.map((_, k) => ({ kind: 'rod', from: k + 1, to: k === 0 ? { x: 0, y: 0 } : k }));
  const paces = [0.5, 1].map((restitution) => pace({ version: 1, settings: { ...still, restitution }, balls, connectors }));
  return [['A chain of 20 rods, times real time', 'none', range(paces)]];
}

/** The balls start at rest, and fall together. */
export function attraction() {
  return [100, 500].map((count) => {
    const scene = { version: 1, settings: { ...still, gravity: 0, attraction: 0.5 / count }, balls: knots.slice(0, count) };
    return [`${count} balls that attract each other, times real time`, 'none', pace(scene, 60).toFixed(2)];
  });
}

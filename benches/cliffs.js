// What the ends of the restitution's range and a set shear stiffness cost a crowd. This runs in the page.
import { api, load, secondPage } from './engines/heptagon.js';
import { milliseconds } from './measures.js';
import { tumbler } from './scenes.js';

const BALLS = 2000;

/**
 * Each is a change to the tumbler, with its target. It is set beside the same crowd at a restitution of 0.6 and with
 * `shearStiffness` on `auto`.
 * @type {[name: string, target: string, change: Record<string, number>][]}
 */
const CHANGES = [
  ['A restitution of 0', '≤ 3', { restitution: 0 }],
  ['A restitution of 0.1', '', { restitution: 0.1 }],
  ['A restitution of 0.99', '', { restitution: 0.99 }],
  ['A restitution of 1', '≤ 4', { restitution: 1 }],
  ['The same with no friction, in a still drum', '≤ 4', { restitution: 1, friction: 0, rpm: 0 }],
  ['`shearStiffness` 0.1', '≤ 2', { shearStiffness: 0.1 }],
  ['`shearStiffness` 1/3', '≤ 2', { shearStiffness: 1 / 3 }],
  ['`shearStiffness` 0.5', '≤ 2', { shearStiffness: 0.5 }],
  ['`shearStiffness` 0.8', '≤ 2', { shearStiffness: 0.8 }],
  ['`shearStiffness` 1', '≤ 2', { shearStiffness: 1 }],
];

export async function cliffs() {
  const pages = [api, await secondPage()];
  return CHANGES.map(([name, target, change]) => {
    [change, { ...change, restitution: 0.6, shearStiffness: 'auto' }].forEach((settings, index) => {
      load(pages[index], tumbler(BALLS));
      pages[index].configure(settings);
      pages[index].advance(120);
    });
    const times = [0, 0];
    for (let turn = 0; turn < 45; turn++) pages.forEach((page, index) => (times[index] += milliseconds(() => page.advance(4))));
    return [`${name}: cost of ${BALLS.toLocaleString('en')} balls over that at 0.6`, target, (times[0] / times[1]).toFixed(2)];
  });
}

// Heptagon as a user gets it: the built page, through `load` and `advance`.

/** @import { Engine, Scene } from '../scenes.js' */

/** @typedef {Record<string, (argument?: any) => any>} Api */

/** The page's functions. */
export const api = /** @type {Api} */ (Reflect.get(window, 'heptagon'));

/**
 * Another copy of the page, on the same thread, to take turns with this one.
 * @returns {Promise<Api>}
 */
export async function secondPage() {
  const frame = Object.assign(document.createElement('iframe'), { src: location.href });
  document.body.append(frame);
  await new Promise((ready) => addEventListener('message', ready, { once: true }));
  return Reflect.get(frame.contentWindow ?? {}, 'heptagon');
}

/**
 * @param {Api} page
 * @param {Scene} scene
 */
export function load(page, { drumRadius, drumSpin, gravity, friction, restitution, radius, discs }) {
  const settings = { drumRadius, gravity, friction, restitution, ballRadius: radius, rpm: (drumSpin * 30) / Math.PI, drag: 0, spinDrag: 0 };
  page.load({ version: 1, settings, balls: discs });
}

/** @type {Engine} */
export function heptagon(scene) {
  load(api, scene);
  return { frame: () => api.advance(1), discs: () => api.state().balls, free() {} };
}

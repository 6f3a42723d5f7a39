// Heptagon as a user gets it: the built page, through `load` and `advance`.

/** @import { Engine } from '../scenes.js' */

/** The page's functions. */
export const api = /** @type {Record<string, (argument?: any) => any>} */ (Reflect.get(window, 'heptagon'));

/** @type {Engine} */
export function heptagon({ drumRadius, drumSpin, gravity, friction, restitution, radius, discs }) {
  const settings = { drumRadius, gravity, friction, restitution, ballRadius: radius, rpm: (drumSpin * 30) / Math.PI, drag: 0, spinDrag: 0 };
  api.load({ version: 1, settings, balls: discs });
  return { frame: () => api.advance(1), discs: () => api.state().balls, free() {} };
}

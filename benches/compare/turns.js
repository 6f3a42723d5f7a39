// Runs builds of the page side by side, each in a frame of one host page, and so on one thread. This runs in that page.
import { load } from '../engines/heptagon.js';
import { milliseconds } from '../measures.js';
import { tumbler } from '../scenes.js';

/** @import { Api } from '../engines/heptagon.js' */

/** Frames that are run before any is timed, so that the balls have landed and the browser has optimised the code. */
const WARM_UP_FRAMES = 120;

/**
 * Opens a build at each address, for as long as `use` takes.
 * @template T
 * @param {string[]} addresses
 * @param {(builds: Api[]) => T} use
 * @returns {Promise<T>}
 */
async function withBuilds(addresses, use) {
  const builds = [];
  for (const src of addresses) {
    const frame = document.body.appendChild(Object.assign(document.createElement('iframe'), { src }));
    const { data } = await new Promise((answered) => addEventListener('message', answered, { once: true }));
    if (data.heptagon !== 'ready') throw new Error(`${src} did not start: ${data.message}`);
    builds.push(Reflect.get(frame.contentWindow ?? {}, 'heptagon'));
  }
  const result = use(builds);
  document.body.replaceChildren();
  return result;
}

/**
 * The time of a frame, ms, for each build at each turn. The turns are short, so a busy spell of the machine slows all
 * builds alike, and a different build goes first each time.
 * @param {{ paths: string[], balls?: number, turns: number, framesInTurn: number }} options
 *   The scene is the tumbler of so many `balls`, or else the default one.
 */
export function frameTimes({ paths, balls, turns, framesInTurn }) {
  return withBuilds(paths.map((path) => `${path}?paused`), (builds) => {
    for (const build of builds) {
      if (balls) load(build, tumbler(balls));
      build.advance(WARM_UP_FRAMES);
    }
    const times = builds.map(() => /** @type {number[]} */ ([]));
    for (let turn = 0; turn < turns; turn++) {
      for (let place = 0; place < builds.length; place++) {
        const index = (turn + place) % builds.length;
        times[index].push(milliseconds(() => builds[index].advance(framesInTurn)) / framesInTurn);
      }
    }
    return times;
  });
}

/**
 * Each build's hash of a preset at a frame, or `null` if it lacks the preset.
 * @param {{ paths: string[], preset: string, frame: number }} options
 * @returns {Promise<(string | null)[]>}
 */
export function hashes({ paths, preset, frame }) {
  return withBuilds(paths.map((path) => `${path}?paused&preset=${preset}`), (builds) =>
    builds.map((build) => {
      if (build.settings().preset !== preset) return null;
      build.advance(frame);
      return build.state().hash;
    }),
  );
}

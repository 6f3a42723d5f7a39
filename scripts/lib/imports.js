// Which files of a crate import which, and whether any do so in a circle.
//
// A path imports the file of the last module that it names: `crate::physics::Ball` imports physics/mod.rs, and
// `crate::physics::bodies::Ball` imports physics/bodies.rs alone. `mod x;` imports nothing, but `pub use x::Y` does.
import { pathsIn } from './rust-paths.js';

/** @typedef {Map<string, Map<string, number>>} Graph For each file, the files that it imports and the first line that does. */

/**
 * `physics/mod.rs` is `['crate', 'physics']`.
 * @param {string} file
 */
const moduleOf = (file) => ['crate', ...file.replace(/^lib\.rs$|(\/mod)?\.rs$/, '').split('/').filter(Boolean)];

/**
 * @param {Record<string, string>} sources Each file's text, by its path under src.
 * @returns {Graph}
 */
export function importGraph(sources) {
  const files = new Map(Object.keys(sources).map((file) => [moduleOf(file).join('::'), file]));
  const hasFile = (/** @type {string[]} */ module) => files.has(module.join('::'));

  /** @param {string[]} path @returns {string | undefined} */
  const fileOf = (path) => (path.length === 0 ? undefined : (files.get(path.join('::')) ?? fileOf(path.slice(0, -1))));

  /** @param {string} file */
  function importsOf(file) {
    const paths = pathsIn(sources[file]);

    /**
     * The path from the crate's root, or an empty one if it leads into another crate.
     * @param {import('./rust-paths.js').Path} path
     * @param {typeof paths} uses The declarations that may have brought its first segment into scope.
     * @returns {string[]}
     */
    function absolute({ segments, within }, uses) {
      const here = [...moduleOf(file), ...within];
      const [first, ...rest] = segments;
      if (first === 'crate') return segments;
      if (first === 'self' || first === 'super') {
        const levels = segments.filter((segment) => segment === 'super').length;
        return [...here.slice(0, here.length - levels), ...segments.filter((segment) => segment !== 'self' && segment !== 'super')];
      }
      if (hasFile([...here, first])) return [...here, ...segments];
      for (const use of uses.filter(({ binds }) => binds === first || binds === '*')) {
        const target = absolute(use, uses.filter((other) => other !== use));
        const module = use.binds === '*' ? [...target.slice(0, -1), first] : target;
        if (hasFile(module)) return [...module, ...rest];
      }
      return [];
    }

    /** @type {Map<string, number>} */
    const imports = new Map();
    for (const path of paths) {
      const target = fileOf(absolute(path, paths.filter((other) => other.binds && other !== path)));
      if (target && target !== file && !imports.has(target)) imports.set(target, path.line);
    }
    return imports;
  }

  return new Map(Object.keys(sources).sort().map((file) => [file, importsOf(file)]));
}

/**
 * The shortest circle from `start` back to it, by breadth-first search.
 * @param {Graph} graph
 * @param {string} start
 */
function circleThrough(graph, start) {
  const routes = new Map([[start, [start]]]);
  for (const [file, route] of routes) {
    for (const next of graph.get(file)?.keys() ?? []) {
      if (next === start) return route;
      if (!routes.has(next)) routes.set(next, [...route, next]);
    }
  }
}

/**
 * Enough circles to show every file that is in one. Each reads `a.rs:3 -> b.rs:7 -> a.rs`, with the importing lines.
 * @param {Graph} graph
 */
export function circles(graph) {
  const shown = new Set();
  return [...graph.keys()].flatMap((start) => {
    const circle = shown.has(start) ? undefined : circleThrough(graph, start);
    if (!circle) return [];
    for (const file of circle) shown.add(file);
    const steps = circle.map((file, i) => `${file}:${graph.get(file)?.get(circle[i + 1] ?? start)}`);
    return [[...steps, start].join(' -> ')];
  });
}

// Opens the built page in Chromium, runs the benchmarks in it and prints their tables as Markdown.
import { readdir, readFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { launchChromium, root, serve, started } from '../scripts/lib/browser.js';
import { print, printHead } from './markdown.js';
import { pageBudgets } from './page.js';
import { defaultScene, gallery } from './phone.js';
import { studyBudgets } from './studies.js';
import { smoothness } from './worker.js';

/** @import { BrowserContextOptions, Page } from 'playwright-core' */

// Box2D's SIMD build needs a cross-origin-isolated page, which also has the finest clock.
const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
const [server, browser] = await Promise.all([serve({ headers }), launchChromium(['--enable-unsafe-swiftshader'])]);

/**
 * Opens the page, paused, with its memory, its count of pictures and the time of each animation frame laid open.
 * @param {{ path?: string, screen?: BrowserContextOptions }} [options]
 */
async function open({ path = '/dist/index.html', screen = { viewport: { width: 1280, height: 900 } } } = {}) {
  const page = await browser.newPage(screen);
  await page.addInitScript(() => {
    const [instantiate, request] = [WebAssembly.instantiate, requestAnimationFrame];
    /** @type {import('./budgets.js').Probes} */
    const probes = { frameTimes: [], pictures: 0 };
    // The balls reach the drum's canvas as one image.
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (/** @type {unknown[]} */ ...image) {
      probes.pictures += Number(this.canvas.id === 'drum');
      Reflect.apply(drawImage, this, image);
    };
    Object.assign(WebAssembly, {
      async instantiate(/** @type {BufferSource} */ own, /** @type {WebAssembly.Imports} */ imports) {
        Object.assign(WebAssembly, { instantiate });
        const result = await instantiate(own, imports);
        // Bytes give a module and its instance, and a compiled module gives only the instance.
        probes.memory = /** @type {WebAssembly.Memory} */ ((result.instance ?? result).exports.memory);
        return result;
      },
    });
    const timed = (/** @type {FrameRequestCallback} */ callback) => (/** @type {number} */ timestamp) => {
      const start = performance.now();
      callback(timestamp);
      probes.frameTimes.push(performance.now() - start);
    };
    Object.assign(window, { probes, nextFrame: () => new Promise(request), requestAnimationFrame: (/** @type {FrameRequestCallback} */ callback) => request(timed(callback)) });
  });
  await page.goto(`${server.origin}${path}?paused`);
  await started(page);
  return page;
}

/**
 * Calls a function of a module of this folder, in the page.
 * @param {Page} page
 * @param {string} file
 * @param {string} name
 * @param {unknown} [argument]
 * @returns {Promise<string[][]>}
 */
const call = (page, file, name, argument) =>
  page.evaluate(async ({ file, name, argument }) => (await import(`/benches/${file}`))[name](argument), { file, name, argument });

/**
 * Prints Heptagon beside Box2D 480×4 for each count at each restitution.
 * @param {number[]} counts
 * @param {number[]} restitutions
 */
async function duels(counts, restitutions) {
  const page = await open();
  printHead(['Balls', 'Restitution', 'Ours, ms a frame', 'Box2D, ms a frame', 'Times as fast', 'Our worst overlap, %', 'Box2D’s', 'Our 99th percentile, %', 'Box2D’s']);
  for (const count of counts) for (const restitution of restitutions) print(await call(page, 'peers.js', 'duel', { count, restitution }));
  await page.close();
}

/**
 * The modules that need a screen of their own.
 * @type {Record<string, BrowserContextOptions>}
 */
const SCREENS = { 'drawing.js': { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 } };

/**
 * Prints a table of budgets. Each function that `file` exports, and that takes no argument, gives some of its
 * rows, and has a fresh page to itself.
 * @param {string} file
 */
async function budgets(file) {
  const first = await open();
  const exported = await first.evaluate(async (file) => {
    const entries = Object.entries(await import(`/benches/${file}`));
    return entries.filter(([, value]) => typeof value === 'function' && value.length === 0).map(([name]) => name);
  }, file);
  await first.close();
  printHead(['Measure', 'Target', 'Measured']);
  for (const name of exported) {
    const page = await open({ screen: SCREENS[file] });
    print(await call(page, file, name));
    await page.close();
  }
}

/** Every other module of this folder is a table of budgets, under its own name. */
const PLUMBING = ['markdown.js', 'measures.js', 'page.js', 'peers.js', 'phone.js', 'presets.js', 'run.js', 'scenes.js', 'webgl.js', 'worker.js'];
const budgetFiles = (await readdir(`${root}benches`)).filter((file) => file.endsWith('.js') && !PLUMBING.includes(file));

/** @type {Record<string, () => Promise<void>>} */
const tables = {
  race: () => duels([1000, 2500, 5000], [0.3, 0.6, 0.85]),

  between: () => duels([500, 1500, 5000], [0.45, 0.7]),

  async peers() {
    const page = await open();
    printHead(['Balls', 'Engine', 'ms a frame', 'Time over ours', 'Worst overlap, %', '99th percentile, %', 'Escapes']);
    for (const count of [20, 1000, 5000, 10_000]) print(await call(page, 'peers.js', 'tumbling', count));
    printHead(['Engine', 'Bounce', 'Change of energy, %', 'Cradle', 'Slide, then roll']);
    print(await call(page, 'peers.js', 'accuracyCases'));
    await page.close();
  },

  ...Object.fromEntries(budgetFiles.map((file) => [file.replace('.js', ''), () => budgets(file)])),

  async page() {
    printHead(['Measure', 'Target', 'Measured']);
    print(await pageBudgets(browser, `${server.origin}/dist/index.html`));
  },

  async phone() {
    printHead(['Preset', 'Share of real time', 'Pictures a second', 'Share with no worker', 'Pictures with no worker']);
    print(await gallery(open));
    printHead(['Pixel ratio', 'Default scene: physics and picture, ms', 'With the browser’s rasterising, ms']);
    print(await defaultScene(open));
  },

  async worker() {
    printHead(['Balls', 'Steps are taken by', 'Share of real time', 'Pictures a second', 'Median wait, ms', 'Longest wait, ms', 'The worker’s memory, MB']);
    for (const balls of [15_000, 20_000, 50_000]) {
      const page = await open();
      print(await smoothness(page, balls));
      await page.close();
    }
  },

  async studies() {
    printHead(['Measure', 'Target', 'Measured']);
    print(await studyBudgets(browser, `${server.origin}/dist/index.html`));
  },

  async profile() {
    // Trunk leaves these behind: the module before wasm-opt, which strips the functions' names, and its glue.
    const named = '/target/wasm-bindgen/release/heptagon';
    const [markup] = (await readFile(`${root}dist/index.html`, 'utf8')).split('<script type="module" id="program">');
    server.pages['/named.html'] = `${markup}<script src="${named}.js"></script><script type="module">
      await wasm_bindgen({ module_or_path: await (await fetch('${named}_bg.wasm')).arrayBuffer() });
      wasm_bindgen.start();
      window.heptagon = wasm_bindgen;</script>`;
    const page = await open({ path: '/named.html' });
    const profiler = await page.context().newCDPSession(page);
    await call(page, 'budgets.js', 'tumble', 5000);
    await profiler.send('Profiler.enable');
    await profiler.send('Profiler.start');
    await page.evaluate('for (let frame = 0; frame < 600; frame++) heptagon.advance(1)');
    const { nodes } = (await profiler.send('Profiler.stop')).profile;
    /** @type {Map<string, number>} */
    const hits = new Map();
    for (const { callFrame, hitCount = 0 } of nodes.filter((node) => !node.callFrame.functionName.startsWith('('))) {
      const name = callFrame.functionName.replace(/::h[0-9a-f]{16}$|heptagon::(physics::)?/g, '');
      hits.set(name, (hits.get(name) ?? 0) + hitCount);
    }
    const total = [...hits.values()].reduce((sum, count) => sum + count);
    printHead(['Function', 'Share of the time at 5,000 balls']);
    const top = [...hits].sort((a, b) => b[1] - a[1]).slice(0, 10);
    print(top.map(([name, count]) => [`\`${name}\``, `${((100 * count) / total).toFixed(1)} %`]));
    await page.close();
  },
};

try {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(tables);
  const unknown = chosen.find((name) => !Object.hasOwn(tables, name));
  if (unknown) throw new Error(`There is no table ${unknown}. The tables are ${Object.keys(tables).join(', ')}.`);
  console.log(`Chromium ${browser.version()}, ${cpus()[0].model.trim()}`);
  for (const name of chosen) await tables[name]();
} finally {
  await browser.close();
  server.close();
}

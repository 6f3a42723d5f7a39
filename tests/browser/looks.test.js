// What is on the drum's canvas: shapes, zoom, rulers, arrows, labels and backgrounds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { painted, started } from '../../scripts/lib/browser.js';
import { PHONE, blank, colourAt, decode, host, onScreen, open, picture, servedPage, settings, until } from './support.js';

const [WALL, INSIDE] = ['43,48,64', '255,253,249'];
const STILL = { rpm: 0, gravity: 0 };

const pixel = ({ width, data }, x, y) => [...data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 4)];

/** The picture after some changes of setting, and after loading a scene if one is given. */
async function shown(page, changes, scene) {
  await page.evaluate(([changes, scene]) => {
    if (scene) heptagon.load({ version: 1, ...scene });
    heptagon.configure({ paused: true, ...changes });
  }, [changes, scene]);
  return decode(await picture(page));
}

/** The texts that are written on the drum's canvas in one picture, after some changes of setting. */
async function notes(page, changes) {
  await page.evaluate((changes) => {
    const written = (window.written = new Set());
    const context = document.getElementById('drum').getContext('2d');
    context.fillText = (text, ...place) => (written.add(text), CanvasRenderingContext2D.prototype.fillText.call(context, text, ...place));
    heptagon.configure(changes);
  }, changes);
  await painted(page);
  return page.evaluate(() => [...window.written].filter(Boolean));
}

/** The places of the pixels that pass a test, from the middle of the picture. */
function where(image, passes) {
  const places = [];
  for (let y = 0; y < image.width; y++) {
    for (let x = 0; x < image.width; x++) if (passes(pixel(image, x, y), x, y)) places.push([x + 0.5 - image.width / 2, y + 0.5 - image.width / 2]);
  }
  return places;
}

test('a round drum is a circle, and obstacles turn with the drum among few balls or many', async () => {
  const page = await open('?paused');
  const obstacles = [{ x1: 0, y1: -1.8, x2: 0.5, y2: -1.8, radius: 0.05 }, { x1: 2, y1: 0, radius: 0.1 }, { x1: 0, y1: 3, radius: 0.3 }];
  for (const balls of [5, 2000]) {
    const image = await shown(page, {}, { settings: { ...STILL, shape: 'round', drumAngle: Math.PI / 2, balls, ballRadius: 0.02 }, obstacles });
    const at = (x, y) => String(colourAt(image, x, y));
    // The last peg is sunk in the wall, and is not to show behind it.
    assert.deepEqual([at(1.8, 0.25), at(0, 2), at(-2.8, 0), at(-3.15, 0.17) === WALL], [WALL, WALL, WALL, false]);
    for (let angle = 0.1; angle < 2.9; angle += Math.PI / 6) {
      assert.deepEqual([2.98, 3.03].map((reach) => at(reach * Math.cos(angle), reach * Math.sin(angle))), [INSIDE, WALL]);
    }
  }
});

test('zoom magnifies about the pan or the chosen ball', async () => {
  const page = await open('?paused');
  const scene = { settings: STILL, balls: [{ x: 1, y: 0.5, radius: 0.02, colour: '#00c000' }] };
  for (const [view, offset] of [[{ zoom: 16, panX: 0.9, panY: 0.5 }, 0.1], [{ zoom: 64, follow: 1 }, 0]]) {
    const image = await shown(page, view, scene);
    const scale = (view.zoom * 0.885 * image.width) / 6;
    const xs = where(image, ([red, green]) => green > red + 40).map(([x]) => x / scale).sort((a, b) => a - b);
    assert.ok(Math.abs(xs[0] - offset + 0.02) < 0.001 && Math.abs(xs.at(-1) - offset - 0.02) < 0.001, `${xs[0]} to ${xs.at(-1)}`);
  }
});

test('the plain page has only numbers, and each ruler comes with its setting', async () => {
  const page = await open('?paused&balls=2');
  assert.deepEqual(await notes(page, { paused: true }), ['1', '2']);
  assert.deepEqual(await notes(page, { lab: true, tab: 'measure' }), ['1', '2', 'PE = 0', '1 m']);
  assert.deepEqual(await notes(page, { gravity: 0, arrows: true, momentum: true }), ['1', '2', '1 m', '2 kg m/s', '2 m/s']);
  const grid = await notes(page, { lab: false, grid: true });
  assert.ok(['−2.0', '0.0', '1.0', '1 m'].every((text) => grid.includes(text)), String(grid));
  assert.ok((await notes(page, { preset: 'drop' })).includes('e² h'));
  assert.ok(!(await notes(page, { theory: false })).includes('e² h'));
});

test('a heavier ball has a dark rim and its mass beside it, and a still drum has no spoke', async () => {
  const page = await open('?paused');
  const balls = [-1, 1].map((x, k) => ({ x, y: -1, radius: 0.5, mass: 1 + k, colour: '#40c0ff' }));
  const image = await shown(page, {}, { settings: STILL, balls });
  assert.ok(colourAt(image, -0.55, -1)[2] > colourAt(image, 1.45, -1)[2] + 80);
  assert.deepEqual(await notes(page, { paused: true }), ['1', '2', '1 kg', '2 kg']);
  assert.equal(String(colourAt(image, 0, 1.5)), INSIDE);
  assert.notEqual(String(colourAt(await shown(page, { rpm: 5 }), 0, 1.5)), INSIDE);
});

test('a label that can be read on its ball stays there, whether it is written or stencilled', async () => {
  const page = await open('?paused');
  const others = Array.from({ length: 24 }, (_, k) => ({ x: 2 * Math.cos(k / 4), y: 2 * Math.sin(k / 4), radius: 0.03, mass: 0.0036 }));
  for (const label of ['A', 'carbon dioxide', '<b>&lt;']) {
    const inks = [];
    for (const rest of [[], others]) {
      const image = await shown(page, {}, { settings: STILL, balls: [{ x: 0, y: 0, radius: 0.5, mass: 1, angle: 1, label, colour: '#ffb000' }, ...rest] });
      const radius = (0.5 * 0.885 * image.width) / 6;
      const reaches = where(image, ([red]) => red < 100).map((place) => Math.hypot(...place) / radius).filter((reach) => reach < 2);
      assert.ok(reaches.length > 10 && reaches.every((reach) => reach < 0.8), `${label}: ${reaches.length}`);
      inks.push(reaches.length);
    }
    if (label === 'A') assert.ok(Math.abs(inks[1] / inks[0] - 1) < 0.15, String(inks));
  }
});

test('on a phone, a word that is too small on its ball stands beside it, in type of 12 px or more', async () => {
  const page = await open('?paused', PHONE);
  await page.evaluate(() => {
    const context = document.getElementById('drum').getContext('2d');
    context.fillText = (text, ...place) => {
      const { a, b } = context.getTransform();
      (window.sizes ??= {})[text] = (Number(/([\d.]+)px/.exec(context.font)[1]) * Math.hypot(a, b)) / devicePixelRatio;
      CanvasRenderingContext2D.prototype.fillText.call(context, text, ...place);
    };
  });
  const labels = ['Jupiter', 'carbon dioxide', 'W'.repeat(24)];
  await shown(page, {}, { settings: STILL, balls: labels.map((label, k) => ({ x: k - 1, y: k - 1, label })) });
  const sizes = await page.evaluate(() => window.sizes);
  assert.ok(labels.every((label) => sizes[label] >= 12), JSON.stringify(sizes));
});

test('a ball and the focus ring show on a background of their own colour', async () => {
  const page = await open('?paused');
  await page.keyboard.press('Tab');
  const ring = () => page.evaluate(() => getComputedStyle(document.activeElement).outlineColor);
  for (const background of [await ring(), 'rgb(0, 0, 128)', 'rgb(255, 215, 0)']) {
    const ground = background.match(/\d+/g).map(Number);
    const differs = (colour) => ground.some((channel, k) => Math.abs(colour[k] - channel) > 64);
    const colour = `#${ground.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
    const image = await shown(page, { background }, { settings: STILL, balls: [{ x: 0, y: 0, radius: 1, colour }] });
    const radius = (0.885 * image.width) / 6;
    const edge = where(image, differs).filter((place) => Math.abs(Math.hypot(...place) - radius) < 3);
    assert.ok(edge.length > 0.8 * 2 * Math.PI * radius, `${background}: ${edge.length}`);
    assert.ok(differs((await ring()).match(/\d+/g).map(Number)), background);
  }
});

test('a transparent page’s readout has a ground of its own, for a host of the other theme', async () => {
  for (const [theme, isLight] of [['light', true], ['dark', false]]) {
    const page = await open(`?paused&background=transparent&theme=${theme}`);
    const ground = await page.evaluate(() => getComputedStyle(document.getElementById('readout')).backgroundColor);
    assert.match(ground, /^rgb\(/);
    assert.equal(Number(ground.match(/\d+/)) > 128, isLight);
  }
});

test('holding a ball leaves its number as it was', async () => {
  const page = await open('?paused');
  const middle = (image) => where(image, ([red]) => red < 90).filter((place) => Math.hypot(...place) < 25);
  const before = middle(await shown(page, { paused: false }, { settings: { ...STILL, ballRadius: 0.5 }, balls: [{ x: 0, y: 0 }] }));
  await page.mouse.move(...(await onScreen(page, { x: 0, y: 0 })));
  await page.mouse.down();
  for (const x of [0.3, 0]) await page.mouse.move(...(await onScreen(page, { x, y: 0 })));
  // The pointer is placed to a pixel, about 0.01 m.
  await until(page, () => heptagon.state().balls.every(({ x, vx }) => Math.abs(x) < 0.03 && Math.abs(vx) < 0.01));
  const held = decode(await picture(page));
  assert.ok(where(held, (colour) => String(colour) === '217,72,15,255').some((place) => Math.hypot(...place) < 80));
  assert.ok(Math.abs(middle(held).length / before.length - 1) < 0.1);
});

test('a background is any CSS colour, and nothing but a colour', async () => {
  const page = await open('?paused');
  const colours = { Navy: [0, 0, 128, 255], 'rgb(1, 2, 3)': [1, 2, 3, 255], 'hsl(120 100% 50%)': [0, 255, 0, 255], 'oklch(1 0 0)': [255, 255, 255, 255], 'color-mix(in srgb, #000 80%, #f00)': [51, 0, 0, 255], '#0000': [0, 0, 0, 0] };
  for (const [background, expected] of Object.entries(colours)) {
    assert.deepEqual(pixel(await shown(page, { background }), 1, 1), expected);
    const onPage = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    assert.deepEqual(onPage.match(/\d+/g).slice(0, 3).map(Number), expected.slice(0, 3));
  }
  for (const background of ['bleu', 'url(a.png)', 'var(--ink)', 'inherit', 'red; top: 0', 'linear-gradient(red, blue)']) {
    await assert.rejects(shown(page, { background }), /background/);
  }
  assert.equal((await settings(page)).background, '#0000');
});

test('a transparent frame shows its host, in either scheme and under a crowd', async () => {
  for (const [scheme, query] of [['light', 'theme=dark'], ['dark', 'theme=light&balls=2000']]) {
    host.pages['/host.html'] = `<!doctype html><html style="color-scheme: ${scheme}; background: #00ff00"><link rel="icon" href="data:,"><body style="margin: 0">
      <iframe src="${servedPage}?paused&controls=none&background=transparent&${query}" width="400" height="400" sandbox="allow-scripts" style="border: 0"></iframe>`;
    // An emulated scheme would hide from the frame which one its host has.
    const page = await blank({ colorScheme: null });
    await page.goto(`${host.origin}/host.html`);
    await started(page.frames()[1]);
    const screen = PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 400 } }));
    const hosts = where(screen, (colour) => String(colour) === '0,255,0,255');
    assert.deepEqual(pixel(screen, 2, 2), [0, 255, 0, 255]);
    assert.ok(hosts.length > 0.65 * 400 ** 2 && hosts.length < 0.92 * 400 ** 2, `${hosts.length}`);
  }
});

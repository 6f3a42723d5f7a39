// What the end-to-end tests share. Importing it gives a test file a Chromium of its own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach } from 'node:test';
import { PNG } from 'pngjs';
import { builtPage, launchChromium, painted, serve, started } from '../../scripts/lib/browser.js';

export const html = readFileSync(new URL(builtPage), 'utf8');
export const [product, host] = [await serve({ pages: { '/deep/path/index.html': html } }), await serve()];
export const servedPage = `${product.origin}/deep/path/index.html`;
/** A sandboxed frame of it. */
export const framed = (query) => `<iframe src="${servedPage}${query}" width="900" height="600" sandbox="allow-scripts"></iframe>`;

/** The content security policy of docs/embedding.md. It forbids workers. */
export const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; img-src data:";

const browser = await launchChromium();
/** What the console has complained of. A test that expects a complaint takes it out. */
export const complaints = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(complaints.splice(0), []);
});
after(() => Promise.all([browser.close(), product.close(), host.close()]));

/** A blank page that counts its animation frames. */
export async function blank(options = {}) {
  const page = await (await browser.newContext({ viewport: { width: 1000, height: 760 }, ...options })).newPage();
  page.setDefaultTimeout(20_000);
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.framesRequested = 0;
    window.requestAnimationFrame = (callback) => (window.framesRequested++, request(callback));
  });
  return page;
}

/** The built file, from `file://`, once it has drawn. */
export async function open(query = '', options = {}) {
  const page = await blank(options);
  await page.goto(builtPage + query);
  await started(page);
  return page;
}

export const state = (frame) => frame.evaluate(() => heptagon.state());
export const settings = (frame) => frame.evaluate(() => heptagon.settings());
export const until = (frame, condition, argument) => frame.waitForFunction(condition, argument, { polling: 20 });
export const button = (frame, name) => frame.getByRole('button', { name, exact: true });
/** The gallery's card with this title. */
export const card = (frame, title) => frame.getByRole('button', { name: new RegExp(`^${title} .*\\?$`) });
export const shows = (frame, selector, text) => frame.locator(selector, { hasText: text }).waitFor();

/** The names of the presets, from the gallery of a page whose lab has been opened. */
export const presets = (frame) => frame.locator('[data-preset]').evaluateAll((cards) => cards.map(({ dataset }) => dataset.preset));

/** The drum's canvas, as a data URL. */
export async function picture(frame) {
  await painted(frame);
  return frame.evaluate(() => document.getElementById('drum').toDataURL());
}

export const decode = (dataUrl) => PNG.sync.read(Buffer.from(dataUrl.split(',')[1], 'base64'));

/** A drum's radius over half its canvas, where there is room for the dial. */
const DRUM_SHARE = 0.885;

/** The colour at a point of the default drum, in metres. */
export function colourAt({ width, data }, x, y) {
  const [column, row] = [x, -y].map((c) => Math.floor((width / 2) * (1 + (DRUM_SHARE * c) / 3)));
  return [...data.subarray(4 * (row * width + column)).subarray(0, 3)];
}

/** Where a point of the default drum is on the screen. */
export async function onScreen(frame, { x, y }) {
  const box = await frame.locator('#drum').boundingBox();
  return [box.x + (box.width / 2) * (1 + (DRUM_SHARE * x) / 3), box.y + (box.height / 2) * (1 - (DRUM_SHARE * y) / 3)];
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** Real fingers on a Chromium page. Each method takes a point, [x, y], for each finger that is down. */
export async function touch(page) {
  const screen = await page.context().newCDPSession(page);
  const send = (type) => (...points) => screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  return { down: send('touchStart'), move: send('touchMove'), up: () => send('touchEnd')() };
}

/** Moves a finger from one point to another, after resting for `holdMs`. It stops before it lifts, so nothing coasts. */
export async function swipe(page, from, to, { holdMs = 0, steps = 8 } = {}) {
  const finger = await touch(page);
  await finger.down(from);
  if (holdMs) await page.waitForTimeout(holdMs);
  for (let step = 1; step <= steps; step++) await finger.move(from.map((start, axis) => start + ((to[axis] - start) * step) / steps));
  await page.waitForTimeout(120);
  await finger.up();
}

/** The middle of an element, on the screen. */
export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Checks that a page, once it has had time to finish what it began, asks for no more frames. */
export async function assertIdle(frame) {
  await frame.waitForTimeout(400);
  const before = await frame.evaluate(() => window.framesRequested);
  await frame.waitForTimeout(400);
  assert.equal(await frame.evaluate(() => window.framesRequested), before);
}

// What the tests of sharing have in common.
import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { started } from '../../scripts/lib/browser.js';
import { blank, button, html, servedPage } from './support.js';

export const SHARE = '?paused&lab&tab=share';

/** A scene with every part. Its texts would break out of any markup that did not escape them. */
export const TWO_CARTS = {
  version: 1,
  title: '"></title></script><b id="out">$& &amp; é',
  note: '<!--<script>\n\'Which\' way, `then`?',
  settings: { drumRadius: 1, rpm: 0, gravity: 0 },
  balls: [{ x: -0.3, y: 1e-9, vx: 1, mass: 2, label: '<i>A,;#', colour: '#d9480f' }, { x: 0.2, y: 0 }],
  obstacles: [{ x1: -0.5, y1: -0.4, x2: 0.5, y2: -0.4, radius: 0.01 }, { x1: 0, y1: 0.5, radius: 0.05 }],
};

export const load = (frame, scene) => frame.evaluate((scene) => heptagon.load(scene), scene);
export const save = (frame) => frame.evaluate(() => heptagon.save());

/** The page, from a server, once it has drawn. */
export async function served(query, options) {
  const page = await blank(options);
  await page.goto(servedPage + query);
  await started(page);
  return page;
}

/** The page, or a `saved` one, at an address that others could open. The browser is handed it, and asks no server. */
export async function onTheWeb(query, options, saved = html) {
  const page = await blank(options);
  await page.context().route('https://school.example/**', (route) => route.fulfill({ contentType: 'text/html', body: saved }));
  await page.goto(`https://school.example/heptagon.html${query}`);
  await started(page);
  return page;
}

/** Unfolds the rest of the Share sheet, on a page that is open or opening. */
export async function withMoreWays(opening) {
  const page = await opening;
  await page.getByText('More ways to share').click();
  return page;
}

/** The file that a button downloads. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

/** What the QR code on the screen says. */
export async function scan(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: 'dontInvert' }).data;
}

// Browsers and servers for the end-to-end tests, the benchmarks and the screenshots.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const root = fileURLToPath(new URL('../../', import.meta.url));
export const builtPage = new URL('../../dist/index.html', import.meta.url).href;

/** @import { Frame, Page } from 'playwright-core' */

/**
 * The path of the first of `names` on PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  return execFileSync('sh', ['-c', names.map((name) => `command -v "${name}"`).join(' || ')], { encoding: 'utf8' }).trim();
}

/** @param {string[]} args */
export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome'),
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', ...args],
  });
}

/** @type {Record<string, string>} */
const MEDIA_TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.mjs': 'text/javascript', '.wasm': 'application/wasm' };

/**
 * Serves the repository, and `pages` by path, on a free local port.
 * @param {{ pages?: Record<string, string>, headers?: Record<string, string> }} options
 */
export async function serve({ pages = {}, headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const body = pages[pathname] ?? (await readFile(root + pathname).catch(() => null));
    response.writeHead(body === null ? 404 : 200, { 'content-type': MEDIA_TYPES[extname(pathname)] ?? 'text/plain', ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, pages, close: () => server.close().closeAllConnections() };
}

/**
 * Waits until the page or frame has started and drawn.
 * @param {Page | Frame} frame
 */
export async function started(frame) {
  await frame.waitForFunction(() => 'heptagon' in window, null, { polling: 20 });
  await painted(frame);
}

/** @param {Page | Frame} frame */
export const painted = (frame) => frame.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

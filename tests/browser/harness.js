// Browsers and servers for the end-to-end tests, the benchmarks and the screenshots.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const root = fileURLToPath(new URL('../../', import.meta.url));
export const builtPage = new URL('../../dist/index.html', import.meta.url).href;

/** The path of the first of `names` on PATH. */
export function findProgram(...names) {
  return execFileSync('sh', ['-c', names.map((name) => `command -v "${name}"`).join(' || ')], { encoding: 'utf8' }).trim();
}

export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome'),
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', ...args],
  });
}

const MEDIA_TYPES = { html: 'text/html', js: 'text/javascript', mjs: 'text/javascript', wasm: 'application/wasm' };

/** Serves the repository, and `pages` by path, on a free local port. */
export async function serve({ pages = {}, headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const body = pages[pathname] ?? (await readFile(root + pathname).catch(() => null));
    const type = MEDIA_TYPES[pathname.split('.').pop()] ?? 'text/plain';
    response.writeHead(body === null ? 404 : 200, { 'content-type': `${type}${type === 'text/html' ? '; charset=utf-8' : ''}`, ...headers }).end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, pages, close };
}

/** Waits until the page or frame has started and drawn. */
export async function started(frame) {
  await frame.waitForFunction(() => window.heptagon, null, { polling: 20 });
  await painted(frame);
}

export const painted = (frame) => frame.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

// WebKit, Safari's engine, for the end-to-end tests: WebKitGTK on a virtual screen, driven by the W3C WebDriver protocol.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** A test's `skip` option: false where WebKitGTK can run, and the reason elsewhere. */
export const skipWebKit = process.platform !== 'linux' && 'WebKitGTK runs only on Linux';

const TIMEOUT_MS = 60_000;
/** The key under which WebDriver gives an element's id. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/**
 * Repeats `attempt` until it gives something truthy, and gives that.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} attempt
 */
async function poll(what, attempt) {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`WebKit: timed out waiting for ${what}`);
}

/** Starts a screen and a WebDriver server. The browser ends with its screen. */
async function startDriver() {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  process.once('exit', () => screen.kill());
  const [display] = await once(screen.stdout, 'data', { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: 'x11' };
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
  process.once('exit', () => driver.kill());
  return { origin: `http://127.0.0.1:${port}`, stop: () => [driver, screen].forEach((child) => child.kill()) };
}

/** One WebKit window. Its methods are named after those of a Playwright or Puppeteer page. */
export async function launchWebKit() {
  const { origin, stop } = await startDriver();

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  async function request(method, path, body) {
    const response = await fetch(origin + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId } = await poll('its driver', () => request('GET', '/status').catch(() => null))
    .then(() => request('POST', '/session', { capabilities: { alwaysMatch: { timeouts: { script: TIMEOUT_MS } } } }))
    .catch((error) => {
      stop();
      throw error;
    });

  /**
   * Any WebDriver command of the session, such as `command('GET', '/screenshot')`.
   * @type {typeof request}
   */
  const command = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);

  /** @param {string} selector */
  const find = (selector) => command('POST', '/element', { using: 'css selector', value: selector });

  /**
   * Runs a function in the page, and waits for its result. The arguments and the result travel as JSON.
   * @param {(...args: any[]) => unknown} run
   * @param {unknown[]} args
   */
  const evaluate = (run, ...args) => command('POST', '/execute/sync', { script: `return (${run})(...arguments)`, args });

  return {
    command,
    evaluate,
    /** @param {string} url */
    goto: (url) => command('POST', '/url', { url }),
    /** @type {typeof evaluate} */
    waitForFunction: (condition, ...args) => poll(String(condition), () => evaluate(condition, ...args)),
    /** @param {string} selector */
    click: async (selector) => command('POST', `/element/${(await find(selector))[ELEMENT]}/click`, {}),
    /**
     * Sends later commands to an iframe, until the next `goto`.
     * @param {string} selector
     */
    enterFrame: async (selector) => command('POST', '/frame', { id: await find(selector) }),
    close: () => command('DELETE', '').finally(stop),
  };
}

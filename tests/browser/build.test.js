// What the build must keep of the source, checked on the built file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtPage, serve, started } from '../../scripts/lib/browser.js';
import { launchWebKit, skipWebKit } from '../../scripts/lib/webkit.js';
import { POLICY, blank, complaints, host, html, open, shows } from './support.js';

test('digits have one width everywhere, in fields and buttons too', async () => {
  const page = await open('?lab&paused');
  const variants = await page.evaluate(() => [...document.querySelectorAll('body *')].map((element) => getComputedStyle(element).fontVariantNumeric));
  assert.deepEqual([...new Set(variants)], ['tabular-nums']);
});

test('the styles do without light-dark(), which Safari lacks before 17.5', () => {
  const withoutComments = html.replace(/<style[^]*?<\/style>/g, (style) => style.replace(/\/\*[^]*?\*\//g, ''));
  assert.ok(!withoutComments.includes('light-dark('));
});

test('a theme has the same colours whether the system or the setting chooses it', async () => {
  const names = [...new Set(html.match(/--[\w-]+(?=:\s*#)/g))];
  assert.ok(names.includes('--good'));
  async function colours(colorScheme, theme) {
    const page = await open(`?paused${theme ? `&theme=${theme}` : ''}`, { colorScheme });
    return page.evaluate((names) => names.map((name) => getComputedStyle(document.documentElement).getPropertyValue(name)), ['color-scheme', ...names]);
  }
  const [light, dark] = [await colours('light'), await colours('dark')];
  assert.deepEqual([light[0], dark[0]], ['light', 'dark']);
  assert.deepEqual(await colours('dark', 'light'), light);
  assert.deepEqual(await colours('light', 'dark'), dark);
});

test('the program is one script element, called program', async () => {
  const page = await blank();
  await page.goto(builtPage);
  assert.deepEqual(await page.evaluate(() => [...document.querySelectorAll('script[type=module]')].map(({ id }) => id)), ['program']);
});

test('the page starts under the content security policy', async (t) => {
  const server = await serve({ headers: { 'content-security-policy': POLICY } });
  t.after(server.close);
  const address = `${server.origin}/dist/index.html?lab&paused`;

  await t.test('in WebKit', { skip: skipWebKit }, async (t) => {
    const webkit = await launchWebKit();
    t.after(webkit.close);
    await webkit.goto(address);
    assert.equal(await webkit.waitForFunction(() => window.heptagon?.state().balls.length), 20);
  });

  const page = await blank();
  await page.goto(address);
  await started(page);
  assert.equal(await page.evaluate(() => heptagon.state().balls.length), 20);
});

test('a page that is barred or cut short says why, with no need of a script', async (t) => {
  const page = await blank();
  const withoutWasm = POLICY.replace(" 'wasm-unsafe-eval'", '');
  for (const [policy, reason] of [["default-src 'self'", /content security policy bars it/], [withoutWasm, /policy bars WebAssembly/]]) {
    const server = await serve({ headers: { 'content-security-policy': policy } });
    t.after(server.close);
    await page.goto(`${server.origin}/dist/index.html`);
    await shows(page, '.failure', reason);
    assert.equal(await page.locator('.failure:visible').count(), 1);
  }
  assert.deepEqual(complaints.splice(0).filter((complaint) => !/Content Security Policy/i.test(complaint)), []);

  host.pages['/cut.html'] = html.slice(0, html.length / 2);
  await page.goto(`${host.origin}/cut.html`);
  await shows(page, '.failure', 'cut short');
  assert.equal(await (await open('?paused')).locator('#unstarted').count(), 0);
});

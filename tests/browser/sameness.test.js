// One setup gives one hash: natively, in Chromium and in Firefox.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { builtPage, findProgram, root } from '../../scripts/lib/browser.js';
import { open } from './support.js';

const firefox = await puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox') });
after(() => firefox.close());

const RUNS = [
  [3600, 'preset=classic'],
  [600, 'preset=lively'],
  [300, 'balls=90 sides=11 sizeSpread=0.7 inertia=0.9 rpm=-75 brake=3 restitution=0.2 wallRestitution=1 seed=77'],
  [300, 'preset=gas'],
  [240, 'preset=sand'],
];

for (const [frames, words] of RUNS) {
  test(`${words}, after ${frames} frames`, async () => {
    const native = execFileSync('cargo', ['run', '--quiet', '--example', 'hash', '--', String(frames), ...words.split(' ')], { cwd: root, encoding: 'utf8' }).trim();
    const query = `?paused&${words.replaceAll(' ', '&')}`;
    const tab = await firefox.newPage();
    await tab.goto(builtPage + query);
    await tab.waitForFunction(() => window.heptagon);
    const hashes = [await open(query), tab].map((page) => page.evaluate((frames) => (heptagon.advance(frames), heptagon.state().hash), frames));
    assert.deepEqual(await Promise.all(hashes), [native, native]);
    assert.match(native, /^[0-9a-f]{16}$/);
  });
}

// One setup gives one hash: natively, in Chromium, in Firefox and in WebKit.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { builtPage, root } from '../../scripts/lib/browser.js';
import { launchFirefox } from '../../scripts/lib/firefox.js';
import { launchWebKit, skipWebKit } from '../../scripts/lib/webkit.js';
import { blank } from './support.js';

const firefox = await launchFirefox();
const webkit = skipWebKit ? null : await launchWebKit();
after(() => Promise.all([firefox.close(), webkit?.close()]));

const RUNS = [
  [3600, 'preset=classic'],
  [600, 'preset=lively'],
  [300, 'balls=90 sides=11 sizeSpread=0.7 inertia=0.9 rpm=-75 brake=3 restitution=0.2 wallRestitution=1 seed=77'],
  [300, 'preset=gas'],
  [240, 'preset=sand'],
  [240, 'preset=galton'],
  [200, 'preset=hourglass'],
  [200, 'preset=mill'],
  [300, 'preset=chaos'],
  [60, 'preset=ballistic'],
  [60, 'preset=resonance'],
  [60, 'balls=40 attraction=0.5'],
  [300, 'balls=30 shape=round lifters=5 shearStiffness=0.3 overlap=0.5 wallFriction=0.9 restitution=0'],
];

async function hashIn(page, query, frames) {
  await page.goto(builtPage + query);
  await page.waitForFunction(() => 'heptagon' in window);
  return page.evaluate((frames) => (heptagon.advance(frames), heptagon.state().hash), frames);
}

for (const [frames, words] of RUNS) {
  test(`${words}, after ${frames} frames`, async () => {
    const native = execFileSync('cargo', ['run', '--quiet', '--example', 'hash', '--', String(frames), ...words.split(' ')], { cwd: root, encoding: 'utf8' }).trim();
    assert.match(native, /^[0-9a-f]{16}$/);
    const query = `?paused&${words.replaceAll(' ', '&')}`;
    assert.equal(await hashIn(await blank(), query, frames), native, 'Chromium');
    assert.equal(await hashIn(await firefox.newPage(), query, frames), native, 'Firefox');
    if (webkit) assert.equal(await hashIn(webkit, query, frames), native, 'WebKit');
  });
}

test('the page starts in WebKit with the lab open, draws, and pauses at a click', { skip: skipWebKit }, async () => {
  await webkit.goto(`${builtPage}?lab`);
  await webkit.waitForFunction(() => window.heptagon?.state().frame > 10);
  const seen = await webkit.evaluate(() => {
    const [lab, drum, failure] = ['lab', 'drum', 'failure'].map((id) => document.getElementById(id));
    const pixels = new Uint32Array(drum.getContext('2d').getImageData(0, 0, drum.width, drum.height).data.buffer);
    return {
      failed: !failure.hidden,
      labShown: lab.offsetWidth > 0 && lab.querySelector('input') !== null,
      drawn: new Set(pixels).size > 20,
      userSelect: getComputedStyle(drum).webkitUserSelect,
    };
  });
  assert.deepEqual(seen, { failed: false, labShown: true, drawn: true, userSelect: 'none' });
  await webkit.click('#pause');
  await webkit.waitForFunction(() => heptagon.state().paused);
});

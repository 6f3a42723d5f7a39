// A crowd that cannot run in real time, whose steps a worker takes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve, started } from '../../scripts/lib/browser.js';
import { BROWSERS } from './browsers.js';
import { POLICY, assertIdle, blank, button, complaints, open, picture, servedPage, state, until } from './support.js';

/** Its balls are so stiff that a fast machine plays it at about a tenth of the speed that it asks for, under any gravity here. */
const CROWD = '?paused&balls=8000&overlap=5&speed=4';

/** Runs in the page. From then on it counts its workers that are alive, and the states that they send. */
function watchWorkers() {
  const [Own, alive] = [Worker, new Set()];
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 });
  Object.assign(window, { workers: 0, states: 0 });
  window.Worker = class extends Own {
    constructor(script) {
      super(script);
      window.workers = alive.add(this).size;
      this.addEventListener('message', ({ data }) => (window.states += Number(data instanceof Uint8Array && data.length > 0)));
    }

    terminate() {
      alive.delete(this);
      window.workers = alive.size;
      super.terminate();
    }
  };
}

/** Runs in the page. Ends the frame, and gives its hash with that of a new run which is stepped there by the page alone. */
function bothHashes() {
  heptagon.advance(1);
  const { frame, hash } = heptagon.state();
  heptagon.reset();
  heptagon.advance(frame);
  return [hash, heptagon.state().hash];
}

for (const [name, skip, launch] of BROWSERS) {
  test(`in ${name}, a worker takes over a crowd that is behind, and gives the same run`, { skip }, async (t) => {
    const page = await launch(t);
    await page.goto(servedPage + CROWD);
    await page.waitForFunction(() => 'heptagon' in window);
    await page.evaluate(watchWorkers);
    await page.evaluate(() => heptagon.resume());
    await page.waitForFunction(() => window.states > 30);
    const [played, alone] = await page.evaluate(bothHashes);
    assert.deepEqual([played, await page.evaluate(() => window.workers)], [alone, 0]);
  });
}

test('beside a worker the functions answer at once, and Pause ends it and leaves the page idle', async () => {
  const page = await open(CROWD);
  await page.evaluate(watchWorkers);
  await button(page, 'Resume').click();
  await until(page, () => window.states > 20);
  const first = await picture(page);
  await page.evaluate(() => (window.states = 0));
  await until(page, () => window.states > 20);
  assert.notEqual(await picture(page), first);
  const changed = await page.evaluate(() => {
    const before = [heptagon.state().hash, window.workers];
    heptagon.configure({ gravity: 2 });
    window.states = 0;
    return [before, [heptagon.state().hash, window.workers + 1]];
  });
  assert.deepEqual(...changed);
  await until(page, () => window.states > 20);
  await button(page, 'Pause').click();
  const paused = (await state(page)).hash;
  await assertIdle(page);
  assert.deepEqual([(await state(page)).hash, await page.evaluate(() => window.workers)], [paused, 0]);
});

test('where a policy forbids workers, the crowd goes on in the page', async (t) => {
  const server = await serve({ headers: { 'content-security-policy': POLICY } });
  t.after(() => server.close());
  const page = await blank();
  await page.goto(`${server.origin}/dist/index.html${CROWD}`);
  await started(page);
  await page.evaluate(watchWorkers);
  await Promise.all([page.waitForEvent('console'), button(page, 'Resume').click()]);
  await until(page, (frame) => heptagon.state().frame > frame + 20, (await state(page)).frame);
  assert.deepEqual(await page.evaluate(() => [window.workers, window.states]), [0, 0]);
  assert.deepEqual(complaints.splice(0).filter((it) => !/Content Security Policy/i.test(it)), []);
});

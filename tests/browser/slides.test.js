// The page in a sandboxed frame, in a real reveal.js deck.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { root, started } from '../../scripts/lib/browser.js';
import { press } from './hands.js';
import { blank, framed, host, servedPage, settings, state, until } from './support.js';

/**
 * A deck of these slides, and its one frame, once that has started. Unless the `options` say so it is not scaled,
 * since Playwright's presses would then miss.
 */
async function deck(slides, options = {}) {
  host.pages['/deck.html'] = `<!doctype html><link rel="icon" href="data:,">
    <style>${readFileSync(`${root}node_modules/reveal.js/dist/reveal.css`, 'utf8')}</style>
    <div class="reveal"><div class="slides">${slides.map((slide) => `<section>${slide}</section>`).join('')}</div></div>
    <script src="/node_modules/reveal.js/dist/reveal.js"></script>
    <script>Reveal.initialize(${JSON.stringify({ margin: 0, maxScale: 1, ...options })})</script>`;
  const page = await blank({ viewport: { width: 1000, height: 730 } });
  // The frame's site is the slower, so what the deck says on opening reaches nobody.
  await page.route(`${servedPage}*`, (route) => until(page, () => window.Reveal?.isReady()).then(() => route.continue()));
  await page.goto(`${host.origin}/deck.html`);
  const frame = await (await page.$('iframe')).contentFrame();
  await started(frame);
  return [page, frame];
}

const reaches = (page, slide) => until(page, (slide) => window.Reveal.getIndices().h === slide, slide);

test('on a slide that fades in, the run begins with its slide, and waits while that is left', async () => {
  // It comes to its end before anyone sees it.
  const [page, frame] = await deck(['One', framed('?preset=drop&gravity=3')], { transition: 'fade' });
  await until(frame, () => heptagon.state().paused);
  // This listener comes after the page's own, and so sees what that has done.
  await frame.evaluate(() => addEventListener('message', () => (window.seen ??= []).push(heptagon.state())));
  for (const [count, slide] of [1, 0, 1].entries()) {
    await page.evaluate((slide) => window.Reveal.slide(slide), slide);
    await until(frame, (count) => window.seen?.length > count && heptagon.state().time > 0, count);
  }
  const [shown, left, again] = await frame.evaluate(() => window.seen);
  assert.deepEqual([shown.time, shown.paused, left.paused, again.paused, again.time], [0, false, true, false, left.time]);
});

for (const scale of [0.7, 1, 1.03]) {
  test(`on the opening slide of a deck at a scale of ${scale}, a visit to the overview leaves the run alone`, async () => {
    const [page, frame] = await deck([framed(''), 'Two'], { minScale: scale, maxScale: scale });
    await until(frame, () => heptagon.state().time > 3);
    for (const isOverview of [true, false]) {
      await page.keyboard.press('Escape');
      await until(page, (isOverview) => window.Reveal.isOverview() === isOverview, isOverview);
    }
    await page.waitForTimeout(300);
    const { time, paused } = await state(frame);
    assert.ok(time > 3 && !paused, `${time} s`);
  });
}

test('a clicker turns the slide while the frame has the focus, and a slider keeps its arrow keys', async () => {
  const [page, frame] = await deck(['One', framed('?lab'), 'Three'], { transition: 'none' });
  for (const [key, slide] of [['PageDown', 2], ['PageUp', 0], ['ArrowRight', 2]]) {
    await page.evaluate(() => window.Reveal.slide(1));
    await frame.locator('#reset').click();
    await page.keyboard.press(key);
    await reaches(page, slide);
  }
  await page.evaluate(() => window.Reveal.slide(1));
  await press(page, frame.getByRole('slider', { name: 'Gravity' }).first());
  const { gravity } = await settings(frame);
  await page.keyboard.press('ArrowRight');
  await until(frame, (gravity) => heptagon.settings().gravity > gravity, gravity);
  assert.equal(await page.evaluate(() => window.Reveal.getIndices().h), 1);
  await page.keyboard.press('PageDown');
  await reaches(page, 2);
});

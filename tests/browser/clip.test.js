// Clips, as a video player reads them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtPage } from '../../scripts/lib/browser.js';
import { launchFirefox } from '../../scripts/lib/firefox.js';
import { SHARE, download, withMoreWays } from './share-support.js';
import { blank, button, open, servedPage, shows, until } from './support.js';

/** Runs in the page. The last clip's width, the duration that its header gives, and the colour of its corner. */
async function play() {
  heptagon.pause();
  const video = Object.assign(document.createElement('video'), { src: document.getElementById('share-download').href });
  await new Promise((loaded) => (video.onloadeddata = loaded));
  const seconds = video.duration;
  await new Promise((arrived) => Object.assign(video, { onseeked: arrived, currentTime: 0.5 }));
  const pen = new OffscreenCanvas(8, 8).getContext('2d');
  pen.drawImage(video, 0, 0);
  return { width: video.videoWidth, seconds, corner: [...pen.getImageData(4, 4, 1, 1).data] };
}

const recordedPast = (page, share) => until(page, (share) => document.getElementById('clip-progress').value > share, share);

test('a clip stops at its greatest length and plays, and one that is cancelled saves nothing', async () => {
  const [page, files] = [await withMoreWays(open(SHARE)), []];
  page.on('download', (file) => files.push(file.suggestedFilename()));
  await page.selectOption('#clip-length', '5');
  await button(page, 'Record clip').click();
  await recordedPast(page, 0.05);
  await button(page, 'Cancel').click();
  await shows(page, '#share-status', 'cancelled');
  await download(page, 'Record clip');
  assert.match(files.join(), /^heptagon\.(mp4|webm)$/);
  const { width, seconds } = await page.evaluate(play);
  assert.ok(width === 720 && seconds > 3 && seconds < 6.5, `${width} px, ${seconds} s`);
});

test('a clip of a transparent scene has the light theme’s page, and ends where the tab was hidden', async () => {
  const page = await withMoreWays(open(`${SHARE}&background=transparent&theme=light`));
  await page.selectOption('#clip-length', '5');
  await button(page, 'Record clip').click();
  await recordedPast(page, 0.4);
  // A browser without a screen hides no tab.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await shows(page, '#share-status', /stopped after [23]\.\d s, because the page went out of sight/);
  const { seconds, corner } = await page.evaluate(play);
  assert.ok(seconds < 4 && corner.every((channel) => channel > 215), `${seconds} s, ${corner}`);
});

test('Firefox’s clip has a duration', async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.setViewport({ width: 1000, height: 900 });
  await page.goto(builtPage + SHARE);
  await (await page.waitForSelector('#share-more summary')).click();
  await page.select('#clip-length', '5');
  // The file is played from the page, so none need be left in the user's folder of downloads.
  await page.evaluate(() => (HTMLElement.prototype.click = () => {}));
  await page.click('#record-clip');
  await page.waitForFunction(() => document.getElementById('share-status').textContent.includes('.webm'));
  // The header alone is read. Firefox sometimes never ends a seek that is made as its own clip loads.
  const seconds = await page.evaluate(() => new Promise((resolve) => {
    const video = Object.assign(document.createElement('video'), { src: document.getElementById('share-download').href });
    video.onloadeddata = () => resolve(video.duration);
  }));
  assert.ok(seconds > 4.5 && seconds < 6.5, `${seconds} s`);
});

test('a browser that has no recorder says so', async () => {
  const page = await blank();
  await page.addInitScript(() => delete window.MediaRecorder);
  await page.goto(servedPage + SHARE);
  await withMoreWays(page);
  await button(page, 'Record clip').click();
  await shows(page, '#share-problem', 'would not record');
});

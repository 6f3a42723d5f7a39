// The download's size, and how soon it shows a picture. This runs in the page.

const download = async () => (await fetch(location.pathname)).blob();

export async function size() {
  const gzipped = await new Response((await download()).stream().pipeThrough(new CompressionStream('gzip'))).blob();
  return [['The whole file, gzipped', '≤ 250 kB', `${(gzipped.size / 1000).toFixed(1)} kB`]];
}

/** Runs in a frame. Tells its host after the first animation frame at which the drum's canvas is not blank. */
function watch() {
  const drum = /** @type {HTMLCanvasElement} */ (document.getElementById('drum'));
  const pixels = 'heptagon' in window && drum.getContext('2d')?.getImageData(0, drum.height / 2, drum.width, 1).data;
  if (pixels && new Set(pixels).size > 4) parent.postMessage('drawn', '*');
  else requestAnimationFrame(watch);
}

/**
 * From handing the whole file to a new sandboxed frame until it has drawn: parsing, unpacking, compiling and starting.
 * @param {string} html
 */
async function millisecondsToDraw(html) {
  const frame = Object.assign(document.createElement('iframe'), { sandbox: 'allow-scripts', srcdoc: `${html}<script>(${watch})()</script>` });
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; z-index: 9';
  const start = performance.now();
  document.body.append(frame);
  await new Promise((drawn) => addEventListener('message', ({ data }) => data === 'drawn' && drawn(data)));
  frame.remove();
  return performance.now() - start;
}

export async function firstPicture() {
  const [html, times] = [await (await download()).text(), /** @type {number[]} */ ([])];
  while (times.length < 5) times.push(await millisecondsToDraw(html));
  return [['From the file’s arrival to its first picture, 5 starts', '< 1,000 ms', `${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)} ms`]];
}

// Unpacks and starts the WebAssembly module. The build puts this after wasm-bindgen's glue, which
// defines `wasm_bindgen`, after `packedModule`, the module compressed and in base64, and after `unpack`.

/**
 * Covers the page with a message, and tells a host page that nothing will answer it.
 * @param {string} message
 */
function fail(message) {
  const failure = /** @type {HTMLElement} */ (document.getElementById('failure'));
  failure.textContent = message;
  failure.hidden = false;
  document.getElementById('unstarted')?.remove();
  if (window.parent !== window) window.parent.postMessage({ heptagon: 'halted', message }, '*');
}

/**
 * A plain loop, because `Uint8Array.from` delays the first picture, and a host's policy may forbid fetching a data URL.
 * @param {string} base64
 */
function bytesOf(base64) {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** @returns {Promise<void>} */
async function launch() {
  await wasm_bindgen({ module_or_path: await unpack(bytesOf(packedModule)) });
  // Every export is public but these two. `initSync` is the glue's own.
  const { start, initSync, ...heptagon } = wasm_bindgen;
  start();
  Object.assign(window, { heptagon });
}

/**
 * A message of the catalogue, from the page's copy of it.
 * @param {string} id
 */
function words(id) {
  return document.querySelector(`[data-l10n-id="${id}"]`)?.textContent ?? id;
}

/**
 * Why the module did not start. If even an empty one is refused, a policy is to blame and not the browser.
 * @param {unknown} error
 */
function explain(error) {
  if (typeof WebAssembly === 'undefined') return words('failure-no-webassembly');
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    return words('failure-policy');
  }
  return `${words('failure-damaged')} (${error})`;
}

document.documentElement.dataset.loading = 'program';
launch().catch((error) => fail(explain(error)));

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
  if (window.parent !== window) window.parent.postMessage({ heptagon: 'halted', message }, '*');
}

/** @returns {Promise<void>} */
async function launch() {
  const packed = Uint8Array.from(atob(packedModule), (character) => character.charCodeAt(0));
  await wasm_bindgen({ module_or_path: await unpack(packed) });
  // Every export is public but these two. `initSync` is the glue's own.
  const { start, initSync, ...heptagon } = wasm_bindgen;
  start();
  Object.assign(window, { heptagon });
}

if (typeof WebAssembly === 'undefined') {
  fail('Heptagon needs WebAssembly, which this browser lacks or has switched off.');
} else {
  launch().catch((error) => fail(`Heptagon could not start. It needs a recent browser, with WebAssembly SIMD. (${error})`));
}

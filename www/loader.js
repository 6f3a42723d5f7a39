// Unpacks and starts the WebAssembly module. The build puts this after `glue`, which gives
// wasm-bindgen's bindings, after `packedModule`, the module compressed and in base64, and after `unpack`.

/** @type {string | undefined} */
let workerScript;

/**
 * Covers the page with a message in the reader's language. A host page is told in English that nothing will answer it.
 * @param {string} id
 * @param {string} detail What the browser has said.
 */
function fail(id, detail = '') {
  /** @param {string} language A selector for one in `#loader-words`. Ours come after any that a saved page has brought. */
  const words = (language) => ([...document.querySelectorAll(`${language} > [data-message="${id}"]`)].pop()?.textContent ?? id) + detail;
  const [failure, message] = [/** @type {HTMLElement} */ (document.getElementById('failure')), words('[lang="en"]')];
  failure.textContent = words('[data-chosen]');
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

/**
 * All that a worker's script does. Only its text is used, so it can name nothing but `glue`.
 * @param {MessageEvent<WebAssembly.Module>} message
 */
function launchWorker({ data: module }) {
  const { initSync, serve } = glue();
  initSync({ module });
  serve();
}

/**
 * Starts a worker on the page's own compiled module. It throws, or the worker fires `error`, if the host forbids that.
 * @param {WebAssembly.Module} module
 */
function startWorker(module) {
  workerScript ??= URL.createObjectURL(new Blob([`${glue}\nonmessage = ${launchWorker}`], { type: 'text/javascript' }));
  const worker = new Worker(workerScript);
  worker.postMessage(module);
  return worker;
}

/** @returns {Promise<void>} */
async function launch() {
  const [bindings, module] = [glue(), await WebAssembly.compile(await unpack(bytesOf(packedModule)))];
  await bindings({ module_or_path: module });
  // Every export is public but these three. `initSync` is the glue's own.
  const { start, serve, initSync, ...heptagon } = bindings;
  start(() => startWorker(module));
  Object.assign(window, { heptagon });
}

/**
 * Says why the module did not start. If even an empty one is refused, a policy is to blame and not the browser.
 * @param {unknown} error
 */
function explain(error) {
  if (typeof WebAssembly === 'undefined') return fail('failure-no-webassembly');
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    return fail('failure-policy');
  }
  return fail('failure-damaged', ` (${error})`);
}

document.documentElement.dataset.loading = 'program';
launch().catch(explain);

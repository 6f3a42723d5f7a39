// Drives an embedded Heptagon by messages. It loads ahead of the frame, so that it cannot miss "ready".

/** @type {Map<unknown, { resolve(value: any): void, reject(error: Error): void }>} */
const waiting = new Map();
let lastId = 0;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
const the = (tag) => document.getElementsByTagName(tag)[0];

/** @param {string} message */
const say = (message) => document.querySelector('[role=alert]')?.replaceChildren(message);

/**
 * Calls one of Heptagon's functions. The types are those of www/heptagon.d.ts.
 * @template {keyof Heptagon.Api} Name
 * @param {Name} name
 * @param {Parameters<Heptagon.Api[Name]>} args
 * @returns {Promise<ReturnType<Heptagon.Api[Name]>>}
 */
function call(name, ...args) {
  const id = ++lastId;
  the('iframe').contentWindow?.postMessage({ heptagon: name, id, args }, '*');
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

addEventListener('message', (/** @type {MessageEvent<Heptagon.Message>} */ { source, data }) => {
  if (source !== the('iframe').contentWindow) return;
  if (data.heptagon === 'ready') the('button').disabled = false;
  if (data.heptagon === 'halted') say(data.message);
  if (data.heptagon === 'result') waiting.get(data.id)?.resolve(data.value);
  if (data.heptagon === 'error') waiting.get(data.id)?.reject(new Error(data.message));
  if ('id' in data) waiting.delete(data.id);
});

/**
 * Measures a drop in an instant, then plays the very same drop in real time.
 * @param {string} typed the restitution, which Heptagon reads and checks
 */
async function drop(typed) {
  await call('load', { version: 1, settings: { preset: 'drop', restitution: typed } });
  await call('advance', 60);
  const [{ restitution }, { readings }] = [await call('settings'), await call('experiment')];
  const metres = (/** @type {number | null} */ height) => (height === null ? 'none seen' : `${height.toFixed(3)} m`);
  const row = the('tbody').insertRow();
  for (const text of [String(restitution), metres(readings[0].predicted), metres(readings[0].measured)]) row.insertCell().textContent = text;
  await call('reset');
  await call('resume');
}

// Two drops at once would mix their calls. The second click of a double click may come after the first is done.
let isDropping = false;
addEventListener('click', (event) => event.detail > 1 && event.target === the('button') && event.preventDefault());

addEventListener('submit', (event) => {
  event.preventDefault();
  if (isDropping) return;
  isDropping = true;
  say('');
  drop(the('input').value).catch((error) => say(error.message)).finally(() => (isDropping = false));
});

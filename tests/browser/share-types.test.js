// The TypeScript declarations, against what the page really has. Real values are written out as source, and the
// compiler then finds any name that is declared and not there, or there and not declared.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import ts from 'typescript';
import { root } from '../../scripts/lib/browser.js';
import { TWO_CARTS } from './share-support.js';
import { blank, host, servedPage, until } from './support.js';

/** Runs in the page. Gives pairs of a type and a value that must have it. */
function samples(scene) {
  const all = (type, names) => [`Record<${type}, 0>`, Object.fromEntries(names.map((name) => [name, 0]))];
  const result = (name, ...args) => [`ReturnType<Heptagon.Api['${name}']>`, heptagon[name](...args)];
  /** A refusal lists what is allowed. */
  function listed(call, pattern) {
    try {
      call();
    } catch ({ message }) {
      return message.match(pattern)?.[1].split(', ');
    }
  }
  const choices = (name) => listed(() => heptagon.configure({ [name]: {} }), /one of (.*), not/);
  const options = (name) => all(`keyof NonNullable<Parameters<Heptagon.Api['${name}']>[0]>`, listed(() => heptagon[name]({ '?': 0 }), /fields are (.*)\.$/));

  const names = listed(() => heptagon.configure({ '?': 0 }), /settings are (.*)\.$/);
  const pairs = [all('keyof Heptagon.Api', Object.keys(heptagon)), all('keyof Heptagon.Settings', names), ...['link', 'csv', 'xyz', 'contacts', 'sweep', 'fit'].map(options)];
  pairs.push(...names.filter(choices).map((name) => all(`Heptagon.Settings['${name}']`, choices(name))));
  for (const preset of choices('preset')) {
    heptagon.configure({ preset });
    pairs.push(result('settings'), result('experiment'));
  }
  heptagon.load(scene);
  heptagon.advance(60);
  const results = ['save', 'state', 'measure', 'collisions', 'link', 'csv', 'xyz', 'contacts'].map((name) => result(name));
  const sweep = result('sweep', { setting: '1.mass', values: [1], seconds: 0.1, results: [{ quantity: 'time', take: 'period' }] });
  heptagon.load({ ...scene, worksheet: { inputs: [{ name: '1.mass', from: 1, to: 2 }], results: [{ quantity: '1.x' }], questions: [{ text: 'Why?', answer: 1 }] } });
  return [...pairs, ...results, sweep, result('save'), result('fit', { x: [1, 2], y: [1, 3] })];
}

test('the declarations match the exports, the settings, the results and the messages', async (t) => {
  host.pages['/types.html'] = `<!doctype html><link rel="icon" href="data:,">
    <script>heard = []; onmessage = ({ data }) => heard.push(data)</script><iframe src="${servedPage}?paused"></iframe>`;
  const page = await blank();
  await page.goto(`${host.origin}/types.html`);
  await until(page, () => window.heard.length);
  const pairs = await page.frames()[1].evaluate(samples, TWO_CARTS);

  const tooFast = { version: 1, settings: { drumRadius: 0.1, gravity: 100, restitution: 1, friction: 0, drag: 0, rpm: 0 }, balls: [{ x: 0, y: 0.08, vy: -19.9 }] };
  const calls = [{ heptagon: 'seek', id: 1, args: [-1] }, { heptagon: 'load', id: 2, args: [tooFast] }, { heptagon: 'resume' }];
  await page.evaluate((calls) => calls.forEach((call) => frames[0].postMessage(call, '*')), calls);
  await until(page, () => window.heard.length === 5);
  const heard = await page.evaluate(() => window.heard);
  assert.deepEqual(heard.map(({ heptagon }) => heptagon), ['ready', 'error', 'result', 'result', 'halted']);
  pairs.push(['Heptagon.Call[]', calls], ['Heptagon.Message[]', heard]);

  const folder = mkdtempSync(`${tmpdir()}/heptagon-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const source = (value) => JSON.stringify(value, (_, part) => (part === undefined ? '<undefined>' : part)).replaceAll('"<undefined>"', 'undefined');
  writeFileSync(`${folder}/real.ts`, pairs.map(([type, value]) => `(${source(value)}) satisfies ${type};`).join('\n'));
  const program = ts.createProgram([`${root}www/heptagon.d.ts`, `${folder}/real.ts`], { strict: true, lib: ['lib.es5.d.ts'], types: [] });
  assert.deepEqual(ts.getPreEmitDiagnostics(program).map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')), []);
});

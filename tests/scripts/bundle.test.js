// Trunk's post-build hook, on a stand-in for the module and its glue.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { folderWith, root, run, script } from './support.js';

const IMPORT = '__wbg_log_0123456789abcdef';
/** A module that imports one function, `glue.IMPORT`, and calls it on starting. */
const MODULE = Buffer.from(`\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x02\x23\x01\x04glue\x1a${IMPORT}\0\0\x08\x01\0`, 'latin1');
const GLUE = `
  let calls = 0;
  const load = ({ module_or_path }) => WebAssembly.instantiate(module_or_path, { glue: { ${IMPORT}: () => calls++ } });
  const wasm_bindgen = Object.assign(load, { initSync() {}, start: () => queueMicrotask(window.started), calls: () => calls });`;

function bundle(t, profile, files = {}) {
  const folder = folderWith(t, { 'stage/index.html': '<p>Page</p>', 'stage/heptagon.js': GLUE, 'stage/heptagon_bg.wasm': MODULE, ...files });
  const stage = `${folder}/stage`;
  return { stage, ...run(folder, 'sh scripts/lib/bundle.sh', { TRUNK_PROFILE: profile, TRUNK_SOURCE_DIR: root, TRUNK_STAGING_DIR: stage }) };
}

const pageIn = ({ stage }) => readFileSync(`${stage}/index.html`, 'utf8');

test('a build is one file, whose script starts the module and publishes its exports', { timeout: 60_000 }, async (t) => {
  const built = bundle(t, 'release');
  assert.equal(built.status, 0, built.stderr);
  assert.deepEqual(readdirSync(built.stage), ['index.html']);
  const [, program] = pageIn(built).match(/^<p>Page<\/p><script type="module" id="program">([^]*)<\/script>\n$/);
  assert.ok(program.includes(GLUE));
  await new Promise((started, failed) => {
    Object.assign(globalThis, { window: { started }, document: { documentElement: { dataset: {} } } });
    import(`data:text/javascript,${encodeURIComponent(program)}`).catch(failed);
  });
  assert.deepEqual(Object.keys(window.heptagon), ['calls']);
  assert.equal(window.heptagon.calls(), 1);
});

test('one module gives one page, in either profile and without Node.js', (t) => {
  const page = pageIn(bundle(t, 'release'));
  assert.equal(pageIn(bundle(t, 'debug')), page);
  assert.equal(pageIn(bundle(t, 'release', { 'bin/node': script('exit 127'), 'bin/npm': script('exit 127') })), page);
});

for (const tool of ['gzip', 'base64', 'tr', 'cat']) {
  test(`the hook fails if ${tool} does`, (t) => assert.equal(bundle(t, 'debug', { [`bin/${tool}`]: script('exit 7') }).status, 7));
}

test('the hook fails on a module that is empty', (t) => {
  const { status, stderr } = bundle(t, 'release', { 'stage/heptagon_bg.wasm': '' });
  assert.notEqual(status, 0);
  assert.match(stderr, /WebAssembly/);
});

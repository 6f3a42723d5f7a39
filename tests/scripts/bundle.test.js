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

const BUILDS = [
  ['a development build', 'debug', {}, true],
  ['a release build', 'release', {}, false],
  ['a release build without a recent Node.js', 'release', { 'bin/node': script('echo v18.19.0') }, true],
];

for (const [build, profile, files, plain] of BUILDS) {
  test(`${build} is one file, whose script starts the module and publishes its exports`, { timeout: 60_000 }, async (t) => {
    const { stage, status, stderr } = bundle(t, profile, files);
    assert.equal(status, 0, stderr);
    assert.deepEqual(readdirSync(stage), ['index.html']);
    const [, program] = readFileSync(`${stage}/index.html`, 'utf8').match(/^<p>Page<\/p><script type="module" id="program">([^]*)<\/script>\n$/);
    assert.equal(program.includes(IMPORT), plain);
    await new Promise((started, failed) => {
      globalThis.window = { started };
      import(`data:text/javascript,${encodeURIComponent(`${program}// ${build}`)}`).catch(failed);
    });
    assert.deepEqual(Object.keys(window.heptagon), ['calls']);
    assert.equal(window.heptagon.calls(), 1);
  });
}

for (const tool of ['gzip', 'base64', 'tr', 'cat']) {
  test(`the hook fails if ${tool} does`, (t) => assert.equal(bundle(t, 'debug', { [`bin/${tool}`]: script('exit 7') }).status, 7));
}

test('the hook fails on a release module that is empty', (t) => {
  const { status, stderr } = bundle(t, 'release', { 'stage/heptagon_bg.wasm': '' });
  assert.notEqual(status, 0);
  assert.match(stderr, /WebAssembly/);
});

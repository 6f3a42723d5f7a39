// The order of `scripts/test` on a CI machine. Every tool is a stand-in that notes its call.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { folderWith, root, run, script } from './support.js';

const noted = (name, more = '') => [`bin/${name}`, script(`echo "${name} $*" >> calls; ${more}`)];
const PLAIN = ['cargo', 'cargo-nextest', 'rustfmt', 'npm', 'npx', 'shellcheck', 'actionlint', 'WebKitWebDriver', 'Xvfb'];

/** Runs every check in a copy of the scripts, where Trunk's `build` is a line of shell. */
function runAll(t, build) {
  const folder = folderWith(t, {
    'Cargo.toml': 'rust-version = "1"\n',
    'Cargo.lock': 'name = "wasm-bindgen"\nversion = "9"\n',
    'dist/index.html': '',
    ...Object.fromEntries([
      ...PLAIN.map((name) => noted(name)),
      ...['node', 'wasm-opt'].map((name) => noted(name, 'echo 999')),
      noted('rustc', 'if [ "$1" = --version ]; then echo 9; else echo .; fi'),
      noted('wasm-bindgen', 'echo wasm-bindgen 9'),
      noted('parallel', 'echo GNU parallel'),
      noted('trunk', `if [ "$1" = --version ]; then echo 9; else ${build}; fi`),
    ]),
  });
  cpSync(`${root}scripts`, `${folder}/scripts`, { recursive: true });
  const outcome = run(folder, `"${folder}/scripts/test"`, { CI: 'true', CHROMIUM: 'c', CHROMEDRIVER: 'd', FIREFOX: 'f' });
  return { ...outcome, calls: readFileSync(`${folder}/calls`, 'utf8').split('\n') };
}

test('the page is built beside the native tests, and is done before a browser starts', (t) => {
  // This build cannot end before the native tests have begun.
  const waits = 'for _ in $(seq 200); do grep -q nextest calls && break; sleep 0.1; done; sleep 0.3; echo built >> calls';
  const { status, stderr, calls } = runAll(t, waits);
  assert.equal(status, 0, stderr);
  const places = ['check-imports', 'tests/scripts', 'cargo fmt --check', 'nextest run', 'built', 'tests/cli', '--test exports', 'tests/browser'].map((words) => calls.findIndex((call) => call.includes(words)));
  assert.ok(places.every((place, index) => place > (places[index - 1] ?? -1)), calls.join('\n'));
});

test('a build that fails in the background fails the run, and is shown', (t) => {
  const { status, stderr, calls } = runAll(t, 'echo "no page today" >&2; exit 1');
  assert.match(stderr, /no page today/);
  assert.deepEqual([status, calls.some((call) => call.includes('tests/browser'))], [1, false]);
});

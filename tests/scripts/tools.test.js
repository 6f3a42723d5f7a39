// Tools are chosen by their version. The installers are stand-ins, so nothing is installed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { folderWith, run, script } from './support.js';

const prints = (text) => script(`echo "${text}"`);
const tools = (t, files, command) => run(folderWith(t, files), `. scripts/lib/tools.sh; ${command}`);

/** A conda client that installs one program, which prints `version`. Its fifth argument is the prefix. */
const conda = (name, version) => script(`mkdir -p "$5/bin"; printf '#!/bin/sh\\necho ${version}' > "$5/bin/${name}"; chmod +x "$5/bin/${name}"`);

test('versions are compared as numbers', (t) => {
  const CASES = [
    ['20', 'v18.20.4', false],
    ['20', 'v20.0.0', true],
    ['20', 'v100.1.0', true],
    ['121', 'wasm-opt version 108', false],
    ['121', 'wasm-opt version 121 (version_121)', true],
    ['0.21', 'trunk 0.9.2', false],
    ['1.89', 'rustc 1.100.0 (2027-01-01)', true],
    ['1', '', false],
  ];
  for (const [oldest, printed, enough] of CASES) assert.equal(tools(t, {}, `at_least ${oldest} echo "${printed}"`).status === 0, enough, printed);
});

for (const [name, need, old, recent, installed] of [
  ['node', 'need_node', 'v18.19.0', 'v20.1.0', 'v22.0.0'],
  ['wasm-opt', 'need_wasm_opt', 'version 108', 'version 121', 'version 123'],
]) {
  const chosen = (t, onPath) => tools(t, { [`bin/${name}`]: prints(onPath), 'bin/micromamba': conda(name, installed) }, `${need}; ${name}`).stdout.trim();
  test(`an old ${name} on PATH gives way to a new one`, (t) => assert.equal(chosen(t, old), installed));
  test(`a recent ${name} on PATH is used`, (t) => assert.equal(chosen(t, recent), recent));
}

test('a Node.js that is too old is not installed from apt', (t) => {
  const files = {
    'bin/node': prints('v18.19.0'),
    'bin/micromamba': script('exit 1'),
    'bin/sudo': script('"$@"'),
    'bin/apt-get': script('echo "apt-get $1" >&2'),
    'bin/apt-cache': prints('  Candidate: 18.19.0+dfsg-6'),
  };
  const { status, stderr } = tools(t, files, 'need_node');
  assert.equal(status, 1);
  assert.match(stderr, /Please install Node.js 20/);
  assert.doesNotMatch(stderr, /apt-get install/);
});

/** Ubuntu, whose apt has browsers only as snaps, and has installed those. */
const UBUNTU = {
  'bin/chromium': script('exec /snap/bin/chromium "$@"'),
  'bin/chromium-browser': script('exec /snap/bin/chromium "$@"'),
  'bin/google-chrome': script('exec /snap/bin/chromium "$@"'),
  'bin/firefox': script('exec /snap/bin/firefox "$@"'),
  'bin/firefox-esr': script('exec /snap/bin/firefox "$@"'),
  'bin/sudo': script('"$@"'),
  'bin/apt-get': script('echo "apt-get $1" >&2'),
  'bin/apt-cache': prints('  Candidate: 2:1snap1-0ubuntu2'),
  'bin/micromamba': conda('firefox', 'from conda'),
};

test('a snap is neither used nor installed', (t) => {
  const chromium = tools(t, UBUNTU, 'unset CHROMIUM; need_chromium');
  assert.equal(chromium.status, 1);
  assert.match(chromium.stderr, /Snaps.*will not do/);
  const firefox = tools(t, UBUNTU, 'unset FIREFOX; need_firefox; "$FIREFOX"');
  assert.equal(firefox.stdout.trim(), 'from conda');
  assert.doesNotMatch(chromium.stderr + firefox.stderr, /apt-get install/);
});

test('CHROMIUM is the browser that chromedriver is told to start', (t) => {
  const { stdout } = tools(t, UBUNTU, 'CHROMIUM="/my browser/chrome" CHROMEDRIVER=/my/driver; need_chromium; webdriver_settings');
  const { binary, args } = JSON.parse(stdout)['goog:chromeOptions'];
  assert.deepEqual([binary, args.includes('--disable-quic')], ['/my browser/chrome', true]);
});

// Which native test files `scripts/test quick` runs.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { folderWith, root, run } from './support.js';

const words = (folder, command) => run(folder, `. scripts/lib/quick-tests.sh; cd "${folder}"; ${command}`).stdout.trim().split(/\s+/);

test('a new file is quick, even if its name is part of a slow one’s', (t) => {
  const files = ['physics', 'physics_new', 'random', 'support/helper'].map((name) => [`tests/${name}.rs`, '']);
  assert.deepEqual(words(folderWith(t, Object.fromEntries(files)), 'quick_test_options'), ['--test=physics_new', '--test=random']);
});

test('every file that is listed as slow exists', (t) => {
  for (const name of words(folderWith(t, {}), 'echo "$SLOW_TESTS"')) assert.ok(existsSync(`${root}tests/${name}.rs`), name);
});

// The page that `scripts/bench compare` compares with, in a repository whose build only copies a file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { folderWith, run, script } from './support.js';

const BUILD = script('cd "$(dirname "$0")/.." && echo building && mkdir dist && cp source dist/index.html');

/** Runs `command` in a new repository with two commits, whose pages read "old" and "new". */
function inRepository(t, command, build = BUILD) {
  const folder = folderWith(t, { 'repository/scripts/build': build, 'repository/source': 'old' });
  const commit = 'git add . && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm change';
  const history = `git init -q && ${commit} && printf new > source && ${commit}`;
  return run(folder, `. scripts/lib/tools.sh; . scripts/lib/other-build.sh; cd "${folder}/repository"; ${history}; ${command}`);
}

test('a file is taken as it is', (t) => assert.equal(inRepository(t, 'page_of source').stdout, 'source\n'));

test('a commit is built from its own files, and only once', (t) => {
  const { stdout, stderr } = inRepository(t, 'cat "$(page_of HEAD~)" "$(page_of HEAD)" "$(page_of HEAD~)"');
  assert.equal(stdout, 'oldnewold');
  assert.equal(stderr.match(/^building$/gm).length, 2);
});

test('the last release is the latest tag that starts with v', (t) => {
  assert.equal(inRepository(t, 'git tag v1.1 HEAD~; git tag draft; last_release').stdout, 'v1.1\n');
});

test('what is neither a file nor a commit is refused by name', (t) => {
  const { status, stderr } = inRepository(t, 'page_of missing.html');
  assert.equal(status, 1);
  assert.match(stderr, /missing.html is neither/);
});

test('a build that fails gives no page', (t) => {
  const { status, stdout, stderr } = inRepository(t, 'page_of HEAD', script('exit 3'));
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /could not be built/);
});

// `cargo install`, from outside the checkout and with none of the page's tools. Heptagon is not optimised, to keep it quick.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { folderWith, root } from '../scripts/support.js';
import { outputOf } from './support.js';

const OF_THE_PAGE = /^(trunk|node|nodejs|npm|npx|wasm-.*|chrom.*|google-chrome.*|firefox.*|WebKit.*)$/;

/** Fills `bin` with links to all that is on PATH, but for the page's tools. */
function linkOtherTools(bin) {
  const names = new Set();
  mkdirSync(bin);
  for (const folder of process.env.PATH.split(delimiter).filter(existsSync)) {
    for (const name of readdirSync(folder).filter((name) => !names.has(name) && !OF_THE_PAGE.test(name))) {
      names.add(name);
      symlinkSync(join(folder, name), join(bin, name));
    }
  }
}

test('cargo install', async (t) => {
  const cwd = folderWith(t, {});
  linkOtherTools(join(cwd, 'bin'));
  const env = { ...process.env, PATH: join(cwd, 'bin'), CARGO_TARGET_DIR: join(cwd, 'target'), CARGO_PROFILE_TESTING_OPT_LEVEL: '0', CARGO_INCREMENTAL: '0' };
  const call = (command, ...words) => execFileSync(command, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  // The other crates are compiled already. This one comes from another place, so Cargo compiles it afresh.
  for (const part of ['.fingerprint', 'build', 'deps']) {
    cpSync(`${root}target/testing/${part}`, join(cwd, 'target/testing', part), { recursive: true, preserveTimestamps: true, filter: (path) => !/^(lib)?heptagon-/.test(basename(path)) });
  }
  assert.throws(() => call('sh', '-c', 'command -v node || command -v trunk'));

  function assertInstalls(name, ...source) {
    call('cargo', 'install', '--profile', 'testing', '--locked', '--root', name, ...source);
    for (const words of ['run chaos --frames 5', 'sweep drop --seeds 2 --seconds 0.1 --jobs 1']) {
      assert.equal(call(join(cwd, name, 'bin/heptagon'), ...words.split(' ')), outputOf(words));
    }
  }

  await t.test('from the packaged crate', () => {
    call('cargo', 'package', '--manifest-path', `${root}Cargo.toml`, '--no-verify', '--allow-dirty');
    const crate = readdirSync(join(cwd, 'target/package')).find((name) => name.endsWith('.crate'));
    call('tar', '-xzf', `target/package/${crate}`);
    assertInstalls('packaged', '--path', basename(crate, '.crate'));

    const bare = spawnSync('cargo', ['install', '--profile', 'testing', '--locked', '--root', 'bare', '--path', basename(crate, '.crate'), '--no-default-features'], { cwd, env, encoding: 'utf8' });
    assert.match(bare.stderr, /requires the features: `cli`/);
    assert.ok(!existsSync(join(cwd, 'bare/bin/heptagon')));
  });

  await t.test('from a local git URL', () => {
    // A repository of the working tree, so that what is not committed yet is tested too.
    const repository = join(cwd, basename(cwd));
    const files = call('git', '-C', root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
    for (const file of files.filter((file) => file && existsSync(root + file))) cpSync(root + file, join(repository, file));
    const git = (...words) => call('git', '-C', repository, '-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false', ...words);
    [['init'], ['add', '--all'], ['commit', '--message', 'All']].forEach((words) => git(...words));
    t.after(() => forgetClones(basename(repository)));
    assertInstalls('cloned', '--git', pathToFileURL(repository).href);
  });
});

/** Cargo keeps a copy of each repository that it has fetched, under its `name` and a hash. */
function forgetClones(name) {
  const kept = ['db', 'checkouts'].map((part) => join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'git', part));
  for (const folder of kept.filter(existsSync)) {
    for (const clone of readdirSync(folder).filter((clone) => clone.startsWith(`${name}-`))) rmSync(join(folder, clone), { recursive: true });
  }
}

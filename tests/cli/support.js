// Runs the native program, which `cargo build --profile testing` builds.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, root } from '../scripts/support.js';

export const program = `${root}target/testing/heptagon`;
export const fixture = (name) => `${root}tests/fixtures/${name}`;

/** Arguments are a list, or words with spaces between. */
const listed = (words) => (Array.isArray(words) ? words : words.split(' '));

export const heptagon = (words, options = {}) => spawnSync(program, listed(words), { encoding: 'utf8', maxBuffer: 1 << 28, timeout: 120_000, ...options });

/** Standard output, of a command that must succeed. */
export function outputOf(words, options) {
  const { status, stdout, stderr } = heptagon(words, options);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** What `heptagon run` prints. */
export const summary = (words, options) => JSON.parse(outputOf(['run', ...listed(words)], options));

/** A folder with some `files`, in which the program is run. */
export function desk(t, files = {}) {
  const cwd = folderWith(t, files);
  return {
    cwd,
    path: (name) => join(cwd, name),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    heptagon: (words) => heptagon(words, { cwd }),
    outputOf: (words) => outputOf(words, { cwd }),
    /** A line for the shell, in which `heptagon` is the program. */
    shell: (line) => spawnSync('bash', ['-c', line], { cwd, encoding: 'utf8', timeout: 120_000, env: { ...process.env, PATH: `${root}target/testing:${process.env.PATH}` } }),
    /** Starts the program, and ends it with the test. */
    start(words) {
      const child = spawn(program, listed(words), { cwd });
      t.after(() => child.kill('SIGKILL'));
      return child;
    },
  };
}

export function assertRefused({ status, stdout, stderr }, reason) {
  assert.match(stderr, reason);
  assert.deepEqual([status, stdout], [2, ''], stderr);
}

export const lines = (text) => text.split(/\r?\n/).filter(Boolean);

/** A line's cells. */
export const cells = (line) => [...`${line},`.matchAll(/"((?:[^"]|"")*)",|([^,]*),/g)].map(([, quoted, plain]) => plain ?? quoted.replaceAll('""', '"'));

/** A study's rows as objects, in the order of their runs. */
export function rowsOf(csv) {
  const [titles, ...rows] = lines(csv).map(cells);
  for (const row of rows) assert.equal(row.length, titles.length);
  return rows.map((row) => Object.fromEntries(titles.map((title, index) => [title, row[index]]))).sort((a, b) => a.run - b.run);
}

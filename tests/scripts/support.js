// Runs the shell scripts among stand-ins for the tools that they call.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../', import.meta.url));

/** A folder that holds `files`, all executable, until the test ends. */
export function folderWith(t, files) {
  const folder = mkdtempSync(join(tmpdir(), 'heptagon-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o755 });
  }
  return folder;
}

export const script = (body) => `#!/bin/sh\n${body}\n`;

/** Runs a command with the folder's `bin` first on PATH, and its `cache` as the user's. */
export function run(folder, command, variables = {}) {
  const env = { ...process.env, PATH: `${folder}/bin:${process.env.PATH}`, XDG_CACHE_HOME: `${folder}/cache`, ...variables };
  return spawnSync('sh', ['-euc', command], { cwd: root, env, encoding: 'utf8' });
}

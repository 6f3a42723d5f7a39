// The presets' names. This runs in Node.js.
import { readFile } from 'node:fs/promises';
import { root } from '../scripts/lib/browser.js';

/** They are read from the page's published types. */
export async function presetNames() {
  const names = (await readFile(`${root}www/heptagon.d.ts`, 'utf8')).match(/type Preset =([^;]*);/)?.[1].match(/(?<=')\w+(?=')/g);
  if (!names) throw new Error('www/heptagon.d.ts does not list the presets in a type called Preset.');
  return names;
}

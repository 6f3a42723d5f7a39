// Fails if files under src import each other in a circle, and prints the circles.
import { readdirSync, readFileSync } from 'node:fs';
import { circles, importGraph } from './imports.js';

const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.rs'));
const sources = Object.fromEntries(files.map((file) => [file.replaceAll('\\', '/'), readFileSync(`src/${file}`, 'utf8')]));
const found = circles(importGraph(sources));

if (found.length > 0) {
  console.error(['These files under src import each other in a circle:', ...found].join('\n  '));
  process.exitCode = 1;
} else {
  console.log(`No circle among ${files.length} files.`);
}

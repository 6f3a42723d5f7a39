// The release build's last step: turns Trunk's output, in the folder that is named, into the smallest index.html.
import { readFileSync, writeFileSync } from 'node:fs';
import { buildSync, transformSync } from 'esbuild';
import { minify } from 'html-minifier-terser';
import { compress } from 'lzma1';

/** The oldest browsers that run the page. The minifier writes nothing that they lack. */
const target = ['chrome111', 'firefox121', 'safari16.4'];

/** Its dictionary, 2 MB, holds the whole module. A higher level only makes the page set aside more memory. */
const LZMA_LEVEL = 5;

/**
 * wasm-bindgen puts a hash in the name of each function that crosses between the glue and the module, and hashes
 * do not compress. This numbers the functions instead. Each name keeps its length, so no offset in the module moves.
 * @param {Buffer<ArrayBuffer>} module
 * @param {string} glue
 */
function withoutHashes(module, glue) {
  const compiled = new WebAssembly.Module(module);
  const names = [...WebAssembly.Module.imports(compiled), ...WebAssembly.Module.exports(compiled)].map(({ name }) => name);
  // Longest first, since one name may begin with another.
  const hashed = names.filter((name) => /^\w*[0-9a-f]{16}\w*$/.test(name)).sort((a, b) => b.length - a.length);
  const numbered = new Map(names.map((name, i) => [name, i.toString(36).padStart(name.length, '_')]));
  const pattern = new RegExp(hashed.join('|'), 'g');
  const rename = (/** @type {string} */ text) => text.replace(pattern, (name) => numbered.get(name) ?? name);
  return { module: Buffer.from(rename(module.toString('latin1')), 'latin1'), glue: rename(glue) };
}

/**
 * @param {Buffer} module
 * @param {string} glue
 */
function program(module, glue) {
  const packed = Buffer.from(compress(module, LZMA_LEVEL)).toString('base64');
  const loader = ['www/unpack-lzma.js', 'www/loader.js'].map((file) => readFileSync(file, 'utf8'));
  const contents = [glue, `const packedModule = "${packed}";`, ...loader].join('\n');
  const banner = { js: `/* The LZMA decoder is the package lzma1.\n${readFileSync('node_modules/lzma1/LICENSE', 'utf8')}*/` };
  const { outputFiles } = buildSync({ stdin: { contents, resolveDir: 'www' }, bundle: true, format: 'esm', minify: true, target, banner, write: false });
  return outputFiles[0].text;
}

/** @param {string} html */
function markup(html) {
  return minify(html, {
    collapseWhitespace: true,
    removeComments: true,
    removeAttributeQuotes: true,
    minifyCSS: (css, place) => (place ? css : transformSync(css, { loader: 'css', minify: true, target }).code),
  });
}

const stage = process.argv[2];
const { module, glue } = withoutHashes(readFileSync(`${stage}/heptagon_bg.wasm`), readFileSync(`${stage}/heptagon.js`, 'utf8'));
const page = await markup(readFileSync(`${stage}/index.html`, 'utf8'));
writeFileSync(`${stage}/index.html`, `${page}<script type="module" id="program">${program(module, glue)}</script>\n`);

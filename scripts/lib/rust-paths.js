// Finds the paths that a Rust file names, in `use` declarations and inline.

/**
 * @typedef {object} Path
 * @property {string[]} segments `crate::a::B` is `['crate', 'a', 'B']`. A glob ends in `*`.
 * @property {string[]} within The inline modules around it, outermost first.
 * @property {number} line
 * @property {string} [binds] The name that a `use` gives it.
 */

/** Each of these is one token, so that nothing in a line comment or a literal is taken for code. */
const TOKEN = new RegExp(
  [
    /\/\/.*/, // line comment
    /\/\*/, // start of a block comment
    /[bc]?r(#*)"[^]*?"\1/, // raw string
    /"(?:\\[^]|[^"\\])*"/, // string
    /'(?:\\.|[^'\\])'/, // character, as against a lifetime
    /(?:r#)?\w+|::|\S/,
  ].map((pattern) => pattern.source).join('|'),
  'g',
);

/**
 * The offset just past a block comment, which in Rust may hold others.
 * @param {string} source
 * @param {number} start
 */
function endOfComment(source, start) {
  let depth = 0;
  for (const mark of source.slice(start).matchAll(/\/\*|\*\//g)) {
    depth += mark[0] === '/*' ? 1 : -1;
    if (depth === 0) return start + mark.index + 2;
  }
  return source.length;
}

/** @param {string} source */
function tokenise(source) {
  const pattern = new RegExp(TOKEN);
  const tokens = [];
  let [line, counted] = [1, 0];
  for (let match; (match = pattern.exec(source)); ) {
    for (; counted < match.index; counted++) if (source[counted] === '\n') line++;
    if (match[0] === '/*') pattern.lastIndex = endOfComment(source, match.index);
    else if (!match[0].startsWith('//')) tokens.push({ text: match[0].replace(/^r#(?=\w)/, ''), line });
  }
  return tokens;
}

/** @param {string} text */
const isName = (text) => /^[A-Za-z_]\w*$/.test(text);

/**
 * @param {string} source
 * @returns {Path[]}
 */
export function pathsIn(source) {
  const tokens = tokenise(source);
  /** @type {Path[]} */
  const paths = [];
  /** @type {string[]} One for each open brace: the module that it opens, or ''. */
  const braces = [];
  let at = 0;

  const peek = (ahead = 0) => tokens[at + ahead]?.text ?? '';
  const take = (/** @type {string} */ text) => peek() === text && ++at > 0;
  /** @param {string[]} segments @param {string} [binds] */
  const add = (segments, binds) => paths.push({ segments, binds, within: braces.filter(Boolean), line: tokens[at - 1].line });

  /** @param {string[]} prefix */
  function readUseTree(prefix) {
    if (take('{')) {
      while (at < tokens.length && !take('}')) if (!take(',')) readUseTree(prefix);
      return;
    }
    const name = tokens[at++].text;
    const segments = name === 'self' && prefix.length > 0 ? prefix : [...prefix, name];
    if (name === '::' || take('::')) readUseTree(segments);
    else add(segments, take('as') ? tokens[at++].text : segments.at(-1));
  }

  function readInlinePath() {
    const segments = [tokens[at++].text];
    for (; peek() === '::' && isName(peek(1)); at += 2) segments.push(peek(1));
    // The last segment is an item, even if a module has its name.
    if (segments.length > 1) add(segments.slice(0, -1));
  }

  while (at < tokens.length) {
    if (peek() === 'pub' && peek(1) === '(' && peek(2) === 'in') {
      while (at < tokens.length && !take(')')) at++; // A visibility imports nothing.
    } else if (peek() === 'mod' && peek(2) === '{') {
      braces.push(peek(1));
      at += 3;
    } else if (take('use')) readUseTree([]);
    else if (take('{')) braces.push('');
    else if (take('}')) braces.pop();
    else if (isName(peek()) && peek(1) === '::' && peek(-1) !== '::') readInlinePath();
    else at++;
  }
  return paths;
}

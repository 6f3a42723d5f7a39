// The check for circular imports, on made-up crates.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circles, importGraph } from '../../scripts/lib/imports.js';

const CRATE = { 'lib.rs': '', 'a/mod.rs': '', 'a/b.rs': '', 'a/c.rs': '', 'a/c/d.rs': '', 'e.rs': '' };

const CASES = [
  ['a bare mod', 'a/mod.rs', 'mod b; pub mod c;', []],
  ['a re-export from a child', 'a/mod.rs', 'mod b; pub use b::B; pub(crate) use self::c::*;', ['a/b.rs', 'a/c.rs']],
  ['an inline path to a child', 'a/mod.rs', 'fn f() { c::d::g::<u8>(); }', ['a/c/d.rs']],
  ['an item of the parent', 'a/b.rs', 'use super::A;', ['a/mod.rs']],
  ['a sibling, without the parent', 'a/b.rs', 'use super::c::C;', ['a/c.rs']],
  ['two levels up', 'a/c/d.rs', 'use super::super::b;', ['a/b.rs']],
  ['an item of the root', 'a/b.rs', 'use crate::Root;', ['lib.rs']],
  ['nested groups', 'e.rs', 'use crate::{a::{b::B as X, c::{self, d::{D, E},}}};', ['a/b.rs', 'a/c.rs', 'a/c/d.rs']],
  ['a path in a macro', 'e.rs', 'macro_rules! m { () => { $crate::a::b::f() } }', ['a/b.rs']],
  ['a path through a renamed module', 'e.rs', 'use crate::a as z; fn f(_: z::b::B) {}', ['a/mod.rs', 'a/b.rs']],
  ['a path through a glob', 'e.rs', 'use crate::a::*; fn f(_: b::B) {}', ['a/mod.rs', 'a/b.rs']],
  ['a function named as a module is', 'e.rs', 'fn f() { crate::a::b(); }', ['a/mod.rs']],
  ['super in an inline module', 'a/b.rs', 'mod tests { use super::*; fn f() {} use super::super::c; }', ['a/c.rs']],
  ['super after an inline module', 'a/b.rs', "mod m { const C: char = '{'; } use super::A;", ['a/mod.rs']],
  ['code between lifetimes', 'a/b.rs', "fn f<'a>(_: crate::e::E<'a>) {}", ['e.rs']],
  ['other crates', 'a/mod.rs', 'use std::b::B; use ::c::C; fn f() { other::b::g(); }', []],
  ['a visibility', 'a/b.rs', 'pub(in crate::a) fn f() {} pub(super) fn g() {}', []],
  ['comments', 'a/b.rs', '/// [`crate::e::E`]\n/* /* */ use crate::e; */', []],
  ['strings', 'a/b.rs', 'f("\\" crate::e::E", r#"" crate::e::E"#, \'"\', "crate::e::E");', []],
];

for (const [what, file, source, expected] of CASES) {
  test(`${what} imports ${expected.join(', ') || 'nothing'}`, () => {
    assert.deepEqual([...importGraph({ ...CRATE, [file]: source }).get(file).keys()], expected);
  });
}

test('a circle through a re-export is reported with its lines', () => {
  const sources = { ...CRATE, 'a/mod.rs': 'mod b;\npub use b::B;', 'a/b.rs': '\n\nfn f() { crate::e::g() }', 'e.rs': 'use crate::a::B;' };
  assert.deepEqual(circles(importGraph(sources)), ['a/b.rs:3 -> e.rs:1 -> a/mod.rs:2 -> a/b.rs']);
});

test('two routes to one file are no circle', () => {
  const sources = { ...CRATE, 'a/mod.rs': 'use b::B; use c::C;', 'a/b.rs': 'use crate::e::E;', 'a/c.rs': 'use crate::e::E;' };
  assert.deepEqual(circles(importGraph(sources)), []);
});

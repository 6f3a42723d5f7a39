// A study's file after seeded mutations. docs/fuzzing.md says how to run it for longer.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertRefused, desk, outputOf } from './support.js';

const CASES = 60 * Number(process.env.HEPTAGON_FUZZ ?? 1);
const STUDY = 'sweep drop --vary gravity=1,2,3 --seconds 0.05 --jobs 1';
const MARKS = ['"', '""', ',', ';', ' ', '\n', '\r\n', '\r', '\0', '\xff', '\xef\xbb\xbf', '0', '-1', '1e999', '18446744073709551616'];

/** A `text` of bytes after the one mutation that a `seed` gives. */
function mutated(text, seed) {
  const digest = createHash('sha256').update(seed).digest();
  const pick = (which, count) => digest.readUInt32BE(4 * which) % count;
  const lines = text.split(/(?<=\n)/);
  const [at, line] = [pick(0, text.length + 1), pick(1, lines.length)];
  const [before, after] = [text.slice(0, at), text.slice(at)];
  const mark = MARKS[pick(2, MARKS.length)];
  const outcomes = [
    before,
    before + after.slice(1 + pick(2, 40)),
    before + mark + after,
    before + mark.repeat(100_000) + after,
    before + String.fromCharCode(pick(2, 256)) + after.slice(1),
    text + mark,
    text + lines[line],
    lines.filter((_, index) => index !== line).join(''),
    lines.map((it, index) => (index === line ? it.replace(/^\w+/, mark) : it)).join(''),
    text.replaceAll('\n', '\r\n'),
  ];
  return outcomes[pick(3, outcomes.length)];
}

test('a study’s file is refused and left as it is, or is completed once and for all', (t) => {
  const [here, whole] = [desk(t), Buffer.from(outputOf(STUDY)).toString('latin1')];
  const contents = () => readFileSync(here.path('study.csv'), 'latin1');
  let accepted = 0;
  for (let index = 0; index < CASES; index++) {
    const text = mutated(mutated(whole, `first ${index}`), `second ${index}`);
    writeFileSync(here.path('study.csv'), text, 'latin1');
    const outcome = here.heptagon(`${STUDY} --out study.csv`);
    if (outcome.status === 0) {
      const completed = contents();
      const again = here.heptagon(`${STUDY} --out study.csv`);
      assert.match(again.stderr, /Runs to make: 0\. Done before: 3\./, `case ${index}: ${again.stderr}`);
      assert.equal(contents(), completed, `case ${index}`);
      accepted++;
    } else {
      assertRefused(outcome, /The file was left as it is\.\n$/);
      assert.equal(contents(), text, `case ${index}`);
    }
  }
  t.diagnostic(`study files: ${CASES} cases, ${accepted} accepted`);
  assert.ok(accepted > CASES / 10 && accepted < CASES * 0.9, `${accepted} accepted`);
});

// `heptagon sweep`: its rows, its shards, and its file through kills and strangers.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { assertRefused, cells, desk, heptagon, lines, outputOf, rowsOf, summary } from './support.js';

const STUDY = 'sweep classic --vary rpm=2,4,8 --vary balls=5,10 --seeds 2 --seconds 0.5 --settle 0.1 --result kinetic:mean';
const whole = outputOf(`${STUDY} --jobs 1`);
const [header, ...wholeLines] = lines(whole);
const column = (csv, title) => rowsOf(csv).map((row) => row[title]);
const joined = (...some) => some.map((line) => `${line}\n`).join('');

test('there is a row for each combination and seed, whatever the number of jobs', () => {
  const expected = [1, 2].flatMap((seed) => [2, 4, 8].flatMap((rpm) => [5, 10].map((balls) => `${rpm} ${balls} ${seed}`)));
  assert.deepEqual(rowsOf(whole).map(({ rpm, balls, seed }) => `${rpm} ${balls} ${seed}`).sort(), expected.sort());
  assert.deepEqual(cells(header).slice(0, 5), ['run', 'rpm', 'balls', 'seed', 'kinetic:mean']);
  assert.deepEqual(rowsOf(outputOf(`${STUDY} --jobs 5`)), rowsOf(whole));
});

test('a row’s inputs, and its link, each give its hash again', () => {
  for (const { rpm, balls, seed, frames, link, hash, version } of rowsOf(whole)) {
    const again = summary(`classic --set rpm=${rpm} --set balls=${balls} --set seed=${seed} --frames ${frames}`);
    assert.deepEqual([again.hash, again.version, summary([link, '--frames', frames]).hash], [hash, version, hash]);
  }
});

test('the link of a scene that is too large for one holds what was changed', (t) => {
  const balls = Array.from({ length: 441 }, (_, index) => ({ x: (index % 21) / 10 - 1, y: Math.floor(index / 21) / 10 - 1, radius: 0.04 }));
  const here = desk(t, { 'large.json': JSON.stringify({ version: 1, balls }) });
  for (const { link, hash } of rowsOf(here.outputOf('sweep large.json --set gravity=3 --vary 2.vx=1;2 --seconds 0.1'))) {
    assert.match(link, /^\?gravity=3&2.vx=[12]$/);
    assert.equal(summary([`large.json${link}`, '--seconds', '0.1'], { cwd: here.cwd }).hash, hash);
  }
});

test('readings have columns, even those that only some runs have, and agree with theory', () => {
  const [slides, rolls] = rowsOf(outputOf('sweep roll --vary friction=0.01,0.9 --seconds 2'));
  assert.deepEqual([slides['readings.rollingAcceleration'], rolls['readings.slidingAcceleration']], ['', '']);
  for (const [row, title] of [[slides, 'readings.slidingAcceleration'], [rolls, 'readings.rollingAcceleration']]) {
    assert.ok(Math.abs(row[title] / row[`${title}.predicted`] - 1) < 0.02, title);
  }
  assert.equal(lines(outputOf('sweep roll --vary friction=0.01,0.9 --seconds 2 --shard 1/2'))[0], lines(outputOf('sweep roll --vary friction=0.01,0.9 --seconds 2 --shard 2/2'))[0]);
});

test('values can be typed in the page’s ways, and a comma between two whole numbers parts them', () => {
  for (const [typed, values, note = /^$/] of [
    ['friction=0.1,0.2', '0.1 0.2'],
    [' Friction = 0,1; 0,2', '0.1 0.2'],
    ['friction=0.1 to 0.3 step 0.1', '0.1 0.2 0.3'],
    ['friction=1/4, 1/2', '0.25 0.5'],
    ['friction=1,2', '1 2'],
    ['friction=0,5', '0.5'],
    ['friction=0,2;', '0.2'],
    ['friction=0,2', '0 2', /read as two values/],
  ]) {
    const { stdout, stderr } = heptagon(['sweep', 'classic', '--vary', typed, '--seconds', '50 ms', '--quiet']);
    assert.equal(column(stdout, 'friction').join(' '), values, typed);
    assert.match(stderr, note);
  }
});

test('a bad name or value is refused before a file is made', (t) => {
  const here = desk(t);
  for (const [words, reason] of [
    ['--vary rmp=1,2,3', /rmp/],
    ['--vary rpm=1,2,999', /rpm must be .*999/],
    ['--vary rpm=', /values must be a list/],
    ['--vary rpm=1,2,3 --vary RPM=4', /rpm is varied twice/],
    ['--vary friction=0,1,0,2', /“0” twice. For decimal commas/],
    ['--vary theme=dark,light', /theme/],
    ['--vary ballRadius=0.1,0.2,2', /cannot start/],
    ['--vary 30.mass=1,2,3', /no ball 30/],
    ['--vary rpm=1,2,3 --seeds 400000', /up to 1,?000,?000 runs/],
    ['--seeds 0', /seeds must be/],
    ['--seconds 1 --settle 1', /settle must be/],
    ['--result kinetic:median', /take must be/],
    ['--result warmth:mean', /warmth/],
    ['--jobs 0', /jobs must be/],
    ...['0/4', '5/4', '2', '1/0', 'a/b'].map((shard) => [`--shard ${shard}`, /K from 1 to N/]),
  ]) {
    assertRefused(here.heptagon(`sweep classic ${words} --out a.csv`), reason);
    assert.ok(!existsSync(here.path('a.csv')));
  }
});

test('a run that cannot start, halts or is soft is a row that says so, and is not made again', (t) => {
  const here = desk(t);
  for (const [words, title, reason, marked] of [
    ['--vary balls=2,200 --vary ballRadius=0.05,0.5', 'failed', /ballRadius/, [false, false, false, true]],
    ['--set balls=1 --set drumRadius=0.1 --vary 1.appliedX=0;1e6', 'halted', /speed limit/, [false, true]],
    ['--vary balls=2,3000', 'softness', /overlap/, [false, true]],
  ]) {
    const command = `sweep classic ${words} --seconds 0.1 --out ${title}.csv`;
    assert.match(here.heptagon(command).stderr, new RegExp(`1 of ${marked.length} .* ${title}`));
    const csv = here.read(`${title}.csv`);
    assert.deepEqual(column(csv, title).map(Boolean), marked);
    assert.match(column(csv, title).at(-1), reason);
    here.outputOf(command);
    assert.equal(here.read(`${title}.csv`), csv);
  }
  assert.match(column(outputOf('sweep classic --seconds 0.05 --result 1.y:period'), 'notes')[0], /^1.y:period: \w/);
});

test('the shards’ rows under GNU parallel are those of one whole run, and their joined files are a finished study', (t) => {
  const here = desk(t);
  const { status, stderr } = here.shell(`HOME=$PWD parallel --will-cite heptagon ${STUDY} --jobs 1 --shard {}/5 --out part{}.csv ::: $(seq 5) && cat part?.csv > all.csv`);
  assert.equal(status, 0, stderr);
  const parts = [1, 2, 3, 4, 5].map((number) => lines(here.read(`part${number}.csv`)));
  assert.deepEqual(parts.map((part) => part.shift()), Array(5).fill(header));
  assert.deepEqual(parts.flat().sort(), wholeLines.toSorted());
  assert.deepEqual(parts.map((part) => part.length).sort(), [2, 2, 2, 3, 3]);
  const before = here.read('all.csv');
  assert.match(here.heptagon(`${STUDY} --out all.csv`).stderr, /Runs to make: 0. Done before: 12/);
  assert.equal(here.read('all.csv'), before);
});

test('no shard gets all the runs of one value, and one with no runs has only a header', () => {
  assert.deepEqual(new Set(column(outputOf(`${STUDY} --shard 1/2`), 'balls')), new Set(['5', '10']));
  assert.equal(outputOf(`${STUDY} --shard 13/20`), joined(header));
});

test('a sweep that is killed goes on where it stopped, and a second one cannot join it meanwhile', async (t) => {
  const here = desk(t);
  const command = 'sweep classic --seeds 40 --seconds 1 --jobs 2 --out a.csv';
  const child = here.start(command);
  while (!existsSync(here.path('a.csv')) || lines(here.read('a.csv')).length < 3) await pause(1);
  child.kill('SIGSTOP');
  assertRefused(here.heptagon(command), /being written by another sweep/);
  child.kill('SIGKILL');
  await once(child, 'exit');
  const kept = here.read('a.csv').replace(/[^\n]*$/, '');
  const done = lines(kept).length - 1;
  assert.ok(done < 40, 'it had ended before the kill');
  assert.match(here.heptagon(command).stderr, new RegExp(`Runs to make: ${40 - done}. Done before: ${done}`));
  assert.ok(here.read('a.csv').startsWith(kept));
  assert.deepEqual(rowsOf(here.read('a.csv')), rowsOf(outputOf(command.replace(' --out a.csv', ''))));
});

test('a file that is cut at any place is completed', (t) => {
  const here = desk(t);
  const command = 'sweep classic --vary balls=1,2,200 --vary ballRadius=0.01,0.5 --seconds 0.05 --jobs 1';
  const unix = outputOf(command);
  assert.match(unix, /,"[^"]+",/, 'it has a quoted cell');
  for (const csv of [unix, unix.replaceAll('\n', '\r\n')]) {
    const [headerEnd, bytes] = [csv.indexOf('\n') + 1, Buffer.from(csv)];
    const nearEnds = [headerEnd, bytes.length].flatMap((end) => Array.from({ length: 26 }, (_, back) => end - back));
    for (const length of [0, 1, headerEnd + 1, bytes.lastIndexOf('"') - 3, ...nearEnds]) {
      writeFileSync(here.path('a.csv'), bytes.subarray(0, length));
      here.outputOf(`${command} --out a.csv`);
      assert.equal(here.read('a.csv').replaceAll('\r', ''), unix, `${length} of ${bytes.length} bytes`);
    }
  }
});

test('a disk that fills leaves whole rows, and the sweep goes on once there is room', (t) => {
  const here = desk(t);
  const { status, stderr } = here.shell(`trap '' XFSZ; ulimit -f 3; heptagon ${STUDY} --jobs 1 --out a.csv`);
  assert.match(stderr, /“a.csv” could not be written: File too large/);
  const kept = lines(here.read('a.csv')).length - 1;
  assert.deepEqual([status, kept > 0, here.read('a.csv')], [1, true, joined(header, ...wholeLines.slice(0, kept))]);
  here.outputOf(`${STUDY} --jobs 1 --out a.csv`);
  assert.equal(here.read('a.csv'), whole);
});

test('a file that a spreadsheet has sorted, quoted and saved again is completed, and its rows stay', (t) => {
  const quoted = (line) => cells(line).map((cell) => (Number.isNaN(Number(cell)) ? `"${cell}"` : cell)).join();
  const saved = `\ufeff${joined(...[header, ...wholeLines.slice(4).reverse()].map(quoted), ',,,').replaceAll('\n', '\r\n')}`;
  const here = desk(t, { 'a.csv': saved });
  here.outputOf(`${STUDY} --jobs 1 --out a.csv`);
  assert.equal(here.read('a.csv'), saved + joined(...wholeLines.slice(0, 4)).replaceAll('\n', '\r\n'));
});

test('one study is known under other spellings, and from any of its shards', (t) => {
  const here = desk(t, { 'scene.json': '{ "version": 1, "title": "Mine" }' });
  here.outputOf(`${STUDY} --shard 2/3 --out a.csv`);
  here.outputOf('sweep scene.json --set gravity=9,81 --vary RPM=2.0;4;8 --vary balls=5,10 --seeds 2 --seconds 1/2 --settle 100ms --result Kinetic:Mean --out a.csv');
  assert.deepEqual(rowsOf(here.read('a.csv')), rowsOf(whole));
});

test('a ball that keeps its height as it grows makes another study than one that keeps its centre', (t) => {
  const here = desk(t, { 'ball.json': '{ "version": 1, "balls": [{ "x": 0, "y": 0, "radius": 0.25 }], "settings": { "shape": "round" } }' });
  const command = 'sweep ball.json --vary 1.radius=0.25,0.5 --seconds 0.1';
  const [byCentre, byHeight] = [command, `${command} --set 1.height=2.75`].map((words) => column(here.outputOf(words), 'hash'));
  assert.deepEqual(byCentre.map((hash, index) => hash === byHeight[index]), [true, false]);
  here.outputOf(`${command} --out a.csv`);
  assertRefused(here.heptagon(`${command} --set 1.height=2.75 --out a.csv`), /another study/);
});

test('any other file is refused, and left byte for byte', (t) => {
  const here = desk(t);
  const [begun, { hash, version }] = [joined(header, ...wholeLines.slice(0, 3)), rowsOf(whole)[1]];
  const changed = (from, to) => [begun, /another study/, STUDY.replace(from, to)];
  for (const [contents, reason, command = STUDY] of [
    changed('classic', 'lively'),
    changed('classic', 'classic --set gravity=9.8'),
    changed('2,4,8', '2,4,9'),
    changed('2,4,8', '4,2,8'),
    changed('--seeds 2', '--seeds 3'),
    changed('--seconds 0.5', '--seconds 1'),
    changed('--settle 0.1', '--settle 0.2'),
    changed('kinetic:mean', 'kinetic:max'),
    [`${header}\n${wholeLines[0]}`, /another study/, STUDY.replace('classic', 'lively')],
    [begun.replaceAll(new RegExp(`${version},s\\w+`, 'g'), '0.9.0,s0123456789abcdef'), /by version 0.9.0/],
    [begun.replaceAll(',', ';'), /other columns or separators/],
    [begun.replace(hash, '1.23457E+15'), /damaged row on line 3/],
    [begun.replace(hash, '1.23457E+15').replaceAll('\n', '\r\n'), /damaged row on line 3/],
    [joined(header, wholeLines[0].slice(0, 50) + wholeLines[1], wholeLines[2]), /damaged row on line 2/],
    [`${header}\n"${wholeLines[0]}\n${wholeLines[1]}`, /damaged row on line 2/],
    ['My thesis', /no study's/],
    ['\0'.repeat(1e6), /no study's/],
  ]) {
    writeFileSync(here.path('a.csv'), contents);
    assertRefused(here.heptagon(`${command} --out a.csv`), reason);
    assert.equal(here.read('a.csv'), contents);
  }
});

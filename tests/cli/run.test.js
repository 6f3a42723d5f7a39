// `heptagon run`: its scene argument, its refusals and its outputs. tests/browser/sameness.test.js compares it with the page.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, linkSync, readFileSync, readdirSync, truncateSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { assertRefused, desk, fixture, heptagon, lines, outputOf, summary } from './support.js';

const onLinux = { skip: process.platform !== 'linux' && 'it needs /dev/full and /proc' };
const SCENE = JSON.stringify({ version: 1, settings: { preset: 'lively', rpm: 7.5, balls: 9 } }, null, 1);
const hash = (words, options) => summary([...words, '--frames', '20'], options).hash;

test('it prints one JSON object, with a fall that agrees with ½gt²', () => {
  const scene = JSON.stringify({ version: 1, settings: { rpm: 0, drag: 0 }, balls: [{ x: 0, y: 1 }] });
  const { stdout, stderr } = heptagon('run - --seconds 0.5', { input: scene });
  const printed = JSON.parse(stdout);
  assert.deepEqual(Object.keys(printed), ['frame', 'hash', 'halted', 'measure', 'experiment', 'version']);
  assert.deepEqual([printed.frame, printed.halted, stderr], [30, null, '']);
  assert.ok(Math.abs(printed.measure.centreY - (1 - (9.81 * 0.5 ** 2) / 2)) < 1e-3);
  assert.equal(outputOf('--version'), `heptagon ${printed.version}\n`);
});

test('one scene gives one run, however it is named or typed', (t) => {
  const { cwd } = desk(t, {
    'a scene?.json': SCENE,
    'windows.json': `\ufeff${SCENE.replaceAll('\n', '\r\n')}`,
    'saved.html': '<!doctype html><script id="program" data-opens="?v=1&amp;preset=lively&amp;rpm=7.5&amp;balls=9"></script>',
    'other.json': SCENE.replace('7.5', '1'),
    'index.html': '<!doctype html>',
    'lively/notes.txt': '',
  });
  const expected = hash(['lively', '--set', 'rpm=7.5', '--set', 'balls=9'], { cwd });
  assert.notEqual(expected, hash(['lively']));
  for (const words of [
    [' Lively ', '--set', 'RPM=7,5', '--set', ' balls = 9 '],
    ['classic', '--set', 'rpm=15/2', '--set', 'balls=9', '--set', 'preset=lively'],
    ['a scene?.json'],
    ['windows.json'],
    ['saved.html'],
    ['other.json?rpm=7.5'],
    ['index.html?preset=lively&rpm=7.5&balls=9'],
    ['?preset=lively&rpm=7.5&balls=9'],
    ['preset=lively&rpm=7.5&balls=9&lab&theme=dark'],
    ['<https://example.org/a/b.html?token=1&preset=lively&amp;rpm=7%2C5&\r\nballs=9>'],
  ]) {
    assert.equal(hash(words, { cwd }), expected, words.join(' '));
  }
  assert.equal(hash(['index.html?rpm=3'], { cwd }), hash(['classic', '--set', 'rpm=3']));
});

test('released links and files run, and --set keeps their own balls', () => {
  const link = readFileSync(fixture('link-v1-connectors.txt'), 'utf8');
  assert.equal(hash([link]), hash([fixture('scene-v1-connectors.json')]));
  const balls = (...more) => lines(outputOf(['run', fixture('scene-v1.json'), '--frames', '0', '--csv', '-', ...more]));
  assert.deepEqual(balls('--set', 'drumRadius=9'), balls());
  assertRefused(heptagon(['run', fixture('scene-v1.json'), '--set', 'balls=50']), /would replace the balls/);
});

test('a link is never fetched', async (t) => {
  let requests = 0;
  const server = createServer((_, response) => (requests++, response.end(SCENE))).listen(0, '127.0.0.1');
  t.after(() => server.close());
  await once(server, 'listening');
  for (const [path, expected, said] of [['/scene.json', 2, /no link is fetched/], ['/page.html?token=1', 2, /holds no scene/], ['/saved.html?rpm=3', 0, /names no preset/]]) {
    const child = desk(t).start(`run http://127.0.0.1:${server.address().port}${path} --frames 1`);
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    assert.match(stderr.join(''), said);
    assert.deepEqual([status, requests], [expected, 0]);
  }
});

test('a bad file, name or value is refused with its cause, and no output is touched', (t) => {
  const files = { 'empty.json': '', 'comma.json': '{"version": 1,\n}', 'cut.json': SCENE.slice(0, 40), 'newer.json': '{"version": 99}', 'page.html': '<html>', 'large.json': '', 'folder/a': '', 'old.csv': 'kept' };
  const here = desk(t, files);
  truncateSync(here.path('large.json'), 30e6);
  for (const [words, reason] of [
    ['empty.json', /“empty.json” is empty/],
    ['comma.json', /trailing comma on line 1/],
    ['cut.json', /cut short/],
    ['newer.json', /format version 99/],
    ['page.html', /holds no scene/],
    ['large.json', /too large: 30.0 MB/],
    ['folder', /could not be read/],
    ['missing.json', /no file or preset “missing.json”. The presets are classic/],
    ['snad', /Did you mean sand/],
    ['?preset=sand&rpm=999', /rpm must be .* -?−?240 to 240/],
    ['?gravty=3', /Did you mean gravity/],
    ['?v=1&until=end&preset=sand&rp', /link is cut short/],
    ['sand --set gravty=3', /gravty/],
    ['sand --set gravity', /needs a name, = and a value/],
    ['sand --set balls=1,000', /balls/],
    ['sand --set speed=2', /speed/],
    ['classic --set 99.mass=2', /no ball 99/],
    ['classic --set ballRadius=2', /ballRadius/],
    ['classic --seconds -1', /seconds must be/],
    ['classic --seconds 1e9', /seconds must be/],
    ['classic --frames 1.5', /frames must be/],
    ['classic --frames 5 --from 6', /from must be/],
    ['classic --every 0', /every must be/],
    ['classic --columns x,colour', /colour/],
    ['classic --contacts no/folder.csv', /“no\/folder.csv” cannot be written/],
  ]) {
    assertRefused(here.heptagon(`run ${words} --csv old.csv --xyz new.xyz`), reason);
    assert.deepEqual([here.read('old.csv'), existsSync(here.path('new.xyz'))], ['kept', false], words);
  }
  assertRefused(here.shell('head -c 30000000 /dev/zero | heptagon run -'), /over the limit of 20 MB/);
});

test('text from a file can neither steer the terminal nor be a formula', (t) => {
  const scene = (more) => JSON.stringify({ version: 1, balls: [{ x: 0, y: 0, label: '=1+1' }], ...more });
  const here = desk(t, { 'label.json': scene(), 'escape.json': scene({ settings: { '\x1b[2J\x9b': 1 } }) });
  assert.equal(here.outputOf('run label.json --frames 0 --columns label,x --csv -'), "time_s,ball,label,x_m\n0,1,'=1+1,0\n");
  assertRefused(here.heptagon('run escape.json'), /“\\u\{1b\}\[2J\\u\{9b\}”/);
});

test('an output is never the scene, another output or a study', (t) => {
  const here = desk(t, { 'scene.json': SCENE });
  linkSync(here.path('scene.json'), here.path('same.json'));
  here.outputOf('sweep classic --seconds 0.1 --out study.csv');
  const study = here.read('study.csv');
  for (const words of ['run scene.json --csv ./scene.json', 'run scene.json --xyz same.json', 'run classic --csv a --contacts ./a', 'run classic --csv - --xyz -', 'sweep scene.json --out scene.json']) {
    assertRefused(here.heptagon(words), /already the scene or another output/);
  }
  assertRefused(here.shell('heptagon run - --csv scene.json < scene.json'), /already the scene/);
  assertRefused(here.heptagon('run classic --csv study.csv'), /holds a study/);
  assert.deepEqual([here.read('scene.json'), here.read('study.csv'), readdirSync(here.cwd).sort()], [SCENE, study, ['same.json', 'scene.json', 'study.csv']]);
});

test('exports replace what their files held, have the frames asked for, and leave the run as it is', (t) => {
  const here = desk(t, { 'a.csv': 'old\n'.repeat(10_000) });
  const { hash: exported } = summary('classic --frames 20 --from 6 --every 6 --columns total --decimal , --csv a.csv --xyz a.xyz', { cwd: here.cwd });
  assert.equal(exported, hash(['classic']));
  assert.deepEqual(lines(here.read('a.csv')).map((line) => line.split(';')[0]), ['time_s', '0,1', '0,2', '0,3']);
  assert.equal(lines(here.read('a.xyz')).length, 3 * 22);
});

test('a run that halts keeps its frames, says why, and exits with 1', (t) => {
  const here = desk(t);
  const { status, stdout, stderr } = here.heptagon('run classic --set balls=1 --set drumRadius=0.1 --set 1.appliedX=1e6 --frames 600 --columns total --csv a.csv');
  const { frame, halted } = JSON.parse(stdout);
  assert.match(halted, /past the speed limit/);
  assert.deepEqual([status, stderr, lines(here.read('a.csv')).length], [1, `heptagon: ${halted}\n`, frame + 2]);
});

test('a soft crowd is named on standard error, in the JSON and in the export', (t) => {
  const here = desk(t);
  const { stdout, stderr } = here.heptagon('run classic --set balls=3000 --frames 1 --columns total --csv a.csv --quiet');
  const { softness } = JSON.parse(stdout).experiment;
  assert.match(softness, /overlap/);
  assert.equal(stderr, `heptagon: ${softness}\n`);
  assert.ok(here.read('a.csv').includes(softness));
});

test('a full disk ends it at once with a sentence, and a closed pipe with none', onLinux, (t) => {
  const here = desk(t);
  for (const line of ['run classic --seconds 86400 --csv /dev/full', 'run classic --frames 1 --xyz /dev/full', 'run classic --frames 1 > /dev/full', 'sweep classic --seeds 100000 > /dev/full']) {
    const { status, stderr } = here.shell(`heptagon ${line}`);
    assert.match(stderr, /^heptagon: .* could not be written: No space left on device.*\n$/);
    assert.equal(status, 1);
  }
  for (const line of ['run classic --seconds 86400 --csv -', 'sweep classic --seeds 100000 --seconds 0.1 --quiet']) {
    const { status, stdout, stderr } = here.shell(`set -o pipefail; heptagon ${line} | head -n 2`);
    assert.deepEqual([status, lines(stdout).length, stderr], [141, 2, '']);
  }
  assert.equal(here.shell('heptagon run snad 2> /dev/full').status, 2);
  assert.equal(here.shell('heptagon sweep classic --seconds 0.1 2> /dev/full').status, 0);
});

test('memory stays flat over an hour, with more rows than the page may export', onLinux, async (t) => {
  const child = desk(t).start('run classic --set balls=5 --set overlap=30 --set collisionSteps=5 --seconds 3600 --columns x --csv - --xyz /dev/null --contacts /dev/null');
  const peakKb = () => Number(readFileSync(`/proc/${child.pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1]);
  const [ROWS, peaks] = [5 * 216_001 + 1, []];
  let rows = 0;
  for await (const piece of child.stdout) {
    rows += piece.filter((byte) => byte === 10).length;
    // It cannot end while more is left to write than the pipe holds.
    if (rows > [0.02, 0.95][peaks.length] * ROWS) peaks.push(peakKb());
  }
  assert.equal(rows, ROWS);
  assert.ok(peaks[1] - peaks[0] < 1000, `${peaks} kB`);
});

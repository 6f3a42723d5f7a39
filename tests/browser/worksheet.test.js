// The whole round of a worksheet, as docs/worksheets.md tells it: its author, pupils on a phone, and the marker.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { started } from '../../scripts/lib/browser.js';
import { box, building, enter, press, reload, type, unfold } from './hands.js';
import { download, load, onTheWeb, save, served } from './share-support.js';
import { PHONE, blank, button, card, complaints, framed, host, settings, shows, state, until } from './support.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const fixture = (name) => readFileSync(new URL(`../fixtures/worksheet/${name}`, import.meta.url));
const PLANET_X = JSON.parse(fixture('planet-x.json'));
const hasRows = (page, count) => until(page, (count) => document.querySelectorAll('#pupil-table tbody').length === count, count);
const file = (name, buffer) => ({ name, mimeType: 'text/html', buffer: Buffer.from(buffer) });

async function begin(page, name) {
  await type(page, 'Your name', name);
  await press(page, 'Start');
}

async function dropFrom(page, heights) {
  for (const [index, height] of heights.entries()) {
    await type(page, 'Height of ball.1', height);
    await press(page, 'Run and record');
    await hasRows(page, index + 1);
  }
}

/** What does not fit, is too small for a finger, or is found by axe. */
async function faults(page, root) {
  await page.evaluate(axe.source);
  return page.evaluate(async (root) => {
    const isSmall = (it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 43.5;
    const small = navigator.maxTouchPoints > 0 ? [...document.querySelectorAll(`${root} :is(button, input, select)`)].filter(isSmall) : [];
    const wide = [document.documentElement, document.getElementById('lab-body')].filter((it) => it.scrollWidth > it.clientWidth);
    const { violations } = await window.axe.run(root);
    return [...[...small, ...wide].map((it) => it.outerHTML.slice(0, 90)), ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
  }, root);
}

async function mark(page, files) {
  await press(page, 'Mark hand-ins');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Choose files')]);
  await chooser.setFiles(files);
  await shows(page, '#marking-summary', 'Every row was run again');
}

test('from an empty drum to marked reports', async () => {
  const author = await building([[0, 0]], {}, onTheWeb);
  await enter(author, 'Gravity', '9.81');
  await unfold(author, 'Worksheet');
  for (const name of ['Add control', 'Add control', 'Add result', 'Add secret']) (await press(author, name), await author.waitForTimeout(500));
  await type(author, 'Noise', '2 ms');
  await type(author, 'Title of the worksheet', 'Planet X');
  await type(author, 'Instructions', 'Drop the ball from five heights. <b>Plot</b> h against t².');
  for (const text of ['What is g?', 'Does the mass matter?']) {
    await press(author, 'Add question');
    await until(author, () => document.activeElement.matches('#author-questions textarea'));
    await author.keyboard.type(text, { delay: 30 });
  }
  await press(author, 'Preview as a pupil');
  const written = await save(author);
  assert.deepEqual(written.worksheet.questions, [{ text: 'What is g?', answer: 'gravity', tolerance: 0.05 }, { text: 'Does the mass matter?' }]);
  await begin(author, 'Me');
  await dropFrom(author, ['1']);
  await press(author, 'Back to editing');
  assert.deepEqual([(await save(author)).worksheet, (await save(author)).settings.gravity, (await state(author)).balls[0].y], [written.worksheet, 9.81, 0]);
  assert.deepEqual(await faults(author, '#lab'), []);
  await press(author, 'Pass it on');
  const saved = String(await download(author, 'Save as page'));

  const pupil = await onTheWeb('', SMALL_PHONE, saved);
  await shows(pupil, '#pupil-instructions', '<b>Plot</b>');
  await begin(pupil, 'Ana María');
  await dropFrom(pupil, ['0,2', '0.5', '80 cm', '1.1', '1.4']);
  for (const [id, choice] of [['y', { index: 0 }], ['x-transform', 'square'], ['fit', 'proportional']]) await pupil.selectOption(`#pupil-${id}`, choice);
  const g = 2 * parseFloat((await pupil.textContent('#pupil-fitted')).match(/b = (\S+)/)[1]);
  await type(pupil, '1. What is g\\?', g.toFixed(2).replace('.', ','));
  await type(pupil, '2. Does the mass matter\\?', '=No <i>');
  await reload(pupil);
  await hasRows(pupil, 5);
  assert.deepEqual([await box(pupil, 'Your name').inputValue(), await pupil.inputValue('#answer-1'), await faults(pupil, '#page')], ['Ana María', '=No <i>', []]);
  const [handed] = await Promise.all([pupil.waitForEvent('download'), press(pupil, 'Hand in')]);
  const report = readFileSync(await handed.path(), 'utf8');
  assert.equal(handed.suggestedFilename(), 'Ana-María-Planet-X.html');

  const reader = await blank({ javaScriptEnabled: false });
  await reader.setContent(report);
  assert.deepEqual([await reader.locator('tbody').count(), await reader.locator('circle').count(), await reader.locator('.answer').last().textContent()], [5, 5, '=No <i>']);
  assert.equal(String(await reader.pdf({ format: 'A4' })).match(/\/Type\s*\/Page\b/g).length, 1);

  // Another computer has never seen the worksheet, and is given its saved page with the hand-ins.
  const marker = await served('?lab&tab=gallery&paused');
  const copied = report.replace(/Ana%20Mar%C3%ADa/, 'Chloe');
  await mark(marker, [file('ana.html', report), file('chloe.html', copied), file('again.html', report), file('essay.html', 'Hello'), file('sheet.html', saved)]);
  const rows = await marker.locator('#marking-table tbody tr').allTextContents();
  assert.match(rows[0], /^Ana María1 of 15Right.*=No <i>$/);
  assert.match(rows[1], /^Chloe0 of 15 The simulation did not give rows 1, 2, 3, 4, 5\.Wrong/);
  assert.deepEqual([await marker.locator('#marking-left-out b').allTextContents(), await faults(marker, '#marking')], [['essay.html', 'again.html'], []]);
  assert.match(String(await download(marker, 'Download marks as CSV')), /\nAna María,1,1,[\d.]+,[\d.]+,0\.05,1,'=No <i>,,5,0,,ana\.html\nChloe,0,1,/);

  await press(marker, 'Ana María');
  assert.deepEqual([await marker.locator('#marking-pupil tbody').count(), await faults(marker, '#marking')], [5, []]);
  await press(marker, 'Close marking');
  await marker.setInputFiles('#scene-file', file('sheet.html', saved));
  await until(marker, () => heptagon.save().title === 'Planet X');
  assert.deepEqual([(await save(marker)).worksheet, (await settings(marker)).controls], [written.worksheet, 'full']);
});

test('nothing on a pupil’s screen, or in what it saves, holds their secret', async () => {
  const page = await served('?paused');
  await load(page, PLANET_X);
  await page.evaluate(() => heptagon.configure({ controls: 'worksheet', pupil: 'JOSE weiss', follow: 1, readout: 'on' }));
  await dropFrom(page, ['1']);
  // The released hand-in is this pupil's, and its right answer is 5.2.
  const { balls, time } = await page.evaluate(() => (heptagon.seek(12), heptagon.state()));
  assert.equal((-balls[0].vy / time).toFixed(3), '5.200');
  const answers = await page.evaluate(() => JSON.stringify([heptagon.save(), heptagon.settings(), heptagon.link({ view: true }), heptagon.experiment()]));
  const texts = [await page.textContent('#page'), await page.getAttribute('#drum', 'aria-label'), answers, String(await download(page, 'Download rows as CSV'))];
  assert.deepEqual(texts.filter((text) => /(?<![\d.])5\.2(?!\d)/.test(text)), []);
  assert.deepEqual([await button(page, 'Lab').count(), await page.isVisible('#readout'), await page.isVisible('#timeline')], [0, false, false]);
});

test('a pupil is held to the ranges, must give a number, and has their own work on a shared computer', async () => {
  const page = await served('?paused', SMALL_PHONE);
  await load(page, PLANET_X);
  await page.evaluate(() => heptagon.configure({ controls: 'worksheet' }));
  await press(page, 'Start');
  await shows(page, '#pupil-name-problem', 'name first');
  await begin(page, 'Ana');
  await type(page, 'Height of ball.1', '9');
  await press(page, 'Run and record');
  await shows(page, '#pupil-controls .refusal', 'from 0.2 to 4 m');
  await dropFrom(page, ['1', '2']);
  await type(page, '1. What is g\\?', 'quite large');
  await press(page, 'Hand in');
  await shows(page, '#answer-0-problem', 'Type one number');
  assert.equal(await page.isVisible('#share-download'), false);

  await enter(page, 'Your name', 'Ben');
  await hasRows(page, 0);
  assert.equal(await page.inputValue('#answer-0'), '');
  await enter(page, 'Your name', 'ANA');
  await hasRows(page, 2);
});

test('each worksheet in the gallery can be previewed and changed, and a reload brings its author back', async () => {
  const page = await served('?lab&tab=gallery', { ...SMALL_PHONE, colorScheme: 'dark' });
  for (const title of ['An unknown planet', 'An unknown mass', 'Boyle’s law']) {
    await page.evaluate(() => heptagon.configure({ controls: 'full', tab: 'gallery' }));
    await press(page, card(page, title));
    await press(page, 'Preview as a pupil');
    await begin(page, 'Ana');
    await press(page, 'Run and record');
    await hasRows(page, 1);
    assert.deepEqual(await faults(page, '#page'), [], title);
  }
  for (const name of ['Back to editing', 'Change']) await press(page, name);
  assert.deepEqual(await faults(page, '#lab'), []);
  await type(page, 'Tolerance', '20');
  await press(page, 'Preview as a pupil');
  await reload(page);
  assert.deepEqual([(await settings(page)).controls, (await save(page)).worksheet.questions[0].tolerance], ['full', 0.2]);
});

test('a link opens the pupil’s screen in a sandbox, which says that it cannot keep their work', async () => {
  const author = await served('?paused');
  await load(author, PLANET_X);
  const link = await author.evaluate(() => (heptagon.configure({ controls: 'worksheet' }), heptagon.link({ view: true })));
  host.pages['/class.html'] = `<link rel="icon" href="data:,">${framed(link.slice(link.indexOf('?')))}`;
  await author.goto(`${host.origin}/class.html`);
  const frame = author.frames()[1];
  await started(frame);
  await frame.fill('#pupil-name', 'Ana');
  for (const name of ['Start', 'Run and record']) await button(frame, name).click();
  await frame.locator('#pupil-unkept').waitFor();
  await button(frame, 'Hand in').click();
  assert.match(await frame.inputValue('#share-text'), /^<!DOCTYPE html>.*heptagon-hand-in/);
  assert.deepEqual(complaints.splice(0).filter((complaint) => !/Download is disallowed/.test(complaint)), []);
});

test('a released hand-in is marked against the worksheet that is open', async () => {
  const page = await served('?paused&lab');
  await load(page, PLANET_X);
  await mark(page, [file('josé.html', fixture('hand-in-v1.html'))]);
  await shows(page, '#marking-table', /José Weiß1 of 13Right/);
});

test('a secret gravity gives an empty drum some, and deleting a ball says what went with it', async () => {
  const page = await building([[0, 0]]);
  await unfold(page, 'Worksheet');
  await page.selectOption('#author-new-secrets', 'gravity');
  for (const name of ['Add secret', 'Add control']) await press(page, name);
  const { settings, worksheet } = await save(page);
  assert.deepEqual([settings.gravity, worksheet.secrets, worksheet.inputs[0].name], [1.6, [{ name: 'gravity', from: 1.6, to: 12 }], '1.height']);
  await press(page, 'Delete');
  await shows(page, '#notice', 'gone from the worksheet');
});

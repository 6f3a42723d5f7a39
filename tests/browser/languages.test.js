// The page in each reader's language, as docs/languages.md tells it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { builtPage, serve, started } from '../../scripts/lib/browser.js';
import { press, reload } from './hands.js';
import { PSEUDO, SMALL_PHONE, catalogue, loadCatalogue, misfits, tour, unmarked, words } from './language-support.js';
import { download, onTheWeb, served } from './share-support.js';
import { POLICY, blank, button, complaints, host, html, open, servedPage, settings, shows, state, until } from './support.js';

const declared = (page) => page.evaluate(() => [document.documentElement.lang, document.documentElement.dir]);
const text = async (page, selector) => unmarked(await page.textContent(selector));
const left = async (page, selector) => (await page.locator(selector).first().boundingBox()).x;

async function enter(page, id, typed) {
  await page.fill(id, typed);
  await page.keyboard.press('Enter');
}

async function choose(page, label) {
  await page.click('#view-toggle');
  await page.selectOption('#set-lang', { label });
  await page.click('#view-menu header button');
}

test('the page follows the browser, or the address, and writes numbers as Intl does', async () => {
  for (const [locale, query, language, region] of [
    ['es-ES', '', 'es', 'es-ES'], ['es-MX', '', 'es', 'es-MX'], ['fr-CA', '', 'fr', 'fr-CA'], ['de-CH', '', 'de', 'de-CH'], ['zh-CN', '', 'zh', 'zh-CN'],
    ['ar-EG', '', 'ar', 'ar-EG'], ['it-IT', '', 'en', 'it-IT'], ['en-US', '&lang=pt', 'pt', 'pt'], ['es-ES', '&lang=es-MX', 'es', 'es-MX'], ['de-DE', '&lang=it', 'de', 'de-DE'],
  ]) {
    const page = await open(`?paused${query}`, { locale });
    const time = await page.evaluate((region) => (heptagon.advance(75), (1.25).toLocaleString(region)), region);
    assert.deepEqual([await declared(page), await text(page, '#reset-label'), await text(page, '#time'), await text(page, '#notice-text')],
      [[language, language === 'ar' ? 'rtl' : 'ltr'], words(language, 'reset'), `${time} s`, ''], locale + query);
    await page.close();
  }
});

test('switching keeps the run, the notebook and what is being typed, and the choice outlasts a reload', async () => {
  const page = await served('?paused&lab&tab=measure&preset=drop&gravity=1.125');
  await page.click('#notebook summary');
  await page.fill('#sweep-values', '0.5 to 0.7 step 0.1');
  await page.fill('#sweep-seconds', '0.5');
  await page.click('#sweep');
  await until(page, () => document.querySelectorAll('#notebook-table tbody').length === 3);
  await page.click('#tab-build');
  await enter(page, '#set-friction', '2.5');
  const before = await page.evaluate(() => (heptagon.advance(40), heptagon.state()));
  assert.deepEqual(await page.locator('#set-lang option[lang]').allTextContents(), ['English', 'العربية', 'Deutsch', 'Español', 'Français', 'Português', '简体中文']);
  await choose(page, 'Deutsch');
  await shows(page, '#set-friction-problem', /Reibung.*„2,5“/);
  const values = (...ids) => Promise.all(ids.map((id) => page.inputValue(id)));
  assert.deepEqual([await state(page), await values('#set-gravity', '#set-friction', '#sweep-values')], [before, ['1,125', '2,5', '0,5 bis 0,7 Schritt 0,1']]);
  await page.click('[data-reverts=set-friction]');
  await page.click('#tab-measure');
  assert.match(await text(page, '#notebook-table'), /^Zeile.*10,5.*Zu kurz/);
  assert.equal(await page.getAttribute('#undo', 'aria-disabled'), 'true');
  await reload(page);
  assert.deepEqual([await declared(page), await page.inputValue('#set-lang')], [['de', 'ltr'], 'de']);
  await page.goto(`${servedPage}?lang=fr`);
  await started(page);
  assert.equal((await declared(page))[0], 'fr');
  await page.click('#lab-toggle');
  await choose(page, 'العربية');
  await reload(page);
  await page.click('#lab-toggle');
  await page.click('#card-worksheet-pendulum');
  await page.click('#explore-worksheet [data-worksheet=change]');
  const instructions = await page.inputValue('#author-instructions textarea');
  assert.deepEqual([await declared(page), /بندول/.test(instructions), unmarked(instructions)], [['ar', 'rtl'], true, instructions]);
});

/** All that a person could read or be told now, on the screen or not, and what canvases have been given since the last call. */
const wordsOnThePage = (page) => page.evaluate(() => {
  const all = [...document.querySelectorAll('#page *')].filter((element) => !element.closest('code, option[lang], #share-download, #share-text'));
  const attributes = ['aria-label', 'aria-valuetext', 'aria-roledescription', 'title', 'alt', 'placeholder', 'label', 'data-label'];
  return [document.title, ...(window.written?.splice(0) ?? []), ...all.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ...attributes.map((name) => element.getAttribute(name) ?? ''),
    element.matches('textarea, [type=text]') ? element.value : '',
  ])];
});

test('a pseudo-language that is 40 % longer leaves no English, and no text cut off or on another, at 360 px', async () => {
  const page = await served('?paused&lab&tab=measure', SMALL_PHONE);
  await loadCatalogue(page, PSEUDO);
  await until(page, () => document.documentElement.lang === 'en-XA');
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  // Units, and the names of files.
  const englishIn = (texts) => texts.filter((text) => /[a-z]{3}/i.test(text.replace(/\brad\b|\S+\.html/g, '')));
  const faults = new Set();
  const report = await tour(page, async (screen, root) => {
    [...englishIn(await wordsOnThePage(page)), ...(await misfits(page, root)).map((fault) => `${screen}: ${fault}`)].forEach((fault) => faults.add(fault));
  });
  // Its date is the browser's.
  const printed = report.replace(/<(style|head)[^]*?<\/\1>|<p class="byline">.*?<\/p>/g, '').split(/<[^>]*>/);
  assert.deepEqual([...faults, ...englishIn(printed)], []);
});

for (const lang of ['es', 'fr', 'de', 'pt', 'ar']) {
  test(`no text is cut off or lies on another in ${lang}, at 360 px`, async () => {
    const page = await served(`?paused&lab&lang=${lang}`, SMALL_PHONE);
    await tour(page, async (screen, root) => assert.deepEqual(await misfits(page, root), [], screen), { presets: ['collide', 'spring'] });
  });
}

test('the guide’s lesson on restitution is followed in Spanish, with decimal commas', async () => {
  const [, query] = readFileSync(new URL('../../docs/guide.md', import.meta.url), 'utf8').match(/^1\. Open `index\.html(.*?)`/m);
  const page = await open(query, { ...SMALL_PHONE, locale: 'es-ES' });
  const type = async (name, typed) => (await page.getByRole('textbox', { name, exact: true }).fill(typed), page.keyboard.press('Enter'));
  await press(page, 'Seguir');
  await shows(page, '#measured-0', /^0,6[34]\d+\sm$/);
  await page.getByRole('checkbox', { name: words('es', 'setting-theory') }).tap();
  await shows(page, '#badge', words('es', 'state-finished'));
  await type('Restitución', '0,5');
  await type('Gravedad', '1,620');
  await press(page, 'Seguir');
  await shows(page, '#measured-0', /^0,2(49|50)\d\sm$/);
  assert.equal((await settings(page)).gravity, 1.62);
  await press(page, 'Medir');
  await press(page, page.locator('summary', { hasText: 'Cuaderno' }));
  await page.fill('#sweep-values', 'de 0,2 a 0,8 paso 0,2');
  await press(page, words('es', 'sweep'));
  await until(page, () => document.querySelectorAll('#notebook-table tbody').length === 4);
  await page.selectOption('#notebook-fit', 'power');
  await shows(page, '#notebook-fitted', /Exponente n = (2,00|1,99)/);
  assert.match(String(await download(page, words('es', 'notebook-csv'))), /^\ufeffrestitution;firstPeak_m;.*\n0,2;/);
});

test('a worksheet is done in Arabic, with its own digits, and marked in German', async () => {
  const teacher = await onTheWeb('?lab&tab=gallery', { locale: 'de-DE' });
  await teacher.click('#card-worksheet-planet');
  await teacher.click('#explore-worksheet [data-worksheet=share]');
  await teacher.click('#copy-link');
  const link = await teacher.inputValue('#share-text');
  assert.match(link, /title=An.*unknown/);

  const pupil = await onTheWeb(link.slice(link.indexOf('?')), { ...SMALL_PHONE, locale: 'ar-EG' });
  const [arabic, western] = [(number) => number.toLocaleString('ar-EG', { minimumFractionDigits: 3 }), (digits) => digits.replace('٫', '.').replace(/[٠-٩]/g, (digit) => digit.charCodeAt(0) - 0x660)];
  assert.equal(await text(pupil, '#pupil-title'), words('ar', 'sheet-planet'));
  await pupil.getByRole('textbox', { name: words('ar', 'pupil-name') }).fill('ليلى');
  await press(pupil, words('ar', 'pupil-start'));
  for (const [index, height] of [0.5, 1.25, 3].entries()) {
    await pupil.fill('#pupil-controls-1-height', arabic(height));
    await press(pupil, words('ar', 'pupil-record'));
    await until(pupil, (count) => document.querySelectorAll('#pupil-table tbody').length === count, index + 1);
  }
  for (const [id, choice] of [['y', { index: 0 }], ['x-transform', 'square'], ['fit', 'proportional']]) await pupil.selectOption(`#pupil-${id}`, choice);
  const g = 2 * western((await text(pupil, '#pupil-fitted')).match(/b = ([٠-٩٫]+)/)[1]);
  await pupil.fill('#answer-0', arabic(g));
  await pupil.evaluate(axe.source);
  assert.deepEqual(await pupil.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id)), []);
  const report = await download(pupil, words('ar', 'pupil-hand-in'));
  assert.match(unmarked(String(report)), new RegExp(`<html lang="ar" dir="rtl">[^]*${words('ar', 'heading-answers')}[^]*${arabic(g)} m/s²`));

  await teacher.click('#tab-experiment');
  await teacher.click('#explore-worksheet [data-worksheet=mark]');
  await teacher.setInputFiles('#marking-files', { name: 'a.html', mimeType: 'text/html', buffer: report });
  await shows(teacher, '#marking-summary', words('de', 'marking-checked'));
  assert.match(await text(teacher, '#marking-table tbody'), new RegExp(`^ليلى1 von 13Richtig ${g.toFixed(3).replace('.', ',')}`));
});

test('from right to left the layout is mirrored, but not the drum, the graph, the timeline or an amount', async () => {
  const pages = [await open('?paused&lab&preset=collide'), await open('?paused&lab&preset=collide&lang=ar')];
  const pairs = [['#drum', '#lab'], ['#tab-experiment', '#tab-measure'], ['#step-back', '#timeline'], ['.strip > svg', '.labels'], ['#try-mass1', '#try .unit']];
  const order = (page) => Promise.all(pairs.map(async ([first, second]) => (await left(page, first)) < (await left(page, second))));
  assert.deepEqual([await order(pages[0]), await order(pages[1])], [[true, true, true, true, true], [false, false, true, true, true]]);
  for (const selector of ['#theory-0', '.formula', '#topSpeed']) {
    const places = await pages[1].locator(selector).first().evaluate(({ firstChild: text }) => [...text.data.matchAll(/[\w.]/g)].map(({ index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect().x;
    }));
    assert.ok(places.length >= 3 && places.every((x, index) => index === 0 || x > places[index - 1]), selector);
  }
  const [english, arabic] = await Promise.all(pages.map((page) => page.locator('#drum').evaluate((drum) => drum.toDataURL())));
  assert.ok(english === arabic);
});

test('programs get the same in every browser', async () => {
  const answers = async (locale) => (await open('?paused&lab&tab=gallery', { locale })).evaluate(async () => {
    const thrown = (call) => { try { return call(); } catch (error) { return error.message; } };
    document.getElementById('card-worksheet-planet').click();
    const all = [heptagon.pause(), heptagon.reset(), heptagon.save(), heptagon.link({ view: true }), heptagon.page()];
    for (const preset of ['mill', 'sort', 'block', 'hourglass']) {
      heptagon.configure({ preset });
      heptagon.configure({ drag: 1, overlap: 20 });
      heptagon.advance(2);
      all.push(heptagon.experiment(), heptagon.settings(), heptagon.state().hash, heptagon.csv({ to: 0, note: true }).slice(0, 900), heptagon.xyz({ to: 0, note: true }).slice(0, 900));
    }
    heptagon.configure({ preset: 'drop' });
    all.push(heptagon.sweep({ vary: { gravity: [0, 1.5], ballRadius: [0.1, 0.2] }, seconds: 0.1, results: [{ quantity: 'time', take: 'firstCollision' }] }));
    all.push(thrown(() => heptagon.sweep({ vary: { ballRadius: [0.1, 50] } })));
    return [...all, ...[{ rpm: 1000.5 }, { balls: '60,000' }, { grid: 'ja' }, { '1.mass': '1,125' }, { colur: true }].map((bad) => thrown(() => heptagon.configure(bad)))];
  });
  const english = await answers('en-US');
  for (const locale of ['de-DE', 'ar-EG']) {
    (await answers(locale)).forEach((answer, index) => assert.ok(JSON.stringify(answer) === JSON.stringify(english[index]), `${locale} ${index}: ${JSON.stringify(answer)?.slice(0, 300)}`));
  }
});

test('an author fixes the language of a link or of a saved page, or leaves it to each reader', async () => {
  const author = await onTheWeb('?paused&lab&tab=share', { locale: 'es-ES' });
  const readers = async (saved) => (await declared(await onTheWeb('', { locale: 'fr-FR' }, saved)))[0];
  const free = String(await download(author, words('es', 'save-page')));
  await author.selectOption('#share-lang', { label: 'Deutsch' });
  await author.click('#copy-link');
  assert.match(await author.inputValue('#share-text'), /&lang=de&/);
  const fixed = String(await download(author, words('es', 'save-page')));
  assert.deepEqual([await readers(free), await readers(fixed), (await declared(author))[0]], ['fr', 'de', 'es']);
  assert.deepEqual([free.includes(words('es', 'poster-advice')), fixed.includes(words('de', 'poster-advice'))], [true, true]);
});

test('a catalogue is given out, translated and loaded, and travels in a saved page as text', async () => {
  const page = await served('?paused&lab');
  await press(page, 'View');
  await page.click('#view-menu summary');
  const english = String(await download(page, 'Download catalogue'));
  assert.equal(english, catalogue('en'));
  const markup = '"></script><b id="out">&amp;';
  const italian = english.replace('name = English', 'name = Italiano').replace('tag = en', 'tag = it').replace('\nresume = Resume', '\nresume = Riprendi')
    .replace('\nreset = Reset', '').replace('\nlab-button = Lab', `\nlab-button = ${markup}`).replace(/^failure-no-webassembly.*/m, `failure-no-webassembly = Serve ${markup}`);
  await press(page, 'View');
  await loadCatalogue(page, italian.replace('\npause = Pause', '\npause Pausa'));
  await shows(page, '#catalogue-problem', `“mine.ftl” was not opened. Line ${italian.split('\n').indexOf('pause = Pause') + 1}: `);
  await loadCatalogue(page, italian.repeat(13));
  await shows(page, '#catalogue-problem', 'the limit is 1 MB');
  await loadCatalogue(page, `\ufeff${italian.replaceAll('\n', '\r\n')}`);
  await shows(page, '#catalogue-news', 'Loaded Italiano');
  await reload(page);
  await press(page, 'Share');
  await shows(page, '#share-lang-note', 'A link cannot carry');
  const saved = String(await download(page, 'Save as page'));

  const reader = await onTheWeb('', { locale: 'de-DE' }, saved);
  assert.deepEqual([await declared(reader), await text(reader, '#position'), await reader.locator('#out').count()], [['it', 'ltr'], '0,00 s', 0]);
  for (const name of ['Riprendi', 'Reset', markup]) assert.equal(await button(reader, name).count(), 1, name);
  await loadCatalogue(reader, 'language-tag = nl\nresume = Verder');
  await button(reader, 'Verder').waitFor();
  await reload(reader);
  assert.deepEqual(await declared(reader), ['nl', 'ltr']);
  await reader.addInitScript(() => delete window.WebAssembly);
  await reader.reload();
  await shows(reader, '#failure', `Serve ${markup}`);
});

test('the loader fails in the reader’s language, and tells a host in English', async (t) => {
  const server = await serve({ headers: { 'content-security-policy': POLICY.replace(" 'wasm-unsafe-eval'", '') } });
  t.after(server.close);
  const page = await blank({ locale: 'fr-FR' });
  host.pages['/host.html'] = `<link rel="icon" href="data:,"><script>onmessage = ({ data }) => (window.told = data.message)</script><iframe src="${server.origin}/dist/index.html?lang=ar"></iframe>`;
  await page.goto(`${host.origin}/host.html`);
  assert.equal(await (await until(page, () => window.told)).jsonValue(), words('en', 'failure-policy'));
  assert.deepEqual([await text(page.frames()[1], '#failure'), await declared(page.frames()[1])], [words('ar', 'failure-policy'), ['ar', 'rtl']]);
  assert.deepEqual(complaints.splice(0).filter((complaint) => !/Content Security Policy/i.test(complaint)), []);

  host.pages['/cut.html'] = html.slice(0, html.length / 2);
  await page.goto(`${host.origin}/cut.html`);
  await page.locator('.cause').waitFor();
  assert.equal(await page.innerText('#unstarted'), words('fr', 'failure-unstarted'));
  const scriptless = await blank({ javaScriptEnabled: false });
  await scriptless.goto(builtPage);
  const lines = (await scriptless.innerText('#unstarted')).split(/\n+/);
  assert.deepEqual(lines, ['en', 'ar', 'de', 'es', 'fr', 'pt', 'zh'].map((tag) => words(tag, 'failure-no-javascript')));
});

// What the tests of languages have in common: a pseudo-language, a tour of every screen, and a search for text that does not fit.
import { readFileSync } from 'node:fs';
import { Transformer, parse, serialize } from '@fluent/syntax';
import { painted } from '../../scripts/lib/browser.js';
import { PHONE, shows, until } from './support.js';

export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

export const catalogue = (tag) => readFileSync(new URL(`../../locales/${tag}.ftl`, import.meta.url), 'utf8');

/** The text of a message that has one line and no arguments. */
export const words = (tag, id) => catalogue(tag).match(new RegExp(`^${id} = (.*)`, 'm'))[1];

/** A text without the marks that set its direction. */
export const unmarked = (text) => text.replace(/[\u200f\u202a-\u202e\u2066-\u2069]/g, '');

const [PLAIN, ACCENTED] = ['abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ', 'áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ'];

/** English with every letter accented, and each text of two letters or more 40 % longer, by repeating letters evenly. */
class Pseudo extends Transformer {
  visitMessage(message) {
    return message.id.name === 'language-tag' ? parse('language-tag = en-XA').body[0] : this.genericVisit(message);
  }

  visitTextElement(element) {
    const letters = element.value.match(/[a-z]/gi)?.length ?? 0;
    const extra = letters < 2 ? 0 : Math.round(0.4 * element.value.trim().length);
    let seen = 0;
    const repeats = () => 1 - Math.floor((seen * extra) / letters) + Math.floor((++seen * extra) / letters);
    element.value = element.value.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)].repeat(repeats()));
    return element;
  }
}

export const PSEUDO = serialize(new Pseudo().visit(parse(catalogue('en'))), {});

/** Loads a catalogue as the View menu does, in a page whose lab has been opened. */
export const loadCatalogue = (page, text, name = 'mine.ftl') => page.setInputFiles('#catalogue-file', { name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Goes through every screen by ids, and calls `visit` with the name of each and the selector of what is on top. */
export async function tour(page, visit, { presets = ['classic', 'collide', 'block', 'galton', 'mill'] } = {}) {
  const configure = (settings) => page.evaluate((settings) => heptagon.configure(settings), settings);
  const click = (selector) => page.locator(selector).first().dispatchEvent('click');
  const unfold = (root) => page.locator(`${root} details`).evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
  const stop = async (name, root = '#page') => (await painted(page), visit(name, root));
  const advance = (frames) => page.evaluate((frames) => heptagon.advance(frames), frames);

  await configure({ lab: false, paused: true, follow: 2 });
  await stop('plain');
  await configure({ lab: true, tab: 'gallery' });
  await stop('gallery');
  for (const preset of presets) {
    await configure({ preset, tab: 'experiment' });
    await advance(preset === 'collide' ? 240 : 5);
    await stop(preset);
  }
  await configure({ preset: 'drop', drag: 1 });
  await advance(240);
  await stop('caveat');
  await configure({ lab: false });
  await stop('plain experiment');

  await configure({ preset: 'collide', lab: true, tab: 'measure' });
  await advance(120);
  await unfold('#lab-measure');
  await painted(page);
  await click('#sweep');
  await until(page, () => document.querySelector('#notebook-table tbody') && document.getElementById('job').hidden);
  await click('#sweep-add');
  for (const [id, value] of [['notebook-fit', 'line'], ['stretch-fit', 'parabola'], ['csv-columns', 'picked']]) await page.selectOption(`#${id}`, value);
  await stop('measure');

  await click('#card-worksheet-pendulum');
  await configure({ paused: true, tab: 'experiment' });
  await stop('worksheet');
  await configure({ tab: 'build' });
  await unfold('#lab-settings');
  await click('#tool-0');
  await click('[data-act=n]');
  await page.fill('#set-gravity', '-1');
  await page.keyboard.press('Enter');
  await page.locator('#lab-body').evaluate((body) => body.scrollTo(0, 0));
  await stop('build');
  await click('[data-reverts=set-gravity]');
  await click('[data-act=n]');
  await page.locator('#lab-body').evaluate((body) => body.scrollTo(0, 0));
  await stop('connector');

  await configure({ tab: 'share' });
  await unfold('#lab-share');
  await stop('share');
  await page.locator('#view-menu').evaluate((menu) => menu.showPopover());
  await unfold('#view-menu');
  await stop('view', '#view-menu');
  await page.locator('#view-menu').evaluate((menu) => menu.hidePopover());

  await configure({ controls: 'worksheet', pupil: 'Ñá' });
  await click('#pupil-record');
  await page.locator('#pupil-table tbody').waitFor();
  await configure({ paused: true });
  await page.fill('#answer-0', '4.5');
  await stop('pupil');
  const [file] = await Promise.all([page.waitForEvent('download'), click('#pupil-hand-in')]);
  const report = readFileSync(await file.path());
  await configure({ controls: 'full', tab: 'experiment' });
  await click('[data-worksheet=mark]');
  await page.setInputFiles('#marking-files', [{ name: '1', mimeType: 'text/html', buffer: report }, { name: '2', mimeType: 'text/html', buffer: Buffer.from('?') }]);
  await shows(page, '#marking-csv:enabled', '');
  await stop('marking', '#marking');
  await click('#marking-close');
  return String(report);
}

/** Each text within `root` that is cut off, stands out of its button, or lies on another. What can be scrolled to is not cut off. */
export const misfits = (page, root) => page.evaluate((root) => {
  const [faults, lines] = [new Set(), []];
  const walker = document.createTreeWalker(document.querySelector(root), NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const around = [];
    for (let element = text.parentElement; element && element !== document.querySelector(root).parentElement; element = element.parentElement) {
      around.push({ element, style: getComputedStyle(element), box: element.getBoundingClientRect() });
    }
    const isUnseen = !text.data.trim() || !text.parentElement.checkVisibility() || around.some(({ style }) => style.clipPath !== 'none');
    // The heads of the marks give only the start of each question, which may have 600 characters.
    if (isUnseen || text.parentElement.matches('#marking-table thead span')) continue;
    const [range, name] = [new Range(), `${text.parentElement.closest('[id]').id} “${text.data.trim().slice(0, 30)}”`];
    range.selectNode(text);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = { name, text, left, right, top: top + 0.25 * height, bottom: bottom - 0.25 * height };
      const scrolls = { x: false, y: false };
      for (const { element, style, box } of around) {
        const isOut = { x: left < box.left - 1 || right > box.right + 1, y: line.top < box.top - 1 || line.bottom > box.bottom + 1 };
        for (const [axis, overflow] of [['x', style.overflowX], ['y', style.overflowY]]) {
          scrolls[axis] ||= overflow === 'auto';
          if (isOut[axis] && !scrolls[axis] && (overflow === 'hidden' || element.matches('button, label, #page'))) faults.add(`${name} is cut off`);
        }
      }
      lines.push({ ...line, pane: around.find(({ style }) => style.overflowY === 'auto')?.element });
    }
  }
  // A closed list's text has no boxes to ask for, so it is set again in a box like the list's.
  for (const list of [...document.querySelectorAll(`${root} select`)].filter((list) => list.checkVisibility())) {
    const [style, copy] = [getComputedStyle(list), document.createElement('div')];
    for (const name of ['fontFamily', 'fontSize', 'fontWeight', 'lineHeight', 'padding', 'whiteSpace', 'overflowWrap']) copy.style[name] = style[name];
    Object.assign(copy.style, { position: 'fixed', width: `${list.clientWidth}px` });
    copy.textContent = list.selectedOptions[0]?.text ?? '';
    document.body.append(copy);
    if (copy.scrollWidth > list.clientWidth + 1 || copy.offsetHeight > list.clientHeight + 1) faults.add(`${list.id} “${copy.textContent}” is cut off`);
    copy.remove();
  }
  for (const [index, a] of lines.entries()) {
    const liesOn = (b) => a.text !== b.text && a.pane === b.pane && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
    lines.slice(0, index).filter(liesOn).forEach((b) => faults.add(`${a.name} lies on ${b.name}`));
  }
  return [...faults];
}, root);

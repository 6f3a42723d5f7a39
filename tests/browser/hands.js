// What a person does, at a person's pace: keys one by one, and a mouse button that stays down for a moment.
import { started } from '../../scripts/lib/browser.js';
import { button, middle, onScreen, open } from './support.js';

const PRESS_MS = 100;

/** Presses a control where it stands when the press begins: with a finger on a touch screen, or else with the mouse. */
export async function press(page, control) {
  const target = typeof control === 'string' ? button(page, control) : control;
  await target.scrollIntoViewIfNeeded();
  await pressAt(page, await middle(target));
}

export async function pressAt(page, place) {
  const isTouched = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (isTouched ? page.touchscreen.tap(...place) : page.mouse.click(...place, { delay: PRESS_MS }));
  // Another tap at once would make it a double one.
  await page.waitForTimeout(isTouched ? 450 : 30);
}

export const box = (page, name) => page.getByRole('textbox', { name: new RegExp(`^${name}( \\(|$| [^a-z])`) }).first();

/** Types over what a field holds, and leaves the focus there. A long text is pasted. */
export async function type(page, name, text) {
  await press(page, box(page, name));
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Backspace');
  await (text.length > 40 ? page.keyboard.insertText(text) : page.keyboard.type(text));
}

export async function enter(page, name, text) {
  await type(page, name, text);
  await page.keyboard.press('Enter');
}

export const unfold = (page, name) => press(page, page.locator('summary:visible', { hasText: name }).first());

/** Opens the View menu, and its Advanced fold. */
export async function openLooks(page) {
  await press(page, 'View');
  await press(page, page.locator('#view-menu summary'));
}

export const openGallery = (page) => press(page, page.getByTitle('Choose another experiment'));

/** Where a point of the empty drum, whose radius is 1 m, is on the screen. */
export const inEmptyDrum = (page, x, y) => onScreen(page, { x: 3 * x, y: 3 * y });

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.waitForTimeout(PRESS_MS);
  await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

/** The Build tab, on an empty drum with a ball at each of these `places`. */
export async function building(places, options, openPage = open) {
  const page = await openPage('?lab&tab=build', options);
  await press(page, 'Empty drum');
  for (const place of places) await pressAt(page, await inEmptyDrum(page, ...place));
  return page;
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

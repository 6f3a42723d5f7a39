// The guide's lessons, step by step, by taps on a phone and by clicks on a desktop.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PHONE, button, open, shows, state, until } from './support.js';

const guide = readFileSync(new URL('../../docs/guide.md', import.meta.url), 'utf8');
const [RESTITUTION, MOMENTUM] = [...guide.matchAll(/^1\. Open `index\.html(.*?)`/gm)].map(([, query]) => query);

/** What a reader does, by the names that the guide uses. */
function reader(page, { hasTouch }) {
  const use = (control) => (hasTouch ? control.tap() : control.click());
  const number = async (cell) => parseFloat((await cell.innerText()).replace('−', '-'));
  return {
    press: (name) => use(button(page, name)),
    unfold: (name) => use(page.locator('summary:visible', { hasText: name })),
    tick: (name) => use(page.getByRole('checkbox', { name })),
    async type(name, text) {
      await page.getByRole('textbox', { name, exact: true }).fill(text);
      await page.keyboard.press('Enter');
    },
    /** Waits for a row of a table, and for its numbers to be these, to the two decimal places that the guide gives. */
    async reads(table, row, expected) {
      const cells = page.locator(`${table} tr`, { has: page.getByRole('rowheader', { name: row }) }).first().locator('td:visible');
      for (let tries = 0; ; tries++) {
        const found = (await Promise.all((await cells.all()).map(number))).slice(-expected.length);
        if (found.length === expected.length && found.every((value, k) => Math.abs(value - expected[k]) < 0.0051 * Math.max(1, expected[k] / 10))) return;
        assert.ok(tries < 150, `${row} reads ${found}, not ${expected}`);
        await page.waitForTimeout(100);
      }
    },
  };
}

for (const [device, options] of [['phone', PHONE], ['desktop', {}]]) {
  test(`the lesson on restitution works on a ${device}`, async () => {
    const page = await open(RESTITUTION, options);
    const { press, unfold, tick, type, reads } = reader(page, options);
    await press('Resume');
    await reads('#readings', 'First peak', [0.64]);
    await reads('#readings', 'Second peak', [0.41]);
    await tick('Show theory');

    await shows(page, '#badge', 'Finished');
    await page.fill('#timeline', '0');
    await press('Measure');
    await unfold('Collisions');
    await press('Next collision');
    await reads('#collision-table', /speed/i, [4.43, 3.54]);

    await press('Explore');
    await type('Restitution', '0.5');
    await press('Resume');
    await type('Gravity', '1.62');
    await reads('#readings', 'First peak', [0.25, 0.25]);

    await press('Measure');
    await unfold('Notebook');
    await press('Sweep');
    await until(page, () => document.querySelectorAll('#notebook-table tbody').length === 9);
    await page.selectOption('#notebook-fit', 'power');
    await shows(page, '#notebook-fitted', /Exponent n = 2\.00/);

    await Promise.all([page.waitForEvent('download'), press('Download rows as CSV')]);
    await press('Share');
    await Promise.all([page.waitForEvent('download'), press('Save as page')]);
  });

  test(`the lesson on momentum works on a ${device}`, async () => {
    const page = await open(MOMENTUM, options);
    const { press, unfold, type, reads } = reader(page, options);
    await press('Measure');
    await unfold('Collisions');
    await press('Next collision');
    await reads('#collision-table', /speed/i, [1, 0.33, 0, 1.33]);
    await shows(page, '#collision-what', '(2.000, 0.000) before, and (2.000, 0.000) kg m/s after');

    await press('Explore');
    await type('Restitution', '0');
    await press('Resume');
    await reads('#readings', 'Velocity 2', [0.67]);
    await reads('#readings', 'Kinetic energy kept', [66.7]);

    await shows(page, '#badge', 'Finished');
    for (const [name, text] of [['Restitution', '1'], ['Mass 1', '1'], ['Offset', '0.5']]) await type(name, text);
    await press('Measure');
    await press('Next collision');
    await until(page, () => heptagon.collisions().length === 1);
    await unfold(/^Balls/);
    await shows(page, '#momentum-total', /1\.00/);
    const [a, b] = (await state(page)).balls;
    assert.ok(Math.abs(a.vx * b.vx + a.vy * b.vy) < 0.005);

    for (const name of ['Build', 'Ball', 'Add ball', 'Resume']) await press(name);
    await until(page, () => heptagon.state().balls.length === 3 && heptagon.state().frame > 0);
  });
}

test('a second sweep, of another setting, is plotted and fitted without the first one’s rows', async () => {
  const page = await open('?preset=projectile&lab&tab=measure&paused');
  const { press, unfold } = reader(page, {});
  const hasRows = (count) => until(page, (count) => document.querySelectorAll('#notebook-table tbody').length === count, count);
  await unfold('Notebook');
  await page.fill('#sweep-values', '30; 45');
  await press('Sweep');
  await hasRows(2);
  await page.selectOption('#sweep-setting', 'gravity');
  await page.fill('#sweep-values', '10; 15; 20');
  await press('Sweep');
  await hasRows(5);
  await page.selectOption('#notebook-fit', 'power');
  await shows(page, '#notebook-fitted', /Exponent n = −(1\.00|0\.99[5-9])/);
  assert.equal(await page.getByText('Not plotted').count(), 2);
});

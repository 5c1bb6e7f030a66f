import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { verify } from '../../src/play/replay/openReplay';
import { openExpedition } from '../support/expeditionFlow';
import { readText } from '../support/replays';
import { expect, expectScreen, press, test } from './game';
import { layoutFaults } from './tour/layoutFaults';
import { findOpening } from './opening';
import { openWithSaves, savedStage } from './saves';

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const position = async (page: Page) =>
  Number(await page.getByRole('slider').getAttribute('aria-valuenow'));

/** Downloads a replay by a click, and checks that Node reaches the hash that the browser did. */
async function saveAndVerify(page: Page, click: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  const text = await readFile(await download.path(), 'utf8');
  const reading = await readText(text);
  expect(reading.ok && verify(reading.replay)).toMatchObject({
    ok: true,
    hash: JSON.parse(text).hash,
  });
  return text;
}

function choose(page: Page, text: string) {
  const file = { name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.locator('input[type=file]').setInputFiles(file);
}

test.use({ isPainted: false });

test('a stage fought in the browser verifies in Node, and is opened, watched and sought', async ({
  page,
}) => {
  // The browser fights the whole battle again from its journal, so the hash is its own.
  await openWithSaves(page, savedStage('skilled'));
  await press(page, /^Frontier/);
  await expectScreen(page, 'stage_result');
  const text = await saveAndVerify(page, () => press(page, 'Save replay'));

  await page.reload();
  await expectScreen(page, 'main_menu');
  const saves = await stored(page);
  await press(page, 'Replays');
  await expectScreen(page, 'replays');
  await choose(page, text.replace('"easy"', '"hard"'));
  await expect(page.getByRole('alert')).toContainText('altered');
  await choose(page, `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`);
  await expect(page.locator('[data-stage=ready]')).toBeVisible();
  await expectScreen(page, 'replay');
  await page.getByRole('radio', { name: '8x' }).click();
  await expect.poll(() => position(page)).toBeGreaterThan(4);
  await press(page, 'Pause');

  await page.getByRole('slider').press('End');
  await expect(page.getByRole('alert')).toContainText('Victory');
  const length = Number(await page.getByRole('slider').getAttribute('aria-valuemax'));
  await expect.poll(() => position(page)).toBe(length);
  const knob = (await page.getByRole('slider').boundingBox())!;
  await page.getByRole('slider').hover();
  await page.mouse.down();
  await page.mouse.move(knob.x / 2, knob.y, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByRole('alert')).toBeHidden();
  await expect.poll(() => position(page)).toBeLessThan(length * 0.7);
  expect(await position(page)).toBeGreaterThan(length * 0.2);

  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect([...violations, ...(await page.evaluate(layoutFaults))]).toEqual([]);
  await page.keyboard.press('Escape');
  await expectScreen(page, 'replays');
  expect(await stored(page)).toEqual(saves);
});

test('a lost Expedition is saved whole, and watched from its result', async ({ page }) => {
  const { seed, nodeId } = findOpening('normal');
  const game = await openExpedition('new_expedition', { seed });
  game.send({ type: 'march' });
  game.send({ type: 'chooseNode', nodeId });
  game.battle().send({ type: 'callWave' });
  game.battle().runTo(600);
  game.battle().setPaused(true);

  await openWithSaves(page, game.storage);
  await press(page, 'Continue');
  await expectScreen(page, 'battle');
  await press(page, 'Menu');
  await press(page, 'Give up');
  await page
    .getByRole('dialog', { name: 'Give up?' })
    .getByRole('button', { name: 'Give up' })
    .click();
  await expectScreen(page, 'run_result');

  await press(page, 'Save replay');
  const whole = page.getByRole('group', { name: 'The whole run' });
  await saveAndVerify(page, () => whole.getByRole('button', { name: 'Save replay' }).click());
  await whole.getByRole('button', { name: 'Watch' }).click();
  await expect.poll(() => position(page)).toBeGreaterThan(0);
  await expectScreen(page, 'replay');
  await press(page, 'Back');
  await expectScreen(page, 'run_result');
});

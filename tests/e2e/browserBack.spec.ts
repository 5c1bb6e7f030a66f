import type { Page } from '@playwright/test';
import { reach } from '../support/expedition';
import { expect, expectScreen, openGame, press, test } from './game';
import { findOpening } from './opening';
import { releaseFade, skipFades } from './reloading';
import { openWithSaves, savedRun, savedStage } from './saves';

test.describe.configure({ timeout: 240_000 });
test.use({ isPainted: false });

const depthOf = (page: Page) => page.evaluate(() => history.state?.depth);
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

async function back(page: Page) {
  await expect.poll(() => depthOf(page)).toBe(3);
  await page.goBack();
}

async function expectBackToLeave(page: Page) {
  await expectScreen(page, 'main_menu');
  await expect.poll(() => depthOf(page)).toBe(0);
  await page.goBack();
  await expect(page).toHaveURL(/favicon/);
}

test('Back closes a dialog, then leaves the screen, and only then the game', async ({ page }) => {
  await openWithSaves(page, savedRun(reach('village')));
  await press(page, 'Continue');
  await expectScreen(page, 'node_resolve');
  const before = await stored(page);
  await press(page, 'Deck');
  await back(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectScreen(page, 'node_resolve');
  await back(page);
  await expectScreen(page, 'main_menu');
  expect(await stored(page)).toMatchObject(before);
  await expectBackToLeave(page);
});

test('Back opens and closes the menu of a fight, however it is pressed', async ({
  context,
  page,
}) => {
  await skipFades(context);
  await openWithSaves(page, savedRun(findOpening('normal').inBattle));
  await page.evaluate(() => (document.documentElement.dataset.hold = 'out'));
  await press(page, 'Continue');
  await expect(page.locator('[data-fade="out"]')).toBeAttached();
  await back(page);
  await expect.poll(() => depthOf(page)).toBe(3);
  await releaseFade(page);
  await expectScreen(page, 'battle');
  for (let presses = 1; presses <= 8; presses += 1) {
    await back(page);
    await expect(page.getByRole('dialog')).toHaveCount(presses % 2);
  }
  await expect.poll(() => depthOf(page)).toBe(3);
  await page.evaluate(() => history.go(-3));
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect.poll(() => depthOf(page)).toBe(3);

  await page.reload();
  await press(page, 'Continue');
  await expectScreen(page, 'battle');
  await back(page);
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect.poll(() => depthOf(page)).toBe(3);

  await page.reload();
  await expectScreen(page, 'main_menu');
  await expect.poll(() => depthOf(page)).toBe(0);
  await page.goForward();
  await expectBackToLeave(page);
});

test('a language chosen in Settings outlasts Back', async ({ page }) => {
  await openGame(page, '?lang=en');
  await press(page, 'Settings');
  await expectScreen(page, 'settings');
  await page.getByRole('radio', { name: '한국어' }).click();
  await back(page);
  await expectScreen(page, 'main_menu');
  await expect.poll(() => depthOf(page)).toBe(0);
  await expect(page).not.toHaveURL(/lang/);
});

test('Back goes from a stage’s result to the map, and from there to the title', async ({
  page,
}) => {
  await openWithSaves(page, savedStage('idle'));
  await press(page, /^Frontier/);
  await expectScreen(page, 'stage_result');
  await back(page);
  await expectScreen(page, 'stage_map');
  await back(page);
  await expectScreen(page, 'main_menu');
});

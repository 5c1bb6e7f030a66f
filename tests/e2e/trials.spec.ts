import type { Page } from '@playwright/test';
import { expect, expectScreen, openGame, press, test } from './game';

const hand = (page: Page) => page.getByRole('group', { name: 'Hand' }).getByRole('button');

/** Everything that a reload must keep: each HP bar, intent, buff and card. */
function table(page: Page) {
  return page
    .locator('main')
    .locator('[role=meter], [role=img], [data-card]')
    .evaluateAll((all) => all.map((each) => `${each.ariaLabel} ${each.ariaValueNow}`));
}

test('a Trials duel is played by drag, key and click, and resumes after a reload', async ({
  page,
}) => {
  await openGame(page, '?lang=en&seed=acorn');
  await press(page, /^Trials/);
  await expectScreen(page, 'class_select');
  await press(page, /^Magician/);
  await press(page, 'Begin');
  await expectScreen(page, 'ladder');
  await press(page, 'Fight');
  await expectScreen(page, 'duel');

  const lastFoe = page.getByRole('meter').last();
  const fullHp = `${await lastFoe.getAttribute('aria-valuemax')}`;
  const dealt = await hand(page).count();
  await page
    .locator('[data-card]:has([data-kind=attack])')
    .first()
    .dragTo(page.getByRole('button', { name: /^Target/ }).last());
  await expect(lastFoe).not.toHaveAttribute('aria-valuenow', fullHp);
  await page.keyboard.press('Digit1');
  await expect(hand(page)).toHaveCount(dealt - 2);
  await press(page, 'End Turn');
  await expect(page.getByText('Turn 2')).toBeVisible();
  await expect(hand(page)).toHaveCount(dealt);
  await page.locator('[data-card=MagicGuard]').first().click();
  await expect(page.getByRole('img', { name: /^Block \d+$/ })).toBeVisible();

  const before = await table(page);
  await page.reload();
  await press(page, /^Trials/);
  await expectScreen(page, 'duel');
  expect(await table(page)).toEqual(before);

  await press(page, 'Menu');
  await press(page, 'Concede');
  await press(page, 'Concede');
  await press(page, 'Continue');
  await expectScreen(page, 'trial_result');
});

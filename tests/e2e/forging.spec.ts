import { nearly } from '../support/forging';
import { expect, expectScreen, press, test } from './game';
import { openWithSaves, savedClimb, trialsAgainst } from './saves';

test.use({ isPainted: false });

test('a card earns its way in a duel, and is forged after a reload', async ({ page }) => {
  const bolt = { ...nearly('PerpetualMotion'), upgraded: true };
  const deck = [bolt, bolt, bolt];
  await openWithSaves(page, savedClimb(trialsAgainst('goblin_pair', { deck })), '?lang=en');
  await press(page, /^Trials/);
  await press(page, 'Fight');
  await expectScreen(page, 'duel');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await expect(async () => {
    const card = page.getByRole('group', { name: 'Hand' }).getByRole('button').first();
    if (await button('Continue').isVisible()) return;
    await ((await card.isVisible()) ? card : button('End Turn')).click({ timeout: 500 });
    await expect(button('Continue')).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [0] });
  await press(page, 'Continue');
  await expectScreen(page, 'anvil');

  await page.reload();
  await press(page, /^Trials/);
  await expectScreen(page, 'anvil');
  await press(page, 'Forge');
  await expect(page.getByText(/^Perpetual Motion\+\. /)).toBeVisible();
  await press(page, 'Continue');
  await expectScreen(page, 'card_reward');
});

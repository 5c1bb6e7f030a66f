import { beforeBoss, fightToReel } from '../support/showdown';
import { expect, expectScreen, press, test } from './game';
import { expectLastCommand, openWithSaves, savedBattle } from './saves';

test.use({ isPainted: false });

test('a showdown is taken by key, resumed after a reload, and lost', async ({ page }) => {
  const showdown = page.getByRole('dialog', { name: 'Showdown!' });
  async function resume() {
    await press(page, /^Continue/);
    await expectScreen(page, 'battle');
  }
  async function endTurn(turn: number) {
    await expect(showdown.getByText(`Turn ${turn} of 3`)).toBeVisible();
    await press(page, 'End Turn');
  }

  await openWithSaves(page, savedBattle(beforeBoss(), fightToReel));
  await resume();
  await page.keyboard.press('KeyR');
  await endTurn(1);
  await page.reload();
  await expectScreen(page, 'main_menu');
  await resume();
  await endTurn(2);
  await endTurn(3);
  await press(page, 'Back to the battle');
  await expectLastCommand(page, { type: 'endShowdown', powerId: null });
  await expect(showdown).toBeHidden();
});

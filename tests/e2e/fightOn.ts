import type { Locator, Page } from '@playwright/test';
import { expect, expectScreen, quickenFrames } from './game';

const BATTLE_MS = 90_000;

/** Hurries a running battle to its end, takes the first offer of every pick, and counts them. */
export async function fightOn(page: Page, take: (offer: Locator) => Promise<void>) {
  const offer = page.getByRole('dialog').getByRole('button').first();
  let picks = 0;
  await quickenFrames(page);
  await expect(async () => {
    if (await offer.isVisible()) {
      const taken = await offer.elementHandle();
      await take(offer);
      await taken?.waitForElementState('hidden');
      picks += 1;
    }
    expect(await page.locator('[data-screen="battle"]').count()).toBe(0);
  }).toPass({ intervals: [300], timeout: BATTLE_MS });
  return picks;
}

/** Waits until a duel either takes the hero's next move or shows its verdict, and says which. */
export async function duelGoesOn(page: Page) {
  const endTurn = page.getByRole('button', { name: 'End Turn', disabled: false });
  const verdict = page.getByRole('button', { name: 'Continue', exact: true });
  await expect(endTurn.or(verdict)).toBeVisible();
  return endTurn.isVisible();
}

/** Takes the first trait on offer, if the battle just won has earned one. */
export async function takeAnyTrait(page: Page, choose: (button: Locator) => Promise<unknown>) {
  const button = page.locator('[data-takes-trait]');
  if (await button.isVisible()) await choose(button);
}

/** Goes from a duel won in Trials to its cards, by way of any trait that it earned. */
export async function reachCardReward(page: Page, choose: (button: Locator) => Promise<unknown>) {
  await expect(page.locator('[data-fade="none"]:not([data-screen="duel"])')).toBeVisible();
  await takeAnyTrait(page, choose);
  await expectScreen(page, 'card_reward');
}

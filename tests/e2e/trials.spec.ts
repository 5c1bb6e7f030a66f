import type { Locator, Page } from '@playwright/test';
import { deckOf } from '../support/battle';
import { duelGoesOn, reachCardReward } from './fightOn';
import { expect, expectScreen, openGame, press, test } from './game';
import { openWithSaves, savedClimb, trialsAgainst } from './saves';

type Spot = { x: number; y: number };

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

/** One finger, whose strokes are timed by the events' own clock however busy the machine is. */
async function fingerOn(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  let clockMs = 0;

  async function touch(type: 'touchStart' | 'touchMove' | 'touchEnd', at?: Spot) {
    clockMs += 20;
    const touchPoints = at ? [at] : [];
    await devTools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: clockMs / 1000,
    });
  }

  async function tap(at: Spot) {
    // Sent together, so that a busy page does not take it for a hold.
    await Promise.all([touch('touchStart', at), touch('touchEnd')]);
  }

  async function drag(from: Spot, to: Spot) {
    await touch('touchStart', from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await touch('touchMove', {
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      });
    }
    await touch('touchEnd');
  }

  /** Lets more time pass than a double tap takes. */
  async function rest() {
    await page.waitForTimeout(600);
    clockMs = Date.now();
  }

  return { touch, tap, drag, rest };
}

async function middleOf(element: Locator): Promise<Spot> {
  await (await element.elementHandle())!.waitForElementState('stable');
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test.describe('on the smallest phone', () => {
  test.use({
    viewport: { width: 667, height: 375 },
    hasTouch: true,
    isMobile: true,
    isPainted: false,
    timesPresses: true,
  });

  test('a duel is won by touch alone', async ({ page }) => {
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
    const energy = page.getByRole('status').filter({ hasText: 'Energy' });
    const targets = button(/^Target/);
    const hpOfFoe = async (slot: number) =>
      Number(
        await page
          .getByRole('meter')
          .nth(slot + 1)
          .getAttribute('aria-valuenow'),
      );
    const deck = deckOf(Array(10).fill('PowerStrike'));
    // Neither this class nor this race adds damage or energy of its own.
    const run = trialsAgainst('goblin_pair', { deck, class_id: 'warrior', race_id: 'elf' });
    await openWithSaves(page, savedClimb(run), '?lang=en');
    const { touch, tap, drag, rest } = await fingerOn(page);
    for (const [name, screen] of [
      [/^Trials/, 'ladder'],
      ['Fight', 'duel'],
    ] as const) {
      await button(name).tap();
      await expectScreen(page, screen);
      await rest();
    }
    const [firstHp, secondHp] = [await hpOfFoe(0), await hpOfFoe(1)];

    await test.step('a held card shows large, and is not played', async () => {
      const card = hand(page).first();
      const { height } = (await card.boundingBox())!;
      await touch('touchStart', await middleOf(card));
      await expect(page.getByRole('tooltip')).toBeAttached();
      await expect
        .poll(async () => (await card.boundingBox())!.height)
        .toBeGreaterThan(height * 1.2);
      await touch('touchEnd');
      await rest();
      await expect(energy).toContainText('3/3');
    });

    await test.step('a double tap plays one card', async () => {
      // Off the middle, where the next card slides to.
      const { x, y } = await middleOf(hand(page).nth(2));
      await tap({ x: x + 30, y });
      await tap({ x: x + 30, y });
      await rest();
      await expect(energy).toContainText('2/3');
      await expect.poll(() => hpOfFoe(0)).toBe(firstHp - 6);
      expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
    });

    await test.step('a tap straight after a drag counts, even where the drag began', async () => {
      const { x, y } = await middleOf(hand(page).nth(1));
      await drag({ x: x + 30, y }, await middleOf(targets.last()));
      // Until the hand has closed up, there may be no card there to tap.
      await page.waitForFunction(
        (at) => document.elementFromPoint(at.x, at.y)?.closest('[data-card]'),
        { x: x + 30, y },
      );
      await tap({ x: x + 30, y });
      await expect(energy).toContainText('0/3');
      await expect.poll(() => hpOfFoe(1)).toBe(Math.max(0, secondHp - 12));
    });

    for (let turn = 2; await duelGoesOn(page); turn += 1) {
      await rest();
      await tap(await middleOf(button('End Turn')));
      await expect(page.getByText(`Turn ${turn}`)).toBeVisible();
      await rest();
      for (let left = 2; left >= 0 && (await duelGoesOn(page)); left -= 1) {
        await tap(await middleOf(hand(page).first()));
        await expect(energy).toContainText(`${left}/3`);
        await rest();
      }
    }
    await expect(page.getByRole('heading', { name: 'Victory!' })).toBeVisible();
    await button('Continue').tap();
    await reachCardReward(page, (each) => each.tap());
  });
});

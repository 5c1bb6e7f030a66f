import type { Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import { edited, reach } from '../support/expedition';
import { duelGoesOn, fightOn, reachCardReward, takeAnyTrait } from './fightOn';
import { expect, expectScreen, openGame, test } from './game';
import { findOpening, onLifted, withArmedWagon, withVeterans } from './opening';
import { expectLastCommand, openWithSaves, savedIn, savedRun } from './saves';
import { simulatePad } from './simulatedPad';

test.describe.configure({ timeout: 300_000 });
test.use({ isPainted: false });

const buttonsOf = (page: Page) => (name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

test('a battle is won by gamepad alone', async ({ page }) => {
  const { start, nodeId, battle } = findOpening(
    'normal',
    ({ state }) =>
      ['TarPit', 'Sidestep'].every((id) =>
        state.piles.hand.some(({ card_id }) => card_id === id),
      ) && state.gold >= CATALOGUE.towers.barracks_1!.cost,
    (run) => withArmedWagon(withVeterans(run)),
  );
  const button = buttonsOf(page);
  const cursor = page.getByRole('application', { name: 'Battlefield' });
  const pad = await simulatePad(page);
  await openWithSaves(page, savedRun(start));
  await pad.plugIn();
  await pad.choose(button('Continue'));
  await expectScreen(page, 'chapter_prep');
  await pad.choose(button('March'));
  await expectScreen(page, 'world_map');
  await pad.choose(page.locator(`[data-node="${nodeId}"]`));
  await pad.choose(button('Set out'));
  await expectScreen(page, 'battle');

  await test.step('change hero and steer', async () => {
    const { id: unitId, hero } = battle.state.heroes[1]!;
    await pad.press('RB');
    await pad.press('RB');
    await expect(page.getByRole('region')).toHaveAccessibleName(hero.hero_display_name);
    await pad.tilt('left', 0, 1);
    await expectLastCommand(page, { type: 'move', unitId });
    await pad.tilt('left', 0, 0);
  });

  await test.step('open a plot and build on it', async () => {
    const ring = page.locator('[data-choice]').first();
    await pad.press('LT');
    await expect(cursor).toBeFocused();
    await expect(async () => {
      await pad.press('left');
      await pad.press('A');
      await expect(ring).toBeFocused({ timeout: 1000 });
    }).toPass({ timeout: 30_000 });
    await pad.choose(button(/^Build Barracks/));
    await expectLastCommand(page, { type: 'build' });
    await expect(cursor).toBeFocused();
    await pad.press('B');
    await expect(cursor).not.toBeFocused();
  });

  await test.step('call the wave, pause, aim a card', async () => {
    await pad.press('Y');
    await expectLastCommand(page, { type: 'callWave' });
    await pad.hold('View', 700);
    await expect(page.getByRole('timer')).toContainText('Paused');
    await pad.moveTo(page.locator('[data-card="TarPit"]').first());
    await pad.press('RT');
    await expect(cursor).toBeFocused();
    await pad.press('A');
    await expectLastCommand(page, { type: 'playCard' });
    await expect(page.locator('[data-card]:focus')).toBeVisible();
  });

  await test.step('aim a leap with the stick, and discard a card', async () => {
    const archerNow = async () => (await savedIn(page, battle)).battle.state.heroes[1]!;
    const cursorLeft = () => cursor.evaluate(({ style }) => parseFloat(style.left));
    const before = await archerNow();
    await pad.moveTo(page.locator('[data-card="Sidestep"]').first());
    await pad.press('RT');
    await expect(cursor).toBeFocused();
    const goal = Math.min(await cursorLeft(), onLifted(before).x) - 80;
    await pad.tilt('left', -1, 0);
    await expect.poll(cursorLeft, { intervals: [20] }).toBeLessThan(goal);
    await pad.tilt('left', 0, 0);
    await pad.press('A');
    await expectLastCommand(page, { type: 'playCard', point: expect.anything() });
    expect((await archerNow()).x).toBeLessThan(before.x);
    await expect(page.locator('[data-card]:focus')).toBeVisible();
    await pad.press('X');
    await expectLastCommand(page, { type: 'discard' });
    await expect(page.locator('[data-card]:focus')).toBeVisible();
  });

  await test.step('shop', async () => {
    await pad.choose(button(/^Reroll/));
    await expectLastCommand(page, { type: 'reroll' });
  });

  await test.step('unplugging pauses', async () => {
    await pad.press('View');
    await expect(page.getByRole('timer')).not.toContainText('Paused');
    await pad.unplug();
    await expect(page.getByRole('timer')).toContainText('Paused');
    await pad.plugIn();
    await pad.press('View');
  });

  await pad.press('L3');
  await fightOn(page, pad.choose);
  await expectScreen(page, 'battle_reward');
  await takeAnyTrait(page, pad.choose);
  await pad.choose(button('Keep none'));
  await pad.choose(page.locator('[data-card]').first());
  await pad.choose(button('Take'));
  await expectScreen(page, 'node_result');
});

test('a duel is won by gamepad alone', async ({ page }) => {
  const button = buttonsOf(page);
  const pad = await simulatePad(page);
  await openGame(page, '?seed=acorn');
  await pad.plugIn();
  await pad.choose(button(/^Trials/));
  await expectScreen(page, 'class_select');
  await pad.choose(button(/^Warrior/));
  await pad.choose(button('Begin'));
  await expectScreen(page, 'ladder');
  await pad.choose(button('Fight'));
  await expectScreen(page, 'duel');

  const hand = page.getByRole('group', { name: 'Hand' }).getByRole('button');
  await expect(hand.first()).toBeFocused();
  const dealt = await hand.count();
  await pad.hold('A', 700);
  await expect(hand).toHaveCount(dealt - 1);

  // The focus comes back to the hand by itself, so a turn is three presses of A and one of Y.
  const focusedCard = page.locator('[data-card]:focus');
  for (let presses = 0; await duelGoesOn(page); presses += 1) {
    await expect(focusedCard).toBeVisible();
    await pad.press(presses % 4 < 3 ? 'A' : 'Y');
  }
  await pad.choose(button('Continue'));
  await reachCardReward(page, pad.choose);
});

test('a village is visited by gamepad alone', async ({ page }) => {
  const button = buttonsOf(page);
  const run = edited(reach('village'), ({ run_state }) => void (run_state.gold = 5000));
  const pad = await simulatePad(page);
  await openWithSaves(page, savedRun(run));
  await pad.plugIn();
  await pad.choose(button('Continue'));
  await expectScreen(page, 'node_resolve');

  await pad.choose(page.getByRole('radio', { name: 'Shop' }));
  const shelf = page.getByRole('group', { name: 'Shelf' }).getByRole('button');
  const stocked = await shelf.count();
  await pad.choose(shelf.last());
  await pad.choose(button(/^Buy/));
  await expect(shelf).toHaveCount(stocked - 1);

  await pad.choose(button('Deck'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await pad.press('B');
  await expect(button('Deck')).toBeFocused();
  await pad.choose(button('Done'));
  await expect(page.getByRole('radio', { name: 'Shop' })).toBeHidden();
});

test('a gamepad works sliders, tabs and lists that scroll, on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  const button = buttonsOf(page);
  const pad = await simulatePad(page);
  await openGame(page);
  await pad.plugIn();
  await pad.choose(button('Settings'));
  await expectScreen(page, 'settings');

  const music = page.getByRole('slider', { name: 'Music' });
  await pad.moveTo(music);
  await pad.press('left');
  await expect(music).toHaveAttribute('aria-valuenow', '55');
  await pad.press('RB');
  await expect(page.getByRole('radio', { name: 'Keys' })).toBeChecked();
  await pad.choose(button(/^Zoom out/));
  await expect(button('Zoom out: Press a key')).toBeInViewport();
  await pad.press('B');
  await expect(button('Zoom out: -')).toBeFocused();

  await pad.press('RB');
  const hint = page.getByText('Plug in a gamepad');
  await expect(hint).not.toBeInViewport();
  await pad.tilt('right', 0, 1);
  await expect(hint).toBeInViewport();
  await pad.tilt('right', 0, 0);
  await pad.press('B');
  await expectScreen(page, 'main_menu');
});

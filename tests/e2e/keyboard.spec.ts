import type { Locator, Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import { WAGON_ZOOM, type Pixel } from '../../src/play/battle/camera';
import { centreOf, TILE_PIXELS } from '../../src/rules/core/geometry';
import { fightOn, takeAnyTrait } from './fightOn';
import { expect, expectScreen, test } from './game';
import { findOpening, onLifted, walkable, withFocusFire } from './opening';
import { expectLastCommand, openWithSaves, savedRun } from './saves';

const MOST_TAB_STOPS = 80;

test.describe.configure({ timeout: 240_000 });
test.use({ isPainted: false });

/** A map node draws a ring of its own in place of an outline. */
function isFocusHidden() {
  if (document.activeElement === document.body) return false;
  const focused = document.querySelector(':focus-visible');
  if (!focused?.checkVisibility({ opacityProperty: true })) return true;
  const ring = focused.querySelector('.map-focus');
  if (ring) return getComputedStyle(ring).visibility === 'hidden';
  return getComputedStyle(focused).outlineStyle === 'none';
}

/** Tabs until the control has the focus, which must show at every stop on the way. */
async function tabTo(control: Locator) {
  const page = control.page();
  const target = await control.elementHandle();
  for (let stop = 0; stop < MOST_TAB_STOPS; stop += 1) {
    await expect.poll(() => page.evaluate(isFocusHidden), `on the way to ${control}`).toBe(false);
    if (await target?.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${control}`);
}

async function enter(control: Locator) {
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

const cursorOf = (page: Page) => page.getByRole('application', { name: 'Battlefield' });

async function steerTo(page: Page, goal: Pixel) {
  await tabTo(cursorOf(page));
  const from = await cursorOf(page).evaluate(({ style }) => ({
    x: parseFloat(style.left),
    y: parseFloat(style.top),
  }));
  for (const [gap, back, on] of [
    [goal.x - from.x, 'ArrowLeft', 'ArrowRight'],
    [goal.y - from.y, 'ArrowUp', 'ArrowDown'],
  ] as const) {
    const steps = Math.round((Math.abs(gap) * WAGON_ZOOM) / TILE_PIXELS);
    for (let step = 0; step < steps; step += 1) await page.keyboard.press(gap < 0 ? back : on);
  }
}

test('a map step and a battle are played by keyboard alone', async ({ page }) => {
  const { start, nodeId, battle } = findOpening(
    'normal',
    ({ state }) =>
      state.piles.hand.some(({ card_id }) => card_id === 'FocusFire') &&
      state.piles.hand.some(({ card_id }) => card_id === 'TarPit') &&
      state.gold >= CATALOGUE.towers.barracks_1!.cost,
    withFocusFire,
  );
  const { keyboard } = page;
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  await openWithSaves(page, savedRun(start));
  await enter(button('Continue'));
  await expectScreen(page, 'chapter_prep');
  await enter(button('March'));
  await expectScreen(page, 'world_map');
  await enter(page.locator(`[data-node="${nodeId}"]`));
  await enter(button('Set out'));
  await expectScreen(page, 'battle');

  await test.step('select and move a hero', async () => {
    const { id: unitId, hero } = battle.state.heroes[1]!;
    const tile = walkable(battle, { column: 20, row: 14 }, 3, 1)[0]!;
    await keyboard.press('KeyE');
    await keyboard.press('KeyE');
    await expect(page.getByRole('region')).toHaveAccessibleName(hero.hero_display_name);
    await steerTo(page, onLifted(centreOf(tile)));
    await keyboard.press('Shift+Enter');
    await expectLastCommand(page, { type: 'move', unitId, tile });
  });

  await test.step('build a barracks and move its rally point', async () => {
    await steerTo(page, onLifted(centreOf(battle.map.slots[1]!)));
    await keyboard.press('Enter');
    await enter(button(/^Build Barracks/));
    await expectLastCommand(page, { type: 'build', slot: 1 });
    await expect(cursorOf(page)).toBeFocused();
    await keyboard.press('Enter');
    await enter(button('Rally point'));
    await expect(cursorOf(page)).toBeFocused();
    await keyboard.press('ArrowDown');
    await keyboard.press('ArrowDown');
    await keyboard.press('Enter');
    await expectLastCommand(page, { type: 'rally', slot: 1 });
    await expect(button('Rally point')).toBeFocused();
  });

  await test.step('start the wave, play a card and aim another', async () => {
    await keyboard.press('KeyE');
    await keyboard.press('KeyN');
    await expectLastCommand(page, { type: 'callWave' });
    await keyboard.press('Space');
    await expect(page.getByRole('timer')).toContainText('Paused');
    await enter(page.locator('[data-card="FocusFire"]').first());
    await expect(
      page.getByRole('region').getByRole('img', { name: 'Stance: Focus Fire' }),
    ).toBeVisible();

    await tabTo(page.locator('[data-card="TarPit"]').first());
    await keyboard.press('ArrowUp');
    await expect(cursorOf(page)).toBeFocused();
    await keyboard.press('Enter');
    await expect(button('Discards (2)')).toBeVisible();
    await expect(page.locator('[data-card]').first()).toBeFocused();
  });

  await keyboard.press('KeyF');
  expect(await fightOn(page, enter)).toBe(battle.setup.waves.length - 1);
  await expectScreen(page, 'battle_reward');
  await takeAnyTrait(page, enter);
  await enter(button('Keep none'));
  await enter(page.locator('[data-card]').first());
  await enter(button('Take'));
  await expectScreen(page, 'node_result');
  await enter(button('Continue'));
  await expectScreen(page, 'world_map');
  await expect(page.locator(`[data-node="${nodeId}"]`)).toHaveAttribute('data-status', 'current');
});

import type { Locator, Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import type { Pixel } from '../../src/play/battle/camera';
import { nearestOnTracks } from '../../src/rules/battle/ground/lanes';
import { centreOf, distance, type Point } from '../../src/rules/core/geometry';
import { edited } from '../support/expedition';
import { fightOn, takeAnyTrait } from './fightOn';
import { expect, expectScreen, press, test } from './game';
import { findOpening, onLifted, onScreen, walkable, withFocusFire } from './opening';
import { openWithSaves, savedRun } from './saves';

test.describe.configure({ timeout: 180_000 });

async function clickAt(page: Page, { x, y }: Pixel, button: 'left' | 'right' = 'left') {
  await page.mouse.click(x, y, { button });
}

async function dragTo(page: Page, card: Locator, { x, y }: Pixel) {
  await card.hover();
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
}

test('a battle is fought, resumed after a reload, won and rewarded', async ({ page }) => {
  const towerPrice = CATALOGUE.towers.archer_1!.cost;
  const opening = findOpening(
    'easy',
    ({ state }) => {
      const hand = state.piles.hand.map(({ card_id }) => card_id);
      const boots = CATALOGUE.items[state.shop!.offers.BOOTS]!;
      const hasTactics = hand.includes('FocusFire') && hand.includes('TarPit');
      return hasTactics && boots.price + towerPrice <= state.gold;
    },
    withFocusFire,
  );
  const { state, map, terrain } = opening.battle;
  const boots = CATALOGUE.items[state.shop!.offers.BOOTS]!;
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const gold = page.getByRole('group', { name: 'Gold' });
  const energy = page.getByRole('group', { name: 'Energy' });
  const timer = page.getByRole('timer');
  const panel = page.getByRole('region');
  await openWithSaves(page, savedRun(opening.onMap));
  await press(page, 'Continue');
  await expectScreen(page, 'world_map');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.locator(`[data-node="${opening.nodeId}"]`).click();
  await press(page, 'Set out');
  await expectScreen(page, 'battle');

  await test.step('select and move a hero', async () => {
    const archer = state.heroes[1]!;
    const goal = onLifted(centreOf(walkable(opening.battle, { column: 20, row: 14 }, 3, 1)[0]!));
    await expect(panel).toBeHidden();
    await clickAt(page, onScreen(archer));
    await expect(panel).toHaveAccessibleName(archer.hero.hero_display_name);
    await clickAt(page, goal, 'right');
    await clickAt(page, onLifted(state.base));
    await expect(panel).toBeHidden();
    await expect(async () => {
      await clickAt(page, goal);
      await expect(panel).toHaveAccessibleName(archer.hero.hero_display_name, { timeout: 500 });
    }).toPass();
    await clickAt(page, onLifted(archer), 'right');
  });

  await test.step('buy and reroll', async () => {
    await page
      .getByRole('group', { name: 'Equipment for sale' })
      .getByRole('button')
      .last()
      .click();
    await expect(gold).toHaveText(String(state.gold - boots.price));
    await button(/Reroll/).click();
    await expect(button(/Reroll/)).toContainText(`${CATALOGUE.battleTuning.freeRerolls - 1} free`);
  });

  await test.step('start, pause, and play a stance and a dragged card', async () => {
    await press(page, 'Start the wave');
    await press(page, 'Pause');
    await expect(timer).toContainText('Paused');
    await page.locator('[data-card="FocusFire"]').click();
    await expect(panel.getByRole('img', { name: 'Stance: Focus Fire' })).toBeVisible();
    await dragTo(
      page,
      page.locator('[data-card="TarPit"]'),
      onLifted(terrain.tracks[0]!.points[1]!),
    );
    await expect(button('Discards (2)')).toBeVisible();
  });

  await test.step('pan and zoom about a slot, and build on it', async () => {
    const [site] = map.slots
      .map(centreOf)
      .toSorted((a, b) => distance(a, state.base) - distance(b, state.base));
    const build = button(/^Build Archer/);
    const ring = page.getByRole('group', { name: 'Tower menu' });
    const left = async () => ring.evaluate((element) => parseFloat(element.style.left));
    await clickAt(page, onLifted(site!));
    const atFirst = await left();
    await page.mouse.move(640, 100);
    await page.mouse.wheel(0, -400);
    await expect
      .poll(async () => Math.abs((await left()) - 640))
      .toBeGreaterThan(Math.abs(atFirst - 640));
    const zoomedIn = await left();
    await page.keyboard.down('d');
    await expect.poll(left).toBeLessThan(zoomedIn);
    await page.keyboard.up('d');
    await build.click();
    await expect(gold).toHaveText(String(state.gold - boots.price - towerPrice));
  });

  await test.step('take the first pick, reload in mid-battle and resume there', async () => {
    await press(page, '2x');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.getByRole('dialog').getByRole('button').first().click({ timeout: 60_000 });
    await expect(page.getByRole('group', { name: /^Turn [2-9]/ })).toBeVisible();
    await page.keyboard.press('Space');
    await expect(timer).toContainText('Paused');
    const figures = () =>
      Promise.all(
        [gold, energy, timer, page.getByRole('list', { name: 'Hand' })].map((each) =>
          each.textContent(),
        ),
      );
    const before = await figures();
    await page.reload();
    await expectScreen(page, 'main_menu');
    await press(page, 'Continue');
    await expectScreen(page, 'battle');
    expect(await figures()).toEqual(before);
    await expect(page.getByRole('img', { name: 'Stance: Focus Fire' })).toBeVisible();
  });

  await test.step('win, with a pick before each later wave', async () => {
    await press(page, '2x');
    const picks = await fightOn(page, (offer) => offer.click());
    expect(picks).toBe(opening.battle.setup.waves.length - 2);
  });

  await expectScreen(page, 'battle_reward');
  await takeAnyTrait(page, (each) => each.click());
  await press(page, 'Keep none');
  await page
    .getByRole('group', { name: /card|Gold|Equipment/ })
    .getByRole('button')
    .first()
    .click();
  await press(page, 'Take');
  await expectScreen(page, 'node_result');
  await press(page, 'Continue');
  await expectScreen(page, 'world_map');
  await expect(page.locator(`[data-node="${opening.nodeId}"]`)).toHaveAttribute(
    'data-status',
    'current',
  );
});

test.describe('unpainted', () => {
  test.use({ isPainted: false });

  test('a lost battle ends the run for good', async ({ page }) => {
    const opening = findOpening('hard', undefined, (run) =>
      edited(run, ({ run_state }) => (run_state.core_state.current_health = 1)),
    );
    const { state, terrain } = opening.battle;
    const fromRoad = (point: Point) => distance(point, nearestOnTracks(terrain.tracks, point));
    const [hideout] = walkable(opening.battle, { column: 12, row: 9 }, 16, 6)
      .map(centreOf)
      .toSorted((a, b) => fromRoad(b) - fromRoad(a));
    await openWithSaves(page, savedRun(opening.inBattle));
    await press(page, 'Continue');
    await expectScreen(page, 'battle');

    for (const { hero } of state.heroes) {
      await press(page, hero.hero_display_name);
      await clickAt(page, onLifted(hideout!), 'right');
    }
    await press(page, '2x');
    await press(page, 'Start the wave');
    await fightOn(page, (offer) => offer.click());

    await expectScreen(page, 'run_result');
    await page.reload();
    await expectScreen(page, 'main_menu');
    await expect(page.getByRole('button', { name: 'Continue' })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
  });
});

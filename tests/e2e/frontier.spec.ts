import type { Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import { applyCommand, createBattle } from '../../src/rules/battle/simulation';
import { centreOf, type Tile } from '../../src/rules/core/geometry';
import type { Progress } from '../../src/rules/frontier/definitions';
import { newProgress } from '../../src/rules/frontier/progress';
import { stageSetupOf } from '../../src/rules/frontier/stageBattle';
import { attemptAt, clearedMainRoad } from '../support/frontier';
import { expect, expectScreen, openGame, press, quickenFrames, test } from './game';
import { onStage } from './opening';

const SAVE_KEY = 'heroes-are-made/frontier_v1.json';
const BATTLE_MS = 90_000;

test.describe.configure({ timeout: BATTLE_MS + 90_000 });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const goldOf = async (page: Page) =>
  Number(await page.getByRole('group', { name: 'Gold' }).innerText());

async function openFrontier(page: Page, screen = 'stage_map') {
  await openGame(page, '?seed=frontier');
  await press(page, 'Frontier');
  await expectScreen(page, screen);
}

async function withSave(page: Page, own: Partial<Progress>) {
  const text = JSON.stringify({ save_version: 1, ...newProgress(CATALOGUE), ...own });
  await page.addInitScript(
    ({ key, value }) => localStorage.setItem(key, localStorage.getItem(key) ?? value),
    { key: SAVE_KEY, value: text },
  );
}

async function enter(page: Page, stage: RegExp, difficulty: string) {
  await button(page, stage).click();
  await press(page, 'Enter');
  await page.getByRole('radio', { name: difficulty }).click();
  await press(page, 'To battle!');
  await expectScreen(page, 'battle');
}

async function clickTile(page: Page, tile: Tile) {
  const { x, y } = onStage(centreOf(tile));
  await page.mouse.click(x, y);
}

/** Opens a slot's ring menu, unless it is still open, and takes one of its choices. */
async function atSlot(page: Page, slot: Tile, choice: RegExp) {
  const menu = page.getByRole('group', { name: 'Tower menu' });
  if (await menu.isVisible()) await page.keyboard.press('Escape');
  await clickTile(page, slot);
  await menu.getByRole('button', { name: choice }).first().click();
}

/** Presses these keys again and again, until the result. */
async function playToResult(page: Page, keys: string[]) {
  await expect(async () => {
    for (const key of keys) await page.keyboard.press(key);
    expect(await page.locator('[data-screen="stage_result"]').count()).toBe(1);
  }).toPass({ timeout: BATTLE_MS, intervals: [200] });
  await expectScreen(page, 'stage_result');
}

/** Where a barracks on the first stage's first slot plants its flag. */
function firstFlag() {
  const setup = stageSetupOf(CATALOGUE, newProgress(CATALOGUE), attemptAt('meadow_road'));
  const battle = createBattle(CATALOGUE, setup);
  applyCommand(battle, { type: 'build', slot: 0, towerId: 'barracks_1' });
  return battle.state.towers[0]!.rally;
}

async function journalOf(page: Page) {
  const text = await page.evaluate(() =>
    localStorage.getItem('heroes-are-made/frontier_journal_v1.json'),
  );
  const { commands } = JSON.parse(text ?? '{"commands":[]}') as {
    commands: { command: { type: string; skillId?: string } }[];
  };
  return commands.map(({ command }) => command.skillId ?? command.type);
}

test.use({ isPainted: false });

test('wins the first stage, sees the next unlock, and finds it after a restart', async ({
  page,
}) => {
  const { slots } = CATALOGUE.maps.meadow_road!;
  await openFrontier(page);
  await expect(button(page, /Stage 2.*Locked/)).toBeVisible();
  await enter(page, /Stage 1:/, 'Easy');

  await atSlot(page, slots[0]!, /^Build Barracks/);
  await atSlot(page, slots[1]!, /^Build Archer/);
  await clickTile(page, slots[0]!);
  const [from, to] = [onStage(firstFlag()), onStage(centreOf(slots[0]!))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x + 40, to.y + 40, { steps: 4 });
  await page.mouse.up();

  await press(page, '2x');
  await press(page, 'Start the wave');
  await press(page, 'Pause');
  for (const spell of ['Reinforcements', 'Rain of Fire']) {
    await press(page, spell);
    await clickTile(page, { column: 10, row: 13 });
  }
  await press(page, 'Garrick');
  await button(page, 'Ground Slam').click();
  await button(page, 'Last Bastion').click();
  await press(page, 'Pause');
  await button(page, /Call early/).click();
  await press(page, 'Pause');
  expect((await journalOf(page)).slice(2)).toEqual([
    'rally',
    'callWave',
    'reinforcements',
    'rain_of_fire',
    'ground_slam',
    'last_bastion',
    'callWave',
  ]);
  await press(page, 'Pause');

  await quickenFrames(page, 6);
  for (const slot of slots.slice(2, 5)) {
    await expect
      .poll(() => goldOf(page), { timeout: BATTLE_MS, intervals: [100] })
      .toBeGreaterThanOrEqual(CATALOGUE.towers.archer_1!.cost);
    await press(page, 'Pause');
    await atSlot(page, slot, /^Build Archer/);
    await press(page, 'Pause');
  }
  await quickenFrames(page, 3);
  await playToResult(page, ['Digit3', 'Digit4']);
  await expect(page.getByRole('heading', { name: 'Victory!' })).toBeVisible();
  await press(page, 'Continue');
  await expectScreen(page, 'stage_map');
  await expect(button(page, /Stage 2.*New/).locator('.stage-opens')).toHaveCSS('opacity', '1');

  await openFrontier(page);
  await expect(button(page, /Stage 1:.*star/)).toBeVisible();
  await expect(button(page, /Stage 2.*New/)).toBeVisible();
  await expect(page.locator('.stage-opens')).toHaveCount(0);
});

test('upgrades, branches, buys an ability and sells; then loses, retries and exits', async ({
  page,
}) => {
  const slot = CATALOGUE.maps.three_gates!.slots[2]!;
  await withSave(page, { stars: clearedMainRoad(10, 2) });
  await openFrontier(page);
  await enter(page, /Three Gates/, 'Hard');

  const purse = await goldOf(page);
  await atSlot(page, slot, /^Build Archer/);
  await atSlot(page, slot, /^Upgrade/);
  await atSlot(page, slot, /^Upgrade/);
  await atSlot(page, slot, /^Upgrade to Marksman/);
  await atSlot(page, slot, /^Buy Sniper/);
  const left = await goldOf(page);

  await openFrontier(page, 'battle');
  await atSlot(page, slot, /^Sell/);
  await expect
    .poll(() => goldOf(page))
    .toBe(left + Math.floor(((purse - left) * CATALOGUE.battleTuning.sellRate) / 100));

  // A resumed battle opens paused, and a speed sets it going.
  await press(page, '2x');
  await quickenFrames(page);
  await playToResult(page, ['KeyN']);
  await expect(page.getByText('Lives left: 0/')).toBeVisible();
  await press(page, 'Retry');
  await expectScreen(page, 'battle');
  expect(await goldOf(page)).toBe(purse);

  await press(page, 'Menu');
  await press(page, 'Give up');
  await page
    .getByRole('dialog', { name: 'Give up?' })
    .getByRole('button', { name: 'Give up' })
    .click();
  await expectScreen(page, 'stage_result');
  await press(page, 'Exit');
  await expectScreen(page, 'stage_map');
  await expect(button(page, /Demon Throne.*Locked/)).toBeVisible();
});

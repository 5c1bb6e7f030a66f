import type { Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import { OPENING_CAMERA, pixelOf, toScreen } from '../../src/play/battle/camera';
import { centreOf, type Tile } from '../../src/rules/core/geometry';
import type { Progress } from '../../src/rules/frontier/definitions';
import { newProgress } from '../../src/rules/frontier/progress';
import { expect, expectScreen, openGame, press, quickenFrames, test } from './game';

const SAVE_KEY = 'heroes-are-made/frontier_v1.json';
const BATTLE_MS = 240_000;

test.describe.configure({ timeout: BATTLE_MS + 90_000 });

const onScreen = (tile: Tile) => toScreen(OPENING_CAMERA, pixelOf(centreOf(tile)));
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
  const { x, y } = onScreen(tile);
  await page.mouse.click(x, y);
}

/** Opens a slot's ring menu, unless it is still open, and takes one of its choices. */
async function atSlot(page: Page, slot: Tile, choice: RegExp) {
  const menu = page.getByRole('group', { name: 'Tower menu' });
  if (await menu.isVisible()) await page.keyboard.press('Escape');
  await clickTile(page, slot);
  await menu.getByRole('button', { name: choice }).first().click();
}

/** Calls each wave as soon as it can be called, pressing these keys meanwhile, until the result. */
async function hurryToResult(page: Page, keys: string[] = []) {
  await quickenFrames(page);
  await expect(async () => {
    for (const key of ['KeyN', ...keys]) await page.keyboard.press(key);
    expect(await page.locator('[data-screen="stage_result"]').count()).toBe(1);
  }).toPass({ timeout: BATTLE_MS, intervals: [200] });
  await expectScreen(page, 'stage_result');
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

test('wins the first stage, sees the next unlock, and finds it after a restart', async ({
  page,
}) => {
  const { slots } = CATALOGUE.maps.meadow_road!;
  await openFrontier(page);
  await expect(button(page, /Stage 2.*Locked/)).toBeVisible();
  await enter(page, /Stage 1:/, 'Easy');

  await atSlot(page, slots[0]!, /^Build Barracks/);
  await atSlot(page, slots[1]!, /^Build Archer/);
  await atSlot(page, slots[2]!, /^Build Artillery/);
  await clickTile(page, slots[0]!);
  const [from, to] = [onScreen({ column: 7, row: 14 }), onScreen({ column: 10, row: 10 })];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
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
  expect((await journalOf(page)).slice(3)).toEqual([
    'rally',
    'callWave',
    'reinforcements',
    'rain_of_fire',
    'ground_slam',
    'last_bastion',
    'callWave',
  ]);
  await press(page, 'Pause');

  for (const slot of slots.slice(3, 5)) {
    await expect
      .poll(() => goldOf(page), { timeout: BATTLE_MS })
      .toBeGreaterThanOrEqual(CATALOGUE.towers.archer_1!.cost);
    await atSlot(page, slot, /^Build Archer/);
  }
  await hurryToResult(page, ['Digit3', 'Digit4']);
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
  const earlier = Object.keys(CATALOGUE.stages).slice(0, 10);
  await withSave(page, { stars: Object.fromEntries(earlier.map((id) => [id, 2])) });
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
  await expect.poll(() => goldOf(page)).toBe(left + Math.floor((purse - left) * 0.6));

  // A resumed battle opens paused.
  await press(page, 'Pause');
  await press(page, '2x');
  await hurryToResult(page);
  await expect(page.getByText('Lives left: 0/20')).toBeVisible();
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

import type { Page } from '@playwright/test';
import type { Expedition } from '../../src/rules/expedition/state';
import { RUN_FORMAT } from '../../src/save/run';
import { edited, reach } from '../support/expedition';
import { expect, expectScreen, openGame, press, test } from './game';

const RUN_KEY = 'heroes-are-made/run_state_v3.json';

test.use({ isPainted: false });

const storedRun = (page: Page) => page.evaluate((key) => localStorage.getItem(key), RUN_KEY);
const savedRun = async (page: Page): Promise<Expedition> => JSON.parse(`${await storedRun(page)}`);

async function openWithSave(page: Page, save: string) {
  await page.goto('/favicon.svg');
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [RUN_KEY, save]);
  await openGame(page);
}

async function continueFrom(page: Page, run: Expedition, screen: string) {
  await openWithSave(page, JSON.stringify({ save_version: RUN_FORMAT.version, ...run }));
  await press(page, 'Continue');
  await expectScreen(page, screen);
}

test('a party is made over, equipped, left, found again and marched onto the map', async ({
  page,
}) => {
  await openGame(page, '?seed=from the address');
  await press(page, 'New Expedition');
  await expectScreen(page, 'chapter_prep');
  await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue('from the address');
  await page.getByRole('radio', { name: 'Demon', exact: true }).click();
  await page.getByRole('radio', { name: 'Assassin', exact: true }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('<i>Wren</i>');
  await page.getByRole('radio', { name: 'Hard' }).click();
  await press(page, 'Place 8, free');
  await press(page, 'Equipment');
  await press(page, 'Leather Vest');
  await press(page, 'Back');
  await press(page, 'New Expedition');
  await expect(page.getByRole('dialog', { name: 'Start over?' })).toBeVisible();
  await press(page, 'Cancel');
  await press(page, 'Continue');
  await press(page, 'March');

  await expectScreen(page, 'world_map');
  await press(page, '<i>Wren</i>');
  await expect(page.getByRole('button', { name: 'Place 8, <i>Wren</i>' })).toBeVisible();
  const { run_state } = await savedRun(page);
  expect(run_state).toMatchObject({ seed: 'from the address', difficulty: 'hard' });
  expect(run_state.party_state.heroes[0]).toMatchObject({
    race_id: 'demon',
    class_id: 'assassin',
    equipment: { WEAPON: { item_id: 'iron_sword' }, ARMOR: { item_id: 'leather_vest' } },
  });
});

test('a village sells an item, and the result accounts for it', async ({ page }) => {
  const village = reach(
    'village',
    ({ run_state: { gold, pending } }) =>
      gold >= 300 && pending.kind === 'village' && pending.visit.gold_before === gold,
  );
  await continueFrom(page, village, 'node_resolve');
  await page.getByRole('radio', { name: 'Shop' }).click();
  await page.locator('[data-item]').first().click();
  await press(page, /^Buy/);
  await press(page, 'Done');

  await expectScreen(page, 'node_result');
  const { gold, inventory_state } = (await savedRun(page)).run_state;
  expect(village.run_state.gold - gold).toBe(inventory_state.items.at(-1)?.paid);
  await expect(page.getByText(`Gold ${gold - village.run_state.gold}`)).toBeVisible();
});

test.describe('on the smallest phone', () => {
  test.use({ viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true });

  test('a village is visited by touch alone', async ({ page }) => {
    const tap = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).tap();
    const village = edited(reach('village'), ({ run_state }) => {
      run_state.gold = 1000;
      run_state.core_state.current_health = run_state.core_state.max_health - 50;
    });
    const before = village.run_state;
    await openWithSave(page, JSON.stringify({ save_version: RUN_FORMAT.version, ...village }));
    await tap('Continue');
    await expectScreen(page, 'node_resolve');

    await tap(/^Repair/);
    await page.getByRole('radio', { name: 'Shop' }).tap();
    await page.locator('[data-item]').first().tap();
    await tap(/^Buy/);
    await tap('Done');
    await expectScreen(page, 'node_result');
    await tap('Continue');
    await expectScreen(page, 'world_map');

    const { gold, core_state, inventory_state } = (await savedRun(page)).run_state;
    expect(core_state.current_health).toBe(core_state.max_health);
    expect(inventory_state.items).toHaveLength(before.inventory_state.items.length + 1);
    expect(gold).toBeLessThan(before.gold - inventory_state.items.at(-1)!.paid);

    await page.locator('[data-status="open"]').first().tap();
    await expect(page.getByRole('button', { name: 'Set out' })).toBeEnabled();
  });
});

for (const [node, group, confirm] of [
  ['event', 'Choices', 'Confirm'],
  ['item', 'A relic', 'Take'],
] as const) {
  test(`an ${node} node leads through its result to the map`, async ({ page }) => {
    await continueFrom(page, reach(node), 'node_resolve');
    await page
      .getByRole('group', { name: group })
      .getByRole('button', { disabled: false })
      .last()
      .click();
    await press(page, confirm);
    await expectScreen(page, 'node_result');
    await press(page, 'Continue');
    await expectScreen(page, 'world_map');
    await expect(page.locator('[data-status="current"]')).toHaveAttribute('data-node-type', node);
  });
}

test('a reload at a reward brings back the same offers and grants nothing twice', async ({
  page,
}) => {
  async function reload(screen: string) {
    await openGame(page);
    await press(page, 'Continue');
    await expectScreen(page, screen);
  }
  const victory = reach('reward');
  const cardsOf = ({ run_state: { party_state } }: Expedition) =>
    [...party_state.tactics, ...party_state.heroes.flatMap((hero) => hero.deck)].length;
  await continueFrom(page, victory, 'battle_reward');
  const offers = await page.getByRole('main').innerText();
  await page.locator('[data-card]').first().click();

  await reload('battle_reward');
  expect(await page.getByRole('main').innerText()).toBe(offers);
  await page.locator('[data-card]').first().click();
  await page.getByRole('button', { name: 'Take', exact: true }).dblclick();
  await expectScreen(page, 'node_result');

  await reload('node_result');
  expect(cardsOf(await savedRun(page))).toBe(cardsOf(victory) + 1);
});

test('an unreadable save is explained, and outlives a new run', async ({ page }) => {
  const damaged = '{"save_version":3,"run_state":{"gold":';
  await openWithSave(page, damaged);
  await expect(page.getByText('Your expedition could not be read.')).toBeVisible();
  await expect(page.getByText('The data is cut short or is not JSON.')).toBeVisible();
  expect(await storedRun(page)).toBe(damaged);

  await press(page, 'New Expedition');
  await expectScreen(page, 'chapter_prep');
  await press(page, 'March');
  await expectScreen(page, 'world_map');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
});

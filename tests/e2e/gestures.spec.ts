import type { Locator, Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import { applyCommand, refusalOf } from '../../src/rules/battle/simulation';
import { centreOf } from '../../src/rules/core/geometry';
import { heroesOf } from '../../src/rules/expedition/party';
import { createItem } from '../../src/rules/heroes/equipment';
import { edited } from '../support/expedition';
import { expect, expectScreen, press, test } from './game';
import { findOpening, onLifted, walkable } from './opening';
import { journalOf, openWithSaves, savedBattle, savedRun } from './saves';

/** Longer than a double press, so that the next press is a gesture of its own. */
const BETWEEN_GESTURES_MS = 600;

test.use({ isPainted: false, hasTouch: true, timesPresses: true });

const opening = findOpening(
  'easy',
  // A double press on the third card would go on to play the fourth.
  (battle) => {
    applyCommand(battle, { type: 'callWave' });
    return battle.state.piles.hand
      .slice(2, 4)
      .every(({ id }) => !refusalOf(battle, { type: 'playCard', pileCardId: id }));
  },
  (run) => edited(run, (copy) => void (copy.run_state.gold = 4000)),
);

/** Paused, with a hero selected and an enemy to play cards at. */
async function openBattle(page: Page) {
  const saves = savedBattle(opening.inBattle, (session) => {
    session.send({ type: 'callWave' });
    session.runTo(30);
  });
  await openWithSaves(page, saves);
  await press(page, 'Continue');
  await expectScreen(page, 'battle');
  await page.keyboard.press('KeyE');
}

async function commandsOf(page: Page) {
  const journal = await journalOf(page);
  return journal.status === 'ok' ? journal.value.commands.map(({ command }) => command.type) : [];
}

/** Presses one spot at exact intervals by the events' own clock, however busy the machine is. */
async function pressAt(
  page: Page,
  at: { x: number; y: number },
  by: 'mouse' | 'finger',
  times = 2,
  gapMs = 150,
) {
  const devTools = await page.context().newCDPSession(page);
  if (by === 'mouse') await page.mouse.move(at.x, at.y);
  const start = Date.now();
  for (let count = 0; count < times; count += 1) {
    const timestamp = (start + count * gapMs) / 1000;
    if (by === 'mouse') {
      const click = { ...at, button: 'left', clickCount: count + 1, timestamp } as const;
      await devTools.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...click });
      await devTools.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...click });
    } else {
      // Sent together, so that a busy page does not take it for a hold.
      await Promise.all([
        devTools.send('Input.dispatchTouchEvent', {
          type: 'touchStart',
          touchPoints: [at],
          timestamp,
        }),
        devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp }),
      ]);
    }
    await page.waitForTimeout(gapMs);
  }
  await page.waitForTimeout(BETWEEN_GESTURES_MS);
}

/** A point of a control, this share of the way across it. */
async function spotOn(control: Locator, share = 0.5) {
  await control.hover({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width * share, y: y + height / 2 };
}

for (const by of ['mouse', 'finger'] as const) {
  test(`a double press by ${by} buys, plays and builds once`, async ({ page }) => {
    await openBattle(page);
    const shop = page.getByRole('group', { name: 'Equipment for sale' }).getByRole('button');
    await pressAt(page, await spotOn(shop.last()), by);
    await pressAt(page, await spotOn(page.getByRole('button', { name: /Reroll/ })), by);
    await pressAt(page, await spotOn(page.locator('[data-dock] [data-card]').nth(2), 0.8), by);
    expect(await commandsOf(page)).toEqual(['callWave', 'buy', 'reroll', 'playCard']);

    const plots = opening.battle.map.slots.map((tile) => onLifted(centreOf(tile)));
    const plot = plots.find(({ x, y }) => x > 200 && x < 1000 && y > 150 && y < 400)!;
    await pressAt(page, plot, by);
    await pressAt(page, await spotOn(page.getByRole('button', { name: /^Build Archer/ })), by);
    const ground = walkable(opening.battle, { column: 20, row: 14 }, 3, 1)[0]!;
    const { x, y } = onLifted(centreOf(ground));
    await page.mouse.click(x, y, { button: 'right' });
    await pressAt(page, plot, by, 1);
    await pressAt(page, await spotOn(page.getByRole('button', { name: /^Target/ })), by, 3, 300);
    expect((await commandsOf(page)).slice(4)).toEqual([
      'build',
      'move',
      'prioritise',
      'prioritise',
      'prioritise',
    ]);
  });
}

test('Enter held on a shop card buys once', async ({ page }) => {
  await openBattle(page);
  await page.getByRole('group', { name: 'Equipment for sale' }).getByRole('button').last().focus();
  for (let repeat = 0; repeat < 10; repeat += 1) {
    await page.keyboard.down('Enter');
    await page.waitForTimeout(100);
  }
  await page.keyboard.up('Enter');
  expect(await commandsOf(page)).toEqual(['callWave', 'buy']);
});

test('a double click in Equipment puts on one item', async ({ page }) => {
  const spares = ['WEAPON', 'ARMOR'].map(
    (type) => Object.values(CATALOGUE.items).find((item) => item.type === type)!.id,
  );
  const run = edited(opening.onMap, (copy) => {
    copy.run_state.inventory_state.items = spares.map((id) => createItem(id));
    Object.assign(heroesOf(copy)[0]!.equipment, { WEAPON: null, ARMOR: null });
  });
  await openWithSaves(page, savedRun(run));
  await press(page, 'Continue');
  await expectScreen(page, 'world_map');
  await press(page, /^Equipment/);
  const item = (id: string) => `[data-item="${id}"]`;
  await pressAt(page, await spotOn(page.locator(item(spares[0]!)).first()), 'mouse');
  const worn = page.getByRole('region', { name: 'Worn' });
  await expect(worn.locator(item(spares[0]!))).toBeVisible();
  await expect(worn.locator(item(spares[1]!))).toHaveCount(0);
});

import type { Locator, Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import { VIEW, type Pixel } from '../../src/play/battle/camera';
import { resumeBattle } from '../../src/play/battle/resume';
import { handView } from '../../src/play/battle/views/cardViews';
import type { Battle } from '../../src/rules/battle/battle';
import { refusalOf } from '../../src/rules/battle/simulation';
import { centreOf } from '../../src/rules/core/geometry';
import { fightOn } from './fightOn';
import { expect, expectScreen, test } from './game';
import { findOpening, foesInView, onScreen, walkable, withVeterans } from './opening';
import { expectLastCommand, journalOf, openWithSaves, savedRun } from './saves';

const DRAG_STEPS = 4;
const HOLD_MS = 800;

test.describe.configure({ timeout: 240_000 });
test.use({
  viewport: { width: 844, height: 390 },
  hasTouch: true,
  isMobile: true,
  isPainted: false,
});

type Stroke = [from: Pixel, to: Pixel];

/** Fingers on the screen, in game pixels. Playwright's own can only tap. */
async function fingersOn(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  const frame = (await page.locator('[data-frame]').boundingBox())!;
  const scale = frame.width / VIEW.width;
  const inPage = ({ x, y }: Pixel) => ({ x: frame.x + x * scale, y: frame.y + y * scale });

  async function touch(type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Pixel[]) {
    const touchPoints = points.map((point, id) => ({ id, ...inPage(point) }));
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async function drag(...strokes: Stroke[]) {
    for (let step = 0; step <= DRAG_STEPS; step += 1) {
      const share = step / DRAG_STEPS;
      const points = strokes.map(([from, to]) => ({
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      }));
      await touch(step === 0 ? 'touchStart' : 'touchMove', ...points);
    }
    await touch('touchEnd');
  }

  async function middleOf(element: Locator) {
    const { x, y, width, height } = (await element.boundingBox())!;
    return { x: (x + width / 2 - frame.x) / scale, y: (y + height / 2 - frame.y) / scale };
  }

  const tap = (at: Pixel) => page.touchscreen.tap(inPage(at).x, inPage(at).y);
  return { touch, drag, tap, middleOf };
}

const attackIn = (battle: Battle) =>
  handView(battle).find(({ aim, affordable }) => aim === 'foe' && affordable);

function targetOf(battle: Battle, pileCardId: number) {
  return foesInView(battle).find(
    ({ id }) => !refusalOf(battle, { type: 'playCard', pileCardId, targetId: id }),
  );
}

test('a map step and a battle are played by touch alone', async ({ page }) => {
  const { start, nodeId, battle } = findOpening(
    'normal',
    (each) => Boolean(attackIn(each)) && each.state.gold >= CATALOGUE.towers.barracks_1!.cost,
    withVeterans,
  );
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const battleNow = async () => resumeBattle(battle.setup, await journalOf(page)).battle;
  const plot = onScreen(centreOf(battle.map.slots[1]!));
  const ring = page.getByRole('group', { name: 'Tower menu' });

  await openWithSaves(page, savedRun(start));
  const { touch, drag, tap, middleOf } = await fingersOn(page);
  await button('Continue').tap();
  await expectScreen(page, 'chapter_prep');
  await button('March').tap();
  await expectScreen(page, 'world_map');
  await page.locator(`[data-node="${nodeId}"]`).tap();
  await button('Set out').tap();
  await expectScreen(page, 'battle');

  await test.step('tap a hero, then the ground', async () => {
    const hero = battle.state.heroes[1]!;
    const tile = walkable(battle, { column: 20, row: 14 }, 3, 1)[0]!;
    await expect(page.getByRole('note')).toContainText('Tap the ground');
    await tap(onScreen(hero));
    await expect(page.getByRole('region')).toHaveAccessibleName(hero.hero.hero_display_name);
    await tap(onScreen(centreOf(tile)));
    await expectLastCommand(page, { type: 'move', unitId: hero.id, tile });
  });

  await test.step('hold a card for its tooltip, without playing it', async () => {
    await touch('touchStart', await middleOf(page.locator('[data-card]').first()));
    await expect(page.getByRole('tooltip')).toBeAttached();
    await touch('touchEnd');
    await expect(button('Discards (0)')).toBeVisible();
    await expect(page.getByText('There is no enemy on the field yet.')).toHaveCount(0);
  });

  await test.step('hold a barracks for its figures, build it and drag its flag', async () => {
    await tap(plot);
    await button(/^Build Barracks/).tap({ trial: true });
    await touch('touchStart', await middleOf(button(/^Build Barracks/)));
    await page.waitForTimeout(HOLD_MS);
    await touch('touchEnd');
    await expect(ring).toContainText('Soldier HP');
    // Long enough, too, for the next tap not to count as a double one.
    await page.waitForTimeout(HOLD_MS);
    expect((await battleNow()).state.towers).toEqual([]);
    await button(/^Build Barracks/).tap();
    await expectLastCommand(page, { type: 'build', slot: 1 });
    await tap(plot);
    await button(/^Sell/).tap({ trial: true });
    const flag = onScreen((await battleNow()).state.towers[0]!.rally);
    await drag([
      { x: flag.x, y: flag.y - 16 },
      { x: plot.x + 40, y: plot.y + 40 },
    ]);
    await expectLastCommand(page, { type: 'rally', slot: 1 });
    await button(battle.state.heroes[0]!.hero.hero_display_name).tap();
  });

  await test.step('start the wave and drag a card onto an enemy', async () => {
    const card = attackIn(battle)!;
    const timer = page.getByRole('timer');
    await button('Start the wave').tap();
    let target;
    for (;;) {
      await button('Pause').tap();
      await expect(timer).toContainText('Paused');
      target = targetOf(await battleNow(), card.id);
      if (target) break;
      await button('Pause').tap();
      await expect(timer).not.toContainText('Paused');
    }
    const held = await middleOf(page.locator(`[data-card="${card.card_id}"]`).first());
    await drag([held, onScreen(target)]);
    await expectLastCommand(page, { type: 'playCard', targetId: target.id });
  });

  await test.step('pinch to zoom and drag to pan', async () => {
    const at = (x: number) => ({ x, y: 430 });
    const left = () => ring.evaluate(({ style }) => parseFloat(style.left));
    await tap(plot);
    await expect(ring).toBeAttached();
    await drag([at(740), at(720)], [at(940), at(960)]);
    const zoomedIn = 840 + (plot.x - 840) * 1.2;
    await expect.poll(left).toBeCloseTo(zoomedIn, -1);
    await drag([at(800), at(880)]);
    await expect.poll(left).toBeCloseTo(zoomedIn + 80, -1);
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
  });

  await test.step('no context menu opens over the field or its panels', async () => {
    for (const element of [page.locator('[data-stage]'), ring, page.getByRole('timer')]) {
      const isAllowed = await element.evaluate((each) =>
        each.dispatchEvent(new PointerEvent('contextmenu', { bubbles: true, cancelable: true })),
      );
      expect(isAllowed).toBe(false);
    }
  });

  await button('2x').tap();
  expect(await fightOn(page, (offer) => offer.tap())).toBe(battle.setup.waves.length - 1);
  await expectScreen(page, 'battle_reward');
  await page.locator('[data-card]').first().tap();
  await button('Take').tap();
  await expectScreen(page, 'node_result');
  await button('Continue').tap();
  await expectScreen(page, 'world_map');
  await expect(page.locator(`[data-node="${nodeId}"]`)).toHaveAttribute('data-status', 'current');
});

import type { Locator, Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import { resized, type Pixel } from '../../src/play/battle/camera';
import type { Battle } from '../../src/rules/battle/battle';
import { fieldFaceOf } from '../../src/rules/battle/orders/cardAim';
import { refusalOf } from '../../src/rules/battle/simulation';
import { centreOf, distance, TILE_UNITS, type Point } from '../../src/rules/core/geometry';
import { fightOn, takeAnyTrait } from './fightOn';
import { expect, expectScreen, test } from './game';
import {
  findOpening,
  foesInView,
  onScreen as onAnyScreen,
  OPENING_CAMERA,
  walkable,
  withArmedWagon,
  withVeterans,
} from './opening';
import { expectLastCommand, openWithSaves, savedIn, savedRun } from './saves';

const PHONE = { width: 844, height: 390 };
const DRAG_STEPS = 4;
const HOLD_MS = 800;

test.describe.configure({ timeout: 240_000 });
test.use({
  viewport: PHONE,
  hasTouch: true,
  isMobile: true,
  isPainted: false,
  timesPresses: true,
});

type Stroke = [from: Pixel, to: Pixel];

const onScreen = (point: Point) => onAnyScreen(point, resized(OPENING_CAMERA, PHONE));

/**
 * Fingers on the screen; Playwright's own can only tap. Their events keep a clock of their own, so
 * the page sees the same gaps between them however busy the machine is.
 */
async function fingersOn(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  let time = 0;

  async function touch(type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Pixel[]) {
    time += 20;
    const touchPoints = points.map((point, id) => ({ id, ...point }));
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: time / 1000 });
  }

  /** Long enough that the next gesture is not the second half of a double tap. */
  async function rest() {
    await page.waitForTimeout(HOLD_MS);
    time = Date.now();
  }

  async function drag(...strokes: Stroke[]) {
    await rest();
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

  async function tapAtOnce(at: Pixel) {
    time += 80;
    // Sent together, so that a busy page does not take it for a hold.
    await Promise.all([touch('touchStart', at), touch('touchEnd')]);
  }

  async function tap(at: Pixel) {
    await rest();
    await tapAtOnce(at);
  }

  async function hold(at: Pixel, check: () => Promise<void>) {
    await rest();
    await touch('touchStart', at);
    await rest();
    await check();
    await touch('touchEnd');
  }

  return { drag, tap, tapAtOnce, hold };
}

async function middleOf(element: Locator) {
  await element.tap({ trial: true });
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** The attacks in hand that reach far: a line or a circle. */
function shotsIn(battle: Battle) {
  return battle.state.piles.hand.filter((card) => {
    const { kind, shape } = fieldFaceOf(battle, card);
    return kind === 'attack' && (shape?.kind === 'line' || shape?.kind === 'circle');
  });
}

/** One of them, and an enemy that it would catch. */
function shotAtFoe(battle: Battle) {
  return shotsIn(battle)
    .flatMap((card) => foesInView(battle).map(({ x, y }) => ({ card, point: { x, y } })))
    .find(
      ({ card, point }) => !refusalOf(battle, { type: 'playCard', pileCardId: card.id, point }),
    );
}

test('a battle is won and its reward taken by touch alone', async ({ page }) => {
  const { inBattle, nodeId, battle } = findOpening(
    'normal',
    (each) => shotsIn(each).length > 1 && each.state.gold >= CATALOGUE.towers.barracks_1!.cost,
    (run) => withArmedWagon(withVeterans(run)),
  );
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const battleNow = async () => (await savedIn(page, battle)).battle;
  const given = async () => (await savedIn(page, battle)).commands;
  const panel = page.getByRole('region');
  const cards = page.locator('[data-card]');
  const plot = onScreen(centreOf(battle.map.slots[1]!));
  const ring = page.getByRole('group', { name: 'Tower menu' });

  await openWithSaves(page, savedRun(inBattle));
  const { drag, tap, tapAtOnce, hold } = await fingersOn(page);
  const tapOn = async (element: Locator) => tap(await middleOf(element));
  await tapOn(button('Continue'));
  await expectScreen(page, 'battle');

  await test.step('drag a hero, which opens nothing, and at once tap another’s portrait', async () => {
    const [first, second] = battle.state.heroes;
    const [near, far] = walkable(battle, { column: 15, row: 12 }, 2, 1);
    await expect(page.getByRole('note')).toContainText(/Drag .+ to the ring/);
    const portrait = await middleOf(button(second!.hero.hero_display_name));
    await drag([onScreen(first!), onScreen(centreOf(near!))]);
    await expect(panel).toBeHidden();
    await tapAtOnce(portrait);
    await expectLastCommand(page, { type: 'move', unitId: first!.id, tile: near });
    await expect(panel).toHaveAccessibleName(second!.hero.hero_display_name);
    // Before the walk, or the panel would open over the hero and pan the camera.
    await expect(button(/Reroll/)).toBeHidden();
    await tapOn(button('Unfold the panel'));
    await tap(onScreen(centreOf(far!)));
    await expectLastCommand(page, { type: 'move', unitId: second!.id, tile: far });
  });

  await test.step('double tap Reroll, which rolls once, and fold the panel', async () => {
    const reroll = await middleOf(button(/Reroll/));
    await tap(reroll);
    await tapAtOnce(reroll);
    await tapOn(button('Fold the panel'));
    await expect(button(/Reroll/)).toBeHidden();
    expect((await given()).map(({ type }) => type)).toEqual(['move', 'move', 'reroll']);
  });

  await test.step('hold a card to see it large, without playing it', async () => {
    await hold(await middleOf(cards.first()), () =>
      expect(page.getByRole('tooltip')).toBeAttached(),
    );
    await expect(page.getByRole('tooltip')).toHaveCount(0);
    await expect(cards).toHaveCount(battle.state.piles.hand.length);
    await expect(page.getByRole('status')).toBeEmpty();
  });

  await test.step('hold a barracks for its figures, build it and drag its flag', async () => {
    await tap(plot);
    const build = await middleOf(button(/^Build Barracks/));
    await hold(build, () => expect(ring).toContainText('Soldier HP'));
    expect((await battleNow()).state.towers).toEqual([]);
    await tap(build);
    await expectLastCommand(page, { type: 'build', slot: 1 });
    await tap(plot);
    await button(/^Sell/).tap({ trial: true });
    const flag = onScreen((await battleNow()).state.towers[0]!.rally);
    await drag([
      { x: flag.x, y: flag.y - 10 },
      { x: plot.x + 26, y: plot.y + 26 },
    ]);
    await expectLastCommand(page, { type: 'rally', slot: 1 });
    await tapOn(button(battle.state.heroes[0]!.hero.hero_display_name));
  });

  await test.step('start the wave, drag a card’s shape over an enemy, and at once tap Pause', async () => {
    const timer = page.getByRole('timer');
    await tapOn(button('Start the wave'));
    let shot;
    for (;;) {
      await tapOn(button('Pause'));
      await expect(timer).toContainText('Paused');
      shot = shotAtFoe(await battleNow());
      if (shot) break;
      await tapOn(button('Pause'));
      await expect(timer).not.toContainText('Paused');
    }
    const { card, point } = shot;
    const held = await middleOf(page.locator(`[data-card="${card.card_id}"]`).first());
    const pause = await middleOf(button('Pause'));
    await drag([held, onScreen(point)]);
    await tapAtOnce(pause);
    await expectLastCommand(page, { type: 'playCard' });
    const played = (await given()).findLast((command) => command.type === 'playCard')!;
    expect(distance(played.point!, point)).toBeLessThan(TILE_UNITS / 4);
    await expect(timer).not.toContainText('Paused');
    await tap(pause);
  });

  await test.step('discard a card by way of the dial', async () => {
    await tapOn(button(/Piles and discarding/));
    await tapOn(button('Discard a card'));
    await tapOn(cards.last());
    await expectLastCommand(page, { type: 'discard' });
  });

  await test.step('pinch to zoom and drag to pan', async () => {
    const at = (x: number) => ({ x, y: 230 });
    const left = () => ring.evaluate(({ style }) => parseFloat(style.left));
    await tap(plot);
    await expect(ring).toBeAttached();
    await drag([at(144), at(160)], [at(336), at(320)]);
    const zoomedOut = 240 + (plot.x - 240) / 1.2;
    await expect.poll(left).toBeCloseTo(zoomedOut, -1);
    await drag([at(200), at(260)]);
    await expect.poll(left).toBeCloseTo(zoomedOut + 60, -1);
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

  await tapOn(button('2x'));
  expect(await fightOn(page, tapOn)).toBe(battle.setup.waves.length - 1);
  await expectScreen(page, 'battle_reward');
  await takeAnyTrait(page, tapOn);
  await tapOn(button('Keep none'));
  await tapOn(page.locator('[data-card]').first());
  await tapOn(button('Take'));
  await expectScreen(page, 'node_result');
  await tapOn(button('Continue'));
  await expectScreen(page, 'world_map');
  await expect(page.locator(`[data-node="${nodeId}"]`)).toHaveAttribute('data-status', 'current');
});

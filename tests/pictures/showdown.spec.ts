import type { Page } from '@playwright/test';
import { fightShowdown } from '../../src/bots/battle/showdowns';
import { challengeView } from '../../src/play/battle/views/showdownViews';
import type { Battle } from '../../src/rules/battle/battle';
import { applyFieldCommand } from '../../src/rules/showdown/commands';
import { duelOf } from '../../src/rules/showdown/showdown';
import { expect, test } from '../e2e/game';
import { savedIn } from '../e2e/saves';
import { Film, letPass, stopTime, visit } from './camera';
import { battlesOf, savedAt, tapeOf, type Moment } from './moments';

/** The entrance's halves meet, wait and part. Then the hand is dealt. */
const ENTRANCE_MS = { meeting: 400, waiting: 1000, parting: 750 };
const CARD_MS = 700;
/** Only this much of the challenger's walk is filmed. */
const WALK_MS = 300;

test.use({ deviceScaleFactor: 0.5625 });

/** Just before each challenge that the nearest hero made, and won with cards alone. */
function wonChallenges(): Moment[] {
  return battlesOf(['boss']).flatMap((step) => {
    const log = step.battle!;
    const tape = tapeOf(step);
    return log.flatMap(({ tick, command }, index) => {
      if (command.type !== 'challenge') return [];
      tape.windTo(tick - 1);
      const later = log.slice(index).map((entry) => entry.command);
      const end = later.findIndex(({ type }) => type === 'endShowdown');
      const ending = later[end];
      const isWon = ending?.type === 'endShowdown' && ending.powerId !== null;
      const isPlain = later
        .slice(0, end)
        .every((each) => !('move' in each) || ['play', 'endTurn'].includes(each.move.type));
      const isNearest = challengeView(tape.battle)?.nearestId === command.unitId;
      return isWon && isPlain && isNearest ? [{ step, tick: tick - 1 }] : [];
    });
  });
}

/** The keys that a skilled player would press, to the end of the open showdown. */
function keysToWin(battle: Battle): string[] {
  const keys: string[] = [];
  const duel = () => duelOf(battle, battle.state.showdown!).state;
  const nextCommand = fightShowdown();
  while (!duel().result) {
    const command = nextCommand(battle)!;
    const move = command.type === 'showdownMove' ? command.move : undefined;
    const slot = duel().piles.hand.findIndex(
      ({ id }) => move?.type === 'play' && move.cardId === id,
    );
    keys.push(slot < 0 ? 'KeyT' : `Digit${slot + 1}`);
    expect(applyFieldCommand(battle, command).ok).toBe(true);
  }
  expect(duel().result).toBe('won');
  return keys;
}

async function playUnfilmed(page: Page, keys: readonly string[]) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await letPass(page, key === 'KeyT' ? 12_000 : 3000, 1000);
  }
}

test('showdown', async ({ page }) => {
  // A later hero has more to show: a job, gear and forged cards.
  const moment = wonChallenges().at(-1);
  if (!moment) throw new Error('The run has no such showdown. Try another PICTURE_SEED.');
  const film = new Film(page);
  await visit(page, savedAt(moment), /^Continue/, 'battle');
  await stopTime(page);
  await page.keyboard.press('Space');
  await letPass(page, 200);
  await film.roll(600);
  await page.keyboard.press('KeyR');
  const showdown = page.locator('[data-showdown]');
  for (let walked = 0; walked < WALK_MS && !(await showdown.isVisible()); walked += 50) {
    await film.roll(50);
  }
  await film.skipTo(showdown);
  await film.roll(ENTRANCE_MS.meeting);
  await letPass(page, ENTRANCE_MS.waiting, 500);
  film.hold(ENTRANCE_MS.waiting);
  await film.roll(ENTRANCE_MS.parting);
  film.hold(900);

  // The first card, and then a cut to the winning one.
  const keys = keysToWin((await savedIn(page, tapeOf(moment.step).battle)).battle);
  await page.keyboard.press(keys[0]!);
  await film.roll(CARD_MS);
  film.hold(400);
  await playUnfilmed(page, keys.slice(1, -1));
  await page.keyboard.press(keys.at(-1)!);
  await film.roll(CARD_MS);
  await film.skipTo(page.locator('[data-won="true"]'));
  await film.roll(500);
  film.hold(2000);
  film.save('showdown');
});

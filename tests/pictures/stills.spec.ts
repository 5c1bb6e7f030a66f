import type { Page } from '@playwright/test';
import { playStage } from '../../src/bots/frontier/playStage';
import { playTrials } from '../../src/bots/trials/playTrials';
import { CATALOGUE } from '../../src/content/catalogue';
import { cardPreviewOf } from '../../src/play/battle/aimPreview';
import { BattleSession } from '../../src/play/battle/session';
import type { Battle } from '../../src/rules/battle/battle';
import { bossFightOf } from '../../src/rules/battle/bosses/fight';
import { fromPixels, isWithin } from '../../src/rules/core/geometry';
import type { Expedition, PendingKind } from '../../src/rules/expedition/state';
import { stageSetupOf } from '../../src/rules/frontier/stageBattle';
import type { FinishedRun } from '../../src/rules/hall/finishedRun';
import { applyCommand, startRun } from '../../src/rules/trials/run';
import { FRONTIER_JOURNAL } from '../../src/save/battleJournal';
import { openSlot } from '../../src/save/slot';
import { expectScreen, press, test } from '../e2e/game';
import { savedClimb, savedRun } from '../e2e/saves';
import { attemptAt, cleared, progressWith, storageWith } from '../support/frontier';
import { finish } from '../support/hall';
import { CONTENT } from '../support/modes';
import { memoryStorage } from '../support/storage';
import { letPass, photograph, stopTime, visit } from './camera';
import { battlesOf, bestMoment, playUpTo, savedAt, tapeOf, wonRun } from './moments';

const NEAR_THE_WAGON = fromPixels(380);

/** A battle resumes paused. A moment of play puts shots in the air. */
async function playOn(page: Page, ms: number) {
  await stopTime(page);
  await page.keyboard.press('Space');
  await letPass(page, ms);
}

async function settle(page: Page) {
  await stopTime(page);
  await letPass(page, 4000, 500);
}

function bustleOf({ state }: Battle): number {
  const near = state.enemies.filter((enemy) => isWithin(enemy, state.base, NEAR_THE_WAGON));
  const isAnyDown = state.heroes.some(({ hp }) => hp === 0);
  return isAnyDown ? 0 : Math.min(near.length, 20) + 3 * state.piles.hand.length;
}

/** For each card in hand, how many units its shape would catch, if it is one to aim. */
function catchesOf(battle: Battle): number[] {
  return battle.state.piles.hand.map(({ id }) => {
    const preview = cardPreviewOf(battle, id, {});
    const isAimed = ['cone', 'line', 'circle'].includes(preview?.shape?.kind ?? '');
    return preview?.isAllowed && isAimed ? preview.unitIds.length : 0;
  });
}

function runsAt(kind: PendingKind): Expedition[] {
  const runs = wonRun().steps.map(({ run }) => run);
  return runs.filter(({ run_state }) => run_state.pending.kind === kind);
}

function stageRun(stageId: string) {
  const attempt = attemptAt(stageId);
  const progress = progressWith({ attempt, stars: cleared(12) });
  const { hero } = progress;
  const played = playStage(CATALOGUE, { ...attempt, stageId, hero, bot: 'skilled' });
  return { ...played, progress };
}

const climb = (classId: string) => playTrials(CATALOGUE, { seed: 'oak', classId, bot: 'skilled' });

test('aim', async ({ page }) => {
  const moment = bestMoment(
    battlesOf(['hold']),
    (battle) => Math.max(0, ...catchesOf(battle)) * bustleOf(battle),
  );
  const tape = tapeOf(moment.step);
  tape.windTo(moment.tick);
  const catches = catchesOf(tape.battle);
  await visit(page, savedAt(moment), /^Continue/, 'battle');
  // It stays paused, or the nearest enemy would change.
  await stopTime(page);
  const cards = page.locator('[data-dock] [data-card]');
  await cards.nth(catches.indexOf(Math.max(...catches))).hover({ force: true });
  await letPass(page, 400);
  await photograph(page, 'aim');
});

test('escort', async ({ page }) => {
  const moment = bestMoment(
    battlesOf(['escort']),
    (battle) => bustleOf(battle) * (1 + battle.state.modules.length),
  );
  await visit(page, savedAt(moment), /^Continue/, 'battle');
  await playOn(page, 500);
  await photograph(page, 'escort');
});

test('boss', async ({ page }) => {
  const moment = bestMoment(
    battlesOf(['boss']).slice(-1),
    (battle) => (1 + bustleOf(battle)) * (bossFightOf(battle)?.grip?.heldTicks ? 100 : 1),
  );
  await visit(page, savedAt(moment), /^Continue/, 'battle');
  await playOn(page, 300);
  await photograph(page, 'boss');
});

for (const kind of ['deed', 'anvil'] as const) {
  test(kind, async ({ page }) => {
    const runs = runsAt(kind);
    await visit(page, savedRun(runs[Math.floor(runs.length / 2)]!), /^Continue/, 'battle_reward');
    await settle(page);
    await photograph(page, kind);
  });
}

test('map', async ({ page }) => {
  await visit(page, savedRun(runsAt('route')[2]!), /^Continue/, 'world_map');
  await settle(page);
  await photograph(page, 'map');
});

test('hall', async ({ page }) => {
  const stages = ['meadow_road', 'twin_trails'].map((id): FinishedRun => {
    const { attempt, hero, summary } = stageRun(id);
    return { mode: 'frontier', attempt, hero, upgrades: {}, summary };
  });
  const climbs = Object.keys(CATALOGUE.classes).map((id): FinishedRun => ({
    mode: 'trials',
    run: climb(id).run,
  }));
  const victory: FinishedRun = { mode: 'expedition', run: wonRun().end, summary: null };
  const saves = memoryStorage();
  for (const run of [...stages, ...climbs, victory]) finish(saves, run);
  await visit(page, saves, 'The Hall', 'hall');
  await page.locator('[data-run]').first().waitFor();
  await settle(page);
  await photograph(page, 'hall');
});

test('frontier', async ({ page }) => {
  const { progress, attempt, log, summary } = stageRun('miller_race');
  const saves = storageWith(progress);
  const setup = stageSetupOf(CATALOGUE, progress, attempt);
  const journal = openSlot(saves, FRONTIER_JOURNAL);
  const session = new BattleSession({ ...CONTENT, setup, journal, resume: false });
  playUpTo(session, log, Math.floor(summary.ticks * 0.75));
  session.dispose();
  await visit(page, saves, /^Frontier/, 'battle');
  await playOn(page, 1500);
  await photograph(page, 'frontier');
});

test('duel', async ({ page }) => {
  const { seed, classId, log } = climb('assassin');
  let run = startRun(CATALOGUE, seed, classId);
  for (const { command } of log) {
    if (command.type === 'finishDuel' && run.duels_won === 6) break;
    // The duels' own commands are among them, and the climb has no use for those.
    if (['play', 'endTurn', 'choose', 'usePotion'].includes(command.type)) continue;
    const outcome = applyCommand(CATALOGUE, run, command as Parameters<typeof applyCommand>[2]);
    if (outcome.ok && outcome.state.pending !== 'lost') run = outcome.state;
  }
  await visit(page, savedClimb(run), /^Trials/, 'ladder');
  await press(page, 'Fight');
  await expectScreen(page, 'duel');
  await page.mouse.move(0, 0);
  await settle(page);
  await photograph(page, 'duel');
});

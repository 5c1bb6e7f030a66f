import { expect, it } from 'vitest';
import { playStage } from '../../../src/bots/frontier/playStage';
import { CATALOGUE } from '../../../src/content/catalogue';
import { createBattle, refusalOf } from '../../../src/rules/battle/simulation';
import { sumOf } from '../../../src/rules/core/numbers';
import { CHALLENGES, type Challenge, type Progress } from '../../../src/rules/frontier/definitions';
import { applyCommand, canEnter, restoreProgress } from '../../../src/rules/frontier/progress';
import { stageSetupOf } from '../../../src/rules/frontier/stageBattle';
import { revealOf } from '../../../src/rules/frontier/stageMap';
import { starsToSpend } from '../../../src/rules/frontier/starUpgrades';
import {
  attemptAt,
  cleared,
  clearedMainRoad,
  MAIN_ROAD,
  progressAfter,
  progressWith,
  savedProgress,
  startFrontier,
  storageWith,
} from '../../support/frontier';

function fought(progress: Progress, variant: Challenge, victory: boolean) {
  return progressAfter(
    progress,
    { type: 'enterStage', attempt: attemptAt('meadow_road', { variant }) },
    { type: 'finishStage', outcome: { victory, core_health: victory ? 1 : 0 } },
  );
}

it('keeps a challenge shut until its stage is won', () => {
  const attempt = attemptAt('meadow_road', { variant: 'siege' });
  const lost = progressWith({ stars: { meadow_road: 0 } });
  expect(applyCommand(CATALOGUE, lost, { type: 'enterStage', attempt })).toMatchObject({
    reason: 'stageNotWon',
  });
});

it.each(CHALLENGES)('gives one star to spend for the %s, once', (challenge) => {
  const start = progressWith({ stars: cleared(1, 2) });
  expect(fought(start, challenge, false)).toEqual(start);
  const twice = fought(fought(start, challenge, true), challenge, true);
  expect(twice.stars).toEqual(start.stars);
  expect(starsToSpend(CATALOGUE, twice)).toBe(3);
});

it("counts a challenge's star at a gate, and reveals the stage that it opens", () => {
  const short = progressWith({ stars: { ...clearedMainRoad(7, 1), twin_trails: 3 } });
  expect(revealOf(CATALOGUE, fought(short, 'puzzle', true))).toMatchObject({
    challenge: 'puzzle',
    unlocked: ['lich_court'],
  });
});

it('refuses banned towers in a puzzle, and pays nothing even to a cutpurse', () => {
  const setup = stageSetupOf(
    CATALOGUE,
    progressWith(),
    attemptAt('meadow_road', { variant: 'puzzle' }),
  );
  const battle = createBattle(CATALOGUE, setup);
  expect(refusalOf(battle, { type: 'build', slot: 0, towerId: 'archer_1' })).toBe('towerBanned');
  const { summary } = playStage(CATALOGUE, {
    stageId: 'meadow_road',
    challenge: 'puzzle',
    seed: 'purse',
    difficulty: 'easy',
    bot: 'skilled',
    calls: 'early',
    hero: { race_id: 'elf', class_id: 'assassin' },
  });
  expect(summary.victory).toBe(true);
  expect(sumOf(summary.kpi.GoldIncomePerWave, Number)).toBe(0);
});

it('resumes and retries a challenge as that challenge, and keeps its replay', () => {
  const attempt = attemptAt('meadow_road', { variant: 'siege' });
  const { actor, session, storage } = startFrontier(
    storageWith(progressWith({ stars: cleared(1), attempt })),
  );
  expect(session().battle.state.base.hp).toBe(1);
  session().send({ type: 'giveUp' });
  session().leave();
  expect(actor.getSnapshot().context.log.last_battle).toMatchObject({ variant: 'siege' });
  actor.send({ type: 'retry' });
  expect(savedProgress(storage)?.attempt?.variant).toBe('siege');
});

it('keeps every star, stage and upgrade of a player who finished the first twelve', () => {
  const upgrades = Object.fromEntries(Object.keys(CATALOGUE.starUpgrades).map((id) => [id, 3]));
  const saved = progressWith({ stars: clearedMainRoad(12), upgrades });
  expect(restoreProgress(CATALOGUE, saved)).toEqual(saved);
  MAIN_ROAD.forEach((id, index) => {
    expect(canEnter(CATALOGUE, progressWith({ stars: clearedMainRoad(index, 2) }), id), id).toBe(
      true,
    );
  });
});

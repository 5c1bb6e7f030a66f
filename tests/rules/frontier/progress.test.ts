import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { figuresOf } from '../../../src/rules/battle/actors/towerFigures';
import { createBattle } from '../../../src/rules/battle/simulation';
import { CHALLENGES, type Progress } from '../../../src/rules/frontier/definitions';
import {
  applyCommand,
  restoreProgress,
  type FrontierCommand,
} from '../../../src/rules/frontier/progress';
import { newEnemiesOf, stageSetupOf, starsFor } from '../../../src/rules/frontier/stageBattle';
import { revealOf, stageNodesOf, stageRoadsOf } from '../../../src/rules/frontier/stageMap';
import { starsToSpend } from '../../../src/rules/frontier/starUpgrades';
import { approachesOf, isUnlocked, obstacleOf } from '../../../src/rules/frontier/unlocking';
import {
  attemptAt,
  cleared,
  clearedMainRoad,
  progressAfter,
  progressWith,
  STAGE_IDS,
} from '../../support/frontier';

const buy = (upgradeId: string): FrontierCommand => ({ type: 'buyUpgrade', upgradeId });

function fought(progress: Progress, stageId: string, lives: number) {
  return progressAfter(
    progress,
    { type: 'enterStage', attempt: attemptAt(stageId) },
    { type: 'finishStage', outcome: { victory: lives > 0, core_health: lives } },
  );
}

function refusalOf(progress: Progress, command: FrontierCommand) {
  const outcome = applyCommand(CATALOGUE, progress, command);
  return outcome.ok ? undefined : outcome.reason;
}

describe('unlock policies', () => {
  it('opens a linear stage once the one before is won, not merely played', () => {
    const rule = { policy: 'linear', after: 'a' } as const;
    expect([isUnlocked(rule, {}), isUnlocked(rule, { a: 0 }), isUnlocked(rule, { a: 1 })]).toEqual([
      false,
      false,
      true,
    ]);
    expect(isUnlocked({ policy: 'linear', after: null }, {})).toBe(true);
  });

  it('opens a branching stage by either road', () => {
    const rule = { policy: 'branching', afterAny: ['a', 'b'] } as const;
    expect([
      isUnlocked(rule, { a: 1 }),
      isUnlocked(rule, { b: 1 }),
      isUnlocked(rule, { c: 3 }),
    ]).toEqual([true, true, false]);
    expect(approachesOf(rule)).toEqual(['a', 'b']);
  });

  it('holds a stage back for a count of stars, and says what is missing', () => {
    const rule = { policy: 'starCount', after: 'a', stars: 5 } as const;
    expect(obstacleOf(rule, { a: 1, b: 3 })?.values).toEqual({ held: 4, needed: 5 });
    expect(obstacleOf(rule, { b: 3, c: 3 })?.key).toBe('frontier.locked.clear');
    expect(obstacleOf(rule, { a: 2, b: 3 })).toBeNull();
  });
});

describe('stars', () => {
  it.each([
    [20, 3],
    [18, 3],
    [17, 2],
    [6, 2],
    [5, 1],
    [1, 1],
  ])('gives a win with %i lives %i', (core_health, stars) => {
    expect(starsFor(CATALOGUE.stageBattles.meadow_road!, { victory: true, core_health })).toBe(
      stars,
    );
  });

  it('gives none for giving up with every life left', () => {
    expect(starsFor(CATALOGUE.stageBattles.meadow_road!, { victory: false, core_health: 20 })).toBe(
      0,
    );
  });

  it('keeps the best of any run of results', () => {
    const property = fc.property(fc.array(fc.nat(20), { minLength: 1 }), (results) => {
      const end = results.reduce(
        (progress, lives) => fought(progress, 'meadow_road', lives),
        progressWith(),
      );
      expect(end.stars).toEqual(fought(progressWith(), 'meadow_road', Math.max(...results)).stars);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe('the stage map', () => {
  it('opens with one new stage', () => {
    const open = stageNodesOf(CATALOGUE, progressWith(), 'meadow_road').filter(
      (node) => node.unlocked,
    );
    expect(open).toMatchObject([
      { id: 'meadow_road', number: 1, played: false, stars: 0, selected: true, boss: false },
    ]);
  });

  it('marks a lost stage as played and opens nothing', () => {
    const progress = fought(progressWith(), 'meadow_road', 0);
    expect(stageNodesOf(CATALOGUE, progress, null).slice(0, 2)).toMatchObject([
      { played: true, stars: 0 },
      { unlocked: false },
    ]);
    expect(revealOf(CATALOGUE, progress)).toBeNull();
  });

  it('reveals both arms of a fork, once', () => {
    const won = fought(progressWith({ stars: cleared(3) }), 'ogre_gate', 10);
    expect(revealOf(CATALOGUE, won)).toEqual({
      stageId: 'ogre_gate',
      starsBefore: 0,
      unlocked: ['miller_race', 'frozen_fork', 'harpy_pass'],
    });
    const seen = progressAfter(won, { type: 'seeMap' });
    expect(revealOf(CATALOGUE, fought(seen, 'ogre_gate', 10))).toBeNull();
    expect(revealOf(CATALOGUE, fought(seen, 'ogre_gate', 20))).toMatchObject({
      starsBefore: 2,
      unlocked: [],
    });
  });

  it('reveals a stage that a better result elsewhere has paid for', () => {
    const short = progressWith({ stars: { ...clearedMainRoad(7, 1), twin_trails: 3 } });
    expect(revealOf(CATALOGUE, fought(short, 'meadow_road', 6))?.unlocked).toEqual(['lich_court']);
  });

  it('opens only the roads that leave a won stage', () => {
    const roads = stageRoadsOf(CATALOGUE, progressWith({ stars: clearedMainRoad(5) }));
    const into = roads.filter(({ to }) => to.id === 'glacier_cross');
    expect(into.map(({ from, open }) => `${from.id} ${open}`)).toEqual([
      'frozen_fork true',
      'harpy_pass false',
    ]);
  });

  it('calls an enemy new until a stage that holds it has been played', () => {
    expect(newEnemiesOf(CATALOGUE, progressWith(), 'meadow_road')).toEqual(['goblin', 'wolf']);
    const lost = fought(progressWith(), 'meadow_road', 0);
    expect(newEnemiesOf(CATALOGUE, lost, 'twin_trails')).toEqual(['orc', 'goblin_archer']);
  });
});

describe('star upgrades', () => {
  it('spends stars rank by rank, and a reset returns them all', () => {
    const bought = progressAfter(
      progressWith({ stars: cleared(1) }),
      buy('armoury'),
      buy('armoury'),
    );
    expect(starsToSpend(CATALOGUE, bought)).toBe(0);
    expect(refusalOf(bought, buy('masons'))).toBe('notEnoughStars');
    expect(starsToSpend(CATALOGUE, progressAfter(bought, { type: 'resetUpgrades' }))).toBe(3);
  });

  it('takes every star there is to buy them all', () => {
    const all = Object.values(CATALOGUE.starUpgrades).flatMap(({ id, ranks }) =>
      ranks.map(() => buy(id)),
    );
    const challenges = Object.fromEntries(STAGE_IDS.map((id) => [id, CHALLENGES]));
    const end = progressAfter(
      progressWith({ stars: cleared(STAGE_IDS.length), challenges }),
      ...all,
    );
    expect(starsToSpend(CATALOGUE, end)).toBe(0);
    expect(refusalOf(end, buy('armoury'))).toBe('fullyUpgraded');
  });

  it('reaches the towers of the next battle', () => {
    const squadUnder = (upgrades: Progress['upgrades']) => {
      const setup = stageSetupOf(CATALOGUE, progressWith({ upgrades }), attemptAt('meadow_road'));
      return figuresOf(createBattle(CATALOGUE, setup), CATALOGUE.towers.barracks_1!).soldiers!;
    };
    expect(squadUnder({ drill_yard: 3 }).count).toBe(squadUnder({}).count + 1);
    expect(squadUnder({ drill_yard: 1 }).hp).toBeGreaterThan(squadUnder({}).hp);
  });
});

it.each(Object.keys(CATALOGUE.stages))('makes all of %s tougher with the difficulty', (stageId) => {
  const [easy, normal, hard] = (['easy', 'normal', 'hard'] as const).map(
    (difficulty) =>
      stageSetupOf(CATALOGUE, progressWith(), attemptAt(stageId, { difficulty })).enemyScale,
  );
  for (const name of ['hp', 'bossHp', 'damage'] as const) {
    expect(easy![name]).toBeLessThan(normal![name]!);
    expect(hard![name]).toBeGreaterThan(normal![name]!);
  }
});

it.each<[FrontierCommand, string]>([
  [{ type: 'enterStage', attempt: attemptAt('twin_trails') }, 'stageLocked'],
  [{ type: 'enterStage', attempt: attemptAt('constructor') }, 'stageLocked'],
  [{ type: 'chooseHero', hero: { race_id: 'orc', class_id: 'archer' } }, 'noSuchHero'],
  [buy('nothing'), 'noSuchUpgrade'],
  [{ type: 'finishStage', outcome: { victory: true, core_health: 20 } }, 'notInBattle'],
])('refuses %j', (command, reason) => {
  expect(refusalOf(progressWith(), command)).toBe(reason);
});

it('changes nothing that a battle under way was set up from', () => {
  expect(
    refusalOf(progressWith({ attempt: attemptAt('meadow_road') }), { type: 'resetUpgrades' }),
  ).toBe('inBattle');
});

it('fits saved progress to the content, refunding what the stars no longer cover', () => {
  const saved = progressWith({
    hero: { race_id: 'gnome', class_id: 'bard' },
    stars: { meadow_road: 1, gone: 3 },
    upgrades: { armoury: 2, gone: 1 },
    attempt: attemptAt('gone'),
    unseen: { stage_id: 'gone', stars_before: 0 },
  });
  expect(restoreProgress(CATALOGUE, saved)).toEqual(progressWith({ stars: { meadow_road: 1 } }));
});

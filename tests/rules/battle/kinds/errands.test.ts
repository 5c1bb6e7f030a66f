import { describe, expect, test } from 'vitest';
import { ERRAND_TUNING } from '../../../../src/content/errands';
import { roundView } from '../../../../src/play/battle/views/progressViews';
import type { Battle } from '../../../../src/rules/battle/battle';
import { ticksOf } from '../../../../src/rules/battle/clock';
import type { FieldMap } from '../../../../src/rules/battle/fieldMap';
import type { KindId } from '../../../../src/rules/battle/kinds/battleKind';
import { partsOf } from '../../../../src/rules/battle/kinds/errands/breakdown';
import { braziersOf } from '../../../../src/rules/battle/kinds/errands/night';
import { standingTotems } from '../../../../src/rules/battle/kinds/errands/raid';
import { householdsOf, villagerOf } from '../../../../src/rules/battle/kinds/errands/rescue';
import { marksOf } from '../../../../src/rules/battle/marks';
import type { BattleSetup } from '../../../../src/rules/battle/setup';
import { refusalOf } from '../../../../src/rules/battle/simulation';
import { summaryOf } from '../../../../src/rules/battle/summary';
import { placeAt } from '../../../../src/rules/battle/units';
import { centreOf, tileAt, type Point } from '../../../../src/rules/core/geometry';
import {
  battleOf,
  dummy,
  engage,
  heroEntry,
  only,
  order,
  PLAIN,
  run,
  tile,
  wave,
} from '../../../support/battle';

const SITES = [tile(7, 6), tile(33, 6), tile(7, 18), tile(33, 18)];
const FIELD: FieldMap = { ...PLAIN, sites: SITES };
const WAGON = tile(20, 11);
/** It stands where it appears, falls to one blow and pays. */
const STRAW = dummy({ id: 'straw', hp: 1, gold: 10, detectRange: 0, attackRange: 1 });
const BITER = dummy({ id: 'biter', speed: 120, damage: 20 });
const NO_CARDS = { tactics: [], relicPool: [] };

function errand(kind: KindId, own: Partial<BattleSetup> = {}, map = FIELD) {
  const heroes = [heroEntry('human:warrior', tile(23, 14), ['PowerStrike'], 30)];
  const waves = [wave([{ enemyId: 'straw' }])];
  const battle = battleOf({ kind, heroes, waves, ...own }, { map, enemies: [STRAW, BITER] });
  return { battle, hero: battle.state.heroes[0]! };
}

function send(battle: Battle, to: Point) {
  order(battle, { type: 'move', unitId: battle.state.heroes[0]!.id, tile: tileAt(to) });
}

function until(battle: Battle, isDone: () => boolean, seconds = 60) {
  const events = run(battle, ticksOf(seconds), isDone);
  expect(isDone()).toBe(true);
  return events;
}

const untilOver = (battle: Battle, seconds = 120) =>
  until(battle, () => battle.state.result !== null, seconds);

function aimCard(battle: Battle, targetId: number) {
  const pileCardId = battle.state.piles.hand[0]!.id;
  return refusalOf(battle, { type: 'playCard', pileCardId, targetId });
}

describe('a raid', () => {
  test('wards a totem until a hero walks up to it, which starts the battle', () => {
    const { battle } = errand('raid', { cards: NO_CARDS });
    const totem = standingTotems(battle)[0]!;
    expect(aimCard(battle, totem.id)).toBe('targetHidden');
    send(battle, totem);
    until(battle, () => totem.hp < totem.maxHp);
    expect(battle.state.phase).toBe('waveRunning');
    expect(aimCard(battle, totem.id)).toBeUndefined();
  });

  test('ends a fallen totem’s boon, stuns the enemy and grows the others', () => {
    const { battle } = errand('raid', { waves: [wave([{ enemyId: 'dummy' }])] });
    const [foe] = engage(battle).filter(({ defId }) => defId === 'dummy');
    const [first, second] = standingTotems(battle);
    const boons = () => foe!.buffs.map(({ origin }) => origin.id);
    const before = second!.maxHp;
    expect(boons()).toContain(first!.defId);
    first!.hp = 0;
    run(battle, 1);
    expect(boons()).toEqual(standingTotems(battle).map(({ defId }) => defId));
    expect(foe!.stunnedUntil).toBeGreaterThan(battle.state.tick);
    expect(second!.maxHp).toBeGreaterThan(before);
  });

  test('is won with the last totem, and pays for the waves that never came', () => {
    const waves = [wave([{ enemyId: 'straw' }]), wave([{ enemyId: 'straw', count: 4 }])];
    const { battle } = errand('raid', { waves });
    for (const totem of standingTotems(battle)) {
      expect(battle.state.result).toBeNull();
      send(battle, totem);
      until(battle, () => totem.hp === 0);
    }
    untilOver(battle, 1);
    expect(battle.state.result?.victory).toBe(true);
    expect(battle.state.gold).toBe(5 * STRAW.gold);
  });
});

describe('a breakdown', () => {
  function lifted(own: Partial<BattleSetup> = {}) {
    const { battle, hero } = errand('breakdown', own);
    const part = partsOf(battle)[0]!;
    send(battle, part.at);
    until(battle, () => part.stage === 'carried');
    return { battle, hero, part };
  }

  test('slows a carrier, who neither fights nor plays its cards', () => {
    const { battle, hero } = lifted({ cards: NO_CARDS });
    const foe = battle.state.enemies.find(({ hp }) => hp > 0)!;
    expect(hero.modifiers.moveSpeed).toBeLessThan(0);
    expect(aimCard(battle, foe.id)).toBe('handsFull');
    send(battle, hero);
    placeAt(foe, hero);
    const attacks = only(run(battle, 60), 'attacked');
    expect(attacks.filter(({ unitId }) => unitId === hero.id)).toEqual([]);
  });

  test('drops the part where its carrier is hurt', () => {
    const { battle, hero, part } = lifted({ waves: [wave([{ enemyId: 'biter', delay: 60 }])] });
    until(battle, () => part.stage === 'loose');
    expect(hero.hp).toBeLessThan(hero.maxHp);
    expect(tileAt(part.at)).toEqual(tileAt(hero));
    expect(hero.modifiers.moveSpeed ?? 0).toBe(0);
  });

  test('is won once every part is carried home and fitted', () => {
    const { battle } = errand('breakdown');
    for (const part of partsOf(battle)) {
      send(battle, part.at);
      until(battle, () => part.stage === 'delivered');
    }
    expect(battle.kind.isWagonLame?.(battle)).toBe(true);
    untilOver(battle);
    expect(battle.state.result?.victory).toBe(true);
    expect(battle.kind.isWagonLame?.(battle)).toBe(false);
  });

  test('puts no part on a site that is walled off', () => {
    const tiles = PLAIN.tiles.map((line, row) => (row === 7 ? 'R'.repeat(line.length) : line));
    const { battle, hero } = errand('breakdown', {}, { ...FIELD, tiles });
    const refusals = partsOf(battle).map(({ at }) =>
      refusalOf(battle, { type: 'move', unitId: hero.id, tile: tileAt(at) }),
    );
    expect(refusals).toEqual([undefined, undefined, undefined]);
  });
});

describe('a rescue', () => {
  test('thanks the party for every villager who is led to the wagon', () => {
    const objective = { kind: 'wagon', health: 100, maxHealth: 500 } as const;
    const { battle, hero } = errand('rescue', { objective });
    for (const home of householdsOf(battle)) {
      send(battle, home.at);
      until(battle, () => home.stage === 'out');
      const villager = villagerOf(battle, home)!;
      // Left behind, it waits to be fetched.
      placeAt(hero, centreOf(hero.home));
      run(battle, 30);
      expect(tileAt(villager)).toEqual(tileAt(home.at));
      expect(marksOf(battle).map(({ look }) => look)).toContain('villagerStranded');
      while (home.stage === 'out') {
        const toward = Math.sign(battle.state.base.x - villager.x) * 3;
        const down = Math.sign(battle.state.base.y - villager.y) * 2;
        const { column, row } = tileAt(villager);
        placeAt(hero, centreOf(tile(column + toward, row + down)));
        run(battle, 10);
      }
      placeAt(hero, centreOf(hero.home));
      expect(home.stage).toBe('saved');
    }
    expect(battle.state.gold).toBeGreaterThanOrEqual(100);
    expect(battle.state.base.hp).toBeGreaterThan(100);
    expect(battle.state.soldiers.map(({ defId }) => defId)).toEqual(['armed_veteran']);
  });

  test('sends enemies after a villager, who can be lost', () => {
    const { battle, hero } = errand('rescue', { waves: [wave([{ enemyId: 'biter', delay: 60 }])] });
    const home = householdsOf(battle)[0]!;
    send(battle, home.at);
    until(battle, () => home.stage === 'out');
    placeAt(hero, centreOf(tile(20, 22)));
    placeAt(
      battle.state.enemies[0]!,
      centreOf({ ...tileAt(home.at), row: tileAt(home.at).row + 3 }),
    );
    until(battle, () => home.stage === 'lost', 15);
  });

  test('is still won with every house burnt, once the field is clear', () => {
    const { battle } = errand('rescue');
    order(battle, { type: 'callWave' });
    until(battle, () => householdsOf(battle).every(({ stage }) => stage === 'lost'), 90);
    expect(battle.state.result).toBeNull();
    for (const enemy of battle.state.enemies) enemy.hp = 0;
    untilOver(battle, 1);
    expect(battle.state.result?.victory).toBe(true);
  });
});

describe('a night watch', () => {
  const waves = [wave([{ enemyId: 'dummy' }])];

  test('hides an enemy from cards and towers until there is light on it', () => {
    const { battle } = errand('night', { waves, cards: NO_CARDS, gold: 500 });
    for (const brazier of braziersOf(battle)) brazier.fuel = 0;
    order(battle, { type: 'build', slot: 1, towerId: 'archer_1' });
    const [foe] = engage(battle, tile(4, 9));
    run(battle, 60);
    expect(aimCard(battle, foe!.id)).toBe('targetHidden');
    expect(foe!.hp).toBe(foe!.maxHp);
    send(battle, centreOf(tile(4, 7)));
    const hits = only(run(battle, ticksOf(10)), 'damaged');
    expect(hits.some(({ origin }) => origin.kind === 'tower')).toBe(true);
  });

  test('lets a modifier widen the wagon’s light', () => {
    const lantern = {
      origin: { kind: 'relic', id: 'lamp' },
      perks: { modifiers: { wagonLight: 100 } },
    } as const;
    const hidden = [[], [lantern]].map((boons) => {
      const { battle } = errand('night', { waves, cards: NO_CARDS, boons });
      const [foe] = engage(battle, { ...WAGON, row: WAGON.row - 6 });
      return aimCard(battle, foe!.id) === 'targetHidden';
    });
    expect(hidden).toEqual([true, false]);
  });

  test('lets enemies in at a cold brazier until a hero lights it, and is won at dawn', () => {
    const { battle } = errand('night');
    const cold = braziersOf(battle).find(({ fuel }) => fuel === 0)!;
    engage(battle);
    const { breedSeconds, dawnSeconds } = ERRAND_TUNING.night;
    expect(only(run(battle, ticksOf(breedSeconds)), 'spawned')).toHaveLength(1);
    send(battle, cold.at);
    until(battle, () => cold.fuel > 0);
    untilOver(battle);
    expect(battle.state.result?.victory).toBe(true);
    expect(Math.floor(battle.state.tick / ticksOf(1))).toBe(dawnSeconds);
  });
});

test('waves keep to their timetable, each with its pick, however many enemies are left', () => {
  const waves = [0, 1, 2].map(() => wave([{ enemyId: 'dummy' }]));
  const { battle } = errand('breakdown', { waves, cards: NO_CARDS });
  engage(battle);
  until(battle, () => battle.state.pick !== null);
  expect(battle.state.waves[1]?.startedAt).toBe(ticksOf(ERRAND_TUNING.waveSpanSeconds / 3));
});

test('the timer counts down to the pursuit once the last wave is beaten', () => {
  const { battle } = errand('raid', { waves: [wave([{ enemyId: 'goblin' }])] });
  order(battle, { type: 'callWave' });
  battle.state.base.hp = battle.state.base.maxHp = 20_000;
  const { afterSeconds } = ERRAND_TUNING.pursuit;
  run(battle, ticksOf(afterSeconds - 5));
  battle.state.waves[0]!.cleared = true;
  expect(roundView(battle)).toEqual({ phase: 'hordeDue', seconds: 5 });
  expect(only(run(battle, ticksOf(6)), 'pursuitBegan')).toHaveLength(1);
});

test('grace puts the pursuit off', () => {
  const { battle } = errand('raid', { waves: [wave([{ enemyId: 'goblin' }])], graceSeconds: 20 });
  order(battle, { type: 'callWave' });
  battle.state.base.hp = battle.state.base.maxHp = 20_000;
  const { afterSeconds } = ERRAND_TUNING.pursuit;
  expect(only(run(battle, ticksOf(afterSeconds + 19)), 'pursuitBegan')).toEqual([]);
  expect(only(run(battle, ticksOf(4)), 'pursuitBegan')).toHaveLength(1);
  order(battle, { type: 'giveUp' });
  expect(summaryOf(battle).horde_seconds).toBe(3);
});

test.each(['raid', 'breakdown'] as const)(
  'a %s that is never done is lost to the pursuit',
  (kind) => {
    const { battle } = errand(kind, { waves: [wave([{ enemyId: 'goblin' }])] });
    order(battle, { type: 'callWave' });
    battle.state.base.hp = battle.state.base.maxHp = 20_000;
    expect(only(untilOver(battle, 400), 'pursuitBegan')).toHaveLength(1);
    expect(battle.state.result?.reason).toBe('wagon_destroyed');
  },
);

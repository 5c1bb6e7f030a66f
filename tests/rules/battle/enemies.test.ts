import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { EXPEDITION_MAPS } from '../../../src/content/maps/expeditionMaps';
import type { EnemyDef } from '../../../src/rules/battle/definitions';
import { covers } from '../../../src/rules/battle/combat/areas';
import { approachOf, currentRift, pressureOf } from '../../../src/rules/battle/ground/guardRing';
import { nearestOnWagon } from '../../../src/rules/battle/ground/wagon';
import {
  centreOf,
  distance,
  fromPixels,
  tileAt,
  TILE_UNITS,
  type Tile,
} from '../../../src/rules/core/geometry';
import { isOpen } from '../../../src/rules/core/grid';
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
} from '../../support/battle';

const FAR_AWAY = tile(38, 1);

function against(enemy: Partial<EnemyDef>, heroTiles: Tile[], count = 1, map = PLAIN) {
  const heroes = heroTiles.map((at, index) =>
    heroEntry(['human:warrior', 'dwarf:warrior'][index]!, at, [], 30),
  );
  const waves = [wave([{ enemyId: 'dummy', count, interval: 0 }])];
  return battleOf({ heroes, waves }, { enemies: [dummy({ speed: 90, ...enemy })], map });
}

test.each(EXPEDITION_MAPS)(
  'on $id a crowd from every portal reaches the wagon over open ground',
  (map) => {
    const entries = map.lanes.map((_, lane) => ({
      enemyId: 'dummy',
      count: 6,
      interval: 0.1,
      lane,
    }));
    const battle = battleOf(
      { waves: [wave(entries)] },
      { map, enemies: [dummy({ speed: 80, detectRange: 0, flying: false })] },
    );
    const strays = new Set<number>();
    order(battle, { type: 'callWave' });
    run(battle, 900, () => {
      for (const enemy of battle.state.enemies) {
        if (!isOpen(battle.terrain.ground, tileAt(enemy))) strays.add(enemy.id);
      }
      return false;
    });
    expect([...strays]).toEqual([]);
    // Those who find no room at the wagon wait behind the others, up to three deep.
    const late = battle.state.enemies.filter(
      ({ toGoal, state }) => toGoal > 4 * TILE_UNITS && state !== 'blocked',
    );
    expect(late.map(({ id }) => id)).toEqual([]);
  },
);

test('a flier crosses a wall, a walker goes round it, and one sealed in heads straight on', () => {
  const walled = (rows: number) => ({
    ...PLAIN,
    tiles: PLAIN.tiles.map((row, index) =>
      index < rows ? `${row.slice(0, 10)}R${row.slice(11)}` : row,
    ),
  });
  const arrival = (enemy: Partial<EnemyDef>, rows: number) => {
    const battle = against(enemy, [FAR_AWAY], 1, walled(rows));
    engage(battle);
    return only(run(battle, 900), 'leaked')[0]!.tick;
  };
  const straight = arrival({}, 0);
  expect(arrival({ flying: true }, 21)).toBeLessThan(straight + 10);
  expect(arrival({}, 21)).toBeGreaterThan(straight + 100);
  expect(arrival({}, 23)).toBeLessThan(straight + 10);
});

test('a crowd spreads out', () => {
  const battle = against({}, [FAR_AWAY], 12);
  const crowd = engage(battle, ...Array<Tile>(12).fill(tile(4, 11)));
  run(battle, 120);
  const gaps = crowd.flatMap((one) =>
    crowd.filter((other) => other.id > one.id).map((other) => distance(one, other)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(fromPixels(8));
});

test('the nearest hero in detect range draws an enemy off, until it leaves that range', () => {
  const battle = against({ speed: 30, detectRange: 140 }, [tile(10, 7), tile(10, 14)]);
  const [far, near] = battle.state.heroes;
  const [enemy] = engage(battle, tile(10, 11));
  run(battle, 1);
  expect(enemy!.targetId).toBe(near!.id);
  order(battle, { type: 'move', unitId: far!.id, tile: tile(10, 0) });
  order(battle, { type: 'move', unitId: near!.id, tile: tile(10, 22) });
  run(battle, 90);
  expect(enemy).toMatchObject({ targetId: battle.state.base.id, state: 'moving' });
});

test('it attacks as soon as a hero is in range, then once each period', () => {
  const battle = against({ attackRange: 100, detectRange: 100, attacksPerSecond: 2 }, [
    tile(10, 8),
  ]);
  const [enemy] = engage(battle, tile(10, 11));
  const ticks = only(run(battle, 40), 'attacked')
    .filter(({ unitId }) => unitId === enemy!.id)
    .map(({ tick }) => tick);
  expect(ticks).toEqual([1, 16, 31]);
  expect(enemy!.state).toBe('attacking');
});

test('its two ranges are each max(1, (base + add) × scale)', () => {
  const modifiers = { attackReach: 10, attackReachPercent: 50, detectReach: -500 };
  const [enemy] = engage(
    against({ attackRange: 30, detectRange: 80, perks: { modifiers } }, [FAR_AWAY]),
  );
  expect(enemy).toMatchObject({ attackRange: fromPixels(60), detectRange: fromPixels(1) });
});

test('it stops to hit the wagon once the nearest point of the square is in its circle', () => {
  const battle = against({ attackRange: 70 }, [FAR_AWAY]);
  const [enemy] = engage(battle);
  run(battle, 400);
  const gap = distance(enemy!, nearestOnWagon(battle, enemy!));
  expect(gap).toBeLessThanOrEqual(fromPixels(70));
  expect(gap).toBeGreaterThan(fromPixels(70) - enemy!.speed - 1);
});

test('the wagon takes extra damage through the rift unless a hero stands in it', () => {
  const blowWithHeroAt = (at: Tile) => {
    const battle = against({ damage: 10, detectRange: 0 }, [at]);
    expect([currentRift(battle), approachOf(battle, 1)]).toEqual(['west', 'east']);
    engage(battle, tile(18, 12));
    return only(run(battle, 30), 'baseHurt')[0]!.amount;
  };
  const { riftDamage, wagonBlows } = CATALOGUE.battleTuning;
  const usual = (10 * wagonBlows.first) / 100;
  const throughRift = (usual * riftDamage) / 100;
  expect([tile(17, 10), tile(23, 11), tile(15, 11)].map(blowWithHeroAt)).toEqual([
    usual,
    throughRift,
    throughRift,
  ]);
});

test('each enemy’s first blow on the wagon is its heaviest, and the rest keep their fractions', () => {
  const battle = against({ damage: 2, detectRange: 0, attacksPerSecond: 3 }, [tile(17, 10)]);
  const { first, later } = CATALOGUE.battleTuning.wagonBlows;
  engage(battle, tile(18, 12));
  const [opening, ...rest] = only(run(battle, 150), 'baseHurt').map(({ amount }) => amount);
  expect(opening).toBe((2 * first) / 100);
  expect(rest.length).toBeGreaterThan(8);
  expect(rest.reduce((sum, each) => sum + each)).toBe(Math.floor((rest.length * 2 * later) / 100));
});

test('a chapter’s share softens a blow on the wagon, and not one on a hero', () => {
  const firstBlows = (wagonShare: number) =>
    [
      { at: tile(17, 10), detectRange: 0 },
      { at: tile(18, 11), detectRange: 200 },
    ].map(({ at, detectRange }) => {
      const heroes = [heroEntry('human:warrior', at, [], 30)];
      const waves = [wave([{ enemyId: 'dummy', count: 1 }])];
      const enemies = [dummy({ speed: 90, damage: 10, detectRange })];
      const battle = battleOf({ heroes, waves, wagonShare }, { enemies, map: PLAIN });
      const [enemy] = engage(battle, tile(18, 12));
      return only(run(battle, 60), 'damaged').find(({ sourceId }) => sourceId === enemy!.id)!
        .amount;
    });
  const [onWagon, onHero] = firstBlows(100);
  expect(onHero).toBeLessThanOrEqual(10);
  expect(firstBlows(50)).toEqual([onWagon! / 2, onHero]);
});

test('the guard ring shows the pressure on each side before and during a wave', () => {
  const battle = battleOf({
    waves: [
      wave([
        { enemyId: 'dummy', count: 5 },
        { enemyId: 'dummy', count: 2, lane: 1 },
      ]),
    ],
  });
  const expected = { west: 5, east: 2, north: 0, south: 0 };
  expect(pressureOf(battle)).toEqual(expected);
  engage(battle);
  run(battle, 45);
  expect(pressureOf(battle)).toEqual(expected);
});

test('a hero holds one ground enemy until it walks off, and never a flier', () => {
  const battle = against({ detectRange: 0, speed: 5 }, [tile(10, 11)], 2);
  const hero = battle.state.heroes[0]!;
  const pair = engage(battle, tile(9, 11), tile(10, 12));
  run(battle, 5);
  expect(pair.map(({ state }) => state).sort()).toEqual(['blocked', 'moving']);
  order(battle, { type: 'move', unitId: hero.id, tile: tile(10, 3) });
  expect(pair.map(({ state }) => state)).toEqual(['moving', 'moving']);

  const sky = against({ flying: true, detectRange: 0, speed: 5 }, [tile(10, 11)]);
  const [flier] = engage(sky, tile(9, 11));
  run(sky, 5);
  expect(flier!.state).toBe('moving');
});

// Outside its arena a boss has only its triggers.
const BOSSES = Object.values(CATALOGUE.enemies).filter(
  ({ boss, perks }) =>
    boss && perks.triggers?.some(({ effects }) => effects.some(({ op }) => op === 'telegraph')),
);

test.each(BOSSES)(
  '$id warns before its pattern, which hurts a hero who stays and not one who moves',
  ({ id }) => {
    const patternHits = (dodges: boolean) => {
      const battle = battleOf({
        heroes: [heroEntry('dwarf:warrior', tile(10, 11))],
        waves: [wave([{ enemyId: id }], { boss: true })],
        enemyScale: { hp: 10_000, damage: 1, gold: 0, exp: 0 },
      });
      const hero = battle.state.heroes[0]!;
      const [boss] = engage(battle, tile(9, 11));
      // It keeps its distance, so that even a ring's safe middle has to be walked to.
      boss!.castingUntil = Infinity;
      order(battle, { type: 'move', unitId: hero.id, tile: tile(12, 11) });
      run(battle, 600, () => battle.state.areas.length > 0);
      const warning = battle.state.areas[0]!;
      const refuges = [tile(12, 11), tile(10, 11), tile(12, 8), tile(14, 11)];
      const spot = refuges.find((at) => covers(warning, centreOf(at)) !== dodges)!;
      order(battle, { type: 'move', unitId: hero.id, tile: spot });
      const log = run(battle, warning.ticksLeft);
      return only(log, 'damaged').filter(
        ({ kind, targetId }) => kind === 'effect' && targetId === hero.id,
      ).length;
    };
    expect([patternHits(false), patternHits(true)]).toEqual([1, 0]);
  },
);

test.each([
  ['ogre_king', 2],
  ['lich_queen', 2],
  ['demon_king', 2],
])('%s changes phase as it weakens', (enemyId, changes) => {
  const heroes = [heroEntry('dwarf:warrior', tile(10, 11), [], 30)];
  const battle = battleOf({
    heroes,
    waves: [wave([{ enemyId }], { boss: true })],
    enemyScale: { hp: 100, damage: 1, gold: 0, exp: 0 },
  });
  engage(battle, tile(9, 11));
  expect(only(run(battle, 6000), 'bossPhase')).toHaveLength(changes);
});

test('a flock crowds round the wagon, never over it', () => {
  const battle = against({ flying: true }, [FAR_AWAY], 40);
  const flock = engage(battle);
  run(battle, 600);
  expect(flock.filter((flier) => !isOpen(battle.terrain.ground, tileAt(flier)))).toEqual([]);
});

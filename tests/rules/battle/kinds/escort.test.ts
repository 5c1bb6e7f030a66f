import { describe, expect, test } from 'vitest';
import { ESCORT_TUNING } from '../../../../src/content/escort';
import { ROAD_MAPS } from '../../../../src/content/maps/roads/roads';
import type { Battle } from '../../../../src/rules/battle/battle';
import { ticksOf } from '../../../../src/rules/battle/clock';
import { blocksWalking, tileKindAt, type FieldMap } from '../../../../src/rules/battle/fieldMap';
import { raiseBlockade } from '../../../../src/rules/battle/ground/blockades';
import { nearestOnTracks, pointOnTrack, trackOf } from '../../../../src/rules/battle/ground/lanes';
import { haltOf } from '../../../../src/rules/battle/kinds/escort/halts';
import type { StopKind } from '../../../../src/rules/battle/kinds/escort/road';
import { marksOf } from '../../../../src/rules/battle/marks';
import type { BattleSetup } from '../../../../src/rules/battle/setup';
import { refusalOf } from '../../../../src/rules/battle/simulation';
import { placeAt } from '../../../../src/rules/battle/units';
import { centreOf, tileAt, TILE_UNITS, type Tile } from '../../../../src/rules/core/geometry';
import { summaryOf } from '../../../../src/rules/battle/summary';
import { battleOf, dummy, heroEntry, only, order, run, tile, wave } from '../../../support/battle';

/** It stands where it appears, and falls to one blow. */
const STRAW = dummy({ id: 'straw', hp: 1, detectRange: 0, attackRange: 1 });
const BITER = dummy({ id: 'biter', hp: 40, speed: 120, damage: 20 });
/** It stands where it appears, and outlasts the test. */
const POST = dummy({ id: 'post', hp: 1e6, detectRange: 0, attackRange: 1 });
const WINCH = tile(22, 4);
const STOP = tile(24, 11);

/** A short straight road with one stop, and a second that is open by the time it is reached. */
function roadWith(kind: StopKind): FieldMap {
  return {
    id: 'road',
    land: 'forest',
    tiles: Array.from({ length: 23 }, () => '.'.repeat(50)),
    wagon: tile(8, 11),
    lanes: [
      [tile(1, 11), tile(48, 11)],
      [tile(46, 1), tile(46, 11)],
    ],
    road: {
      stops: [{ kind, tile: STOP, site: kind === 'gate' ? WINCH : undefined, lanes: [1, 1] }],
      camp: tile(40, 11),
    },
    slots: [],
  };
}

function escort(kind: StopKind, own: Partial<BattleSetup> = {}) {
  const heroes = [
    heroEntry('human:warrior', tile(11, 11), [], 30),
    heroEntry('dwarf:warrior', tile(6, 13), [], 30),
  ];
  const waves = [wave([{ enemyId: 'straw', lane: 1 }])];
  const options = { map: roadWith(kind), enemies: [STRAW, BITER, POST] };
  const battle = battleOf({ kind: 'escort', heroes, waves, ...own }, options);
  order(battle, { type: 'callWave' });
  return battle;
}

function send(battle: Battle, place: number, to: Tile) {
  order(battle, { type: 'move', unitId: battle.state.heroes[place]!.id, tile: to });
}

function until(battle: Battle, isDone: () => boolean, seconds = 30) {
  const events = run(battle, ticksOf(seconds), isDone);
  expect(isDone()).toBe(true);
  return events;
}

const untilHalted = (battle: Battle) => until(battle, () => haltOf(battle) !== undefined);
const untilOver = (battle: Battle, seconds = 30) =>
  until(battle, () => battle.state.result !== null, seconds);
const signs = (battle: Battle) => marksOf(battle).map(({ label }) => label?.key);

function offsetOf({ state: { heroes, base } }: Battle, place: number) {
  const { x, y } = heroes[place]!;
  return [(x - base.x) / TILE_UNITS, (y - base.y) / TILE_UNITS];
}

describe('the wagon', () => {
  test('rolls to camp, and its guards keep their places and break a barricade unbidden', () => {
    const battle = escort('barricade');
    untilHalted(battle);
    expect(haltOf(battle)).toBe('barricade');
    expect(offsetOf(battle, 1)).toEqual([-2, 2]);
    expect(only(untilOver(battle), 'roadOpened')).toMatchObject([{ stop: 'barricade' }]);
    expect(battle.state.result).toEqual({ victory: true, reason: null });
  });

  test('waits, and says so, while no hero is near', () => {
    const battle = escort('gate');
    send(battle, 0, tile(8, 1));
    send(battle, 1, tile(8, 21));
    run(battle, ticksOf(3));
    const { x } = battle.state.base;
    run(battle, ticksOf(3));
    expect(battle.state.base.x).toBe(x);
    expect(signs(battle)).toContain('escort.sign.halt.alone');
    send(battle, 1, tile(tileAt(battle.state.base).column, 14));
    until(battle, () => battle.state.base.x > x);
  });

  test('is halted by an enemy that touches it, until that enemy is gone', () => {
    const battle = escort('gate', { waves: [wave([{ enemyId: 'dummy', lane: 1 }])] });
    run(battle, 1);
    const { base, enemies } = battle.state;
    placeAt(enemies[0]!, { x: base.x, y: base.y - 2 * TILE_UNITS });
    run(battle, 2);
    expect(haltOf(battle)).toBe('touched');
    placeAt(enemies[0]!, centreOf(tile(46, 1)));
    until(battle, () => haltOf(battle) === undefined, 1);
  });

  test('rolls through a road that blockades have sealed', () => {
    const battle = escort('barricade');
    raiseBlockade(battle, centreOf(tile(15, 11)), { length: 23, hp: 1e6, ticks: 1e6 });
    untilOver(battle);
    expect(battle.state.result?.victory).toBe(true);
    expect(battle.state.blockades).toEqual([]);
  });
});

describe('a hero', () => {
  test('takes a new place in the ring when ordered there', () => {
    const battle = escort('gate');
    send(battle, 1, tile(8, 8));
    untilHalted(battle);
    expect(offsetOf(battle, 1)).toEqual([expect.closeTo(0, 0), -3]);
  });

  test('holds a post outside the ring until the wagon has passed, and then falls in', () => {
    const battle = escort('gate');
    const post = tile(14, 18);
    send(battle, 1, post);
    until(battle, () => tileAt(battle.state.base).column === 15);
    expect(tileAt(battle.state.heroes[1]!)).toEqual(post);
    run(battle, ticksOf(8));
    expect(offsetOf(battle, 1)).toEqual([-2, 2]);
  });

  test('shoots as it walks, and keeps its place', () => {
    const heroes = [heroEntry('elf:archer', tile(6, 13))];
    const battle = escort('gate', { heroes, waves: [wave([{ enemyId: 'post', lane: 1 }])] });
    run(battle, 1);
    const foe = battle.state.enemies[0]!;
    placeAt(foe, centreOf(tile(10, 15)));
    untilHalted(battle);
    expect(haltOf(battle)).toBe('gate');
    expect(offsetOf(battle, 0)).toEqual([-2, 2]);
    expect(foe.hp).toBeLessThan(foe.maxHp);
  });

  test('lets go of the enemy it holds once the ring has left it behind', () => {
    const battle = escort('gate', { waves: [wave([{ enemyId: 'post', lane: 1 }])] });
    run(battle, 1);
    const hero = battle.state.heroes[1]!;
    placeAt(battle.state.enemies[0]!, { x: hero.x, y: hero.y + TILE_UNITS });
    until(battle, () => hero.heldId !== null, 1);
    untilHalted(battle);
    expect(hero.heldId).toBeNull();
    expect(offsetOf(battle, 1)).toEqual([-2, 2]);
  });

  test('stands aside when another is given its place', () => {
    const battle = escort('gate');
    send(battle, 1, tile(8, 14));
    until(battle, () => tileAt(battle.state.base).column === 9);
    send(battle, 0, tile(9, 14));
    run(battle, ticksOf(10));
    expect([offsetOf(battle, 0), offsetOf(battle, 1)]).toEqual([
      [0, 3],
      [1, 3],
    ]);
  });

  test('gives up a post on the road, and is not pushed along by the wagon', () => {
    const battle = escort('gate');
    send(battle, 1, tile(14, 11));
    untilHalted(battle);
    run(battle, ticksOf(3));
    expect(offsetOf(battle, 1)).toEqual([-2, 2]);
  });
});

describe('a stop', () => {
  test.each([
    ['gate', WINCH],
    ['bridge', STOP],
  ] as const)('a %s stays shut until a hero has worked at it', (kind, site) => {
    const battle = escort(kind);
    run(battle, ticksOf(16));
    expect(haltOf(battle)).toBe(kind);
    send(battle, 0, site);
    const arrival = until(battle, () => battle.state.heroes[0]!.path.length === 0);
    expect(only(arrival, 'roadOpened')).toEqual([]);
    const { tick } = battle.state;
    until(battle, () => haltOf(battle) === undefined);
    expect(battle.state.tick - tick).toBe(ticksOf(ESCORT_TUNING.work.seconds));
  });

  test('cannot be worked at with an enemy close by', () => {
    const battle = escort('gate', { waves: [wave([{ enemyId: 'dummy', lane: 1 }])] });
    run(battle, 1);
    placeAt(battle.state.enemies[0]!, centreOf(tile(WINCH.column + 1, WINCH.row)));
    send(battle, 0, WINCH);
    expect(only(run(battle, ticksOf(16)), 'roadOpened')).toEqual([]);
    expect(signs(battle)).toContain('escort.sign.hindered');
  });

  test('an ambush is sprung by a scout, and holds the wagon until it is beaten', () => {
    const battle = escort('ambush');
    send(battle, 0, STOP);
    expect(only(run(battle, ticksOf(5)), 'ambushSprung')).toHaveLength(1);
    expect(tileAt(battle.state.base).column).toBeLessThan(STOP.column - 4);
    untilHalted(battle);
    expect(haltOf(battle)).toBe('ambush');
    send(battle, 0, tileAt(battle.state.enemies.at(-1)!));
    untilOver(battle);
    expect(battle.state.result?.victory).toBe(true);
  });

  test('brings the next wave and its pick as the wagon leaves it, and no sooner', () => {
    const waves = [0, 1].map((index) =>
      wave([{ enemyId: 'straw', lane: 1, delay: 0.5 }], { index }),
    );
    const battle = escort('barricade', { waves, cards: { tactics: [], relicPool: [] } });
    run(battle, ticksOf(2));
    expect(refusalOf(battle, { type: 'callWave' })).toBe('wavesUncalled');
    const events = until(battle, () => battle.state.pick !== null);
    const story = events
      .map(({ type }) => type)
      .filter((type) => /road|waveStarted|pick/.test(type));
    expect(story).toEqual(['roadOpened', 'waveStarted', 'pickOpened']);
  });
});

test('the horde catches a party that does nothing, pays nothing, and wrecks the wagon', () => {
  const waves = [wave([{ enemyId: 'biter', lane: 1 }])];
  const battle = escort('gate', { waves });
  expect(only(untilOver(battle, 240), 'pursuitBegan')).toHaveLength(1);
  expect(battle.state.result).toEqual({ victory: false, reason: 'wagon_destroyed' });
  expect(battle.state.gold).toBe(0);
  expect(summaryOf(battle).horde_seconds).toBeGreaterThan(0);
});

test.each(ROAD_MAPS)(
  '$id has an eastward road with room for the wagon, and its stops on it',
  (map) => {
    const track = trackOf(map.lanes[0]!);
    const xs = track.points.map(({ x }) => x);
    expect(xs).toEqual([...new Set(xs)].toSorted((a, b) => a - b));
    const blocked = Array.from({ length: Math.floor(track.length / TILE_UNITS) - 4 }, (_, step) =>
      tileAt(pointOnTrack(track, (step + 2) * TILE_UNITS)),
    )
      .flatMap(({ column, row }) => [-2, -1, 0, 1, 2].map((down) => tile(column, row + down)))
      .filter((each) => blocksWalking(tileKindAt(map, each)));
    expect(blocked).toEqual([]);
    const { stops, camp } = map.road!;
    const places = [map.wagon!, ...stops.map((stop) => stop.tile), camp].map(centreOf);
    expect(places.map((place) => nearestOnTracks([track], place))).toEqual(places);
  },
);

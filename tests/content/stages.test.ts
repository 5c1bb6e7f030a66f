import { describe, expect, it } from 'vitest';
import { skillArt, starUpgradeArt } from '../../src/art/skills/skillArt';
import { CATALOGUE } from '../../src/content/catalogue';
import type { EnemyDef } from '../../src/rules/battle/definitions';
import { blocksWalking, sizeOf, tileKindAt } from '../../src/rules/battle/fieldMap';
import { nearestOnTracks, pointOnTrack, trackOf } from '../../src/rules/battle/ground/lanes';
import { centreOf, distance, tileAt, TILE_UNITS, toPixels } from '../../src/rules/core/geometry';
import { sumOf } from '../../src/rules/core/numbers';
import { threatOf } from '../../src/rules/expedition/waves';
import { enemiesOf } from '../../src/rules/frontier/stageBattle';
import { stageNodesOf } from '../../src/rules/frontier/stageMap';
import { approachesOf } from '../../src/rules/frontier/unlocking';
import { cleared, progressWith, STAGE_IDS } from '../support/frontier';

const { stages, stageBattles, maps, enemies, towers, frontierTuning } = CATALOGUE;

it('ends each land with a boss, and has a battle for every stage', () => {
  const landOf = (id?: string) => id && maps[id]?.land;
  const lastOfLand = STAGE_IDS.filter((id, index) => landOf(id) !== landOf(STAGE_IDS[index + 1]));
  expect(lastOfLand.map((id) => stages[id]?.boss)).toEqual([true, true, true]);
  expect(Object.keys(stageBattles)).toEqual(STAGE_IDS);
});

it('uses all three unlock policies, and can be won through in order with two stars a stage', () => {
  const policies = Object.values(stages).map(({ unlock }) => unlock.policy);
  expect(new Set(policies)).toEqual(new Set(['linear', 'branching', 'starCount']));
  STAGE_IDS.forEach((id, index) => {
    const nodes = stageNodesOf(CATALOGUE, progressWith({ stars: cleared(index, 2) }), null);
    expect(nodes[index]?.unlocked).toBe(true);
    expect(STAGE_IDS.slice(0, index)).toEqual(
      expect.arrayContaining([...approachesOf(stages[id]!.unlock)]),
    );
  });
});

it('gives each stage thresholds of its own, and something of its own on the field', () => {
  const thresholds = Object.values(stageBattles).map(({ starLives }) => JSON.stringify(starLives));
  const highlights = STAGE_IDS.flatMap(
    (id) => maps[id]!.device?.skillId ?? maps[id]!.features?.[0]?.id ?? [],
  );
  expect([new Set(thresholds).size, new Set(highlights).size]).toEqual([18, 18]);
});

it('brings in every boss that has an arena', () => {
  const met = Object.values(stageBattles).flatMap(enemiesOf);
  const bosses = Object.values(enemies).filter(({ powers }) => powers.length > 0);
  expect(met).toEqual(expect.arrayContaining(bosses.map(({ id }) => id)));
});

it('opens the tower levels one by one', () => {
  expect(STAGE_IDS.slice(0, 5).map((id) => stageBattles[id]?.maxTowerLevel)).toEqual([
    1, 2, 3, 4, 4,
  ]);
});

it('gives less damage for its gold with each upgrade of a tower that shoots', () => {
  const outputOf = (id: string) =>
    towers[id]!.weapon!.damage * towers[id]!.weapon!.attacksPerSecond;
  function check(id: string, outputBefore: number, valueBefore: number) {
    const value = (outputOf(id) - outputBefore) / towers[id]!.cost;
    expect(value, id).toBeLessThan(valueBefore);
    expect(value, id).toBeGreaterThan(0);
    for (const next of towers[id]!.upgrades) check(next, outputOf(id), value);
  }
  for (const id of ['archer_1', 'mage_1', 'artillery_1']) check(id, 0, Infinity);
});

it('draws every skill and star upgrade differently', () => {
  const passives = Object.values(CATALOGUE.skillSets).map(({ passive }) => passive.id);
  const pictures = [
    ...[...Object.keys(CATALOGUE.skills), ...passives].map((id) => skillArt(id)),
    ...Object.keys(CATALOGUE.starUpgrades).map((id) => starUpgradeArt(id)),
  ];
  expect(new Set(pictures.map(({ markup }) => markup)).size).toBe(pictures.length);
});

describe.each(STAGE_IDS)('%s', (id) => {
  const map = maps[id]!;
  const { waves, heroTile, enemyScale } = stageBattles[id]!;
  const tracks = map.lanes.map(trackOf);
  const road = tracks.flatMap((track) =>
    Array.from({ length: track.length / TILE_UNITS }, (_, step) =>
      tileAt(pointOnTrack(track, step * TILE_UNITS)),
    ),
  );
  const weigh = (weightOf: (enemy: EnemyDef) => number) =>
    waves.map(({ entries }) =>
      sumOf(entries, ({ enemyId, count }) => count * weightOf(enemies[enemyId]!)),
    );

  it('is one screen in size, and no more than a quarter forest', () => {
    expect(sizeOf(map)).toEqual({ columns: 41, rows: 23 });
    expect(map.tiles.join('').replaceAll(/[^T]/g, '').length).toBeLessThan((41 * 23) / 4);
  });

  it('keeps its portals out from under the top bar', () => {
    expect(Math.min(...map.lanes.map((lane) => lane[0]!.row))).toBeGreaterThanOrEqual(7);
  });

  it("leaves its lanes, its slots and the hero's place open", () => {
    const verges = road.flatMap(({ column, row }) =>
      [-1, 0, 1].flatMap((step) => [
        { column: column + step, row },
        { column, row: row + step },
      ]),
    );
    const blocked = [...verges, ...map.slots, heroTile].filter((tile) =>
      blocksWalking(tileKindAt(map, tile)),
    );
    expect(blocked).toEqual([]);
  });

  it('keeps lanes and slots clear of the interface', () => {
    const underSpells = map.slots.filter(
      ({ column, row }) => row > 16 && column > 17 && column < 24,
    );
    expect([...road, ...map.slots].filter(({ row }) => row < 5 || row > 17)).toEqual([]);
    expect(underSpells).toEqual([]);
    expect(map.lanes.filter(([portal]) => portal!.column < 2 || portal!.column > 38)).toEqual([]);
  });

  it('has 8 to 14 slots, each off the road and in reach of it', () => {
    expect(map.slots.length).toBeGreaterThanOrEqual(8);
    expect(map.slots.length).toBeLessThanOrEqual(14);
    for (const site of map.slots.map(centreOf)) {
      const gap = distance(site, nearestOnTracks(tracks, site));
      expect(gap / TILE_UNITS).toBeGreaterThanOrEqual(2);
      expect(toPixels(gap)).toBeLessThan(towers.archer_1!.range);
    }
  });

  it('sends 6 to 15 waves down all of its lanes, with bosses only where the map shows one', () => {
    expect(waves.length).toBeGreaterThanOrEqual(6);
    expect(waves.length).toBeLessThanOrEqual(15);
    const lanes = waves.flatMap(({ entries }) => entries.map(({ lane }) => lane));
    expect(new Set(lanes)).toEqual(new Set(map.lanes.keys()));
    expect([waves.some(({ boss }) => boss), waves.at(-1)?.boss]).toEqual([
      stages[id]?.boss,
      stages[id]?.boss,
    ]);
  });

  it('sends its challenges down lanes that it has, and leaves its puzzle two towers', () => {
    const { siege, puzzle } = stageBattles[id]!.challenges;
    const lanes = [...siege.waves, ...puzzle.waves].flatMap(({ entries }) =>
      entries.map(({ lane }) => lane),
    );
    expect(Math.max(...lanes)).toBeLessThan(map.lanes.length);
    expect(siege.lives).toBe(1);
    expect([1, 2]).toContain(puzzle.bannedTowers?.length);
  });

  it('ramps its first three waves gently', () => {
    const [first, second, third] = weigh((enemy) => threatOf(CATALOGUE, enemy)) as [
      number,
      number,
      number,
    ];
    expect(Math.max(second / first, third / second)).toBeLessThanOrEqual(1.5);
  });

  it('pays about one tower or upgrade a wave', () => {
    const usual =
      (sumOf(
        weigh(({ gold }) => gold),
        Number,
      ) *
        enemyScale.gold) /
      100 /
      waves.length;
    expect(usual).toBeGreaterThanOrEqual(towers.archer_1!.cost);
    expect(usual).toBeLessThanOrEqual(towers.big_cannon!.cost);
  });

  it('gives every enemy time to walk its lane before it enrages', () => {
    const { enrageSeconds, bossEnrageSeconds } = frontierTuning.pacing;
    for (const { entries, boss } of waves) {
      const walks = entries.map(
        ({ enemyId, lane }) => toPixels(tracks[lane]!.length) / enemies[enemyId]!.speed,
      );
      expect(Math.max(...walks)).toBeLessThan(boss ? bossEnrageSeconds : enrageSeconds);
    }
  });
});

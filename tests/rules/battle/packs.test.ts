import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import type { Battle } from '../../../src/rules/battle/battle';
import { giveBuff } from '../../../src/rules/battle/combat/refresh';
import { nearestOnWagon } from '../../../src/rules/battle/ground/wagon';
import { entriesOfPack } from '../../../src/rules/battle/packs/pack';
import { distance, toPixels, type Point } from '../../../src/rules/core/geometry';
import {
  battleOf,
  dummy,
  heroEntry,
  only,
  order,
  PLAIN,
  run,
  tile,
  wave,
} from '../../support/battle';

const { march } = CATALOGUE.battleTuning;
const gap = (a: Point, b: Point) => toPixels(distance(a, b));
const FAR_AWAY = heroEntry('human:warrior', tile(38, 1));

function marching(packId: string, hero = FAR_AWAY, map = PLAIN): Battle {
  const entries = entriesOfPack(march, CATALOGUE.packs[packId], { serial: 0, lane: 0, delay: 0 });
  const objective = { kind: 'wagon', health: 9000, maxHealth: 9000 } as const;
  const battle = battleOf({ waves: [wave(entries)], heroes: [hero], objective }, { map });
  order(battle, { type: 'callWave' });
  return battle;
}

describe('a pack', () => {
  it('keeps its files and ranks apart, at its slowest member’s pace', () => {
    const battle = marching('wheel_biters');
    run(battle, 300, () => battle.state.marches[0]?.isRunning === false);
    const [left, middle, , ...wolves] = battle.state.enemies;
    expect(gap(left, middle)).toBeCloseTo(march.fileGap, -1);
    // A rank's delay is rounded to a tenth of a second.
    for (const wolf of wolves) {
      const stray = Math.abs(toPixels(middle.x - wolf.x) - march.rankGap);
      expect(stray).toBeLessThanOrEqual(march.runSpeed / 20);
    }
    const from = wolves[0].x;
    run(battle, 5);
    expect(wolves[0].x - from).toBeCloseTo(5 * middle.speed, -1);
  });

  it('is slowed as a whole by whatever slows one of it', () => {
    const [free, tarred] = [marching('goblin_mob'), marching('goblin_mob')];
    run(tarred, 1);
    const origin = { kind: 'card', id: 'TarPit' } as const;
    giveBuff(tarred, tarred.state.enemies[0], {
      origin,
      modifiers: { moveSpeed: -50 },
      until: null,
    });
    run(tarred, 59);
    run(free, 60);
    expect(toPixels(free.state.enemies[3].x - tarred.state.enemies[3].x)).toBeGreaterThan(100);
  });

  it('runs in, so that even orcs come to blows within six seconds', () => {
    const battle = marching('shield_wall', heroEntry('human:warrior', tile(17, 11)));
    expect(only(run(battle, 180), 'damaged')).not.toEqual([]);
  });

  it('closes up to pass through a gap, and all of it reaches the wagon', () => {
    const tiles = PLAIN.tiles.map((row, index) =>
      index === 11 ? row : `${row.slice(0, 9)}R${row.slice(10)}`,
    );
    const battle = marching('goblin_mob', FAR_AWAY, { ...PLAIN, tiles });
    expect(only(run(battle, 900), 'leaked')).toHaveLength(8);
  });

  it('outranges a standing hero only for as long as its drill lasts', () => {
    const battle = marching('longbows');
    run(battle, 60);
    const archer = battle.state.enemies.at(-1)!;
    const usual = CATALOGUE.enemies.goblin_archer.attackRange;
    expect(toPixels(archer.attackRange)).toBeGreaterThan(usual + 32);
    run(battle, march.drillSeconds * 30);
    expect(toPixels(archer.attackRange)).toBe(usual);
  });
});

describe('a crowd', () => {
  it('lines up round the wagon, with nobody on it or on one another', () => {
    const walker = dummy({ id: 'walker', speed: 60 });
    const waves = [wave([{ enemyId: 'walker', count: 24, interval: 0.2 }])];
    const battle = battleOf({ waves, heroes: [FAR_AWAY] }, { enemies: [walker] });
    order(battle, { type: 'callWave' });
    run(battle, 750);
    const { enemies } = battle.state;
    const gaps = enemies.flatMap((one, index) =>
      enemies.slice(0, index).map((other) => gap(one, other)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(20);
    expect(
      Math.min(...enemies.map((each) => gap(each, nearestOnWagon(battle, each)))),
    ).toBeGreaterThan(0);
    expect(enemies.filter(({ state }) => state === 'attacking').length).toBeGreaterThan(7);
  });
});

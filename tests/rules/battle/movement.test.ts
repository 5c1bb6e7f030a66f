import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyCommand, refusalOf } from '../../../src/rules/battle/simulation';
import { centreOf, distance, fromPixels, tileAt } from '../../../src/rules/core/geometry';
import { isOpen } from '../../../src/rules/core/grid';
import {
  battleOf,
  engage,
  heroEntry,
  only,
  order,
  PLAIN,
  run,
  tile,
  wave,
} from '../../support/battle';

const PAIR = [heroEntry('human:warrior', tile(18, 11)), heroEntry('elf:archer', tile(22, 11))];

test('on any order a hero stays on open ground, keeps to its speed, and ends on the centre of the tile', () => {
  const anyTile = fc.record({ column: fc.nat(40), row: fc.integer({ min: 4, max: 18 }) });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(anyTile, fc.nat(40)), { minLength: 1, maxLength: 4 }),
      (orders) => {
        const battle = battleOf({ mapId: 'battle_map_11', heroes: PAIR.slice(0, 1) });
        const hero = battle.state.heroes[0]!;
        const longestStep = fromPixels(hero.stats.moveSpeed) / 30 + 2;
        let goal = hero.home;
        let isSound = true;
        const watch = () => {
          const step = distance(hero, { x: hero.previousX, y: hero.previousY });
          isSound &&= step <= longestStep && isOpen(battle.terrain.ground, tileAt(hero));
          return hero.path.length === 0;
        };
        for (const [target, ticks] of orders) {
          if (applyCommand(battle, { type: 'move', unitId: hero.id, tile: target }).ok)
            goal = target;
          run(battle, ticks, watch);
        }
        run(battle, 2000, watch);
        expect(isSound).toBe(true);
        expect({ x: hero.x, y: hero.y }).toEqual(centreOf(goal));
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test('an order to the wagon, a rock, off the map or into a sealed place is refused', () => {
  const tiles = PLAIN.tiles.with(0, '.R'.padEnd(41, '.')).with(1, 'RR'.padEnd(41, '.'));
  const battle = battleOf({ heroes: PAIR }, { map: { ...PLAIN, tiles } });
  const unitId = battle.state.heroes[0]!.id;
  const reasons = [tile(21, 10), tile(1, 1), tile(-1, 5), tile(5, 23), tile(0, 0)].map((target) =>
    refusalOf(battle, { type: 'move', unitId, tile: target }),
  );
  expect(reasons).toEqual(['tileBlocked', 'tileBlocked', 'tileBlocked', 'tileBlocked', 'noPath']);
});

test('an order moves that hero alone, and to another’s tile takes the nearest free one', () => {
  const battle = battleOf({ heroes: PAIR });
  const [mover, other] = battle.state.heroes;
  order(battle, { type: 'move', unitId: mover!.id, tile: tile(22, 11) });
  run(battle, 300);
  expect(tileAt(other!)).toEqual(tile(22, 11));
  expect(distance(mover!, other!)).toBe(fromPixels(32));
});

test('a walking hero does not attack, and does again on arrival', () => {
  const battle = battleOf({
    heroes: [heroEntry('elf:archer', tile(8, 9))],
    waves: [wave([{ enemyId: 'dummy' }])],
  });
  const hero = battle.state.heroes[0]!;
  engage(battle, tile(10, 11));
  order(battle, { type: 'move', unitId: hero.id, tile: tile(12, 9) });
  expect(
    only(
      run(battle, 300, () => hero.path.length === 0),
      'attacked',
    ),
  ).toEqual([]);
  expect(only(run(battle, 1), 'attacked')).toMatchObject([{ unitId: hero.id }]);
});

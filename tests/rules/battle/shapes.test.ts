import { describe, expect, it } from 'vitest';
import { attack, block, damage, draw, give } from '../../../src/content/cards/operations';
import * as shapes from '../../../src/content/cards/shapes';
import { CATALOGUE } from '../../../src/content/catalogue';
import { ticksOf } from '../../../src/rules/battle/clock';
import type { FieldMap } from '../../../src/rules/battle/fieldMap';
import { createBattle, refusalOf } from '../../../src/rules/battle/simulation';
import { placeAt } from '../../../src/rules/battle/units';
import type { CardShape } from '../../../src/rules/cards/shape';
import { centreOf, distance, tileAt, type Tile } from '../../../src/rules/core/geometry';
import type { Operation } from '../../../src/rules/effects/vocabulary';
import {
  dummy,
  engage,
  heroEntry,
  only,
  order,
  PLAIN,
  run,
  setupOf,
  tile,
  wave,
} from '../../support/battle';

const HOME = tile(8, 4);

/** A hero at `HOME` who holds one card, a friend three tiles below, and enemies on these tiles. */
function stage(shape: CardShape, effects: Operation[], tiles: Tile[], map: FieldMap = PLAIN) {
  const card = {
    id: 'Test',
    owner: 'magician',
    kind: 'attack',
    rarity: 'common',
    cost: 1,
  } as const;
  const catalogue = {
    ...CATALOGUE,
    cards: { ...CATALOGUE.cards, Test: { ...card, shape, effects, upgrade: {} } },
    maps: { [map.id]: map },
    enemies: { ...CATALOGUE.enemies, dummy: dummy() },
  };
  const battle = createBattle(
    catalogue,
    setupOf({
      mapId: map.id,
      heroes: [heroEntry('human:magician', HOME, ['Test']), heroEntry('elf:archer', tile(8, 7))],
      waves: [wave(tiles.map(() => ({ enemyId: 'dummy' })))],
      cards: { tactics: [], relicPool: [] },
    }),
  );
  const foes = engage(battle, ...tiles);
  const commandAt = (at?: Tile) =>
    ({
      type: 'playCard',
      pileCardId: battle.state.piles.hand[0]!.id,
      point: at && centreOf(at),
    }) as const;
  /** The indexes of the enemies that the card hurt, once for each blow. */
  const hurtIn = (events: ReturnType<typeof order>) =>
    only(events, 'damaged')
      .filter(({ origin }) => origin.id === 'Test')
      .map(({ targetId }) => foes.findIndex(({ id }) => id === targetId))
      .sort();
  const play = (at?: Tile) => hurtIn(order(battle, commandAt(at)));
  const [hero, friend] = battle.state.heroes;
  return { battle, hero: hero!, friend: friend!, foes, commandAt, hurtIn, play };
}

const HIT = [attack(5)];
/** Two in a row to the east, one beside the second, one far beyond, and one to the west. */
const CROWD = [tile(11, 4), tile(14, 4), tile(14, 6), tile(30, 4), tile(5, 4)];
const WALLED: FieldMap = {
  ...PLAIN,
  id: 'walled',
  tiles: PLAIN.tiles.map((row, index) =>
    index < 8 ? `${row.slice(0, 11)}W${row.slice(12)}` : row,
  ),
};

describe('a card’s shape', () => {
  it.each([
    [shapes.line(), [0, 1]],
    [shapes.cone(), [0, 1, 2]],
    [shapes.circle(), [1, 2]],
    [shapes.nova(), [0, 4]],
    [shapes.chain(2), [1, 2]],
    [shapes.dash(), [0, 1]],
    [shapes.charge(), [0]],
    [shapes.ambush(), [1]],
    [shapes.leap(), [1, 2]],
  ])('$kind reaches those inside it', (shape, hurt) => {
    expect(stage(shape, HIT, CROWD).play(tile(14, 4))).toEqual(hurt);
  });

  it('goes at the nearest enemy when it is not aimed, though aiming would catch more', () => {
    const tiles = [tile(6, 4), tile(11, 4), tile(13, 4)];
    expect(stage(shapes.line(), HIT, tiles).play()).toEqual([0]);
    expect(stage(shapes.line(), HIT, tiles).play(tile(13, 4))).toEqual([1, 2]);
  });

  it('is refused when it would touch nobody, unless it is aimed and moves its owner', () => {
    const shot = stage(shapes.cone(), HIT, [tile(30, 4)]);
    expect(refusalOf(shot.battle, shot.commandAt())).toBe('nobodyInShape');
    expect(refusalOf(shot.battle, shot.commandAt(tile(12, 4)))).toBe('nobodyInShape');
    const escape = stage(shapes.dash(), HIT, [tile(30, 4)]);
    expect(refusalOf(escape.battle, escape.commandAt())).toBe('nobodyInShape');
    escape.play(tile(4, 4));
    expect(tileAt(escape.hero)).toEqual(tile(4, 4));
  });

  it('gives an effect for one enemy to the first only, beside an effect for all', () => {
    const { play } = stage(shapes.line(), [attack(5), damage(2, { to: 'aoe' })], CROWD);
    expect(play(tile(14, 4))).toEqual([0, 0, 1]);
  });

  it('asks a condition of each enemy, and rewards its owner once', () => {
    const when = 'targetPoisoned';
    const { foes, battle, commandAt, hurtIn } = stage(
      shapes.cone(),
      [attack(5, { when }), block(3, { when })],
      CROWD,
    );
    for (const foe of foes.slice(1)) foe.statuses.poison = 1;
    const events = order(battle, commandAt(tile(14, 4)));
    expect(hurtIn(events)).toEqual([1, 2]);
    expect(only(events, 'blockGained')).toHaveLength(1);
  });

  it('stops a charge at the first enemy, and shoves it on', () => {
    const { hero, foes, play } = stage(shapes.charge(), HIT, [tile(12, 4)]);
    play(tile(15, 4));
    expect(tileAt(hero)).toEqual(tile(11, 4));
    expect(tileAt(foes[0]!)).toEqual(tile(14, 4));
  });

  it('springs a retreat away from its aim, and lets go of whoever was held', () => {
    const { battle, hero, foes, play } = stage(shapes.retreat(), HIT, [tile(9, 4)]);
    run(battle, 1);
    expect(hero.heldId).toBe(foes[0]!.id);
    expect(play()).toEqual([0]);
    expect(tileAt(hero)).toEqual(tile(5, 4));
    expect([hero.heldId, foes[0]!.blockerId]).toEqual([null, null]);
  });

  it.each([
    [shapes.dash(), tile(14, 4), tile(10, 4)],
    [shapes.leap(), tile(14, 4), tile(14, 4)],
    [shapes.leap(), tile(11, 4), tile(10, 4)],
    [shapes.blink(96), tile(0, 4), tile(5, 4)],
  ])('$kind respects walls and its reach', (shape, aim, landing) => {
    const { hero, play } = stage(shape, [draw(1)], [tile(30, 4)], WALLED);
    play(aim);
    expect(tileAt(hero)).toEqual(landing);
  });

  it('never lands a hero on the wagon or on a friend', () => {
    const onWagon = stage(shapes.blink(900), [draw(1)], [tile(30, 4)]);
    onWagon.play(tileAt(onWagon.battle.state.base));
    expect(tileAt(onWagon.hero).column).toBeLessThan(tileAt(onWagon.battle.state.base).column - 1);
    const { hero, friend, play } = stage(shapes.blink(), [draw(1)], [tile(30, 4)]);
    play(tileAt(friend));
    expect(tileAt(hero)).toEqual(tile(8, 6));
  });

  it('pulls enemies together', () => {
    const { foes, play } = stage(shapes.pull(), HIT, [tile(14, 1), tile(14, 7)]);
    play(tile(14, 4));
    expect(distance(foes[0]!, foes[1]!)).toBeLessThan(
      distance(centreOf(tile(0, 0)), centreOf(tile(0, 2))),
    );
  });

  it('keeps a ward giving to whoever stands in it, so many times and no more', () => {
    const { battle, hero, friend, play } = stage(shapes.ward(40, 3), [block(5)], [tile(30, 4)]);
    play(tileAt(friend));
    expect([hero.block, friend.block > 0]).toEqual([0, true]);
    const later = only(run(battle, ticksOf(12)), 'blockGained');
    expect(later.map(({ targetId }) => targetId)).toEqual([friend.id, friend.id]);
  });

  it('rallies every hero near, but keeps for the owner what names it', () => {
    const effects = [give('strength', 1), give('thorns', 1, { to: 'self' })];
    const { hero, friend, play } = stage(shapes.rally(), effects, [tile(30, 4)]);
    play();
    expect(hero.statuses).toMatchObject({ strength: 1, thorns: 1 });
    expect(friend.statuses).toMatchObject({ strength: 1, thorns: 0 });
  });

  it.each([
    [shapes.trap(), [0]],
    [shapes.cloud(76, 3), [0, 0]],
  ])('$kind waits for an enemy that comes later', (shape, hurt) => {
    const { battle, foes, play, hurtIn } = stage(shape, HIT, [tile(30, 4)]);
    expect(play(tile(15, 4))).toEqual([]);
    run(battle, 10);
    placeAt(foes[0]!, centreOf(tile(15, 4)));
    expect(hurtIn(run(battle, ticksOf(10)))).toEqual(hurt);
    expect(battle.state.lingering).toEqual([]);
  });

  it.each([shapes.trap(), shapes.cloud(76, 2)])('$kind keeps the focus that it spent', (shape) => {
    function laterBlow(focus: number) {
      const { battle, hero, foes, play } = stage(shape, HIT, [tile(30, 4)]);
      hero.statuses.focus = focus;
      play(tile(15, 4));
      placeAt(foes[0]!, centreOf(tile(15, 4)));
      const blows = only(run(battle, ticksOf(10)), 'damaged');
      return blows.find(({ origin }) => origin.id === 'Test')!.amount;
    }
    expect(laterBlow(1)).toBeGreaterThan(1.5 * laterBlow(0));
  });

  it('raises a wall', () => {
    const { battle, play } = stage(shapes.wall(), [block(5)], [tile(30, 4)]);
    play(tile(12, 4));
    expect(battle.state.blockades[0]!.tiles).toHaveLength(3);
  });
});

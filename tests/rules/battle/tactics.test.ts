import { describe, expect, test } from 'vitest';
import { TACTICS } from '../../../src/content/cards/tactics';
import { takeId, type Battle } from '../../../src/rules/battle/battle';
import { weaponOf } from '../../../src/rules/battle/combat/weapons';
import type { Aiming } from '../../../src/rules/battle/commands';
import type { EnemyDef } from '../../../src/rules/battle/definitions';
import type { BattleEvent } from '../../../src/rules/battle/events';
import { previewCard } from '../../../src/rules/battle/orders/cardPreviews';
import { faceOf } from '../../../src/rules/cards/card';
import type { PileCard } from '../../../src/rules/cards/piles';
import {
  centreOf,
  isWithin,
  tileAt,
  TILE_UNITS,
  type Tile,
} from '../../../src/rules/core/geometry';
import { loadTranslator } from '../../../src/text/translator';
import {
  battleOf,
  deckOf,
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

const english = await loadTranslator('en');
const HOME = tile(10, 7);

/** A wave under way and one tactic in the hand. `said` are the numbers in its English text. */
function scene(id: string, tiles: Tile[], enemy: Partial<EnemyDef> = {}, map = PLAIN) {
  const heroes = [
    heroEntry('dwarf:warrior', HOME, [], 30),
    heroEntry('demon:warrior', tile(30, 3), [], 30),
  ];
  const waves = [wave([{ enemyId: 'dummy', count: tiles.length, interval: 0 }])];
  const battle = battleOf(
    { heroes, waves, gold: 500, cards: { tactics: deckOf([id]), relicPool: [] } },
    { enemies: [dummy({ detectRange: 0, ...enemy })], map },
  );
  const enemies = engage(battle, ...tiles);
  const card = battle.state.piles.hand[0]!;
  const text = previewCard(battle, card).map(english.phrase).join(' ');
  const said = (text.match(/-?\d+/g) ?? []).map(Number) as [number, number, number];
  const play = (aiming: Aiming = {}) =>
    order(battle, { type: 'playCard', pileCardId: card.id, ...aiming });
  return { battle, enemies, hero: battle.state.heroes[0]!, said, play };
}

const at = (column: number, row: number) => ({ point: centreOf(tile(column, row)) });
const raised = (value: number, percent: number) => Math.floor((value * (100 + percent)) / 100);
/** An attack carries its fraction over, so a single one may deal 1 more. */
const aboutRaised = (value: number, percent: number) =>
  expect.toBeOneOf([raised(value, percent), Math.ceil((value * (100 + percent)) / 100)]);

/** Puts other tactics in a pile, and returns them. */
function stock(battle: Battle, pile: 'hand' | 'draw' | 'exhausted', ...ids: string[]) {
  const cards = deckOf(ids).map((card) => ({ ...card, id: takeId(battle), ownerId: null }));
  battle.state.piles[pile].push(...cards);
  return cards;
}

const amountsIn = (events: readonly BattleEvent[]) =>
  only(events, 'damaged').map(({ amount }) => amount);
const idsIn = (cards: readonly PileCard[]) => cards.map(({ card_id }) => card_id);
const choose = (battle: Battle, card: PileCard) =>
  order(battle, { type: 'chooseCard', pileCardId: card.id });
const costOf = (battle: Battle, card: PileCard) => faceOf(battle.catalogue.cards, card).cost;

const PROOFS: Record<string, (id: string) => void> = {
  FocusFire(id) {
    const { battle, enemies, hero, said, play } = scene(id, [tile(9, 7), tile(8, 7)]);
    const { attack } = hero.stats;
    enemies[0]!.hp -= 5000;
    play({ targetId: hero.id });
    const hits = only(run(battle, 120), 'damaged').filter(({ sourceId }) => sourceId === hero.id);
    expect(hits.length).toBeGreaterThan(1);
    for (const hit of hits) {
      expect(hit).toMatchObject({ targetId: enemies[1]!.id, amount: aboutRaised(attack, said[0]) });
    }
  },
  SuppressingFire(id) {
    const { battle, hero, said, play } = scene(id, [tile(8, 7), tile(8, 8)]);
    const { attack } = hero.stats;
    play({ targetId: hero.id });
    const hits = only(run(battle, 40), 'damaged').slice(0, 2);
    expect(hits).toMatchObject([
      { kind: 'attack', amount: raised(attack, said[1]) },
      { kind: 'splash' },
    ]);
  },
  Escort(id) {
    const { battle, enemies, hero, said, play } = scene(
      id,
      [tile(9, 7), tile(12, 9), tile(22, 11)],
      { damage: 100 },
    );
    enemies[0]!.castingUntil = Infinity;
    play({ targetId: hero.id });
    const log = run(battle, 40);
    const { first } = battle.catalogue.battleTuning.wagonBlows;
    expect(hero.targetId).toBe(enemies[1]!.id);
    expect(only(log, 'baseHurt')[0]!.amount).toBe(((100 - said[0]) * first) / 100);
  },
  MopUp(id) {
    const { battle, enemies, hero, said, play } = scene(id, [tile(9, 7), tile(8, 7)]);
    enemies[1]!.hp -= 5000;
    play({ targetId: hero.id });
    const hits = only(run(battle, 600), 'damaged').filter(({ sourceId }) => sourceId === hero.id);
    expect(new Set(hits.map(({ targetId }) => targetId))).toEqual(new Set([enemies[1]!.id]));
    expect(hits.some(({ critical }) => critical)).toBe(true);
    expect(hero.modifiers.critChance).toBe(said[0]);
  },
  TowerCaptain(id) {
    const { battle, hero, said, play } = scene(id, [tile(7, 11)]);
    const { attack } = hero.stats;
    order(battle, { type: 'build', slot: 1, towerId: 'archer_1' });
    const lastShot = () => only(run(battle, 90), 'damaged').at(-1)!.amount;
    const usual = lastShot();
    play({ targetId: hero.id });
    expect([lastShot(), hero.stats.attack]).toEqual([
      aboutRaised(usual, said[0]),
      raised(attack, said[1]),
    ]);
  },
  FirstAid(id) {
    const { battle, said, play } = scene(id, [tile(3, 11)]);
    const hurt = battle.state.heroes[1]!;
    hurt.hp = 1;
    hurt.statuses.poison = 3;
    play();
    expect([hurt.hp, hurt.statuses.poison]).toEqual([1 + said[0], 0]);
  },
  Barrage(id) {
    const { said, play } = scene(id, [tile(4, 11), tile(5, 11), tile(9, 11)], { armour: 80 });
    expect(only(play(at(4, 11)), 'damaged').map(({ amount }) => amount)).toEqual([
      said[0],
      said[0],
    ]);
  },
  Regroup(id) {
    const { battle, hero, said, play } = scene(id, [tile(3, 11)]);
    order(battle, { type: 'move', unitId: hero.id, tile: tile(30, 20) });
    run(battle, 60);
    play();
    run(battle, 10);
    expect([tileAt(hero), hero.block]).toEqual([HOME, said[0]]);
  },
  ShieldWall(id) {
    const { battle, said, play } = scene(id, [tile(3, 11)]);
    play();
    expect(battle.state.heroes.map(({ block }) => block)).toEqual([said[0], said[0]]);
  },
  AcidFlask(id) {
    const { battle, enemies, hero, said, play } = scene(id, [tile(8, 7)], { armour: 60 });
    const [shred, extra, seconds] = said;
    play(at(8, 7));
    expect(only(run(battle, 40), 'damaged')[0]!.amount).toBe(
      Math.floor((hero.stats.attack * (40 - shred) * (100 + extra)) / 10_000),
    );
    run(battle, seconds * 30 - 39);
    expect(enemies[0]!.buffs).toEqual([]);
  },
  Overclock(id) {
    const { battle, said, play } = scene(id, [tile(7, 11)]);
    const [haste, seconds] = said;
    order(battle, { type: 'build', slot: 1, towerId: 'archer_1' });
    play();
    const shots = () => only(run(battle, seconds * 30), 'attacked').length;
    const [hastened, usual] = [shots(), shots()];
    expect(Math.abs(hastened - raised(usual, haste))).toBeLessThanOrEqual(2);
  },
  Shockwave(id) {
    const { battle, enemies, said, play } = scene(id, [tile(14, 11)], { speed: 60 });
    const enemy = enemies[0]!;
    play(at(14, 11));
    const { x } = enemy;
    expect(tileAt(enemy).column).toBeLessThan(13);
    run(battle, said[0] * 30);
    expect(enemy.x).toBe(x);
    run(battle, 1);
    expect(enemy.x).toBeGreaterThan(x);
  },
  Resupply(id) {
    const { battle, said, play } = scene(id, [tile(7, 11)]);
    const [cards, extra, seconds] = said;
    const { piles } = battle.state;
    piles.draw.push(...[1, 2, 3].map((each) => ({ ...piles.hand[0]!, id: 9000 + each })));
    order(battle, { type: 'build', slot: 1, towerId: 'archer_1' });
    play();
    expect(piles.hand).toHaveLength(cards);
    const lastShot = () => only(run(battle, seconds * 30), 'damaged').at(-1)!.amount;
    const [supplied, usual] = [lastShot(), lastShot()];
    expect(supplied).toEqual(aboutRaised(usual, extra));
  },
  Crossfire(id) {
    const { battle, enemies, said, play } = scene(id, Array(4).fill(tile(7, 11)));
    const [vulnerable, extraTargets, seconds] = said;
    order(battle, { type: 'build', slot: 1, towerId: 'archer_1' });
    play(at(7, 11));
    expect(enemies.map(({ statuses }) => statuses.vulnerable)).toEqual(Array(4).fill(vulnerable));
    const targets = () => weaponOf(battle, battle.state.towers[0]!)!.targets;
    const struck = only(run(battle, seconds * 30 - 1), 'damaged').map(({ targetId }) => targetId);
    expect(new Set(struck).size).toBeGreaterThan(extraTargets);
    expect(targets()).toBe(1 + extraTargets);
    run(battle, 3);
    expect(targets()).toBe(1);
  },
  TarPit(id) {
    const { battle, enemies, said, play } = scene(id, [tile(4, 11)], { speed: 15 });
    const [seconds, slowing] = said;
    const usual = enemies[0]!.speed;
    play(at(5, 11));
    run(battle, seconds * 30 - 1);
    expect([seconds, enemies[0]!.speed]).toEqual([8, Math.round((usual * (100 + slowing)) / 100)]);
    run(battle, 10);
    expect(enemies[0]!.speed).toBe(usual);
  },
  Blockade(id) {
    const { battle, enemies, said, play } = scene(id, [tile(4, 11)], { speed: 60 });
    const [tiles, seconds, hp] = said;
    const rows = new Set<number>();
    play(at(14, 11));
    expect(battle.state.blockades).toMatchObject([{ hp, tiles: { length: tiles } }]);
    run(battle, seconds * 30, () => {
      if (tileAt(enemies[0]!).column === 14) rows.add(tileAt(enemies[0]!).row);
      return false;
    });
    expect([...rows].map((row) => Math.abs(row - 11))).toEqual([3]);
    expect(battle.state.blockades).toEqual([]);
  },
  Detour(id) {
    const { battle, enemies, said, play } = scene(id, [tile(12, 11)], { speed: 60 });
    const { point } = at(9, 16);
    play({ point });
    expect(battle.state.detour!.ticksLeft).toBe(said[0] * 30);
    run(battle, 200, () => isWithin(enemies[0]!, point, TILE_UNITS));
    expect(isWithin(enemies[0]!, point, TILE_UNITS)).toBe(true);
    expect(only(run(battle, 300), 'leaked')).toHaveLength(1);
  },
  CallToArms(id) {
    const { battle, enemies, said, play } = scene(id, [tile(4, 11)]);
    const [count, seconds] = said;
    play(at(5, 11));
    run(battle, seconds * 30);
    expect([battle.state.soldiers.length, enemies[0]!.state]).toEqual([count, 'blocked']);
    run(battle, 1);
    expect([battle.state.soldiers.length, enemies[0]!.state]).toEqual([0, 'moving']);
  },
  BuriedCharge(id) {
    const { battle, enemies, said, play } = scene(id, [tile(4, 11), tile(9, 11)]);
    const [seconds, amount] = said;
    play(at(4, 11));
    expect(only(run(battle, seconds * 30 - 1), 'damaged')).toEqual([]);
    expect(only(run(battle, 60), 'damaged')).toMatchObject([{ targetId: enemies[0]!.id, amount }]);
  },
  Miasma(id) {
    const { battle, said, play } = scene(id, [tile(4, 11), tile(9, 11)]);
    const [seconds, amount] = said;
    play(at(4, 11));
    expect(only(run(battle, 400), 'statusGained')).toMatchObject(
      Array(seconds).fill({ status: 'poison', amount }),
    );
  },
  Broadside(id) {
    const { battle, said, play } = scene(id, [tile(15, 11), tile(25, 11)]);
    expect(amountsIn(play(at(15, 11)))).toEqual(Array(3).fill(said[0]));
    expect([said[1], battle.state.piles.energy]).toEqual([3, 0]);
  },
  RunawayBarrel(id) {
    const { enemies, said, play } = scene(id, [tile(15, 11), tile(8, 11), tile(12, 15)]);
    expect(amountsIn(play(at(8, 11)))).toEqual([said[0], said[0]]);
    expect(enemies.map(({ stunnedUntil }) => stunnedUntil > 30)).toEqual([true, true, false]);
  },
  BearTrap(id) {
    const { battle, said, play } = scene(id, [tile(3, 11)], { speed: 60 });
    expect(amountsIn(play(at(7, 11)))).toEqual([]);
    expect(amountsIn(run(battle, 120))).toEqual([expect.toBeOneOf([said[0], said[0] + 1])]);
    expect(battle.state.piles.exhausted).toHaveLength(1);
  },
  FieldHospital(id) {
    const { battle, said, play } = scene(id, [tile(3, 11)]);
    for (const hero of battle.state.heroes) hero.hp = 1;
    const healed = only([...play(at(10, 7)), ...run(battle, 400)], 'healed');
    expect(healed.filter(({ amount }) => amount >= said[0])).toMatchObject(
      Array(4).fill({ targetId: battle.state.heroes[0]!.id }),
    );
  },
  FreeLunch(id) {
    const { enemies, said, play } = scene(id, [tile(2, 11), tile(8, 11)]);
    play(at(5, 11));
    expect(isWithin(enemies[0]!, enemies[1]!, 2 * TILE_UNITS)).toBe(true);
    expect(enemies[0]!.statuses).toMatchObject({ poison: said[0], weak: said[1] });
  },
  MindTheDoors(id) {
    const { battle, enemies, play } = scene(id, [tile(17, 11)]);
    const { piles } = battle.state;
    run(battle, 2000, () => battle.state.turn > 1);
    expect(amountsIn(play())).toHaveLength(1);
    expect([piles.energy, costOf(battle, piles.spent[0]!)]).toEqual([3, 1]);
    expect(tileAt(enemies[0]!).column).toBeLessThan(15);
  },
  LooseCargo(id) {
    const played = scene(id, [tile(4, 11)]);
    expect(amountsIn(played.play(at(4, 11)))).toEqual([played.said[0]]);
    const { battle, said } = scene(id, [tile(17, 11), tile(4, 11)]);
    const events = order(battle, { type: 'discard', pileCardId: battle.state.piles.hand[0]!.id });
    expect(amountsIn(events)).toEqual([said[1]]);
  },
  Snowball(id) {
    const { battle, said, play } = scene(id, [tile(4, 11)]);
    expect(amountsIn(play(at(4, 11)))).toEqual([said[0]]);
    run(battle, 2000, () => battle.state.turn > 1);
    expect(Math.abs(amountsIn(play(at(4, 11)))[0]! - said[0] - said[2])).toBeLessThanOrEqual(2);
  },
  StormKite(id) {
    const { battle, enemies, said, play } = scene(id, [tile(2, 11), tile(4, 11), tile(6, 11)]);
    enemies[2]!.hp = 1;
    expect(amountsIn(play(at(2, 11)))).toEqual(Array(3).fill(said[0]));
    expect(battle.state.piles.energy).toBe(1 + said[1]);
  },
  TheBigOne(id) {
    const { battle, said, play } = scene(id, [tile(2, 11), tile(8, 11)]);
    expect(amountsIn(play(at(5, 11)))).toEqual([said[0], said[0]]);
    expect(idsIn(battle.state.piles.draw)).toEqual(Array(said[1]).fill('Daze'));
  },
  ChangeOfPlan(id) {
    const { battle, play } = scene(id, [tile(4, 11)]);
    stock(battle, 'hand', 'Escort', 'Escort');
    stock(battle, 'draw', ...Array<string>(6).fill('Detour'));
    play();
    expect(idsIn(battle.state.piles.hand)).toEqual(Array(id.endsWith('+') ? 4 : 3).fill('Detour'));
  },
  Rummage(id) {
    const { battle, play } = scene(id, [tile(4, 11)]);
    const { state } = battle;
    const [wanted] = stock(battle, 'draw', 'Escort', 'Detour');
    play();
    const { tick } = state;
    run(battle, 5);
    expect(state.tick).toBe(tick);
    choose(battle, wanted!);
    expect(state.piles.hand).toEqual([{ ...wanted, discount: expect.any(Number) }]);
    expect(state.piles.exhausted).toHaveLength(1);
  },
  Salvage(id) {
    const { battle, said, play } = scene(id, [tile(4, 11)]);
    const { base, piles } = battle.state;
    stock(battle, 'exhausted', 'TheBigOne');
    base.hp = 1;
    play();
    expect([base.hp, costOf(battle, piles.hand[0]!)]).toEqual([1 + said[0], 0]);
  },
  SameAgain(id) {
    const { battle, play } = scene(id, [tile(4, 11)]);
    const [wanted] = stock(battle, 'hand', 'Barrage', 'Escort');
    play();
    choose(battle, wanted!);
    const { hand } = battle.state.piles;
    expect(idsIn(hand)).toEqual(['Barrage', 'Escort', 'Barrage']);
    expect(hand.map((card) => costOf(battle, card))).toEqual([2, 1, 0]);
  },
  Jettison(id) {
    const { battle, said, play } = scene(id, [tile(4, 11)]);
    const { piles } = battle.state;
    const others = stock(battle, 'hand', 'Barrage', 'Escort', 'Detour');
    play();
    expect(piles.energy).toBe(3);
    for (const card of others.slice(0, said[0])) choose(battle, card);
    expect([piles.energy, piles.hand]).toEqual([3 + said[1], others.slice(said[0])]);
  },
  ForcedMarch(id) {
    const { battle, said, play } = scene(id, [tile(4, 11)]);
    const { piles } = battle.state;
    play();
    expect([piles.energy, idsIn(piles.draw)]).toEqual([3 + said[0], Array(said[1]).fill('Gash')]);
  },
  SpringCleaning(id) {
    const { battle, hero, said, play } = scene(id, [tile(4, 11)]);
    const [wound] = stock(battle, 'hand', 'Gash', 'Escort');
    play();
    choose(battle, wound!);
    expect(battle.state.piles.exhausted).toEqual([wound]);
    expect(hero.block).toBe(said[1]);
  },
  Wildfire(id) {
    const { battle, said, play } = scene(id, [tile(4, 11)]);
    const [seconds, ...range] = said;
    play(at(4, 11));
    expect(only(run(battle, 400), 'damaged').map(({ amount }) => amount)).toEqual(
      Array(seconds).fill(expect.toBeOneOf(range)),
    );
  },
};

describe.each(TACTICS)('$id does what its text says', ({ id }) => {
  test('plain', () => PROOFS[id]!(id));
  test('upgraded', () => PROOFS[id]!(`${id}+`));
});

test('enemies that a blockade seals off attack it, and go on once it falls', () => {
  const tiles = PLAIN.tiles.map((row, index) =>
    index === 11 ? row : `${row.slice(0, 14)}R${row.slice(15)}`,
  );
  const { battle, play } = scene(
    'Blockade',
    [tile(12, 11)],
    { speed: 60, damage: 150 },
    { ...PLAIN, tiles },
  );
  play(at(14, 11));
  const blockade = battle.state.blockades[0]!;
  const log = run(battle, 420);
  expect(only(log, 'died')[0]).toMatchObject({ targetId: blockade.id });
  expect(only(log, 'leaked')[0]!.tick).toBeGreaterThan(only(log, 'died')[0]!.tick);
});

test('a blockade cannot stand on the wagon or off the map', () => {
  const { play } = scene('Blockade', [tile(4, 11)]);
  expect(() => play(at(20, 11))).toThrow('tileBlocked');
  expect(() => play(at(-3, 11))).toThrow('outOfRange');
});

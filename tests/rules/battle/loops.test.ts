import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import type { Battle } from '../../../src/rules/battle/battle';
import { ticksOf } from '../../../src/rules/battle/clock';
import { defOf } from '../../../src/rules/battle/combat/qualities';
import type { BattleCommand } from '../../../src/rules/battle/commands';
import type { BattleSetup } from '../../../src/rules/battle/setup';
import { applyCommand } from '../../../src/rules/battle/simulation';
import type { Enemy } from '../../../src/rules/battle/units';
import { sumOf } from '../../../src/rules/core/numbers';
import { pickOne, pickSome, streamOf, type Random } from '../../../src/rules/core/random';
import { wound } from '../../../src/rules/effects/hits';
import { ITEM_TYPES } from '../../../src/rules/heroes/definitions';
import { createItem } from '../../../src/rules/heroes/equipment';
import { battleOf, deckOf, engage, heroEntry, order, run, tile, wave } from '../../support/battle';
import { commandsToRaise, TOWERS } from '../../support/towers';

const ITEMS = Object.values(CATALOGUE.items);
const CLASSES = Object.keys(CATALOGUE.classes);
const SEEDS = [...TOWERS.keys()];

/** A wounded party with every relic and gold to burn. The seeds between them wear every item. */
function richBattle(seed: number, own: Partial<BattleSetup> = {}): Battle {
  const random = streamOf('loops', seed);
  const heroes = CLASSES.map((classId, index) => {
    const deck = pickSome(random, Object.keys(CATALOGUE.cards), 3);
    const entry = heroEntry(`human:${classId}`, tile(14, 5 + 2 * index), deck, 5);
    for (const type of ITEM_TYPES) {
      const items = ITEMS.filter((item) => item.type === type);
      const { id } = items[(seed * CLASSES.length + index) % items.length]!;
      entry.hero.equipment[type] = createItem(id);
    }
    entry.hero.current_health = 9;
    return entry;
  });
  return battleOf({
    seed: String(seed),
    heroes,
    waves: [wave([{ enemyId: 'dummy', count: 2, interval: 0 }]), wave([{}])],
    objective: { kind: 'wagon', health: 100, maxHealth: 100_000 },
    gold: 10_000_000,
    relics: Object.keys(CATALOGUE.relics),
    cards: { tactics: deckOf(['Escort', 'Resupply']), relicPool: [] },
    ...own,
  });
}

/** Everything that a player could want more of. */
function wealthOf({ state }: Battle): Record<string, number> {
  const { heroes, piles } = state;
  return {
    gold: state.gold + sumOf(state.towers, (tower) => tower.spent),
    energy: piles.energy,
    cardsPlayed: piles.playedThisTurn,
    wagon: state.base.hp,
    health: sumOf(heroes, (hero) => hero.hp),
    block: sumOf(heroes, (hero) => hero.block),
    statuses: sumOf(heroes, (hero) => sumOf(Object.values(hero.statuses), Number)),
    buffs: sumOf(heroes, (hero) => sumOf(hero.buffs, (buff) => buff.stacks)),
    exp: sumOf(heroes, ({ hero }) => hero.level * 10_000 + hero.current_exp),
    soldiers: state.soldiers.length,
    areas: state.areas.length,
    damage: sumOf(state.enemies, (enemy) => enemy.maxHp - enemy.hp),
  };
}

type Step = (battle: Battle) => void;

function give(commandsFor: (battle: Battle) => BattleCommand[]): Step {
  return (battle) => commandsFor(battle).forEach((command) => applyCommand(battle, command));
}

function stepsOf(random: Random, seed: number): Step[] {
  const def = TOWERS[seed % TOWERS.length]!;
  const itemType = pickOne(random, ITEM_TYPES);
  const firstCard = ({ state }: Battle) => state.piles.hand[0]?.id ?? 0;
  const walk = (column: number) =>
    give(({ state }) =>
      state.heroes.map(({ id, home }) => ({ type: 'move', unitId: id, tile: { ...home, column } })),
    );
  return [
    give(() => commandsToRaise(def)),
    give(() => def.abilities.map(({ id }) => ({ type: 'buyAbility', slot: 0, abilityId: id }))),
    give(() => [{ type: 'sell', slot: 0 }]),
    give((battle) => [{ type: 'playCard', pileCardId: firstCard(battle) }]),
    give((battle) => [{ type: 'discard', pileCardId: firstCard(battle) }]),
    give(({ state }) => [{ type: 'buy', unitId: state.heroes[0]!.id, itemType }]),
    give(() => [{ type: 'reroll' }]),
    walk(14),
    walk(15),
  ];
}

const ROUNDS = 4;
const CYCLES_A_ROUND = 5;

/** Repeats a seeded cycle of steps, and names what grows in every round instead of levelling off. */
function endlessGains(battle: Battle, seed: number, waitSeconds: number): string[] {
  const random = streamOf('cycle', seed);
  const steps = stepsOf(random, seed);
  const cycle = pickSome(random, steps, steps.length - (seed % 3));
  const history = [wealthOf(battle)];
  for (let round = 0; round < ROUNDS; round += 1) {
    for (let repeat = 0; repeat < CYCLES_A_ROUND; repeat += 1) {
      for (const step of cycle) step(battle);
      run(battle, ticksOf(waitSeconds));
    }
    history.push(wealthOf(battle));
  }
  const keepsGrowing = (name: string) =>
    history.slice(1).every((wealth, round) => wealth[name]! > history[round]![name]!);
  return Object.keys(history[0]!).filter(keepsGrowing);
}

describe('no cycle of commands pays without end', () => {
  test.each(SEEDS)('while waiting for the first wave, seed %i', (seed) => {
    expect(endlessGains(richBattle(seed), seed, 4)).toEqual([]);
  });

  test.each(SEEDS)('while paused in a wave, seed %i', (seed) => {
    const battle = richBattle(seed);
    engage(battle, tile(13, 6), tile(13, 10));
    expect(endlessGains(battle, seed, 0)).toEqual([]);
  });

  test('and the search does find one that is planted', () => {
    const triggers = [{ on: 'arrive', effects: [{ op: 'gold', amount: 100_000 }] }] as const;
    const boons = [{ origin: { kind: 'relic', id: 'planted' }, perks: { triggers } }] as const;
    expect(endlessGains(richBattle(0, { boons }), 0, 4)).toEqual(['gold']);
  });
});

test('Cornerstone pays once for each plot, however often a tower is built and sold', () => {
  const cards = { tactics: [], relicPool: [] };
  const battle = battleOf({ gold: 5000, relics: ['cornerstone'], cards });
  const { piles, heroes } = battle.state;
  for (let time = 0; time < 87; time += 1) {
    order(battle, { type: 'build', slot: 0, towerId: 'archer_1' });
    order(battle, { type: 'sell', slot: 0 });
  }
  expect([piles.energy, heroes[0]!.block]).toEqual([4, 28]);
  order(battle, { type: 'build', slot: 1, towerId: 'archer_1' });
  expect([piles.energy, heroes[0]!.block]).toEqual([5, 56]);
});

describe('no wave can be held open', () => {
  const pacing = { breakSeconds: 15, enrageSeconds: 10, bossEnrageSeconds: 10 };
  const mutations = Object.keys(CATALOGUE.mutations);
  const marchers = Object.values(CATALOGUE.enemies)
    .filter(({ role }) => role !== 'fixture')
    .map(({ id }) => id);
  const SPARING: Record<string, (battle: Battle, enemy: Enemy) => boolean> = {
    everything: () => true,
    'what is harmless': (battle, enemy) => defOf(battle, enemy).damage === 0,
    'what was summoned': (_, enemy) => enemy.summoned,
  };

  function kill(battle: Battle, target: Enemy) {
    const source = battle.state.base;
    const origin = { kind: 'spell', id: 'test' } as const;
    const hit = { source, target, origin, base: target.hp, percents: [] };
    wound(battle, { ...hit, kind: 'effect', type: 'true' }, target.hp);
  }

  test.each(Object.entries(SPARING))('by sparing %s', (_, isSpared) => {
    const heldOpen = marchers.filter((enemyId, index) => {
      const waves = [wave([{ enemyId }], { mutations: [mutations[index % mutations.length]!] })];
      const battle = battleOf({ waves, pacing, heroes: [heroEntry('human:warrior', tile(38, 1))] });
      engage(battle);
      for (let second = 0; second < 180 && !battle.state.result; second += 1) {
        const doomed = battle.state.enemies.filter(
          (each) => each.hp > 0 && !isSpared(battle, each),
        );
        for (const enemy of doomed) kill(battle, enemy);
        run(battle, 30);
      }
      return battle.state.result === null;
    });
    expect(heldOpen).toEqual([]);
  });
});

import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import type { Battle } from '../../../src/rules/battle/battle';
import { Field } from '../../../src/rules/battle/field';
import type { BattleSetup } from '../../../src/rules/battle/setup';
import { applyCommand } from '../../../src/rules/battle/simulation';
import { hashOf } from '../../../src/rules/core/hash';
import { createItem, equip } from '../../../src/rules/heroes/equipment';
import { battleOf, deckOf, heroEntry, only, run, tile, wave } from '../../support/battle';

const SECONDS = 50;

/** A busy battle with towers, cards, a stance, walking and early calls, so that anything can fire. */
function melee(own: Partial<BattleSetup> = {}, mutations: string[] = [], itemId?: string): Battle {
  const heroes = [
    heroEntry('dwarf:warrior', tile(17, 11), ['MagicGuard', 'EnergyBolt', 'PoisonBreath'], 4),
    heroEntry('elf:archer', tile(18, 9), ['MagicGuard', 'EnergyBolt'], 4),
  ];
  if (itemId) equip(CATALOGUE, heroes[0]!.hero, createItem(itemId), []);
  const entries = [
    { enemyId: 'goblin', count: 14, interval: 0.5 },
    { enemyId: 'orc', count: 2 },
    { enemyId: 'wolf', lane: 1, delay: 8 },
  ];
  const waves = [0, 1, 2].map((index) => wave(entries, { index, mutations }));
  const cards = { tactics: deckOf(['Escort', 'TarPit', 'Blockade', 'ShieldWall']), relicPool: [] };
  const objective = { kind: 'wagon', health: 4000, maxHealth: 5000 } as const;
  const enemyScale = { hp: 200, damage: 50, gold: 100, exp: 300 };
  return battleOf({ heroes, waves, cards, objective, enemyScale, gold: 400, ...own });
}

function playSecond(battle: Battle, second: number) {
  const { heroes, piles } = battle.state;
  const there = second % 24 < 12 ? tile(17, 11) : tile(22, 11);
  const commands = [
    { type: 'pick', offer: null },
    { type: 'build', slot: second % 2, towerId: second % 2 ? 'barracks_1' : 'mage_1' },
    { type: 'playCard', pileCardId: piles.hand[second % piles.hand.length]?.id ?? 0 },
    ...(second % 12 === 0 ? [{ type: 'move', unitId: heroes[0]!.id, tile: there } as const] : []),
    ...(second === 0 || second === 15 ? [{ type: 'callWave' } as const] : []),
  ] as const;
  const outcomes = commands.map((command) => applyCommand(battle, command));
  return [...outcomes.flatMap((outcome) => (outcome.ok ? outcome.events : [])), ...run(battle, 30)];
}

function story(battle: Battle) {
  const events = Array.from({ length: SECONDS }, (_, second) => playSecond(battle, second)).flat();
  const { heroes, base, gold } = battle.state;
  const blows = only(events, 'damaged').map(({ amount, blocked }) => amount + blocked / 100);
  return {
    blows,
    gold,
    wagon: base.hp,
    heroes: heroes.map(({ stats, hp, statuses }) => ({ stats, hp, statuses })),
  };
}

const PLAIN_STORY = story(melee());

/** Relics that count cards need the right hands, and the energy to play them. */
const VIGOUR = {
  origin: { kind: 'relic', id: 'vigour' },
  perks: { modifiers: { energy: 3 } },
} as const;
const SCENES: Partial<BattleSetup>[] = [
  {},
  ...['a', 'b', 'c'].map((seed) => ({ seed, boons: [VIGOUR] })),
  // Others wait for a wounded hero.
  { enemyScale: { hp: 600, damage: 150, gold: 100, exp: 300 } },
  // Or for an enemy that outlasts a fine weapon's first blows.
  { enemyScale: { hp: 2000, damage: 50, gold: 100, exp: 100 } },
];

/** The rest are proved in tests/rules/relics: in a duel, or by the rule that they change. */
const FIELD_RELICS = Object.values(CATALOGUE.relics)
  .filter(({ worksInDuels, perks }) => !worksInDuels && (perks.modifiers ?? perks.triggers))
  .map(({ id }) => id);

test.each(FIELD_RELICS)('the relic %s makes a difference in the field', (id) => {
  // Some relics answer only to a hit on a poisoned enemy.
  const { triggers = [] } = CATALOGUE.relics[id]!.perks;
  const needsPoison = triggers.some(({ on, when }) => on === 'hit' && when === 'targetPoisoned');
  const others = needsPoison ? ['alchemists_purse', 'bitter_incense'] : [];
  const differs = (own: Partial<BattleSetup>) => {
    const isPlain = own === SCENES[0] && !needsPoison;
    const without = isPlain ? PLAIN_STORY : story(melee({ ...own, relics: others }));
    return hashOf(story(melee({ ...own, relics: [...others, id] }))) !== hashOf(without);
  };
  expect(SCENES.some(differs)).toBe(true);
});

test.each(Object.keys(CATALOGUE.mutations))('the mutation %s makes a difference', (id) => {
  const differs = (own: Partial<BattleSetup>) =>
    hashOf(story(melee(own, [id]))) !== hashOf(own === SCENES[0] ? PLAIN_STORY : story(melee(own)));
  expect(SCENES.some(differs)).toBe(true);
});

const RARER_ITEMS = Object.values(CATALOGUE.items).filter(({ rarity }) => rarity !== 'common');

test.each(RARER_ITEMS)('the $rarity item $id does more than add numbers', ({ id }) => {
  // Some items answer only to a poisoned enemy or a wounded wearer.
  function triggers(own: Partial<BattleSetup>) {
    const battle = melee({ ...own, relics: ['alchemists_purse'] }, [], id);
    const wearer = battle.state.heroes[0]!;
    wearer.hp = Math.floor(wearer.maxHp * 0.45);
    const events = Array.from({ length: SECONDS }, (_, second) =>
      playSecond(battle, second),
    ).flat();
    return only(events, 'triggered').some(({ origin }) => origin.id === id);
  }
  expect(SCENES.some(triggers)).toBe(true);
});

test('a battle restored from JSON every second ends as an unbroken one does', () => {
  const setup = { relics: Object.keys(CATALOGUE.relics).filter((_, index) => index % 3 === 0) };
  const unbroken = melee(setup, ['splitting', 'venomous']);
  let restored = melee(setup, ['splitting', 'venomous']);
  for (let second = 0; second < SECONDS; second += 1) {
    playSecond(unbroken, second);
    playSecond(restored, second);
    restored = new Field(
      restored.catalogue,
      restored.setup,
      JSON.parse(JSON.stringify(restored.state)),
    );
  }
  expect(hashOf(restored.state)).toBe(hashOf(unbroken.state));
});

test('the state holds whole numbers only, apart from the content it quotes', () => {
  const battle = melee({}, ['swift']);
  const fractions = new Set<string>();
  for (let second = 0; second < SECONDS; second += 1) {
    playSecond(battle, second);
    JSON.stringify(battle.state, (key, value) => {
      if (typeof value === 'number' && !Number.isInteger(value)) fractions.add(key);
      return key === 'holdings' || key === 'effects' ? undefined : value;
    });
  }
  expect([...fractions]).toEqual([]);
});

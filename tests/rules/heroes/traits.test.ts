import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import type { Battle } from '../../../src/rules/battle/battle';
import { TICKS_PER_SECOND } from '../../../src/rules/battle/clock';
import { applyCommand, createBattle } from '../../../src/rules/battle/simulation';
import type { CardDef } from '../../../src/rules/cards/card';
import { tableOf } from '../../../src/rules/core/table';
import { applyCommand as applyToDuel, createDuel } from '../../../src/rules/duel/duel';
import type { Combatant } from '../../../src/rules/effects/combatant';
import type { Perks, Trigger } from '../../../src/rules/effects/vocabulary';
import { battleOf, dummy, engage, heroEntry, order, run, tile, wave } from '../../support/battle';
import { duelOf, foe } from '../../support/duel';

const plain = { owner: 'warrior', rarity: 'common', cost: 1, upgrade: {} } as const;
const CARDS: CardDef[] = [
  { ...plain, id: 'jab', kind: 'attack', effects: [{ op: 'attack', amount: 2 }] },
  { ...plain, id: 'duck', kind: 'skill', effects: [{ op: 'block', amount: 1 }] },
];
const cards = { ...CATALOGUE.cards, ...tableOf(CARDS) };
const HOME = tile(22, 11);

function deckFor({ when }: Trigger): string[] {
  const copies = when === 'handEmpty' ? 1 : 6;
  return Array.from({ length: copies }, () => ['jab', 'duck']).flat();
}

/** Brings about the condition of a trigger, in so far as it is a matter of HP and statuses. */
function arrange({ on, when, every }: Trigger, hero: Combatant, foes: readonly Combatant[]): void {
  if (when !== 'selfUnhurt') hero.hp = on === 'death' ? 1 : Math.floor(hero.maxHp * 0.45);
  if (when === 'selfBlocking') hero.block = 50;
  for (const each of foes) {
    if (on === 'kill') each.hp = 1;
    if (when === 'targetWounded') each.hp = each.maxHp / 2;
    if (when === 'targetPoisoned') each.statuses.poison = 1;
  }
  // One outlives the rest, for whatever their deaths set off.
  if (on === 'kill' && !every) foes.at(-1)!.hp = 1000;
}

/** A warrior beside the wagon in the rift, among enemies, with a friend far off. */
function fieldFor(trigger: Trigger, traits: string[]): Battle {
  const { on, when } = trigger;
  const hero = heroEntry('human:warrior', HOME, deckFor(trigger), 20);
  hero.hero.traits = traits;
  const count = when === 'selfOneOnOne' || when === 'targetHeld' ? 1 : 7;
  const isHarmless = when === 'selfUnhurt' || on === 'kill';
  const enemy = dummy({
    speed: 40,
    attacksPerSecond: 0.3,
    damage: isHarmless ? 0 : 1,
    boss: when === 'targetBoss',
    flying: when === 'targetFlying',
  });
  const { catalogue, setup } = battleOf(
    {
      waves: [wave([{ enemyId: 'dummy', count, interval: 0 }])],
      cards: { tactics: [], relicPool: [] },
      gold: 500,
    },
    { enemies: [enemy] },
  );
  const heroes = [hero, heroEntry('human:archer', tile(10, 4))];
  const battle = createBattle({ ...catalogue, cards }, { ...setup, heroes });
  applyCommand(battle, { type: 'build', slot: 2, towerId: 'archer_1' });
  const places = Array.from({ length: count }, (_, index) => tile(23, 10 + (index % 3)));
  if (on === 'allyDown') places[0] = tile(10, 5);
  if (on === 'wagonHurt') places[0] = tile(18, 11);
  const foes = engage(battle, ...places);
  const [warrior, friend] = battle.state.heroes;
  arrange(trigger, warrior, foes);
  friend.hp = 1;
  battle.state.base.hp -= 100;
  battle.state.rifts = ['east'];
  for (const each of foes) each.reachedBase = when === 'targetAtWagon';
  return battle;
}

function playASecond(battle: Battle, { on, when }: Trigger, second: number) {
  const { heroes, piles, enemies } = battle.state;
  const isWalker = on === 'arrive' || when === 'selfWalking';
  const to = second % 4 === 0 ? tile(22, 16) : HOME;
  if (isWalker && second % 2 === 0) order(battle, { type: 'move', unitId: heroes[0].id, tile: to });
  const [first] = piles.hand;
  if (on === 'cardDiscarded' && first) order(battle, { type: 'discard', pileCardId: first.id });
  const targetId = enemies.find(({ hp }) => hp > 0)?.id;
  const played = [...(on === 'cardPlayed' ? piles.hand : [])].flatMap(({ id, card_id }) => {
    const aim = card_id === 'jab' ? { targetId } : {};
    const outcome = applyCommand(battle, { type: 'playCard', pileCardId: id, ...aim });
    return outcome.ok ? outcome.events : [];
  });
  return [...played, ...run(battle, TICKS_PER_SECOND)];
}

function shapeOf({ hp, block, statuses, counters }: Combatant) {
  return [hp, block, statuses, counters.secondWind];
}

function sightOf({ units, state: { piles, gold, areas } }: Battle): string {
  const bodies = [...units.values()].map((unit) => [shapeOf(unit), unit.buffs, unit.stunnedUntil]);
  return JSON.stringify([bodies, piles, gold, areas]);
}

function duelSights(trigger: Trigger, traits: string[]): string[] {
  const { on, when } = trigger;
  const blow = foe(1000, [{ op: 'attack', amount: 2 }]);
  const foes = when === 'selfOneOnOne' ? [blow] : [blow, blow, blow];
  const { catalogue, setup } = duelOf(
    [],
    foes.map((each) => ({ ...each, boss: true })),
  );
  const deck = deckFor(trigger).map((card_id) => ({ card_id, upgraded: false }));
  const duel = createDuel(
    { ...catalogue, cards },
    { ...setup, deck, hero: { ...setup.hero, traits } },
  );
  const { state } = duel;
  const sights: string[] = [];
  const look = () =>
    sights.push(JSON.stringify([[state.hero, ...state.foes].map(shapeOf), state.piles]));
  look();
  arrange(trigger, state.hero, state.foes);
  for (let turn = 0; turn < 6; turn += 1) {
    for (const { id } of on === 'hurt' ? [] : [...state.piles.hand]) {
      applyToDuel(duel, { type: 'play', cardId: id });
      look();
    }
    applyToDuel(duel, { type: 'endTurn' });
    look();
  }
  return sights;
}

const traits = Object.values(CATALOGUE.traits);
const triggerOf = (perks: Perks): Trigger => perks.triggers![0];

describe('every trait', () => {
  it.each(traits)('changes a battle: $id', ({ id, perks }) => {
    const trigger = triggerOf(perks);
    const [honoured, plainly] = [fieldFor(trigger, [id]), fieldFor(trigger, [])];
    for (let second = 0; second < 25 && sightOf(honoured) === sightOf(plainly); second += 1) {
      playASecond(honoured, trigger, second);
      playASecond(plainly, trigger, second);
    }
    expect(sightOf(honoured)).not.toBe(sightOf(plainly));
  });

  it.each(traits.filter(({ duelPerks }) => duelPerks))(
    'changes a duel: $id',
    ({ id, duelPerks }) => {
      const trigger = triggerOf(duelPerks!);
      expect(duelSights(trigger, [id])).not.toEqual(duelSights(trigger, []));
    },
  );

  it('follows from one deed, and works in a duel if a duel can earn it', () => {
    const deeds = Object.values(CATALOGUE.deeds);
    expect(deeds.flatMap((deed) => deed.traits).toSorted()).toEqual(
      traits.map(({ id }) => id).toSorted(),
    );
    const ofDuels = deeds.filter(({ goals }) => goals.duel).flatMap((deed) => deed.traits);
    expect(ofDuels.filter((id) => !CATALOGUE.traits[id].duelPerks)).toEqual([]);
  });
});

it('lets a Doorstop hold three enemies, and frees them all when it walks off', () => {
  const battle = fieldFor({ on: 'turnStart', effects: [] }, ['doorstop']);
  const held = () => battle.state.enemies.filter(({ blockerId }) => blockerId !== null).length;
  run(battle, 3 * TICKS_PER_SECOND);
  expect(held()).toBe(3);
  order(battle, { type: 'move', unitId: battle.state.heroes[0].id, tile: tile(22, 18) });
  expect(held()).toBe(0);
});

it('raises the Unkillable from one fatal blow, and not from a second', () => {
  const hero = { name: null, race_id: 'human', class_id: 'magician', job_id: null };
  const duel = duelOf([], [foe(10, [{ op: 'attack', amount: 500 }])], {
    hero: { ...hero, traits: ['unkillable'] },
  });
  applyToDuel(duel, { type: 'endTurn' });
  expect(duel.state).toMatchObject({ result: null, hero: { hp: 10 } });
  applyToDuel(duel, { type: 'endTurn' });
  expect(duel.state.result).toBe('lost');
});

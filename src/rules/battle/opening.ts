import { raiseInnate } from '../cards/dealer';
import { createPiles, setAsideCardsOf, type PileCard } from '../cards/piles';
import { centreOf } from '../core/geometry';
import { streamOf } from '../core/random';
import { isAlive } from '../effects/combatant';
import { settle } from '../effects/queue';
import { deployHero } from './actors/heroes';
import { takeId, type Battle } from './battle';
import { openDeeds } from './deeds/counting';
import { featuresOn } from './features/footing';
import { wagonTileOf, type FieldMap } from './fieldMap';
import { chooseRifts } from './ground/guardRing';
import { openShop } from './orders/shopOrders';
import { announceToParty } from './party';
import type { BattleSetup } from './setup';
import { wholeGuard } from './showdown/state';
import type { BattleState } from './state';
import { inCommonShape } from './unitShape';
import { createBody, NEVER } from './units';
import { startTurn } from './waves/turns';
import { openTempering } from '../cards/tempering';

const BASE_ID = 0;

/** A field with only the base on it. */
export function emptyState(setup: BattleSetup, map: FieldMap): BattleState {
  const { health, maxHealth } = setup.objective;
  const random = streamOf(setup.seed, 'battle');
  return {
    tick: 0,
    nextId: BASE_ID,
    phase: 'prepare',
    result: null,
    random,
    waves: [],
    endless: setup.endless && { passed: 0, firstWaveAt: null, ranks: {} },
    breakTicksLeft: 0,
    rifts: [],
    task: { kind: 'hold' },
    base: inCommonShape({
      kind: 'base',
      ...createBody(BASE_ID, 'party', centreOf(wagonTileOf(map)), health, maxHealth),
    }),
    heroes: [],
    enemies: [],
    marches: [],
    soldiers: [],
    towers: [],
    soldTowers: [],
    usedSlots: [],
    features: featuresOn(map),
    blockades: [],
    detour: null,
    shots: [],
    areas: [],
    lingering: [],
    gold: setup.gold,
    inventory: [...setup.inventory],
    relics: [...setup.relics],
    relicCounters: { ...setup.relicCounters },
    potions: setup.potions ?? [],
    shop: null,
    turn: 0,
    turnTicksLeft: 0,
    piles: createPiles([], random),
    pick: null,
    lastOffered: [],
    picksTaken: [],
    guard: wholeGuard(),
    showdown: null,
    challengerIds: [],
    deeds: [],
    skills: [],
    dare: setup.dare ? { status: 'open', count: 0, recent: [], quarryId: null, corner: 0 } : null,
    modules: (setup.modules ?? []).map((fitted) => ({
      ...fitted,
      charge: 0,
      actedAt: NEVER,
      jammedUntil: NEVER,
    })),
  };
}

function dealDeck(battle: Battle): void {
  const { setup, state } = battle;
  if (!setup.cards) return;
  const decks = [
    ...setup.heroes.map(({ deck }, index) => ({ deck, ownerId: state.heroes[index]?.id ?? null })),
    { deck: setup.cards.tactics, ownerId: null },
  ];
  const cards = decks.flatMap(({ deck, ownerId }) =>
    deck.map(({ card_id, upgraded }): PileCard => ({
      id: takeId(battle),
      card_id,
      upgraded,
      ownerId,
    })),
  );
  Object.assign(state.piles, createPiles(cards, state.random));
  const stored = decks.flatMap(({ deck }) => deck);
  state.piles.tempering = openTempering(battle.catalogue.cards, stored, cards);
  raiseInnate(battle.dealer);
  for (const hero of state.heroes) {
    if (!isAlive(hero)) setAsideCardsOf(state.piles, hero.id);
  }
}

/** Puts the party on an empty field and deals the first hand. */
export function openBattle(battle: Battle): void {
  const { setup, state } = battle;
  for (const entry of setup.heroes) deployHero(battle, entry);
  for (const { skillId, heroId } of setup.skills) {
    const caster = state.heroes.find(({ hero }) => hero.hero_id === heroId) ?? state.base;
    state.skills.push({ skillId, casterId: caster.id, ticksLeft: 0 });
  }
  state.task = battle.kind.open(battle);
  state.rifts = chooseRifts(battle);
  state.shop = openShop(battle);
  state.deeds = openDeeds(battle);
  dealDeck(battle);
  startTurn(battle);
  announceToParty(battle, 'fightStart');
  settle(battle);
}

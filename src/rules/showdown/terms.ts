import type { Battle } from '../battle/battle';
import { duoRefusal } from '../battle/cardTable';
import type { Showdown } from '../battle/showdown/state';
import type { Enemy, HeroUnit } from '../battle/units';
import { faceOf, plainCard, type DeckCard } from '../cards/card';
import { hashOf } from '../core/hash';
import { lookup } from '../core/table';
import type { DuelCatalogue, DuelSetup, Move } from '../duel/definitions';
import { lookOf } from '../heroes/look';
import { withProgress } from '../cards/forging';
import { progressOf } from '../cards/tempering';

/** The two who fight a showdown, as they stand on the field. */
export interface Rivals {
  readonly hero: HeroUnit;
  readonly boss: Enemy;
}

export interface BossMove {
  readonly powerId: string;
  readonly isBroken: boolean;
  readonly effects: Move;
}

export function rivalsOf({ units }: Battle, { heroId, bossId }: Showdown): Rivals {
  const hero = units.get(heroId);
  const boss = units.get(bossId);
  if (hero?.kind !== 'hero' || boss?.kind !== 'enemy')
    throw new Error('A rival has left the field');
  return { hero, boss };
}

/** The boss's move in each turn. */
export function movesOf(battle: Battle, boss: Enemy): BossMove[] {
  const { moves } = lookup(battle.catalogue.showdowns, boss.defId);
  const { flail } = battle.catalogue.showdownTuning;
  const first = boss.phase % moves.length;
  return [...moves.slice(first), ...moves.slice(0, first)].map(({ powerId, effects }) => {
    const isBroken = boss.brokenPowers.includes(powerId);
    return { powerId, isBroken, effects: isBroken ? flail : effects };
  });
}

/** The hero's own cards, with those picked for it in this battle, but no duo whose partner is down. */
function deckOf(battle: Battle, { id, hero }: HeroUnit): Pick<DuelSetup, 'deck' | 'ownCards'> {
  const { catalogue, setup, state } = battle;
  const entry = setup.heroes.find((each) => each.hero.hero_id === hero.hero_id);
  const picked = state.picksTaken.flatMap((pick) =>
    pick.kind === 'card' && pick.hero_id === hero.hero_id ? plainCard(pick.card_id) : [],
  );
  const isUsable = (card: DeckCard): boolean =>
    duoRefusal(battle, faceOf(catalogue.cards, card)) !== 'partnerDown';
  const own = withProgress(catalogue.cards, entry?.deck ?? [], progressOf(state.piles, id));
  return {
    deck: [...own, ...(entry?.spares ?? []), ...picked].filter(isUsable),
    ownCards: own.filter(isUsable).length,
  };
}

/** A duel's content in which the only enemy is this boss, with so much HP. */
export function duelCatalogueOf(battle: Battle, boss: Enemy, hp: number): DuelCatalogue {
  const { cards, classes, relics, traits, scars, battleTuning, showdownTuning } = battle.catalogue;
  const { potions, potionTuning } = battle.catalogue;
  const id = boss.defId;
  const pattern = movesOf(battle, boss).map(({ effects }) => effects);
  return {
    cards,
    classes,
    relics,
    traits,
    scars,
    potions,
    potionTuning,
    duelFoes: { [id]: { id, hp, boss: true, pattern } },
    encounters: { [id]: { id, tier: 'boss', land: battle.map.land, foes: [{ id }] } },
    duelTuning: {
      furyAfterTurn: showdownTuning.turns,
      furyStrength: 0,
      // A boss that loses a showdown is still alive.
      killCounts: 0,
      secondsPerTurn: battleTuning.turnSeconds,
    },
  };
}

/** The duel between an unhurt hero and a boss that carries nothing from the field. */
export function evenSetupOf(battle: Battle, { hero: unit, boss }: Rivals): DuelSetup {
  const { catalogue, setup, state } = battle;
  const { hero_id, hero_display_name, class_id, traits } = unit.hero;
  const { startingHp } = lookup(catalogue.classes, class_id);
  return {
    seed: hashOf([setup.seed, 'showdown', hero_id]),
    hero: { ...lookOf(unit.hero), name: hero_display_name, traits },
    hp: startingHp,
    maxHp: startingHp,
    ...deckOf(battle, unit),
    relics: state.relics,
    ...(setup.terms && { terms: setup.terms }),
    encounterId: boss.defId,
    turnLimit: catalogue.showdownTuning.turns,
    parry: catalogue.showdownTuning.parry,
  };
}

/** The same, with the belt, the hero's share of its HP, and the boss's poison and vulnerability. */
export function duelSetupOf(battle: Battle, rivals: Rivals): DuelSetup {
  const even = evenSetupOf(battle, rivals);
  const { hero, boss } = rivals;
  const { poison, vulnerable } = boss.statuses;
  return {
    ...even,
    potions: battle.state.potions,
    hp: Math.ceil((even.maxHp * hero.hp) / hero.maxHp),
    opening: [
      { op: 'status', status: 'poison', amount: poison },
      { op: 'status', status: 'vulnerable', amount: vulnerable },
    ],
  };
}

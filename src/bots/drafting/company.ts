import type { Battle } from '../../rules/battle/battle';
import type { WaveDef } from '../../rules/battle/definitions';
import { faceOf, type CardFace } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import type { Perks } from '../../rules/effects/vocabulary';
import type { ExpeditionCatalogue } from '../../rules/expedition/definitions';
import { heroesOf, ownedCards } from '../../rules/expedition/party';
import type { Expedition } from '../../rules/expedition/state';
import { holdingsOf } from '../../rules/heroes/equipment';
import { buildOf, USUAL_BUILD, type Build } from '../duel/build';

/** What a party has, as far as it bears on what to take next. */
export interface Holdings {
  readonly deck: readonly CardFace[];
  /** Of its relics and equipment. */
  readonly perks: readonly Perks[];
  readonly heroes: number;
  readonly towers: number;
  /** How many enemies an area catches. */
  readonly crowd: number;
}

/** What a party does in an ordinary turn of the field. */
export interface Company extends Build, Pick<Holdings, 'heroes' | 'towers' | 'crowd'> {
  readonly tactics: number;
  /** The share of its heroes that will be in a stance. */
  readonly inStance: number;
}

export const PLAYS_PER_TURN = 3.5;
export const TURN_SECONDS = 10;
/** A Power or a stance is played part of the way through a battle, and only once. */
export const LASTING_TURNS = 3.5;
/** In pixels: the area that catches one `crowd`. */
export const USUAL_RADIUS = 60;

const CROWD = { usual: 1.9, boss: 1.3, perEnemy: 0.035, least: 1.1 };
/** Gold becomes towers again in every battle, at about this rate. */
const GOLD_PER_TOWER = 280;
const MOST_TOWERS = 7;

/** For judging an operation with no party in mind. */
export const USUAL_COMPANY: Company = {
  ...USUAL_BUILD,
  heroes: 3,
  towers: 3,
  crowd: CROWD.usual,
  tactics: 0.5,
  inStance: 0.5,
};

/** How many enemies an area of this radius catches. */
export function caughtBy(radius: number, { crowd }: Company): number {
  return (crowd * radius) / USUAL_RADIUS;
}

export function companyOf({ deck, perks, heroes, towers, crowd }: Holdings): Company {
  const tactics = deck.filter(({ owner }) => owner === null).length;
  const stances = deck.filter(({ kind }) => kind === 'stance').length;
  return {
    heroes,
    towers,
    crowd,
    ...buildOf(deck, perks),
    tactics: (PLAYS_PER_TURN * tactics) / deck.length,
    inStance: Math.min(1, (1.5 * stances) / heroes),
  };
}

function towersFor(gold: number): number {
  return Math.min(MOST_TOWERS, 1 + gold / GOLD_PER_TOWER);
}

/** The coming wave is on show, so its size is known. */
export function holdingsInBattle({ catalogue, party, state }: Battle, coming: WaveDef): Holdings {
  const { draw, hand, spent, discard } = state.piles;
  const held = [...party.holdings, ...state.heroes.flatMap((hero) => hero.holdings)];
  const enemies = sumOf(coming.entries, ({ count }) => count);
  return {
    deck: [...draw, ...hand, ...spent, ...discard].map((card) => faceOf(catalogue.cards, card)),
    perks: held.map(({ perks }) => perks),
    heroes: state.heroes.length,
    towers: towersFor(sumOf(state.towers, (tower) => tower.spent)),
    crowd: coming.boss ? CROWD.boss : CROWD.least + CROWD.perEnemy * enemies,
  };
}

export function holdingsOnRoad(catalogue: ExpeditionCatalogue, expedition: Expedition): Holdings {
  const { relics, gold } = expedition.run_state;
  const heroes = heroesOf(expedition);
  const worn = heroes.flatMap((hero) => holdingsOf(catalogue, hero));
  return {
    deck: ownedCards(expedition).map(({ card }) => faceOf(catalogue.cards, card)),
    perks: [...relics.map((id) => lookup(catalogue.relics, id)), ...worn].map(({ perks }) => perks),
    heroes: heroes.length,
    towers: towersFor(gold),
    crowd: CROWD.usual,
  };
}

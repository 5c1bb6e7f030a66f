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
import { modifiersOf, statsUnder } from '../../rules/heroes/stats';
import { potionsLeftIn } from '../../rules/potions/potion';
import { buildOf, USUAL_BUILD, type Build } from '../duel/build';
import type { Needs } from '../worth/roles';
import { bearingsOf, meanBearing, USUAL_BEARING, type Bearing } from './bearing';
import { needsOf } from './needs';

/** What a party has, as far as it bears on what to take next. */
export interface Holdings {
  readonly deck: readonly CardFace[];
  /** Of its relics and equipment. */
  readonly perks: readonly Perks[];
  readonly heroes: number;
  readonly towers: number;
  /** How many enemies an area catches. */
  readonly crowd: number;
  /** The share of its cards' blows that land on a boss, which wastes none of their damage. */
  readonly bossShare: number;
  readonly needs: Needs;
  /** By the hero's id. */
  readonly bearings: Readonly<Record<string, Bearing>>;
  readonly potions: number;
  readonly modules: number;
  readonly gold: number;
}

type Circumstances = Omit<Holdings, 'deck' | 'perks' | 'bearings'>;

/** What a party does in an ordinary turn of the field. */
export interface Company extends Build, Circumstances {
  /** Of whoever holds the piece that is being weighed. */
  readonly bearing: Bearing;
  /** How much of an even share of the party's cards that holder plays. */
  readonly shareOfCards: number;
  /** The share of the usual plays that the piece hears. */
  readonly pace: number;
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
const BOSS_SHARE = { usual: 0.35, boss: 0.7, plain: 0.15 };
/** A warrior is struck so often in the field that its grit is soon full again. */
const GRIT_FROM_BLOWS = 1.5;
/** Gold becomes towers again in every battle, at about this rate. */
const GOLD_PER_TOWER = 280;
const MOST_TOWERS = 7;

/** For judging an operation with no party in mind. */
export const USUAL_COMPANY: Company = {
  ...USUAL_BUILD,
  heroes: 3,
  towers: 3,
  crowd: CROWD.usual,
  bossShare: BOSS_SHARE.usual,
  potions: 1,
  modules: 2,
  gold: 400,
  bearing: USUAL_BEARING,
  shareOfCards: 1,
  pace: 1,
  tactics: 0.5,
  inStance: 0.5,
};

/** How many enemies an area of this radius catches. */
export function caughtBy(radius: number, { crowd }: Company): number {
  return (crowd * radius) / USUAL_RADIUS;
}

export function companyOf({ deck, perks, bearings, ...circumstances }: Holdings): Company {
  const build = buildOf(deck, perks, circumstances.needs);
  const tactics = deck.filter(({ owner }) => owner === null).length;
  const stances = deck.filter(({ kind }) => kind === 'stance').length;
  return {
    ...build,
    ...circumstances,
    grit: build.grit + GRIT_FROM_BLOWS,
    bearing: meanBearing(Object.values(bearings)),
    shareOfCards: 1,
    pace: 1,
    tactics: (PLAYS_PER_TURN * tactics) / deck.length,
    inStance: Math.min(1, (1.5 * stances) / circumstances.heroes),
  };
}

/** The same company, for a piece that this hero would hold. A tactic is held by nobody. */
export function heldBy(company: Company, { bearings }: Holdings, heroId: string | null): Company {
  const bearing = heroId === null ? undefined : bearings[heroId];
  return bearing ? { ...company, bearing } : company;
}

function healthOf(bodies: readonly (readonly [hp: number, maxHp: number])[]): number {
  return sumOf(bodies, ([hp, maxHp]) => hp / maxHp) / bodies.length;
}

function towersFor(gold: number): number {
  return Math.min(MOST_TOWERS, 1 + gold / GOLD_PER_TOWER);
}

/** The coming wave is on show, so its size is known. */
export function holdingsInBattle(battle: Battle, coming: WaveDef): Holdings {
  const { catalogue, party, state } = battle;
  const { draw, hand, spent, discard } = state.piles;
  const held = [...party.holdings, ...state.heroes.flatMap((hero) => hero.holdings)];
  const enemies = sumOf(coming.entries, ({ count }) => count);
  const deck = [...draw, ...hand, ...spent, ...discard].map((card) =>
    faceOf(catalogue.cards, card),
  );
  const perks = held.map((holding) => holding.perks);
  const health = healthOf([state.base, ...state.heroes].map(({ hp, maxHp }) => [hp, maxHp]));
  const invested = sumOf(state.towers, (tower) => tower.spent);
  const fighters = state.heroes.map(({ hero, stats, modifiers }) => ({
    id: hero.hero_id,
    stats,
    modifiers,
  }));
  return {
    deck,
    perks,
    needs: needsOf(deck, perks, health),
    bearings: bearingsOf(fighters),
    bossShare:
      coming.boss || state.enemies.some((enemy) => battle.is(enemy, 'boss'))
        ? BOSS_SHARE.boss
        : BOSS_SHARE.plain,
    potions: potionsLeftIn(state.potions).length,
    modules: state.modules.length,
    gold: state.gold + invested,
    heroes: state.heroes.length,
    towers: towersFor(invested),
    crowd: coming.boss ? CROWD.boss : CROWD.least + CROWD.perEnemy * enemies,
  };
}

export function holdingsOnRoad(catalogue: ExpeditionCatalogue, expedition: Expedition): Holdings {
  const { relics, gold, potions, modules, core_state } = expedition.run_state;
  const heroes = heroesOf(expedition);
  const worn = heroes.flatMap((hero) => holdingsOf(catalogue, hero));
  const deck = ownedCards(expedition).map(({ card }) => faceOf(catalogue.cards, card));
  const held = [...relics.map((id) => lookup(catalogue.relics, id)), ...worn];
  const perks = held.map((holding) => holding.perks);
  const health = healthOf(
    [core_state, ...heroes].map((each) => [each.current_health, each.max_health]),
  );
  const fighters = heroes.map((hero) => {
    const modifiers = modifiersOf(catalogue, hero);
    return { id: hero.hero_id, stats: statsUnder(catalogue, hero, modifiers), modifiers };
  });
  return {
    deck,
    perks,
    needs: needsOf(deck, perks, health),
    bearings: bearingsOf(fighters),
    bossShare: BOSS_SHARE.usual,
    potions: potions.length,
    modules: modules.length,
    gold,
    heroes: heroes.length,
    towers: towersFor(gold),
    crowd: CROWD.usual,
  };
}

import type { Battle } from '../battle/battle';
import { breakPower } from '../battle/bosses/powers';
import { ticksOf } from '../battle/clock';
import { refreshUnit } from '../battle/combat/refresh';
import { stagger } from '../battle/showdown/guard';
import type { Showdown } from '../battle/showdown/state';
import type { HeroUnit, Unit } from '../battle/units';
import { percentOf } from '../core/numbers';
import { copyState } from '../duel/copyState';
import { applyCommand, createDuel } from '../duel/duel';
import type { Duel } from '../duel/state';
import { restoreHp, wound } from '../effects/hits';
import type { Origin } from '../effects/vocabulary';
import { growForGood } from '../heroes/hero';
import { findGoal } from './goal';
import { damageDealt } from './search';
import { duelCatalogueOf, duelSetupOf, movesOf, rivalsOf } from './terms';
import { adoptProgress, progressOf } from '../cards/tempering';

/** A goal follows from the frozen field, and takes a search to find. */
const goals = new WeakMap<Showdown, number>();

export function goalOf(battle: Battle, showdown: Showdown): number {
  const goal = goals.get(showdown) ?? findGoal(battle, rivalsOf(battle, showdown));
  goals.set(showdown, goal);
  return goal;
}

/** Each showdown's duel as it last stood, so that a move does not replay all those before it. */
const duels = new WeakMap<Showdown, Duel>();

function openDuel(battle: Battle, showdown: Showdown): Duel {
  const rivals = rivalsOf(battle, showdown);
  const catalogue = duelCatalogueOf(battle, rivals.boss, goalOf(battle, showdown));
  return createDuel(catalogue, duelSetupOf(battle, rivals));
}

/** A copy of a showdown's duel after so many of its moves. The boss's HP in it is the goal. */
export function duelOf(battle: Battle, showdown: Showdown, moves = showdown.moves.length): Duel {
  const known = duels.get(showdown);
  const duel = known && known.log.length <= moves ? known : openDuel(battle, showdown);
  for (const move of showdown.moves.slice(duel.log.length, moves)) applyCommand(duel, move);
  duels.set(showdown, duel);
  return { ...duel, state: copyState(duel.state), log: [...duel.log] };
}

/** The percentage of its HP that the boss loses if it is beaten. A better deck stakes more. */
export function prizeOf(battle: Battle, showdown: Showdown): number {
  const { least, most, goalPerPoint } = battle.catalogue.showdownTuning.prize;
  const earned = Math.min(most, least + Math.floor(goalOf(battle, showdown) / goalPerPoint));
  return earned + battle.rule('showdownPrize');
}

/** Those that a winner may choose from. A boss whom the prize kills has none worth breaking. */
export function breakablePowers(battle: Battle, showdown: Showdown): string[] {
  const { boss } = rivalsOf(battle, showdown);
  if (boss.hp <= percentOf(boss.maxHp, prizeOf(battle, showdown))) return [];
  const unbroken = movesOf(battle, boss).filter(({ isBroken }) => !isBroken);
  return unbroken.map(({ powerId }) => powerId);
}

function hurt(battle: Battle, source: Unit, target: Unit, origin: Origin, amount: number): void {
  if (amount <= 0) return;
  const hit = { source, target, origin, base: amount, percents: [] };
  wound(battle, { ...hit, kind: 'effect', type: 'true' }, amount);
}

/** The hero loses or gains the same share of its HP on the field as it did in the duel. */
function carryWoundsBack(battle: Battle, showdown: Showdown, { setup, state }: Duel): void {
  const { hero, boss } = rivalsOf(battle, showdown);
  const lost = Math.round(((setup.hp - state.hero.hp) * hero.maxHp) / setup.maxHp);
  const suffered = state.hero.hp === 0 ? hero.hp : Math.min(lost, hero.hp - 1);
  restoreHp(battle, hero, -suffered);
  hurt(battle, boss, hero, { kind: 'enemy', id: boss.defId }, suffered);
}

function coverInGlory(battle: Battle, winner: HeroUnit): void {
  const { glory } = battle.catalogue.showdownTuning;
  growForGood(winner.hero, { str: glory, agi: glory, int: glory });
  refreshUnit(battle, winner);
}

/** Brings a finished duel's outcome to the field, and lets time run again. */
export function endShowdown(battle: Battle, showdown: Showdown, powerId: string | null): void {
  const { state, catalogue } = battle;
  const { consolationPercent, stunSeconds } = catalogue.showdownTuning;
  const { hero, boss } = rivalsOf(battle, showdown);
  const duel = duelOf(battle, showdown);
  const won = duel.state.result === 'won';
  const prize = percentOf(boss.maxHp, prizeOf(battle, showdown));
  const earned = Math.floor((prize * damageDealt(duel)) / goalOf(battle, showdown));
  state.showdown = null;
  state.potions = duel.state.potions;
  adoptProgress(state.piles, hero.id, progressOf(duel.state.piles, duel.state.hero.id));
  battle.emit({ type: 'showdownEnded', unitId: hero.id, bossId: boss.id, won });
  stagger(boss, state.tick + (won ? ticksOf(stunSeconds.boss) : 0));
  if (!won) hero.stunnedUntil = state.tick + ticksOf(stunSeconds.hero);
  if (powerId !== null) breakPower(battle, boss, powerId);
  carryWoundsBack(battle, showdown, duel);
  if (won) coverInGlory(battle, hero);
  for (const { card_id: cardId } of duel.state.piles.curses) {
    const cast = { source: hero, origin: { kind: 'enemy', id: boss.defId } } as const;
    battle.cards.make({ cardId, count: 1, into: 'discard' }, cast);
  }
  const origin: Origin = { kind: 'hero', id: hero.hero.hero_id };
  hurt(battle, hero, boss, origin, won ? prize : percentOf(earned, consolationPercent));
}

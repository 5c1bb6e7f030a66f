// The counting that a battle and a duel share.
import { isAlive, type Combatant } from '../effects/combatant';
import type { EffectEvent } from '../effects/host';
import type { Figures, Measure } from './renown';

/** A hero is on a sliver with no more than one part in this many of its HP. */
const SLIVER = 3;

export interface DeedTally {
  readonly figures: Figures;
  /** The runs that are under way. Only the longest of each is a figure. */
  blowsUnhurt: number;
  cardsThisTurn: number;
  slainByCard: number;
  lastCardId: string | null;
}

export function emptyDeedTally(): DeedTally {
  return { figures: {}, blowsUnhurt: 0, cardsThisTurn: 0, slainByCard: 0, lastCardId: null };
}

export function addFigure({ figures }: DeedTally, measure: Measure, amount = 1): void {
  if (amount > 0) figures[measure] = (figures[measure] ?? 0) + amount;
}

export function raiseFigure({ figures }: DeedTally, measure: Measure, figure: number): void {
  if (figure > (figures[measure] ?? 0)) figures[measure] = figure;
}

type Blow = Extract<EffectEvent, { type: 'damaged' }>;

export function countCard(tally: DeedTally, cardId: string): void {
  tally.cardsThisTurn += 1;
  tally.slainByCard = 0;
  tally.lastCardId = cardId;
  addFigure(tally, 'cardsPlayed');
  raiseFigure(tally, 'cardsInOneTurn', tally.cardsThisTurn);
}

export function countBlowDealt(tally: DeedTally, { kind, amount, hpLost }: Blow): void {
  if (kind === 'poison') return addFigure(tally, 'poisonDealt', hpLost);
  raiseFigure(tally, 'heaviestBlow', amount);
  if (kind !== 'attack') return;
  tally.blowsUnhurt += 1;
  raiseFigure(tally, 'blowsUnhurt', tally.blowsUnhurt);
}

export function countBlowTaken(tally: DeedTally, hero: Combatant, { hpLost, blocked }: Blow): void {
  addFigure(tally, 'damageBlocked', blocked);
  if (hpLost > 0) tally.blowsUnhurt = 0;
  // Hanging on is a deed only for one who does.
  if (!isAlive(hero)) tally.figures.blowsOnSliver = 0;
  else if (hero.hp * SLIVER <= hero.maxHp) addFigure(tally, 'blowsOnSliver');
}

export function countKill(tally: DeedTally, { origin, kind, amount }: Blow, isBoss: boolean): void {
  addFigure(tally, 'slain');
  if (isBoss) raiseFigure(tally, 'bossBlow', amount);
  if (kind === 'poison' || origin.kind !== 'card' || origin.id !== tally.lastCardId) return;
  tally.slainByCard += 1;
  raiseFigure(tally, 'slainByOneCard', tally.slainByCard);
}

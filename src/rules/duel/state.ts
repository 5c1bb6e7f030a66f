import type { PileCard, Piles } from '../cards/piles';
import type { LoggedCommand } from '../core/commandLog';
import type { Random } from '../core/random';
import { isAlive, type Combatant } from '../effects/combatant';
import type { EffectEvent } from '../effects/host';
import type { Pockets } from '../potions/potion';
import type { DuelCatalogue, DuelSetup, FoeScale } from './definitions';
import type { CardKind } from '../effects/vocabulary';
import type { Trick } from './trickDefinitions';
import type { Terms } from '../effects/terms';

export const HERO_ID = 0;

export interface Foe extends Combatant {
  readonly enemyId: string;
  /** How many moves into its pattern it is. */
  step: number;
  isDesperate: boolean;
  tricks: readonly Trick[];
  /** The turns that are left of its sleep, and of its fuse. */
  sleep: number;
  fuse: number;
  /** What it has taken since the hero's turn began. */
  hitsTaken: number;
  hpLost: number;
  readonly summonerId: number | null;
}

export type DuelResult = 'won' | 'lost';

export interface DuelState {
  turn: number;
  result: DuelResult | null;
  readonly hero: Combatant;
  readonly classId: string;
  /** The dead keep their slots until a newcomer needs one. */
  foes: readonly Foe[];
  readonly foeScale: FoeScale;
  /** Of the last card played in this turn. */
  lastKind: CardKind | null;
  readonly relics: readonly string[];
  readonly terms?: Terms;
  potions: Pockets;
  readonly piles: Piles;
  readonly random: Random;
}

export type DuelCommand =
  /** A card that needs a target and is given none goes to the nearest enemy. */
  | { readonly type: 'play'; readonly cardId: number; readonly targetId?: number }
  /** Answers the choice of a card that an effect has opened. */
  | { readonly type: 'choose'; readonly cardId: number }
  | { readonly type: 'usePotion'; readonly pocket: number; readonly targetId?: number }
  | { readonly type: 'endTurn' }
  | { readonly type: 'concede' };

export type DuelRefusal =
  | 'duelOver'
  | 'notInHand'
  | 'notEnoughEnergy'
  | 'noSuchTarget'
  | 'noPotion'
  | 'potionsBarred'
  | 'unplayable'
  | 'choiceOpen'
  | 'notOffered';

/** Each of the duel's own events comes before the changes that it brings. */
export type DuelEvent =
  | EffectEvent
  | { readonly type: 'turnStarted'; readonly turn: number }
  | { readonly type: 'cardPlayed'; readonly card: PileCard; readonly targetId: number | null }
  | { readonly type: 'cardChosen' }
  | { readonly type: 'potionUsed'; readonly potionId: string; readonly targetId: number | null }
  | { readonly type: 'turnEnded' }
  | { readonly type: 'poisonActed'; readonly targetId: number }
  | { readonly type: 'foeActed'; readonly sourceId: number }
  | { readonly type: 'parried' }
  | { readonly type: 'ended'; readonly result: DuelResult };

export interface Duel {
  readonly catalogue: DuelCatalogue;
  readonly setup: DuelSetup;
  readonly state: DuelState;
  readonly log: LoggedCommand<DuelCommand>[];
}

export function livingFoes(state: DuelState): Foe[] {
  return state.foes.filter(isAlive);
}

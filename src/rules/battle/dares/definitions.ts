import type { Pick } from '../events';
import type { KindId } from '../kinds/battleKind';

/** What a dare counts. `watchers.ts` says how, and what each makes of the dare's `size`. */
export type Watch =
  | 'thiefCaught'
  | 'riftOpenSeconds'
  | 'campEmptySeconds'
  | 'brinkSeconds'
  | 'darkSeconds'
  | 'haltedSeconds'
  | 'rashCalls'
  | 'farKills'
  | 'loneKills'
  | 'killsByOneCard'
  | 'killsInABurst'
  | 'cardsInATurn'
  | 'foesInTheRing'
  | 'wagonHits'
  | 'towersBuilt'
  | 'cardsPlayed'
  | 'movesOrdered'
  | 'villagersLost'
  | 'partsDropped'
  | 'partsBrought'
  | 'goalSteps';

/** What the party must have for a dare to be offered. */
export type DareNeed = 'company' | 'sweepingCard' | 'freeCards';

/** A side goal of one battle. */
export interface DareDef {
  readonly id: string;
  readonly watch: Watch;
  /** One to `reach` is won as the count gets there. One to `keep` is lost as the count passes it. */
  readonly sense: 'reach' | 'keep';
  readonly amount: number;
  /** The watcher's own figure: a distance in tiles, a number of enemies, a percentage or seconds. */
  readonly size?: number;
  /** It is lost if it is still open this long after the first wave began. */
  readonly seconds?: number;
  /** Who runs for it, and the percentage added to that enemy's HP. */
  readonly quarry?: { readonly enemyId: string; readonly extraHp: number };
  /** Without this it suits any ordinary battle. */
  readonly kinds?: readonly KindId[];
  readonly needs?: DareNeed;
  readonly pays: Pick['kind'];
}

/** A dare as a battle is handed it. */
export interface DareOffer {
  readonly dareId: string;
  readonly prize: Pick;
}

export type DareStatus = 'open' | 'won' | 'lost';

export interface DareState {
  status: DareStatus;
  /** In ticks where seconds are counted. */
  count: number;
  /** The ticks of the latest kills, where they must come close together. */
  recent: number[];
  /** The runaway once it has appeared, and the corner that it is making for. */
  quarryId: number | null;
  corner: number;
}

export function countsSeconds(watch: Watch): boolean {
  return watch.endsWith('Seconds');
}

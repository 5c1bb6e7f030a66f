import type { Modifiers } from '../../effects/modifiers';

interface Troop {
  readonly enemyId: string;
  /** The first wave that it may come in, from 1. */
  readonly fromWave: number;
}

export interface EndlessPacing {
  /** The printed HP that the first wave adds up to, and that every wave does from `fullAt` on. */
  readonly size: readonly [first: number, full: number];
  readonly fullAt: number;
  readonly bossEvery: number;
  /** The percentage of a wave's size that comes with a boss. */
  readonly escort: number;
  readonly groups: readonly [fewest: number, most: number];
  /** How long a group takes to come out, and the time from one group to the next. */
  readonly groupSeconds: number;
  readonly staggerSeconds: number;
  /** The percentage by which each wave exceeds the one before. */
  readonly growth: { readonly hp: number; readonly damage: number; readonly gold: number };
  /** Nothing grows after this wave, which keeps every figure a safe integer. */
  readonly growsUntil: number;
  /** From each of these waves on, a wave carries one more mutation. */
  readonly mutatesFrom: readonly number[];
  readonly earlyCallBonus: number;
}

/** What a battle with no last wave draws its waves from. */
export interface EndlessPlan {
  readonly troops: readonly Troop[];
  /** They come in turn. */
  readonly bosses: readonly { readonly enemyId: string }[];
  readonly mutations: readonly string[];
  readonly pacing: EndlessPacing;
}

/** Something that gold buys again and again in an endless battle, for more each time. */
export interface CommissionDef {
  readonly id: string;
  readonly price: number;
  readonly priceStep: number;
  readonly modifiers: Modifiers;
  /** Lost lives that it gives back. */
  readonly lives?: number;
}

export interface EndlessState {
  /** How many cleared waves have left the front of `state.waves`. */
  passed: number;
  firstWaveAt: number | null;
  /** How often each commission has been bought. */
  readonly ranks: Record<string, number>;
}

/** How many of the latest waves an endless battle's measurements list one by one. */
export const MEASURED_WAVES = 12;

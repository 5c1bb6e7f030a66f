import type { Modifiers } from '../../effects/modifiers';
import type { Operation } from '../../effects/vocabulary';

/** A grip that lasts until this fixture is broken. */
interface Anchored {
  readonly enemyId: string;
}

/** Distances are in pixels, times in seconds, and percentages of the victim's maximum HP. */
interface GripFields {
  rout: { readonly seconds: number; readonly reach: number; readonly modifiers: Modifiers };
  disarm: Anchored & { readonly speed: number };
  toss: { readonly flightSeconds: number; readonly workSeconds: number };
  thorns: { readonly cards: number; readonly percent: number };
  gulp: { readonly energy: number; readonly percent: number };
  cocoon: Anchored & { readonly percent: number };
  freeze: Anchored & { readonly cards: number };
  flood: {
    readonly dryRadius: number;
    readonly seconds: number;
    readonly modifiers: Modifiers;
    readonly effects: readonly Operation[];
  };
  /** The boss takes `least` percent less damage, and one more for each `goldEach`, up to `most`. */
  hoard: Anchored & { readonly least: number; readonly goldEach: number; readonly most: number };
  /** The wagon loses `percent` of its HP a second, and as much again each `worsensEvery` seconds. */
  jam: { readonly workSeconds: number; readonly percent: number; readonly worsensEvery: number };
  chain: Anchored & { readonly seconds: number; readonly percent: number };
}

export type GripKind = keyof GripFields;

/** A hold on something of the party's, which lasts until it is answered. */
export type GripDef<Kind extends GripKind = GripKind> = {
  [Each in Kind]: { readonly kind: Each; readonly warning: number } & GripFields[Each];
}[Kind];

/** One of the three things that a boss does in its arena. Times are in seconds. */
export interface BossPower {
  readonly id: string;
  /** How long after the boss's entrance it is first used. */
  readonly first: number;
  /** The wait between uses. A grip's runs from its release. */
  readonly every: number;
  /** Aimed at one hero. With a grip, they run as it bites. */
  readonly effects: readonly Operation[];
  /** Runs the effects several times, each at where that hero then stands. */
  readonly volley?: { readonly count: number; readonly gap: number };
  readonly grip?: GripDef;
}

/** Times are in seconds. */
export interface BossTuning {
  /** The least time between the end of one wind-up and the start of the next. */
  readonly rest: number;
  /** The percentage that each later phase takes off a power's wait. */
  readonly phaseHaste: number;
  /** The next escort comes after this long, or with the next phase. */
  readonly waveSeconds: number;
  /** How near, in pixels, a hero must stand to work on something or pick it up. */
  readonly workReach: number;
  /** How many tiles from the wagon a boss puts what has to be fetched or broken. */
  readonly errandTiles: number;
  /** In pixels a second: how fast a dragged wagon rolls back. */
  readonly rollBackSpeed: number;
}

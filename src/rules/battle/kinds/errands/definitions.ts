import type { Modifiers } from '../../../effects/modifiers';

// Times are in seconds, and distances in tiles.

export interface RaidTuning {
  /** Each gives every other enemy its boon while it stands. */
  readonly totems: readonly { readonly enemyId: string; readonly boon: Modifiers }[];
  readonly count: number;
  /** A totem can be harmed only while a hero is this near. */
  readonly reach: number;
  /** Each sends one enemy this often, and one more for every totem that has fallen. */
  readonly sendSeconds: number;
  /** The percentage that the others' HP grows by when one falls. */
  readonly growth: number;
  /** Every enemy reels for this long when one falls. */
  readonly stunSeconds: number;
}

export interface PartDef {
  readonly id: string;
  readonly digSeconds: number;
  /** On whoever carries it. */
  readonly load: Modifiers;
}

export interface BreakdownTuning {
  readonly parts: readonly PartDef[];
  readonly fitSeconds: number;
  /** Nobody lifts a part with an enemy this near. */
  readonly elbowRoom: number;
  /** How many enemies lie in wait for the first part, the second and the third. */
  readonly ambushes: readonly number[];
}

/** What a villager does on reaching the wagon. The amounts of `heal` and `repair` are percentages. */
export type Thanks =
  | { readonly kind: 'gold' | 'heal' | 'repair'; readonly amount: number }
  | { readonly kind: 'join'; readonly soldierId: string };

export interface RescueTuning {
  readonly villagers: readonly { readonly soldierId: string; readonly thanks: Thanks }[];
  /** When each house catches fire. */
  readonly fires: readonly number[];
  readonly burnSeconds: number;
  readonly knockSeconds: number;
  /** A villager follows the nearest hero within this, and otherwise cowers. */
  readonly leash: number;
  /** How many enemies lie in wait for a villager, and how many pour from a house that burns down. */
  readonly ambush: number;
  readonly looters: number;
}

export interface NightTuning {
  readonly dawnSeconds: number;
  /** The percentage of its fuel that each brazier starts with. */
  readonly braziers: readonly number[];
  readonly fromWagon: number;
  readonly burnSeconds: number;
  readonly stokeSeconds: number;
  /** The radius of each kind of light. A brazier's shrinks to `embers` as it burns down. */
  readonly light: Readonly<Record<'wagon' | 'hero' | 'brazier' | 'embers', number>>;
  /** On an enemy in the dark. */
  readonly prowl: Modifiers;
  /** A cold brazier lets an enemy in this often. */
  readonly breedSeconds: number;
}

/** The kinds of battle that send heroes away from the wagon. */
export interface ErrandTuning {
  /** The waves come evenly over this time, cleared or not. */
  readonly waveSpanSeconds: number;
  /** How near a hero has to be to dig, lift, knock or stoke. */
  readonly reach: number;
  /** How far off enemies notice a carrier or a villager. */
  readonly scent: number;
  /** An errand that drags on brings ever more enemies, ever more enraged. */
  readonly pursuit: { readonly afterSeconds: number; readonly everySeconds: number };
  readonly raid: RaidTuning;
  readonly breakdown: BreakdownTuning;
  readonly rescue: RescueTuning;
  readonly night: NightTuning;
}

import type { DamageType } from '../effects/damage';
import type { Modifiers } from '../effects/modifiers';
import type { Aimed, Operation } from '../effects/vocabulary';

/** `first` is the enemy nearest its goal. */
export const PRIORITIES = ['first', 'nearest', 'strongest', 'weakest'] as const;

export type Priority = (typeof PRIORITIES)[number];

export interface Stance {
  readonly priority: Priority;
  readonly modifiers: Modifiers;
  /** Gives up splash and extra targets, and stays on one enemy until it falls. */
  readonly single?: boolean;
}

export type AreaLook = 'tar' | 'fire' | 'frost' | 'poison' | 'shadow' | 'quake' | 'meteor';

/** Distances are in pixels and times in seconds. */
export interface FieldOperationFields {
  /** Damage as a percentage of the source's own attack. */
  strike: Aimed & { readonly percent: number; readonly type?: DamageType };
  /** Healing as a percentage of the recipient's maximum HP. */
  healPercent: Aimed & { readonly percent: number };
  /** Block as a percentage of the recipient's maximum HP. */
  shield: Aimed & { readonly percent: number };
  /** Lasts the battle unless it has `seconds`. Applied again it is renewed. */
  buff: Aimed & {
    readonly modifiers: Modifiers;
    readonly seconds?: number;
    /** How many times it can add up. A lone hero in Frontier kills hundreds. */
    readonly stacks?: number;
  };
  stun: Aimed & { readonly seconds: number };
  knockback: Aimed & { readonly distance: number };
  /** An instant kill. */
  slay: Aimed;
  stance: Stance;
  /** Ground whose `modifiers` hold while an opponent is on it, and whose `effects` act each second. */
  zone: {
    readonly look: AreaLook;
    readonly radius: number;
    readonly seconds: number;
    readonly modifiers?: Modifiers;
    readonly effects?: readonly Operation[];
  };
  /** Marks the ground, then runs `effects` on each opponent still there. */
  telegraph: {
    readonly look: AreaLook;
    /** A `line` runs from the source through its target. A `ring` is safe inside `inner`. */
    readonly shape: 'circle' | 'line' | 'ring';
    readonly at: 'aim' | 'self' | 'eachHero';
    readonly radius: number;
    readonly inner?: number;
    readonly length?: number;
    readonly seconds: number;
    /** The source ends up at the far end of its line. */
    readonly charges?: boolean;
    readonly effects: readonly Operation[];
  };
  /** `tiles` long, across the enemies' way. Its HP grows with the party's card power. */
  blockade: { readonly tiles: number; readonly hp: number; readonly seconds: number };
  /** Ground enemies within `radius` walk to the signpost before they go on. */
  detour: { readonly radius: number; readonly seconds: number };
  regroup: object;
  muster: { readonly soldierId: string; readonly count: number; readonly seconds: number };
  towerBuff: { readonly modifiers: Modifiers; readonly seconds: number };
  repair: { readonly amount: number };
  gold: { readonly amount: number };
  summon: { readonly enemyId: string; readonly count: number };
  /** Leaves smaller copies of the source. */
  split: { readonly count: number; readonly hpPercent: number };
  /** Jumps the source forward along its way. */
  blink: { readonly distance: number };
  /** The source dies, and pays nobody. */
  perish: object;
  /** Takes gold from the party, as far as there is any. */
  steal: { readonly amount: number };
  /** Stops the nearest tower that is still able to shoot. */
  freezeTower: { readonly radius: number; readonly seconds: number };
}

declare module '../effects/vocabulary' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface OperationFields extends FieldOperationFields {}
}

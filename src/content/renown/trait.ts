import type { Operation, Perks, Trigger } from '../../rules/effects/vocabulary';
import type { IconArt, Scheme, TraitPiece } from '../pieces';

// Short ways to write a trait.

export function medal(glyph: string, colour: IconArt['colour'], scheme: Scheme): TraitPiece['art'] {
  return { glyph, colour, scheme };
}

type Timing = Omit<Trigger, 'on' | 'effects'>;

export function on(moment: Trigger['on'], timing: Timing, ...effects: Operation[]): Perks {
  return { triggers: [{ on: moment, ...timing, effects }] };
}

export function strike(percent: number, extra?: Partial<Operation<'strike'>>): Operation {
  return { op: 'strike', percent, ...extra };
}

export function stun(seconds: number, extra?: Partial<Operation<'stun'>>): Operation {
  return { op: 'stun', seconds, ...extra };
}

export function knockback(extra?: Partial<Operation<'knockback'>>): Operation {
  return { op: 'knockback', distance: 80, ...extra };
}

/** The enemies within about two tiles. */
export const NEARBY = { to: 'aoe', radius: 80 } as const;

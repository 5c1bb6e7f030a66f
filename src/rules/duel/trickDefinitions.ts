import type { CardKind, Operation } from '../effects/vocabulary';

interface TrickFields {
  /** It does nothing for so many turns, or until an attack hurts it. That attack is the harder. */
  sleep: { readonly turns: number };
  /** Every so many turns, `blast` takes the place of its move. */
  fuse: { readonly turns: number; readonly blast: readonly Operation[] };
  /** Attacks hurt it less, until so many hits in one turn bring it down and cost it its move. */
  flight: { readonly hits: number };
  /** Taken off each hit of an attack. */
  plating: { readonly amount: number };
  /** The most HP that it can lose in a turn. */
  composure: { readonly hp: number };
  /** Losing this much HP in a turn costs it its move. */
  stagger: { readonly hp: number };
  /** Attacks hurt its allies less while it stands. */
  bodyguard: object;
  /** What it does whenever the hero plays a card of this kind, or of the same kind as the last. */
  grudge: { readonly against: CardKind | 'repeat'; readonly effects: readonly Operation[] };
  /** What takes its place when it dies. */
  split: { readonly enemyId: string; readonly count: number };
}

export type TrickKind = keyof TrickFields;

/** A rule of an enemy's own in a duel. It has at most one of each kind. */
export type Trick<Kind extends TrickKind = TrickKind> = {
  [Each in Kind]: { readonly kind: Each } & TrickFields[Each];
}[Kind];

/** The percentage of an attack's damage that is taken asleep, aloft and behind a bodyguard. */
export const TAKEN_PERCENT = { sleep: 200, flight: 50, bodyguard: 50 } as const;

export function trickOf<Kind extends TrickKind>(
  { tricks }: { readonly tricks: readonly Trick[] },
  kind: Kind,
): Extract<Trick, { kind: Kind }> | undefined {
  return tricks.find((trick): trick is Extract<Trick, { kind: Kind }> => trick.kind === kind);
}

import type { Replay } from './replay';

/**
 * A replay under any release's rules. Only these fields mean the same in all of them: it has others,
 * which are for the rulebook with its `rules_hash` to read.
 */
export interface SavedReplay extends Partial<CarriedOver> {
  readonly rules_hash: string;
  readonly kind: string;
  readonly seed: string;
  /** The hash of the state that it ends in. */
  readonly hash: string;
}

/** The part of a run that was played before the rules changed. */
export interface CarriedOver {
  readonly earlier: SavedReplay;
  /** The run where `earlier` stops, exactly as it was stored. */
  readonly from: object;
}

export function savedReplay(rulesHash: string, replay: Replay): SavedReplay {
  return { rules_hash: rulesHash, ...replay };
}

/** Its parts, one for each set of rules, oldest first. */
export function legsOf(replay: SavedReplay): SavedReplay[] {
  return replay.earlier ? [...legsOf(replay.earlier), replay] : [replay];
}

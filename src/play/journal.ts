import { hashOf } from '../rules/core/hash';
import type { Reading } from '../save/slot';

/** How a fight came to be on the screen. The last two are restarts, which the player is told of. */
export type Opening = 'fresh' | 'resumed' | 'otherRules' | 'unreadable';

/** Says which rules a journal was kept under, and which fight it belongs to. */
export interface JournalStamp {
  readonly rules_hash: string;
  readonly setup_hash: string;
}

export function journalStamp(rulesHash: string, setup: object): JournalStamp {
  return { rules_hash: rulesHash, setup_hash: hashOf(setup) };
}

export function isRestart(opening: Opening): opening is 'otherRules' | 'unreadable' {
  return opening === 'otherRules' || opening === 'unreadable';
}

interface Resumable<Fight, Journal> {
  readonly stamp: JournalStamp;
  readonly reading: Reading<Journal>;
  readonly create: () => Fight;
  /** The fight that the journal's commands carry on from, if not a new one. `null` if that is damaged. */
  readonly restore?: (journal: Journal) => Fight | null;
  /** Gives a new fight the journal's commands, and says whether it took them all. */
  readonly replay: (fight: Fight, journal: Journal) => boolean;
}

/** A battle or a duel as its journal left it, or else from its start. */
export function resumeFight<Fight, Journal extends JournalStamp>({
  stamp,
  reading,
  create,
  restore = create,
  replay,
}: Resumable<Fight, Journal>): { fight: Fight; opening: Opening } {
  if (reading.status === 'missing') return { fight: create(), opening: 'fresh' };
  if (reading.status === 'unreadable') return { fight: create(), opening: 'unreadable' };
  const journal = reading.value;
  if (journal.rules_hash !== stamp.rules_hash) return { fight: create(), opening: 'otherRules' };
  if (journal.setup_hash !== stamp.setup_hash) return { fight: create(), opening: 'fresh' };
  const fight = restore(journal);
  if (!fight) return { fight: create(), opening: 'unreadable' };
  if (replay(fight, journal)) return { fight, opening: 'resumed' };
  return { fight: create(), opening: 'otherRules' };
}

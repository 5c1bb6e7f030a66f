import { extended } from '../replay/recording';
import { RELEASES } from '../replay/releases/releases';
import type { LogGap, Replay } from '../replay/replay';
import { savedReplay, type SavedReplay } from '../replay/savedReplay';
import { hashOf } from '../rules/core/hash';
import type { KeptLog, LogFormat } from '../save/runLogs';
import { openSlot } from '../save/slot';
import type { ModeHost } from './mode';

export const EMPTY_LOG: KeptLog<never> = { carried: null, entries: [], last_battle: null };

export function withEntries<Entry>(log: KeptLog<Entry>, added: readonly Entry[]): KeptLog<Entry> {
  return { ...log, entries: extended(log.entries, added) };
}

/** The replay of a run that has ended, or why there is none. */
export function wholeReplayOf<Entry>(
  rulesHash: string,
  { carried, entries }: KeptLog<Entry>,
  record: (entries: readonly Entry[]) => Replay,
): SavedReplay | LogGap {
  if (typeof entries === 'string') return entries;
  // It had ended before the rules changed.
  if (carried && entries.length === 0) return carried.earlier;
  return { ...savedReplay(rulesHash, record(entries)), ...carried };
}

/** What a replay of a run holds besides its entries and its hashes. */
interface Heading {
  readonly kind: Replay['kind'];
  readonly seed: string;
  readonly class_id?: string;
}

/** Where a mode keeps what led to its run. */
export interface RunLogStore<Entry> {
  /**
   * The stored log if it leads to this very run, or else one with a gap. `stored` is the run exactly
   * as it was saved, before any default or repair.
   */
  load: (stored: object, heading: Heading) => KeptLog<Entry>;
  save: (run: object, log: KeptLog<Entry>) => void;
  erase: () => void;
}

export function openRunLog<Entry>(
  { storage, rulesHash }: ModeHost,
  format: LogFormat<Entry>,
): RunLogStore<Entry> {
  const slot = openSlot(storage, format);
  const withGap = (gap: LogGap): KeptLog<Entry> => ({ ...EMPTY_LOG, entries: gap });
  return {
    load(stored, heading) {
      const reading = slot.read();
      if (reading.status !== 'ok') return withGap('not_kept');
      const { rules_hash, run_hash: hash, ...log } = reading.value;
      if (rules_hash !== rulesHash && !RELEASES.has(rules_hash)) return withGap('other_rules');
      if (hash !== hashOf(stored)) return withGap('not_kept');

      const { carried, entries } = log;
      const isCurrent = rules_hash === rulesHash;
      if (isCurrent || typeof entries === 'string' || (carried && entries.length === 0)) return log;
      // An earlier release's entries can only be played by its rules, so they are set apart.
      const earlier = { rules_hash, ...heading, hash, entries, ...carried };
      return { ...log, carried: { earlier, from: stored }, entries: [] };
    },
    save(run, log) {
      slot.write({ rules_hash: rulesHash, run_hash: hashOf(run), ...log });
    },
    erase: slot.erase,
  };
}

import { extended } from '../replay/recording';
import type { LogGap } from '../replay/replay';
import { hashOf } from '../rules/core/hash';
import { unknownContentIn } from '../save/contentIds';
import type { KeptLog, LogFormat } from '../save/runLogs';
import { openSlot } from '../save/slot';
import type { ModeHost } from './mode';

export const EMPTY_LOG: KeptLog<never> = { entries: [], last_battle: null };

export function withEntries<Entry>(log: KeptLog<Entry>, added: readonly Entry[]): KeptLog<Entry> {
  return { ...log, entries: extended(log.entries, added) };
}

/** Where a mode keeps what led to its run. `run` is whatever the mode saves beside the log. */
export interface RunLogStore<Entry> {
  /** The stored log if it leads to this very run under these rules, or else one with a gap. */
  load: (run: object) => KeptLog<Entry>;
  save: (run: object, log: KeptLog<Entry>) => void;
  erase: () => void;
}

export function openRunLog<Entry>(
  { storage, catalogue, rulesHash }: ModeHost,
  format: LogFormat<Entry>,
): RunLogStore<Entry> {
  const slot = openSlot(storage, format);
  const withGap = (gap: LogGap): KeptLog<Entry> => ({ entries: gap, last_battle: null });
  return {
    load(run) {
      const reading = slot.read();
      if (reading.status !== 'ok') return withGap('not_kept');
      const { rules_hash, run_hash, ...log } = reading.value;
      if (rules_hash !== rulesHash) return withGap('other_rules');
      const isPlayable = run_hash === hashOf(run) && !unknownContentIn(catalogue, log);
      return isPlayable ? log : withGap('not_kept');
    },
    save(run, log) {
      slot.write({ rules_hash: rulesHash, run_hash: hashOf(run), ...log });
    },
    erase: slot.erase,
  };
}

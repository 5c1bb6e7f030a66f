import type { DuelCatalogue, DuelSetup } from '../../rules/duel/definitions';
import { applyCommand, createDuel, summaryOf, type DuelSummary } from '../../rules/duel/duel';
import type { Duel, DuelCommand } from '../../rules/duel/state';
import { duelJournalFormat, type DuelJournal, type DuelStore } from '../../save/duelJournal';
import { openSlot } from '../../save/slot';
import type { GameStorage } from '../../save/storage';
import { isRestart, journalStamp, resumeFight } from '../journal';
import { applyInBeats, type BeatsOutcome } from './beats';
import { viewOf, type DuelView } from './duelView';

export interface DuelSessionOptions {
  catalogue: DuelCatalogue;
  rulesHash: string;
  setup: DuelSetup;
  storage: GameStorage;
  store: DuelStore;
  /** Called when the duel is lost and its journal cannot be stored, so a reload would be a retry. */
  onUnsavedDefeat?: () => void;
}

/** A duel being played. Every command is journalled, so a reload is neither a loss nor a retry. */
export interface DuelSession {
  readonly setup: DuelSetup;
  /** Whether it had a journal that these rules could not replay. */
  readonly wasRestarted: boolean;
  readonly commands: Readonly<Duel['log']>;
  view(): DuelView;
  send(command: DuelCommand): BeatsOutcome;
  /** `null` until the duel is over. */
  summary(): DuelSummary | null;
}

/** The journal of this very duel, if it has been begun. */
export function journalOf({ setup, storage, store }: DuelSessionOptions): DuelJournal | null {
  const reading = openSlot(storage, duelJournalFormat(store)).read();
  return reading.status === 'ok' && reading.value.seed === setup.seed ? reading.value : null;
}

function replayJournal(duel: Duel, { commands }: DuelJournal): boolean {
  return commands.every(({ command }) => applyCommand(duel, command).ok);
}

export function openDuelSession(options: DuelSessionOptions): DuelSession {
  const { catalogue, rulesHash, setup, storage, store } = options;
  const slot = openSlot(storage, duelJournalFormat(store));
  const journal = journalOf(options);
  const stamp = journalStamp(rulesHash, setup);
  const { fight: duel, opening } = resumeFight({
    stamp,
    reading: journal ? { status: 'ok', value: journal } : { status: 'missing' },
    create: () => createDuel(catalogue, setup),
    replay: replayJournal,
  });
  return {
    setup,
    wasRestarted: isRestart(opening),
    commands: duel.log,
    view: () => viewOf(duel),
    send(command) {
      const outcome = applyInBeats(duel, command);
      if (!outcome.ok) return outcome;
      const isStored = slot.write({ ...stamp, seed: setup.seed, commands: duel.log });
      if (!isStored && duel.state.result && !summaryOf(duel).won) options.onUnsavedDefeat?.();
      return outcome;
    },
    summary: () => (duel.state.result ? summaryOf(duel) : null),
  };
}

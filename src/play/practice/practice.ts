import type { Moment } from '../../replay/bookmark';
import type { Edition } from '../../replay/releases/releases';
import type { ShownBattle, ShownDuel } from '../../replay/rulebook';
import type { BattleStep, DuelStep } from '../../replay/steps';
import type { Catalogue } from '../../rules/catalogue';
import { EXPEDITION_JOURNAL } from '../../save/battleJournal';
import { duelJournalFormat } from '../../save/duelJournal';
import { finishLessons, LESSONS } from '../../save/hints';
import { scratchStorage } from '../../save/scratchStorage';
import { openSlot } from '../../save/slot';
import type { GameStorage } from '../../save/storage';
import { BattleSession } from '../battle/session';
import { openDuelSession, type DuelSession } from '../duel/duelSession';
import { journalStamp } from '../journal';

/** A practice journal never meets other rules. */
const RULES = 'practice';

/** The setup and commands of a fight, if it was played by today's rules. Frozen ones only show it. */
export function originalOf(
  fight: (ShownBattle | ShownDuel) & { readonly edition: Edition },
  liveHash: string,
): BattleStep | DuelStep | undefined {
  const isLive = fight.edition.rulebook.hash === liveHash;
  return isLive ? (fight.original as BattleStep | DuelStep | undefined) : undefined;
}

/** Where one try keeps its journal. No lesson is left in it, so none is taught or ticked off. */
export function practiceStorage(): GameStorage {
  const storage = scratchStorage();
  finishLessons(storage, LESSONS);
  return storage;
}

/** The recording up to a moment is a journal, so the battle opens as after a reload: paused. */
export function practiseBattle(
  catalogue: Catalogue,
  { setup, record }: BattleStep,
  { tick, given }: Moment,
  storage: GameStorage,
): BattleSession {
  const journal = openSlot(storage, EXPEDITION_JOURNAL);
  journal.write({ ...journalStamp(RULES, setup), tick, commands: record.commands.slice(0, given) });
  const options = { catalogue, rulesHash: RULES, journal, resume: true };
  return new BattleSession({ ...options, setup: structuredClone(setup) });
}

export function practiseDuel(
  catalogue: Catalogue,
  { setup, record }: DuelStep,
  { given }: Moment,
  storage: GameStorage,
): DuelSession {
  const store = 'jobDuel';
  openSlot(storage, duelJournalFormat(store)).write({
    ...journalStamp(RULES, setup),
    seed: setup.seed,
    commands: record.slice(0, given),
  });
  return openDuelSession({ catalogue, rulesHash: RULES, setup, storage, store });
}

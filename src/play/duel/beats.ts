import type { Refusal } from '../../rules/core/outcome';
import { applyCommand } from '../../rules/duel/duel';
import { intentsOf } from '../../rules/duel/previews';
import type { Duel, DuelCommand, DuelEvent, DuelRefusal } from '../../rules/duel/state';
import { viewOf, type DuelView } from './duelView';

const CUES = [
  'cardPlayed',
  'turnEnded',
  'poisonActed',
  'foeActed',
  'turnStarted',
  'ended',
] as const;

export type Cue = Extract<DuelEvent, { type: (typeof CUES)[number] }>;

/** One thing to watch: who acts, what comes of it, and how the duel looks afterwards. */
export interface Beat {
  readonly cue: Cue;
  readonly events: readonly DuelEvent[];
  readonly view: DuelView;
}

export type BeatsOutcome =
  { readonly ok: true; readonly beats: readonly Beat[] } | Refusal<DuelRefusal>;

function isCue(event: DuelEvent): event is Cue {
  return CUES.some((type) => type === event.type);
}

/** Applies a command at once, and cuts what it did into beats that can be shown one by one. */
export function applyInBeats(duel: Duel, command: DuelCommand): BeatsOutcome {
  const beats: Beat[] = [];
  let waiting = intentsOf(duel);
  let open: { cue: Cue; events: DuelEvent[] } | null = null;

  function closeBeat(): void {
    if (!open) return;
    const { cue } = open;
    if (cue.type === 'foeActed') waiting = waiting.filter(({ foeId }) => foeId !== cue.sourceId);
    const isHerosTurn = cue.type === 'cardPlayed' || cue.type === 'turnStarted';
    beats.push({ ...open, view: isHerosTurn ? viewOf(duel) : viewOf(duel, waiting) });
  }

  const outcome = applyCommand(duel, command, (event) => {
    if (isCue(event)) {
      closeBeat();
      open = { cue: event, events: [] };
    } else {
      open?.events.push(event);
    }
  });
  closeBeat();
  return outcome.ok ? { ok: true, beats } : outcome;
}

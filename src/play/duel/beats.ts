import type { Refusal } from '../../rules/core/outcome';
import { applyCommand } from '../../rules/duel/duel';
import { intentsOf } from '../../rules/duel/previews';
import type { Duel, DuelCommand, DuelEvent, DuelRefusal } from '../../rules/duel/state';
import { CUES, isHerosPlay, type Beat, type Cue } from '../../scene/duel';
import { viewOf, type DuelView } from './duelView';

export type BeatsOutcome =
  { readonly ok: true; readonly beats: readonly Beat<DuelView>[] } | Refusal<DuelRefusal>;

function isCue(event: DuelEvent): event is Cue {
  return CUES.some((type) => type === event.type);
}

/** Applies a command at once, and cuts what it did into beats that can be shown one by one. */
export function applyInBeats(duel: Duel, command: DuelCommand): BeatsOutcome {
  const beats: Beat<DuelView>[] = [];
  let waiting = intentsOf(duel);
  let open: { cue: Cue; events: DuelEvent[] } | null = null;

  function closeBeat(): void {
    if (!open) return;
    const { cue } = open;
    if (cue.type === 'foeActed') waiting = waiting.filter(({ foeId }) => foeId !== cue.sourceId);
    const isHerosTurn = isHerosPlay(cue) || cue.type === 'turnStarted';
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

import { playSound } from '../../audio/sound';
import type { Beat } from '../../scene/duel';
import type { DuelEvent } from '../../rules/duel/state';

type Sound = Parameters<typeof playSound>[0];

const SOUNDS: Partial<Record<DuelEvent['type'], Sound>> = {
  areaStruck: 'explosion',
  blockGained: 'block',
  died: 'kill',
  dodged: 'shoot',
  healed: 'heal',
  parried: 'parry',
  statusGained: 'magic',
  turnStarted: 'card',
};

function soundOf(event: DuelEvent): Sound | undefined {
  if (event.type === 'damaged') return event.amount > 0 ? 'hit' : 'block';
  if (event.type === 'ended') return event.result === 'won' ? 'victory' : 'defeat';
  return SOUNDS[event.type];
}

export function soundBeat({ cue, events }: Beat): void {
  for (const sound of new Set([cue, ...events].map(soundOf))) {
    if (sound) playSound(sound);
  }
}

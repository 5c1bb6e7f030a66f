import { playSound } from '../../audio/sound';
import type { Beat } from '../../scene/duel';
import type { DuelEvent } from '../../rules/duel/state';
import { isHeavy, strikesOf } from './blows';

type Sound = Parameters<typeof playSound>[0];

const SOUNDS: Partial<Record<DuelEvent['type'], Sound>> = {
  died: 'kill',
  dodged: 'shoot',
  parried: 'parry',
  turnStarted: 'card',
};

function soundOf(event: DuelEvent): Sound | undefined {
  if (event.type === 'ended') return event.result === 'won' ? 'victory' : 'defeat';
  return SOUNDS[event.type];
}

/** Whatever is seen to strike is heard in its family's way. */
export function soundBeat(beat: Beat): void {
  const sounds = new Set([beat.cue, ...beat.events].map(soundOf));
  for (const { family } of strikesOf(beat)) sounds.add(family);
  if (isHeavy(beat)) sounds.add('heavyBlow');
  for (const sound of sounds) if (sound) playSound(sound);
}

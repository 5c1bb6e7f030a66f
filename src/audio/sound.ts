import type { SoundId } from './effects';
import { STEADY_DANGER } from './layers';
import { createMixer, type Mixer, type Volumes } from './mixer';
import { menu } from './music/menu';
import type { Theme } from './notation';

// The game's one loudspeaker. Until it is woken it only remembers what it should be playing.

let context: AudioContext | undefined;
let mixer: Mixer | undefined;
let volumes: Volumes | undefined;
let theme: Theme | null = menu;
let danger = STEADY_DANGER;

function refresh(): void {
  if (volumes) mixer?.setVolumes(volumes);
  mixer?.setDanger(danger);
  mixer?.playTheme(theme);
}

/** Call on every gesture: a browser starts sound, or resumes it, only during one. */
export function wakeSound(): void {
  if (typeof AudioContext === 'undefined') return;
  context ??= new AudioContext();
  mixer ??= createMixer(context);
  if (context.state !== 'running') void context.resume();
  refresh();
}

export function setVolumes(next: Volumes): void {
  volumes = next;
  refresh();
}

export function playSound(id: SoundId): void {
  mixer?.playEffect(id);
}

export function setTheme(next: Theme | null): void {
  theme = next;
  refresh();
}

export function setDanger(next: number): void {
  danger = next;
  mixer?.setDanger(danger);
}

export function playStinger(stinger: Theme): void {
  mixer?.playStinger(stinger);
}

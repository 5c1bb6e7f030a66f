import type { Family } from '../content/pieces';
import { effect, PLAYER, run, sweep, type Effect } from './effectParts';

/** What each family of cards sounds like as it lands. */
export const FAMILY_SOUNDS: Readonly<Record<Family, Effect>> = {
  // A swish, the bite, and the ring of the steel.
  slash: effect(
    PLAYER,
    sweep('noise', 1500, 7000, 0.09, 0.7),
    sweep('noise', 3200, 700, 0.14, 0.7, 0.05),
    sweep('triangle', 240, 90, 0.12, 0.4, 0.05),
    sweep('sine', 3100, 2950, 0.28, 0.09, 0.06),
  ),
  // The string, the flight, and the shaft quivering in its mark.
  arrow: effect(
    PLAYER,
    sweep('sawtooth', 330, 190, 0.09, 0.22),
    sweep('noise', 6500, 2400, 0.1, 0.45),
    ...[0.55, 0.28, 0.16, 0.09].map((gain, shake) =>
      sweep('triangle', 300, 170, 0.05, gain, 0.08 + shake * 0.04),
    ),
  ),
  fire: effect(
    PLAYER,
    { ...sweep('noise', 260, 1300, 0.5, 1.1), sustain: 0.35 },
    sweep('sine', 150, 55, 0.35, 0.5),
    ...[0.12, 0.21, 0.26, 0.37].map((at) => sweep('noise', 4200, 3000, 0.025, 0.5, at)),
  ),
  ice: effect(
    PLAYER,
    sweep('noise', 8000, 4500, 0.2, 0.55),
    sweep('triangle', 900, 400, 0.05, 0.35),
    ...run('sine', 'b6 f#7 d7 a7', 0.04, 0.4, 0.16),
  ),
  lightning: effect(
    PLAYER,
    ...[0, 0.045, 0.11].flatMap((at) => [
      sweep('sawtooth', 2200, 110, 0.06, 0.24, at),
      sweep('noise', 7000, 2500, 0.05, 0.6, at),
    ]),
    sweep('noise', 320, 70, 0.65, 1.1, 0.12),
  ),
  // Bubbles, over a hiss.
  poison: effect(
    PLAYER,
    { ...sweep('noise', 3400, 5200, 0.45, 0.16), sustain: 0.4 },
    ...[190, 290, 160, 340, 240].map((pitch, bubble) =>
      sweep('sine', pitch, pitch * 2.6, 0.08, 0.42, bubble * 0.07),
    ),
  ),
  holy: effect(
    PLAYER,
    ...['d5', 'f#5', 'a5', 'd6'].flatMap((note) => run('triangle', note, 0, 0.7, 0.09)),
    sweep('sine', 2349, 2349, 0.8, 0.1, 0.06),
  ),
  // Two voices a little out of tune sink together.
  shadow: effect(
    PLAYER,
    { ...sweep('sawtooth', 233, 62, 0.45, 0.17), sustain: 0.4 },
    { ...sweep('sawtooth', 247, 66, 0.45, 0.17), sustain: 0.4 },
    sweep('noise', 2200, 300, 0.35, 0.45),
  ),
  shield: effect(
    PLAYER,
    sweep('triangle', 190, 120, 0.14, 0.5),
    sweep('noise', 2800, 1600, 0.04, 0.5),
    ...[523, 781, 1290].map((pitch) => sweep('sine', pitch, pitch * 0.99, 0.45, 0.15)),
  ),
  arcane: effect(
    PLAYER,
    sweep('square', 1800, 300, 0.16, 0.16),
    sweep('sine', 400, 1900, 0.25, 0.3, 0.05),
    sweep('sine', 600, 2850, 0.25, 0.14, 0.1),
  ),
  // A drum and a horn.
  rally: effect(
    PLAYER,
    ...[0, 0.1].map((at) => sweep('sine', 170, 70, 0.12, 0.5, at)),
    ...run('sawtooth', 'g4 d5', 0.1, 0.3, 0.16),
  ),
};

import { ACTION, ALARM, CROWD, effect, PLAYER, run, sweep, type Effect } from './effectParts';
import { FAMILY_SOUNDS } from './familySounds';
import { pitchOf } from './synth';

/** A hammer on an anvil. */
function clang(delay: number): ReturnType<typeof sweep>[] {
  return [
    sweep('noise', 6000, 1800, 0.05, 0.45, delay),
    sweep('square', 1180, 1160, 0.2, 0.08, delay),
    sweep('sine', 3130, 3110, 0.38, 0.14, delay),
  ];
}

export const EFFECTS = {
  ...FAMILY_SOUNDS,
  click: effect(
    PLAYER,
    sweep('triangle', 760, 380, 0.08, 0.5),
    sweep('noise', 2600, 1800, 0.03, 0.3),
  ),
  refuse: effect(PLAYER, ...run('square', 'd#3 c3', 0.09, 0.15, 0.16)),
  hit: effect(CROWD, sweep('noise', 1700, 500, 0.1, 0.55), sweep('triangle', 210, 80, 0.1, 0.4)),
  crit: effect(
    ACTION,
    sweep('noise', 4200, 600, 0.2, 0.7),
    sweep('square', 1200, 240, 0.16, 0.2),
    sweep('sine', 160, 50, 0.22, 0.6),
  ),
  shoot: effect(
    CROWD,
    sweep('noise', 4600, 1400, 0.13, 0.35),
    sweep('triangle', 540, 260, 0.07, 0.16),
  ),
  magic: effect(
    CROWD,
    sweep('sine', 520, 1500, 0.24, 0.22),
    sweep('triangle', 1560, 2400, 0.22, 0.1, 0.05),
  ),
  explosion: effect(ACTION, sweep('noise', 900, 70, 0.7, 1.2), sweep('sine', 120, 34, 0.55, 0.8)),
  kill: effect(ACTION, sweep('square', 380, 90, 0.18, 0.16), sweep('noise', 900, 260, 0.16, 0.4)),
  coin: effect(ACTION, ...run('square', 'c6 g6', 0.055, 0.24, 0.08)),
  levelUp: effect(PLAYER, ...run('square', 'g4 c5 e5 g5 c6', 0.075, 0.55, 0.14)),
  heal: effect(ACTION, ...run('sine', 'e5 a5 c#6', 0.08, 0.45, 0.2)),
  card: effect(
    PLAYER,
    sweep('noise', 1200, 5200, 0.14, 0.55),
    sweep('triangle', 330, 560, 0.1, 0.2, 0.03),
  ),
  block: effect(
    ACTION,
    sweep('square', 930, 880, 0.16, 0.12),
    sweep('sine', 2470, 2400, 0.3, 0.16),
    sweep('noise', 3600, 2400, 0.05, 0.5),
  ),
  parry: effect(
    ALARM,
    sweep('noise', 6000, 3000, 0.06, 0.6),
    sweep('square', 1320, 1290, 0.3, 0.12),
    sweep('sine', 3520, 3480, 0.7, 0.18),
  ),
  forgeSpark: effect(
    ACTION,
    sweep('noise', 7000, 4000, 0.04, 0.2),
    sweep('sine', 2640, 2620, 0.22, 0.1),
  ),
  forgeReady: effect(PLAYER, ...clang(0), ...run('triangle', 'e5 b5 e6 g#6', 0.07, 0.5, 0.2)),
  // The blows keep time with the hammer in ui/cards/anvil.css.
  anvil: effect(
    PLAYER,
    ...[0.45, 0.85, 1.25].flatMap(clang),
    sweep('noise', 7000, 2400, 0.6, 0.25, 1.4),
    sweep('triangle', 660, 1320, 0.5, 0.2, 1.4),
  ),
  guardBreak: effect(
    ALARM,
    sweep('noise', 5200, 900, 0.4, 0.6),
    sweep('sine', 140, 40, 0.45, 0.5),
    ...run('triangle', 'e7 b6 g6 d6', 0.05, 0.3, 0.12),
  ),
  heavyBlow: effect(
    PLAYER,
    sweep('sine', 130, 38, 0.34, 0.75),
    sweep('noise', 700, 120, 0.16, 0.6),
  ),
  // A crack, and then the pieces come down.
  wreck: effect(
    PLAYER,
    sweep('noise', 2400, 300, 0.22, 0.8),
    sweep('sine', 110, 42, 0.4, 0.55),
    ...[0.14, 0.23, 0.36, 0.44, 0.58].map((at, piece) =>
      sweep('triangle', 420 - (piece % 3) * 90, 150, 0.07, 0.42 - piece * 0.06, at),
    ),
  ),
  keg: effect(
    PLAYER,
    sweep('noise', 3800, 900, 0.07, 0.7),
    sweep('noise', 520, 50, 1, 1.1, 0.02),
    sweep('sine', 95, 28, 0.8, 0.75, 0.02),
    ...[0.42, 0.55, 0.73].map((at) => sweep('triangle', 380, 170, 0.06, 0.2, at)),
  ),
  badgeShatter: effect(
    ALARM,
    sweep('noise', 8000, 3500, 0.5, 0.55),
    sweep('sawtooth', 440, 55, 0.7, 0.16),
    ...run('sine', 'b7 f7 g#7 d7 f#7 a6 c7', 0.045, 0.4, 0.14),
  ),
  dareWon: effect(
    ALARM,
    ...run('square', 'c5 c5 g5 e5 c6', 0.09, 0.6, 0.13),
    ...run('triangle', 'c4 g4 e5', 0.18, 0.6, 0.26),
  ),
  showdown: effect(
    ALARM,
    sweep('noise', 900, 7000, 0.18, 0.6),
    sweep('sine', 110, 36, 0.8, 0.6, 0.34),
    ...['d3', 'a3', 'd4'].map((note) =>
      sweep('sawtooth', pitchOf(note), pitchOf(note), 1, 0.11, 0.34),
    ),
  ),
  build: effect(
    PLAYER,
    ...[0, 0.12, 0.24].flatMap((at) => [
      sweep('triangle', 260 + at * 400, 130, 0.09, 0.55, at),
      sweep('noise', 1400, 800, 0.05, 0.5, at),
    ]),
  ),
  waveStart: effect(
    ALARM,
    ...run('sawtooth', 'd4 d4 a4', 0.15, 0.7, 0.2),
    ...run('sawtooth', 'a3 a3 d4', 0.15, 0.7, 0.14),
  ),
  warning: effect(
    ALARM,
    ...run('sawtooth', 'a4 d#4 a4 d#4', 0.2, 0.4, 0.24),
    sweep('sine', 90, 45, 0.9, 0.6),
  ),
  wagonHit: effect(
    PLAYER,
    sweep('triangle', 150, 52, 0.26, 0.8),
    sweep('noise', 620, 180, 0.22, 0.8),
  ),
  heroDown: effect(ALARM, ...run('square', 'e4 c4 a3 e3', 0.13, 0.6, 0.18)),
  victory: effect(
    ALARM,
    ...run('square', 'g4 c5 e5 g5 e5 a5 b5 c6', 0.13, 1.2, 0.16),
    ...run('triangle', 'c3 e3 f3 g3 c3', 0.2275, 1.2, 0.35),
  ),
  defeat: effect(
    ALARM,
    ...run('sawtooth', 'a4 g4 f4 e4 d4', 0.3, 1.4, 0.16),
    ...run('triangle', 'd3 a2 d2', 0.6, 1.4, 0.4),
  ),
  star: effect(PLAYER, ...run('triangle', 'g5 d6 g6', 0.06, 0.6, 0.28)),
} satisfies Record<string, Effect>;

export type SoundId = keyof typeof EFFECTS;

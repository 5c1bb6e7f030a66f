import { at, cel, fade, flat, glow, inked, line, mirrored, rod } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { ellipse, star } from '../../kit/paths';
import { flame } from '../../props/trinkets';
import { biped } from '../biped';
import { batWing, glare, SKULL, slash, spike } from '../parts';
import type { Creature, Pose } from '../rig';

/** He starts as a cloaked monarch, spreads his wings, and ends as a thing of fire. */
interface Phase {
  skin: string;
  armour: string;
  trim: string;
  eyes: string;
  blade: string;
  horn: string;
  hornSize: number;
  /** Drawn on the chest, under the heart. */
  chest: string;
  crown: string;
  back: (pose: Pose) => string;
}

const LAVA = '#ffd23d';
const CROWN =
  cel('M-10-8L-12-20L-6-15L0-27L6-15L12-20L10-8L0-6Z', PALETTE.gold, 1.5) +
  inked(star(0, -13, 4, 2.4, 4), PALETTE.red, 0.7);

function head(pose: Pose, phase: Phase): string {
  const ridges = line('M-13-14l-4 9M-18-16l-7 5M-20-21l-7 0', shade(phase.horn, 0.45), 0.8);
  const horn = at(
    -8,
    -7,
    at(
      8,
      7,
      cel('M-9-3Q-28-6-26-22Q-24-32-15-37Q-21-27-19-20Q-17-13-6-12Z', phase.horn, 2, ridges),
    ),
    0,
    phase.hornSize,
  );
  const mane = cel(
    'M0-14L-13-10L-17 4L-14 3L-17 16L-9 12L-6 18H6L9 12L17 16L14 3L17 4L13-10Z',
    '#f1ecff',
    1.8,
  );
  const mouth =
    inked('M-6 5.5Q1.5 8.5 9 5.5Q7 12 1.5 12T-6 5.5Z', '#4a0f1e', 0.8) +
    flat('M-5 6.2L-3.2 11L-1.8 7.2L0 9L1.5 7.4L3 9L4.8 7.2L6.2 11L8 6.2Q1.5 8.5-5 6.2Z', '#fff');
  return (
    mane +
    mirrored(horn + cel('M-10-2L-20-5Q-17 4-10 5Z', phase.skin, 1)) +
    cel('M-11-4Q-11-13 .5-13T12-4L11 7L5 14L1.5 19L-2 14L-10 7Z', phase.skin, 2) +
    glare(pose, 1.5, -1.4, 1.55, phase.eyes) +
    line('M0 3.5l1.5 1l1.5-1', INK, 0.8) +
    mouth +
    at(0.5, 0, phase.crown)
  );
}

function pauldron({ armour, trim, horn }: Phase): string {
  return (
    spike(-11, -3, -65, 1.9, horn) +
    spike(-4, -8, -30, 2, horn) +
    cel('M-15 11L-14 2L4 0L3 8Z', armour, 1.5) +
    cel('M-17 5Q-16-11 0-11Q10-9 9 2Q-5 0-17 5Z', armour, 2.6, line('M-17 4Q-5-1 10 1', trim, 3.4))
  );
}

function body(phase: Phase): string {
  const { armour, trim } = phase;
  return (
    cel('M-8-36H11L9-10L2-4L-6-10Z', '#b81f38', 1.8, line('M-6-11L2-5L9-11', trim, 2.4)) +
    at(
      1,
      0,
      mirrored(cel('M-5-38H-15L-22-21L-9-18Z', armour, 1.8, line('M-22-22L-9-19', trim, 3))),
    ) +
    at(21, -66, pauldron(phase), 0, -0.85) +
    phase.chest +
    cel('M-16-41Q0-37 17-41V-34Q0-30-16-34Z', trim, 1.2) +
    at(2, -35, SKULL, 0, 0.95) +
    inked(star(2, -53, 6.5, 4, 4), phase.eyes) +
    flat(star(2, -53, 3.4, 1, 4), '#fff')
  );
}

function runeblade({ blade, trim, eyes }: Phase): string {
  const edge = 'M-4-10L-8-17L-5-21L-8-28L-5-32L-7.5-47L0-62L7.5-47L5-32L8-28L5-21L8-17L4-10Z';
  return (
    rod('M0 10V-8', '#4a2438', 3.2) +
    spike(0, 9, 180, 1.1, trim) +
    cel(edge, blade, 1.8, line('M0-14V-22l-2-3l4-4l-4-4l2-3V-50', eyes, 1.5)) +
    cel('M-14-18L-8-12H8L14-18L11-7L0-5L-11-7Z', trim, 1.2) +
    inked(ellipse(0, -9, 2.2), eyes, 0.7)
  );
}

function king(pose: Pose, phase: Phase): string {
  const greave = (colour: string): string =>
    cel('M-7-4H8L6 19L16 25L15 28H-7L-5 14Z', colour, 2.2, line('M-6 19H7', phase.trim, 2)) +
    cel('M-5 7L2 2L9 7L2 14Z', phase.trim, 1);
  return biped(pose, {
    legs: { hip: [10, -28], colour: phase.armour, draw: greave },
    back: phase.back(pose),
    body: body(phase),
    neck: [2, -79],
    head: head(pose, phase),
    shoulder: [22, -65],
    hand: [42, -44],
    arms: { colour: phase.skin, width: 10, fist: phase.armour },
    pauldron: pauldron(phase),
    weapon: runeblade(phase),
    grip: 14,
  });
}

const CHEST = 'M-22-70Q0-78 23-70Q24-52 15-38H-14Q-23-52-22-70Z';
const MUSCLES = 'M-17-56Q-8-50 2-55Q11-50 20-56M2-50V-40M-7-46H11';

function wings(pose: Pose, skin: string, bone: string, scale: number): string {
  return mirrored(at(12, -68, batWing(skin, bone, scale), pose.flap * 5 - 20));
}

const MONARCH: Phase = {
  skin: '#d9455c',
  armour: '#575083',
  trim: PALETTE.gold,
  eyes: '#ffe83d',
  blade: '#a79fd1',
  horn: PALETTE.bone,
  hornSize: 1,
  crown: CROWN,
  chest: cel(
    CHEST,
    '#575083',
    3.4,
    line('M-20-60L2-46L22-60', PALETTE.gold, 2) + line('M-15-47L2-41L17-47'),
  ),
  back: (pose) => {
    const sway = pose.flap * 2;
    const cloak = `M-20-72Q-42-46 ${-48 + sway} -4L-37-10L-29-2L-18-9L18-9L26-3L${36 + sway} -7Q34-46 20-72Z`;
    return cel(cloak, '#b81f38', 4, line('M-28-48Q-35-28-36-12M26-40L27-8', '#6e1230', 1.4));
  },
};

const WINGED: Phase = {
  ...MONARCH,
  eyes: '#7dfaff',
  blade: '#35508f',
  armour: '#4d3a78',
  hornSize: 1.15,
  chest: cel(
    CHEST,
    MONARCH.skin,
    3.4,
    line(MUSCLES, shade(MONARCH.skin, 0.55), 1.2) +
      line('M-14-50l4 4l-2 4M17-50l-4 4l2 4', '#7dfaff', 1.2),
  ),
  back: (pose) =>
    wings(pose, '#9a3fd6', '#3a2260', 2.7) +
    rod('M-8-30Q-34-6-42-24', MONARCH.skin, 3.4) +
    inked('M-48-22L-46-35L-36-27Z', PALETTE.gold),
};

const INFERNO: Phase = {
  skin: '#5c2f47',
  armour: '#46304a',
  trim: '#ff8a1f',
  eyes: '#fff6b0',
  blade: '#b81f38',
  horn: LAVA,
  hornSize: 1.3,
  crown:
    at(-6, -8, flame(), -22, 1.1) + at(6, -8, flame(), 22, -1.1) + at(0, -7, flame(), 0, 1.3, 2),
  chest: cel(
    CHEST,
    '#5c2f47',
    3.4,
    line(MUSCLES, '#ff6a1f', 2.6) + line(`${MUSCLES}M-10-53l-4 7l3 5M14-53l3 6l-4 5`, LAVA, 1),
  ),
  back: (pose) =>
    mirrored(
      at(42, -100, flame(), 20 + pose.flap * 8, 1.5) +
        at(58, -97, flame(), 40 - pose.flap * 8, 1.2) +
        at(12, -52, batWing('#e03a24', '#46304a', 2.2), 26 + pose.flap * 4),
    ) + wings(pose, '#ff9a1f', '#46304a', 3),
};

const BUILD = { footRadius: 32, death: 'topple' } as const;

export const demonKing: Creature = {
  ...BUILD,
  height: 112,
  room: [
    [57, 120, 65, 5],
    [59, 133, 119, 5],
    [76, 122, 74, 21],
  ],
  aura: fade(0.5, glow(0, -56, 56, 'portal', 60)),
  strike: slash(110, -22, 3.2, '#f3c9ff'),
  draw: (pose) => king(pose, MONARCH),
};

export const demonKing2: Creature = {
  ...BUILD,
  height: 116,
  room: [
    [71, 125, 71, 5],
    [79, 133, 119, 5],
    [81, 126, 76, 33],
  ],
  aura: fade(0.75, glow(0, -60, 70, 'portal', 64)),
  strike: slash(110, -22, 3.2, '#c9fbff'),
  draw: (pose) => king(pose, WINGED),
};

export const demonKing3: Creature = {
  ...BUILD,
  height: 122,
  room: [
    [77, 131, 77, 7],
    [88, 133, 119, 7],
    [97, 133, 78, 38],
  ],
  aura: glow(0, -62, 76, 'fire', 68),
  strike: slash(110, -22, 3.2, LAVA),
  draw: (pose) => king(pose, INFERNO),
};

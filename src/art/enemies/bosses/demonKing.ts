import { at, fade, flat, glow, inked, line, mirrored } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { star } from '../../kit/paths';
import { flame, skull } from '../../props/trinkets';
import { slash } from '../parts';
import { creases, eyes, fang, fist, maw, solid, strap, stud, taper, wing } from './bossParts';
import { gape, giant, type BossDrawing, type BossPose } from './bossRig';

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
  back: (pose: BossPose) => string;
}

const LAVA = '#ffd23d';
const CLOTH = '#b81f38';
const MANE = '#f1ecff';
const CHEST = 'M-66-210Q0-234 69-210Q74-156 45-114H-42Q-71-156-66-210Z';
const MUSCLES =
  'M-52-168Q-24-150 6-165Q33-150 60-168M6-150V-120M-20-140q26 6 52 0M-16-126q22 5 44 0';

function head(pose: BossPose, phase: Phase): string {
  const ridges = creases('M-14-22l-12 26M-30-26l-18 18M-36-40l-22 4M-36-56l-18-4', phase.horn, 1.8);
  const horn = solid(
    'M-3 12Q-60 3-54-45Q-48-75-21-90Q-39-60-33-39Q-27-18 6-15Z',
    phase.horn,
    6,
    ridges,
  );
  const ear = solid('M-30-6L-60-15Q-51 12-30 15Z', phase.skin, 3);
  const chin = 48 + gape(pose) * 10;
  return (
    solid(
      'M0-42L-39-30L-53 12L-43 9L-53 48L-28 36L-18 54H18L28 36L53 48L43 9L53 12L39-30Z',
      MANE,
      5,
    ) +
    mirrored(at(-24, -21, horn, 0, phase.hornSize) + ear) +
    solid(taper([4, chin - 6, 20], [8, chin + 10, 14], [2, chin + 24, 1]), MANE, 3) +
    solid(
      `M-33-12Q-33-39 2-39T36-12L35 21L18 ${chin - 4}L4 ${chin}L-10 ${chin - 4}L-31 21Z`,
      phase.skin,
      6,
      creases('M-27 8l8 8M32 8l-6 8', phase.skin),
    ) +
    eyes(pose, 4, -5, { colour: phase.eyes, brow: '#33203f', size: 0.98 }) +
    line('M0 10l4 3l4-3', INK, 2) +
    at(4, 18, maw(pose, 21, 26, 6) + mirrored(fang(14, 1, 184, 0.55, '#fff'))) +
    at(2, -pose.recoil * 16, phase.crown, -pose.recoil * 8)
  );
}

function pauldron({ armour, trim, horn }: Phase): string {
  return (
    fang(-34, -8, -65, 1.4, horn) +
    fang(-14, -24, -30, 1.6, horn) +
    solid('M-45 34L-42 6L12 0L9 24Z', armour, 4, line('M-46 33L10 23', trim, 6)) +
    solid(
      'M-51 15Q-48-33 0-33Q30-27 27 6Q-15 0-51 15Z',
      armour,
      8,
      strap('M-52 13Q-15-2 30 4', trim, 8) + stud(-14, -14, trim, 4),
    )
  );
}

function body(phase: Phase): string {
  const { armour, trim } = phase;
  const tasset = solid(
    'M-15-114H-45L-66-63L-27-54Z',
    armour,
    5,
    strap('M-66-65L-27-56', trim, 7) + creases('M-54-92L-22-86', armour),
  );
  return (
    solid('M-24-108H33L27-30L6-12L-18-30Z', CLOTH, 5, line('M-18-33L6-15L27-33', trim, 7)) +
    at(3, 0, mirrored(tasset)) +
    at(63, -198, pauldron(phase), 0, -0.85) +
    phase.chest +
    solid('M-48-123Q0-111 51-123V-102Q0-90-48-102Z', trim, 4) +
    at(6, -105, skull(), 0, 2.8) +
    solid(star(6, -157, 18, 11, 4), phase.eyes, 2) +
    flat(star(6, -157, 10, 3, 4), '#fff')
  );
}

function runeblade({ blade, trim, eyes: runes }: Phase): string {
  const edge =
    'M-12-30L-24-51L-15-63L-24-84L-15-96L-22-141L0-186L22-141L15-96L24-84L15-63L24-51L12-30Z';
  const script = 'M0-42V-66l-6-9l12-12l-12-12l6-9V-150';
  return (
    strap('M0 30V-24', '#4a2438', 9) +
    fang(0, 27, 180, 0.9, trim) +
    solid(edge, blade, 5, line(script, runes, 9, 'opacity=".3"') + line(script, runes, 3.6)) +
    solid('M-42-54L-24-36H24L42-54L33-21L0-15L-33-21Z', trim, 4) +
    stud(0, -27, runes, 6)
  );
}

function king(pose: BossPose, phase: Phase): string {
  const { skin, armour, trim } = phase;
  const greave = (colour: string): string =>
    solid('M-21-12H24L18 57L48 74L45 84H-21L-15 42Z', colour, 7, strap('M-20 57H21', trim, 5)) +
    solid('M-15 21L6 4L27 21L6 42Z', trim, 3);
  return giant(pose, {
    hip: [30, -84],
    legs: { colour: armour, draw: greave },
    back: phase.back(pose),
    body: body(phase),
    neck: [6, -240],
    head: head(pose, phase),
    shoulder: [66, -195],
    weaponArm:
      solid(taper([0, 0, 38], [14, 62, 38], [54, 62, 26]), shade(skin, 0.1), 6) +
      solid('M28 38L50 46V78L24 78Z', armour, 3, line('M28 38L24 78', trim, 8)),
    wrist: [64, 60],
    weapon: runeblade(phase) + fist(0, 3, armour, 0.78),
    grip: 14,
    offArm:
      solid(taper([0, 0, 40], [-40, 34, 42], [-28, 80, 26]), skin, 6) +
      solid('M-50 54H-10L-14 82H-44Z', armour, 4, line('M-50 55H-10', trim, 8)) +
      fist(-28, 96, armour, 0.76, 80) +
      pauldron(phase),
  });
}

function wings(pose: BossPose, skin: string, bone: string, size: number): string {
  return mirrored(at(36, -204, wing(skin, bone), pose.flap * 5 - 20, size));
}

const MONARCH: Phase = {
  skin: '#d9455c',
  armour: '#575083',
  trim: PALETTE.gold,
  eyes: '#ffe83d',
  blade: '#a79fd1',
  horn: PALETTE.bone,
  hornSize: 1,
  crown:
    solid('M-30-26L-36-60L-18-46L0-81L18-46L36-60L30-26L0-21Z', PALETTE.gold, 4) +
    solid(star(0, -41, 12, 7, 4), PALETTE.red, 2),
  chest: solid(
    CHEST,
    '#575083',
    10,
    strap('M-62-182L6-138L68-182', PALETTE.gold, 5) + creases('M-45-141L6-123L51-141', '#575083'),
  ),
  back: ({ flap }) =>
    solid(
      `M-60-216Q-126-138 ${flap * 6 - 144} -12L-111-30L-87-6L-54-27H54L78-9L${108 + flap * 6} -21Q102-138 60-216Z`,
      CLOTH,
      11,
      creases('M-90-130Q-105-84-108-40M78-110L81-24M-76-80L-84-20', CLOTH, 3),
    ),
};

const WINGED: Phase = {
  ...MONARCH,
  eyes: '#7dfaff',
  blade: '#35508f',
  armour: '#4d3a78',
  hornSize: 1.15,
  chest: solid(
    CHEST,
    MONARCH.skin,
    10,
    creases(MUSCLES, MONARCH.skin, 2.8) +
      line('M-42-150l12 12l-6 12M51-150l-12 12l6 12', '#7dfaff', 3),
  ),
  back: (pose) =>
    wings(pose, '#9a3fd6', '#3a2260', 1) +
    solid(taper([-24, -90, 16], [-102, -14, 13], [-126, -72, 7]), MONARCH.skin, 3) +
    inked('M-144-66L-138-105L-108-81Z', PALETTE.gold, 2.2),
};

const INFERNO: Phase = {
  skin: '#7a3550',
  armour: '#46304a',
  trim: '#ff8a1f',
  eyes: '#fff6b0',
  blade: CLOTH,
  horn: LAVA,
  hornSize: 1.3,
  crown:
    at(-18, -26, flame(), -22, 3.2) +
    at(18, -26, flame(), 22, -3.2) +
    at(0, -24, flame(), 0, 3.8, 5.6),
  chest: solid(
    CHEST,
    '#7a3550',
    10,
    line(MUSCLES, '#ff6a1f', 7) +
      line(`${MUSCLES}M-30-159l-12 21l9 15M42-159l9 18l-12 15`, LAVA, 2.6),
  ),
  back: (pose) =>
    mirrored(
      at(126, -304, flame(), 20 + pose.flap * 8, 4.2) +
        at(172, -296, flame(), 40 - pose.flap * 8, 3.4) +
        at(36, -156, wing('#e03a24', '#46304a'), 26 + pose.flap * 4, 0.8),
    ) + wings(pose, '#ff9a1f', '#46304a', 1.1),
};

/** What he leaves behind, each about its own foot: the sword of his last form is point down. */
export function kingsRegalia(): { crown: string; sword: string } {
  return { crown: at(0, 24, MONARCH.crown), sword: at(0, -160, runeblade(INFERNO), 180) };
}

export const demonKing: BossDrawing = {
  stature: 340,
  reach: [180, 408, 342, 20],
  field: {
    height: 164,
    footRadius: 38,
    death: 'topple',
    room: [
      [78, 174, 96, 8],
      [80, 201, 168, 8],
      [110, 177, 108, 35],
    ],
  },
  aura: fade(0.5, glow(0, -168, 160, 'portal', 170)),
  strike: slash(326, -66, 9, '#f3c9ff'),
  draw: (pose) => king(pose, MONARCH),
};

export const demonKing2: BossDrawing = {
  stature: 348,
  reach: [230, 408, 342, 16],
  field: {
    height: 167,
    footRadius: 38,
    death: 'topple',
    room: [
      [101, 180, 101, 8],
      [112, 200, 168, 8],
      [118, 183, 109, 52],
    ],
  },
  aura: fade(0.7, glow(0, -180, 200, 'portal', 180)),
  strike: slash(326, -66, 9, '#c9fbff'),
  draw: (pose) => king(pose, WINGED),
};

export const demonKing3: BossDrawing = {
  stature: 360,
  reach: [256, 408, 342, 16],
  field: {
    height: 174,
    footRadius: 38,
    death: 'topple',
    room: [
      [110, 188, 110, 8],
      [125, 202, 169, 8],
      [141, 191, 113, 59],
    ],
  },
  aura: glow(0, -186, 220, 'fire', 190),
  strike: slash(326, -66, 9, LAVA),
  draw: (pose) => king(pose, INFERNO),
};

import { at, fade, flat, glow, inked, line, mirrored, repeat } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { box, ellipse, puff } from '../../kit/paths';
import { seeded } from '../../kit/scatter';
import { flame } from '../../props/trinkets';
import { impact } from '../parts';
import { creases, fist, solid, strap, stud, taper } from './bossParts';
import { gape, giant, isHurt, type BossDrawing, type BossPose } from './bossRig';

const IRON = '#7f8ea6';
const DARK_IRON = '#4f566e';
const BRASS = '#e0a23a';
const COPPER = '#cf6a3c';
const HEAT = '#ff8a1f';
const WHITE_HEAT = '#ffe95c';
const COLD = '#3a2430';

function cog(radius: number, turn: number): string {
  const tooth = inked(
    box(-radius * 0.17, -radius * 1.24, radius * 0.34, radius * 0.4, 2),
    BRASS,
    2.2,
  );
  const wheel =
    solid(ellipse(0, 0, radius), BRASS, 5) +
    solid(ellipse(0, 0, radius * 0.55), DARK_IRON, 3) +
    stud(0, 0, PALETTE.steel, radius * 0.2);
  return repeat(9, (index) => at(0, 0, tooth, index * 40 + turn)) + wheel;
}

function chimney(height: number, { flap, fall }: BossPose): string {
  const smoke = solid(puff(-10 + flap * 4, -height - 40, 20, 14, seeded(height), 7), '#b9aebf', 4);
  return (
    (fall ? '' : smoke + at(0, -height, flame(), flap * 10, 2.4, 2.4 + flap * 0.4)) +
    solid(box(-14, -height, 28, height, 2), COPPER, 5, strap(`M-16 ${34 - height}h32`, BRASS, 5)) +
    solid(box(-20, -height - 4, 40, 16, 3), DARK_IRON, 3)
  );
}

function head(pose: BossPose): string {
  const heat = pose.fall ? COLD : WHITE_HEAT;
  const slit = isHurt(pose)
    ? line('M26-15L9-8L26-2', heat, 4)
    : flat('M5-7L29-17Q30 0 17 0Z', heat);
  const jaw = solid(
    'M-42 4L-30 12L-24 2L-14 12L-6 2L4 12L12 2L22 12L30 2L44 4L38 34Q0 44-36 34Z',
    DARK_IRON,
    5,
    stud(-28, 24, BRASS) + stud(30, 24, BRASS),
  );
  return (
    mirrored(solid('M26-40H62Q58-24 34-20Z', DARK_IRON, 3)) +
    solid('M-38 20V-22Q-36-50 0-50T38-22V20Z', IRON, 7, strap('M2-54V-22', BRASS, 8)) +
    inked('M-32-24L2-12L35-24V0Q18 8 2 0Q-16 8-32 0Z', COLD, 2) +
    at(2, 0, mirrored(slit)) +
    inked(box(-32, 8, 66, 26, 4), pose.fall ? COLD : HEAT, 2) +
    at(0, 6 + gape(pose) * 12, jaw)
  );
}

function furnace(pose: BossPose): string {
  const fire =
    flat(box(-50, -50, 100, 100), '#d9431f') +
    at(-22, 36, flame(), -8, 3.6, 4 + pose.flap) +
    at(22, 36, flame(), 8, -3.6, 4 - pose.flap) +
    flat(ellipse(0, 34, 22, 26), WHITE_HEAT);
  const bars = repeat(4, (bar) => strap(`M${bar * 18 - 27}-44V40`, DARK_IRON, 5));
  return (
    solid('M-52 40V-8Q-50-50 0-50T52-8V40Z', BRASS, 4) +
    solid('M-42 31V-6Q-40-40 0-40T42-6V31Z', COLD, 0.1, (pose.fall > 0.6 ? '' : fire) + bars)
  );
}

const BOILER =
  solid('M-52-92H54L46-54H-44Z', DARK_IRON, 5) +
  solid(
    'M-84-228Q0-262 86-228Q104-150 66-88Q0-70-64-88Q-102-150-84-228Z',
    IRON,
    13,
    strap('M-96-206Q0-232 98-206M-76-100Q0-80 78-100', COPPER, 11) +
      repeat(7, (bolt) => stud(bolt * 26 - 78, -219 + (bolt - 3) ** 2 * 1.1, BRASS)) +
      creases('M-58-200Q-66-150-48-104M74-180l-8 12l8 8l-6 12', IRON),
  ) +
  solid('M-26-80H30L24-40L2-30L-20-40Z', COPPER, 4, stud(2, -58, BRASS, 5));

const HAMMER =
  strap('M0 40V-90', DARK_IRON, 12) +
  solid(
    'M-58-146H44V-90H-34Q-34-108-46-116Q-66-120-84-146Z',
    DARK_IRON,
    8,
    flat('M24-150H50V-86H24Z', '#d9431f') + line('M-66-140H16', '#9aa6bd', 3),
  ) +
  solid(box(36, -153, 24, 70, 5), HEAT, 4, flat(box(47, -146, 10, 56, 4), WHITE_HEAT)) +
  solid(box(-13, -152, 26, 68, 3), BRASS, 3, stud(0, -136) + stud(0, -100)) +
  fist(0, 0, IRON, 1.05);

const TONGS =
  mirrored(solid(taper([12, 0, 22], [44, 26, 20], [8, 62, 4]), DARK_IRON, 4)) +
  solid(ellipse(0, 0, 17), BRASS, 3, stud(0, 0, DARK_IRON, 5));

function piston(colour: string): string {
  return (
    strap('M0 0V34', PALETTE.steel, 20) +
    solid('M-26 20H26L30 52H-30Z', colour, 6) +
    solid('M-34 48H24Q48 50 48 71H-34Z', DARK_IRON, 5, stud(-20, 61, BRASS) + stud(28, 61, BRASS)) +
    solid(ellipse(4, 22, 15, 13), BRASS, 3)
  );
}

export const forgeColossus: BossDrawing = {
  stature: 316,
  reach: [238, 428, 336, 30],
  field: {
    height: 146,
    footRadius: 39,
    death: 'topple',
    room: [
      [83, 170, 126, 8],
      [88, 207, 158, 14],
      [102, 164, 119, 36],
    ],
  },
  aura: fade(0.45, glow(0, -140, 150, 'fire', 140)),
  strike: impact(288, -14, 44),
  draw: (pose) =>
    giant(pose, {
      hip: [42, -72],
      legs: { colour: IRON, draw: piston },
      back: at(-72, -220, chimney(84, pose), -14) + at(62, -220, chimney(66, pose), 12),
      body: BOILER + at(10, -146, furnace(pose)),
      neck: [8, -256],
      head: head(pose),
      shoulder: [88, -204],
      weaponArm:
        strap('M0 0L22 58', PALETTE.steel, 20) +
        solid(taper([22, 60, 34], [62, 54, 48]), shade(IRON, 0.12), 6) +
        solid(ellipse(4, 0, 30), COPPER, 6),
      wrist: [76, 52],
      weapon: HAMMER,
      grip: 14,
      offArm:
        strap('M0 0L-28 56', PALETTE.steel, 20) +
        solid(
          'M-50 52Q-28 38-6 52L0 104H-58Z',
          IRON,
          7,
          strap('M-60 92H2', COPPER, 8) + stud(-28, 68, '#fff', 10) + line('M-28 68l5-6', INK, 2),
        ) +
        at(-29, 110, TONGS) +
        cog(33, pose.flap * 14),
    }),
};

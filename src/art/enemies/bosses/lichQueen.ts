import { at, fade, flat, glow, inked, line, mirrored, repeat } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { box, ellipse, star } from '../../kit/paths';
import { flame, skull } from '../../props/trinkets';
import { spellFlash } from '../parts';
import { creases, fist, icicle, solid, strap, stud, taper } from './bossParts';
import { gape, giant, isHurt, type BossDrawing, type BossPose } from './bossRig';

const GOWN = '#3f3ca8';
const CLOAK = '#62309e';
const FROST = '#9fe4fb';
const SOUL = '#5af0ff';
const HAIR = '#eef4ff';
const NIGHT = '#1a1440';
const JEWEL = '#e8467c';
const { gold: GOLD, bone: BONE } = PALETTE;

const CROWN =
  mirrored(icicle(29, -28, 32, 0.75) + icicle(16, -32, 14, 1.05)) +
  icicle(0, -32, 0, 1.4) +
  solid('M-36-36Q0-46 36-36L35-21L12-24L0-13L-12-24L-35-21Z', GOLD, 3) +
  solid(star(0, -29, 11, 7, 4), JEWEL, 2) +
  mirrored(stud(24, -30, SOUL));

function socket(pose: BossPose, winces: boolean): string {
  const isDim = pose.fall > 0 || (winces && isHurt(pose));
  const lit = isDim
    ? line('M-21-3L-10 3L-20 7', SOUL, 2.4)
    : flat('M-23-6L-7 1Q-10 9-17 7T-23-6Z', SOUL) + flat(ellipse(-14, 2, 2.6), '#fff');
  return flat('M-33-16L-4-2Q-5 13-17 12Q-28 11-27-6Z', NIGHT) + lit;
}

function head(pose: BossPose): string {
  const sway = pose.flap * 5;
  const drop = gape(pose) * 11;
  const teeth = (y: number): string =>
    repeat(5, (tooth) => inked(box(tooth * 6 - 12, y, 6, 7, 2), '#fff', 1.2));
  return (
    solid(
      `M-30-30Q-62-6-56 34Q-60 66 ${-88 + sway} 84Q-54 90-38 62L-30 82L-14 40H26L46 74Q58 8 32-30Z`,
      HAIR,
      6,
      creases('M-42 4Q-38 48-60 72M42 10q4 20 2 40', HAIR, 1.8),
    ) +
    inked(box(-14, 20, 34, 14 + drop), NIGHT, 2) +
    at(0, drop, solid('M-17 26L-12 34H18L23 26L19 42Q3 52-13 42Z', BONE, 3) + teeth(30)) +
    solid(
      'M-32 0Q-36-36 1-36T35 0Q36 16 22 19L19 26H-13L-17 19Q-32 16-32 0Z',
      BONE,
      5,
      creases('M-25 14l7 1M24 14l6-1', BONE, 1.6),
    ) +
    teeth(23) +
    at(3, 0, socket(pose, false) + at(0, 0, socket(pose, true), 0, -0.92, 1)) +
    flat('M3 9L8 18L3 16L-2 18Z', INK) +
    at(1, -pose.recoil * 16, CROWN, -pose.recoil * 9)
  );
}

const SNOWFLAKE = repeat(6, (arm) =>
  at(0, 0, line('M0 0V-17M-5-14L0-9L5-14', '#fff', 2.4), arm * 60),
);

function gown({ flap }: BossPose): string {
  const sway = flap * 5;
  const skirt = `M-20-140H24Q60-92 ${72 + sway} -22L48-34L36-10L16-28L-2-6L-24-28L-46-10L-60-28L${-96 + sway} -14Q-58-86-20-140Z`;
  const panel =
    solid('M5-142L44-20L12-4L-24-20Z', FROST, 4) +
    line('M5-142L44-20M5-142L-24-20', GOLD, 3) +
    at(9, -56, SNOWFLAKE) +
    creases('M-26-110Q-46-66-54-38M38-98Q52-66 54-42', GOWN);
  const ribs =
    inked('M-16-196H22Q22-160 3-150Q-16-160-16-196Z', NIGHT, 2) +
    flat(ellipse(3, -172, 9), SOUL) +
    strap('M3-194V-160M-13-184q16 8 32 0M-11-173q14 8 28 0M-6-163q9 5 18 0', BONE, 2.6);
  return (
    solid(skirt, GOWN, 9, panel) +
    solid('M-40-194Q0-206 42-194L24-134H-20Z', GOWN, 6, ribs) +
    solid('M-26-144L3-138L29-144L32-131L3-116L-29-131Z', GOLD, 3) +
    at(3, -131, skull(), 0, 1.7) +
    icicle(36, -188, 55, 0.8)
  );
}

const COLLAR = mirrored(
  solid(
    'M0-176L-42-188L-90-242L-66-240L-78-284L-52-264L-42-296L0-242Z',
    '#8a46d6',
    6,
    creases('M-24-194L-66-240M-18-206L-52-264', '#8a46d6'),
  ) +
    stud(-90, -242, SOUL, 4) +
    stud(-78, -284, SOUL, 4),
);

const SCEPTRE =
  strap('M0 104V-84', '#cdd8f0', 6) +
  icicle(0, 98, 180, 0.6) +
  solid('M-24-146Q-48-90 0-78Q48-90 24-146Q30-100 0-96Q-30-100-24-146Z', GOLD, 3) +
  solid('M0-170L17-130L0-102L-17-130Z', SOUL, 5, flat('M0-170L-17-130L0-126Z', '#fff', 0.8)) +
  stud(0, -84, JEWEL, 5) +
  fist(0, 0, BONE, 0.48);

export const lichQueen: BossDrawing = {
  stature: 326,
  reach: [144, 364, 274, 8],
  field: {
    height: 144,
    footRadius: 30,
    death: 'topple',
    room: [
      [62, 151, 71, 2],
      [67, 165, 125, 2],
      [92, 150, 89, 27],
    ],
  },
  aura: fade(0.5, glow(0, -160, 130, 'magic', 160)),
  strike: spellFlash(208, -226, 64, 'magic'),
  draw: (pose) =>
    giant(pose, {
      hip: [0, -120],
      back:
        solid(
          `M-36-194Q-104-146 ${-126 + pose.flap * 6} -42L-100-56L-86-28L60-46L90-46Q78-146 36-194Z`,
          CLOAK,
          8,
        ) + COLLAR,
      body: gown(pose),
      neck: [3, -232],
      head: head(pose),
      shoulder: [36, -182],
      weaponArm:
        strap('M44 38L64 36', BONE, 7) +
        solid(
          'M-8-10Q16-8 26 22L52 26L46 82Q6 56-10 14Z',
          shade(GOWN, 0.1),
          5,
          line('M52 26L46 82', FROST, 12),
        ),
      wrist: [68, 36],
      weapon: SCEPTRE,
      grip: 5,
      sweep: 0.5,
      offArm:
        (pose.fall ? '' : at(-70, 22, flame('#35c8f0', '#eaffff'), pose.flap * 8, 3.2, 3.8)) +
        solid(taper([-44, 42, 8], [-70, 44, 14], [-86, 26, 3]), BONE, 2) +
        solid(
          'M8-10Q-16-8-24 24L-50 30L-42 84Q-4 56 10 14Z',
          GOWN,
          5,
          line('M-50 30L-42 84', FROST, 12),
        ) +
        icicle(-6, -2, -58, 0.9),
    }),
};

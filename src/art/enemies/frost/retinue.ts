import { leg } from '../../heroes/doll';
import { at, cel, flat, glow, inked, line, mirrored, rod } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { box, ellipse } from '../../kit/paths';
import { biped } from '../biped';
import { eyeLights, glare, grin, impact, shard, SKULL, spellFlash } from '../parts';
import type { Creature, Pose } from '../rig';

const LIVERY = '#c92f4c';

function warBanner({ flap }: Pose): string {
  const ripple = flap * 2;
  const cloth =
    `M0-46Q-10 ${-49 + ripple}-18-46T-31 ${-46 - ripple}L-25-38L-31 ${-30 - ripple}` +
    `Q-24-27-17-30T0-30Z`;
  return (
    cel(cloth, LIVERY, 1.8, line('M-3-50V-26', PALETTE.gold, 2)) +
    at(-14, -38, SKULL, 0, 0.75) +
    rod('M0 11V-47', PALETTE.woodDark, 1.8) +
    shard(0, -46, 0, 0.8)
  );
}

function heraldHead(pose: Pose): string {
  return (
    at(0, 0, SKULL, 0, 1.3) +
    eyeLights(pose, 0, 0, 1, PALETTE.magic) +
    mirrored(cel('M-7-5L-15-12L-13-5L-8-2Z', '#fff', 0.8)) +
    cel('M-9-3Q-9-12 0-12T9-3L0-5Z', PALETTE.gold, 1.3)
  );
}

export const boneHerald: Creature = {
  height: 64,
  footRadius: 11,
  room: [
    [19, 73, 27, 4],
    [34, 76, 50, 4],
    [25, 72, 75, 8],
  ],
  death: 'topple',
  strike: impact(29, -14, 7),
  draw: (pose) =>
    biped(pose, {
      legs: { hip: [3, -8], colour: PALETTE.iron, draw: leg },
      back: cel(`M-5-20Q-13-14 ${-16 + pose.flap} -3L-10-5L-7-2L2-8Z`, '#4a3a86', 1.4),
      body:
        cel('M-6-21H6L8-6L1-3L-8-6Z', LIVERY, 1.6, line('M1-21V-3', PALETTE.gold, 2.4)) +
        inked(box(-7, -11, 14, 2.6), PALETTE.woodDark, 0.7),
      neck: [0, -27],
      head: heraldHead(pose),
      shoulder: [5, -18],
      hand: [16, -14],
      arms: { colour: PALETTE.bone, width: 2.2 },
      weapon: warBanner(pose),
      grip: 3,
      sweep: 0.25,
    }),
};

const SHAWL = '#1f8f8a';
const HAG_SKIN = '#a9c4ee';
const HAT = '#39408f';

const FROST_LANTERN =
  rod('M0 12V-17Q0-24 6-23Q9-22 9-18', PALETTE.woodDark, 1.6) +
  cel('M4-15L9-19L14-15L13-7H5Z', PALETTE.magic, 1) +
  line('M9-15v7M6-13.3l6 3.6M6-9.7l6-3.6', '#fff', 1) +
  rod('M5-6.5H13', PALETTE.iron, 1);

function hagHead(pose: Pose): string {
  const snow = flat('M-20-26H10V-15L3-13L0-16L-4-13L-8-17L-20-14Z', '#fff');
  return (
    cel('M-6-5Q-13 2-12 11L-8 8L-6 12L-2 6Z', '#f4f6ff', 1) +
    cel('M-7-3Q0-8 8-3Q9 4 7 9Q-7 8-7-3Z', HAG_SKIN, 1.3) +
    glare(pose, 2, -0.4, 0.9) +
    grin(1.5, 5.4, 0.7) +
    cel('M3 0Q12 0 14 7Q9 4 3 3.5Z', HAG_SKIN, 0.8) +
    flat(ellipse(9, 2, 0.9), INK) +
    cel('M-8-5L-6-15L-10-17L-17-13Q-13-24-3-22Q4-17 7-6Z', HAT, 1.5, snow) +
    line('M-7-8.5L6-9', '#e8467c', 2.4) +
    cel('M-17-1Q-8-9 4-8Q12-8 16-5Q2-3-17-1Z', HAT, 1)
  );
}

export const frostHag: Creature = {
  height: 47,
  footRadius: 13,
  room: [
    [19, 51, 42, 5],
    [23, 50, 52, 7],
    [31, 49, 44, 7],
  ],
  death: 'topple',
  staffLight: glow(29, -22, 12, 'magic'),
  strike: spellFlash(36, -14, 12, 'magic'),
  draw: (pose) =>
    biped(pose, {
      legs: { hip: [3.5, -8], colour: PALETTE.woodDark, draw: leg },
      body:
        cel('M-11-16H8L11-4L5-6L1-3L-4-6L-8-3L-14-5Z', shade(HAT, 0.1), 1.8) +
        cel(
          'M8-20Q-2-31-12-25Q-18-19-15-11L-11-13L-8-9L-4-12L0-9L3-13L9-12Z',
          SHAWL,
          2,
          line('M-17-17Q-4-13 9-17', PALETTE.bone, 1.2, 'stroke-dasharray="2 2.5"'),
        ),
      neck: [5, -24],
      head: hagHead(pose),
      shoulder: [5, -15],
      hand: [20, -12],
      arms: { colour: SHAWL, width: 3.2, fist: HAG_SKIN },
      weapon: FROST_LANTERN,
      grip: 4,
      sweep: 0.3,
    }),
};

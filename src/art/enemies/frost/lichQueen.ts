import { at, cel, fade, flat, glow, inked, line, mirrored, rod } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { star } from '../../kit/paths';
import { flame } from '../../props/trinkets';
import { biped } from '../biped';
import { eyeLights, shard, SKULL, spellFlash } from '../parts';
import type { Creature, Pose } from '../rig';

const GOWN = '#3a3796';
const FROST = '#9fe4fb';
const SOUL = '#5af0ff';

function head(pose: Pose): string {
  const hair = cel(
    `M-10-10Q-21-2-19 12Q-20 22 ${-28 + pose.flap * 2} 29Q-17 30-12 21L-9 27L10 20L15 25Q18 2 10-10Z`,
    '#eef4ff',
    2,
    line('M-14 2Q-13 16-19 24', '#a9b6e0', 0.9),
  );
  const sockets =
    mirrored(flat('M-8.5-3.5L-1.6-.5Q-2 4-5.5 3.5T-8.5-3.5Z', '#1a1440')) +
    flat('M0 3L1.6 6H-1.6Z', INK) +
    line('M-4.5 9H4.5M-2.6 7.5v3.4M0 7.8v3.6M2.6 7.5v3.4', INK, 0.7);
  const crown =
    shard(-9, -9, -32, 1) +
    shard(10, -9, 32, 1) +
    shard(-5, -10, -14, 1.4) +
    shard(6, -10, 14, 1.4) +
    shard(0.5, -10, 0, 1.85) +
    cel('M-11.5-11Q0-14 12-11L11.5-6L4-7L.5-3.5L-3-7L-11-6Z', PALETTE.gold, 1) +
    inked(star(0.5, -9, 3.6, 2.2, 4), '#e8467c', 0.7);
  return (
    hair +
    cel(
      'M-10.5 0Q-12-12 .5-12T11.5 0Q11 5 7 6.5L6 12Q1 15-4 12L-5.5 6.5Q-10 5-10.5 0Z',
      PALETTE.bone,
      1.7,
    ) +
    at(1, 0, sockets) +
    eyeLights(pose, 1, 0.6, 1.45, SOUL) +
    crown
  );
}

function gown(pose: Pose): string {
  const sway = pose.flap * 2;
  const skirt = `M-7-42H8Q20-26 ${24 + sway} -3L16-7L12 1L5-5L-1 2L-8-5L-15 1L-20-5L${-32 + sway} -1Q-19-24-7-42Z`;
  const panel =
    inked('M2-42L14-3L4 2L-8-3Z', FROST, 0.8) +
    line('M3-24v14M-2-20.5l10 7M-2-13.5l10-7', '#fff', 1.3) +
    line('M-9-32Q-15-18-18-8M12-28Q17-18 18-9', shade(GOWN, 0.45), 1.1);
  const ribs =
    inked('M-5-60H7Q7-49 1-46Q-5-49-5-60Z', PALETTE.bone, 0.8) +
    line('M-4-55l4 1M6-55l-4 1M-3-51.5l3 1M5-51.5l-3 1', INK, 0.8);
  return (
    cel(skirt, GOWN, 3.4, panel) +
    cel('M-13-60Q0-64 14-60L8-40H-7Z', GOWN, 2, ribs) +
    cel('M-9-43L1-41L10-43L11-39L1-34L-10-39Z', PALETTE.gold, 1) +
    at(1, -39, SKULL, 0, 0.6) +
    shard(12, -58, 55, 1.1)
  );
}

const COLLAR = mirrored(
  cel(
    'M0-54L-14-58L-30-76L-22-75L-26-90L-17-83L-14-94L0-76Z',
    '#8a46d6',
    2,
    line('M-8-60L-22-75M-6-64L-17-83', shade('#8a46d6', 0.45)),
  ),
);

const SCEPTRE =
  rod('M0 36V-28', '#cdd8f0', 2.4) +
  shard(0, 33, 180, 0.8) +
  cel('M-8-48Q-16-30 0-26Q16-30 8-48Q10-33 0-32Q-10-33-8-48Z', PALETTE.gold, 1) +
  cel('M0-56L5.5-43L0-34L-5.5-43Z', SOUL, 1.8, flat('M0-56L-5.5-43L0-42Z', '#fff', 0.8));

export const lichQueen: Creature = {
  height: 110,
  altitude: 7,
  footRadius: 26,
  room: [
    [49, 115, 56, 2],
    [51, 121, 98, 2],
    [65, 113, 68, 18],
  ],
  death: 'topple',
  aura: fade(0.55, glow(0, -48, 48, 'magic', 56)),
  staffLight: glow(37, -84, 18, 'magic'),
  strike: spellFlash(68, -72, 26, 'magic'),
  draw: (pose) =>
    biped(pose, {
      back:
        cel(
          `M-12-60Q-34-44 ${-42 + pose.flap * 2} -10L-33-15L-28-6L20-12L30-12Q26-44 12-60Z`,
          '#62309e',
          3,
        ) + COLLAR,
      body: gown(pose),
      neck: [1, -72],
      head: head(pose),
      shoulder: [12, -56],
      hand: [33, -42],
      arms: { colour: GOWN, width: 5.5, fist: PALETTE.bone },
      pauldron: shard(-2, -1, -60, 1.2),
      weapon: SCEPTRE,
      grip: 5,
      sweep: 0.45,
      offHand: pose.fall ? '' : at(-5, -3, flame('#35c8f0', '#eaffff'), pose.flap * 8 - 15, 1.15),
    }),
};

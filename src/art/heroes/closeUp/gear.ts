import type { WeaponLook } from '../../../content/items/itemLooks';
import { flat, inked, line, mirrored, repeat } from '../../kit/marks';
import { light, PALETTE } from '../../kit/palette';
import { box, ellipse, star } from '../../kit/paths';
import { rivet, solid, thickRod } from './parts';

// Weapons stand upright on their grip.

const { gold: GOLD } = PALETTE;

function bolt(path: string): string {
  return line(path, PALETTE.magic, 7) + line(path, '#fff', 3);
}

const LIGHTNING =
  flat(ellipse(0, -84, 19), PALETTE.magic, 0.45) +
  inked('M7-103L-12-80H-2L-6-64L13-88H2Z', '#fff07a', 1.8);

export const HAMMER_SPARKS = bolt('M-16-112l-9-13l11-5l-8-16M17-112l11-11l-8-8l13-13');

export function warHammer({ colour, trim, ornament }: Omit<WeaponLook, 'shape'>): string {
  return (
    thickRod('M0 34V-66', PALETTE.woodDark, 8) +
    repeat(7, (turn) => line(`M-4 ${26 - turn * 8}l8-4`, '#d9a566', 1.6)) +
    solid(star(0, 39, 9, 7, 4), trim, 2) +
    solid('M-9-60H9L6-46H-6Z', trim, 2) +
    solid('M-8-106L0-122L8-106Z', trim, 2) +
    solid(box(-32, -107, 64, 47, 4), colour, 7, line('M-20-101H4', '#fff', 2.4)) +
    mirrored(
      solid('M-32-111H-43L-49-103V-64L-43-56H-32Z', light(colour, 0.3), 4) +
        solid(box(-33, -113, 10, 59, 3), trim, 2.5) +
        rivet(-28, -104, '#fff3a0') +
        rivet(-28, -63, '#fff3a0'),
    ) +
    (ornament === 'lightning' ? LIGHTNING : '')
  );
}

export const LONGSWORD =
  thickRod('M0 16V-12', PALETTE.woodDark, 7) +
  solid(ellipse(0, 20, 6), GOLD, 2) +
  solid(
    'M-10-16L-12-86L0-108L12-86L10-16Z',
    '#f2f7fb',
    1,
    flat('M0-110L16-86V0H0Z', '#b4c2d8') + line('M-5-78V-50', '#fff', 2.4),
  ) +
  solid(box(-23, -22, 46, 11, 5), GOLD, 3) +
  solid(star(0, -17, 9, 6, 4), PALETTE.blue, 2);

export const RUNE_SWORD =
  thickRod('M0 16V-12', '#8f1c2e', 8) +
  solid(ellipse(0, 21, 7), GOLD, 2) +
  solid(
    'M-11-16L-15-58L-10-62L-15-67L-16-102L0-128L16-102L11-16Z',
    '#f2f7fb',
    1,
    flat('M0-130L18-102V0H0Z', '#b4c2d8') +
      inked(box(-5.5, -100, 11, 80, 5), '#5a2a20', 1.4) +
      line('M-2-92l4 4l-4 4M2-77l-4 3l4 4M0-63v9m-2-6h4M-2-46l4 7m0-7l-4 7', '#ffd23d', 1.8),
  ) +
  solid('M-30-32L-20-22H20L30-32Q30-10 12-11H-12Q-30-10-30-32Z', GOLD, 3) +
  solid(star(0, -18, 11, 7.5, 4), '#5fc86a', 2);

export function kiteShield(field: string, emblem: string): string {
  return (
    solid('M-30-32Q0-42 30-32Q35 18 0 42Q-35 18-30-32Z', GOLD, 4) +
    solid(
      'M-23-26Q0-33 23-26Q26 14 0 33Q-26 14-23-26Z',
      field,
      5,
      flat(star(0, -2, 19, 6.5, 4), emblem),
    )
  );
}

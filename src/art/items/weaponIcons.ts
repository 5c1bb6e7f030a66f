import { bow, sword } from '../heroes/weapons';
import { at, cel, contour, flat, glow, inked, line, rod } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { ellipse } from '../kit/paths';

function ironSword(): string {
  return contour(at(-8.5, 8.5, sword('#e4f0f7', '#8792a3'), 45, 1.3));
}

function huntingBow(): string {
  return contour(at(1, 0, bow(5) + rod('M1-2V2', PALETTE.red, 2.4), -45, 1.15));
}

function oakStaff(): string {
  const leaf = cel('M0 0Q1-6 8-5Q7 1 0 0Z', '#58ab3a', 1, '', { outline: 0.8 });
  const crook = rod('M0 19Q2 8-1 0Q0-4-4-7Q-8-15 0-18Q7-18 6-11', PALETTE.wood, 2.6);
  return contour(
    at(
      0,
      0,
      at(0, 2, leaf) +
        at(0, 7, leaf, 0, -0.8) +
        crook +
        cel(ellipse(0.5, -11, 3.8), '#6be23c', 1.2),
      42,
    ),
  );
}

function flameSword(): string {
  const fire = inked(
    'M-4-5Q-10-11-7-18L-5-15Q-7-23 0-28Q1-24 5-22L6-25Q11-13 4-5Z',
    '#f0481f',
    0.8,
  );
  return glow(3, -3, 15, 'fire') + contour(at(-8.5, 8.5, fire + sword('#ffd23d'), 45, 1.2));
}

function viperFang(): string {
  const blade = cel(
    'M-4 3Q-7-10 4-20Q1-8 4 3Z',
    '#b6f060',
    1.8,
    line('M0 2Q-3-8 2-16', '#3f9a2e', 1.2),
  );
  const hilt =
    rod('M0 5V14', '#5a2b6a', 3) +
    rod('M-7 1Q-8 6-2 4T7 6', PALETTE.violet, 2.2) +
    cel(ellipse(0, 16, 3.2), PALETTE.violet, 1) +
    flat(ellipse(0, 16, 1.2), '#ffe95c');
  return contour(at(0, 0, blade + hilt, 40) + cel('M12-4Q17 4 12 5Q7 4 12-4Z', '#6be23c', 1));
}

function stormHammer(): string {
  const head =
    cel(
      'M-12-14H12L13-12V-2L12 0H-12L-13-2V-12Z',
      '#7f9fd0',
      2,
      line('M-9-15V1M9-15V1', PALETTE.gold, 2.4),
    ) + inked('M2-13L-4-6H-.5L-2-1L4-8H.5Z', '#fff07a', 0.6);
  return (
    glow(4, -4, 14, 'magic') +
    contour(
      at(
        -1,
        1,
        rod('M0 0V16', PALETTE.woodDark, 3) + cel(ellipse(0, 17, 2.6), PALETTE.gold, 1) + head,
        38,
        0.92,
      ),
    ) +
    line('M-15-13l4 1-2 3M11 10l3 1-1 4', PALETTE.magic, 1.6)
  );
}

export const WEAPON_ICONS = {
  iron_sword: ironSword,
  hunting_bow: huntingBow,
  oak_staff: oakStaff,
  flame_sword: flameSword,
  viper_fang: viperFang,
  storm_hammer: stormHammer,
};

import { at, cel, flat, inked, line } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';
import { flame } from '../props/trinkets';
import { belt, cape, type Outfit } from './outfit';
import { staff } from './weapons';

function robe(cloth: string, trim: string, sash: string): string {
  return cel(
    'M-6-21H6Q8-12 10-5Q0-2.5-10-5Q-8-12-6-21Z',
    cloth,
    2.2,
    line('M-10-6Q0-3.5 10-6M2.5-20V-5', trim, 1.8) + belt(sash),
  );
}

const BRIM = 'M-17.5-2.5Q-12-10 0-10T17-6.5Q12-3.5 2-4.8T-17.5-2.5Z';
const HATBAND = 'M-10-9Q0-7.5 10-10';

const magician: Outfit = {
  sleeve: '#6a4fe0',
  boot: PALETTE.woodDark,
  body: robe('#6a4fe0', PALETTE.gold, PALETTE.red),
  hat:
    cel(BRIM, '#5a41cc', 1.2) +
    cel(
      'M-9.5-7.5Q-7-14-6-18Q-10-19-14-16Q-10-26-2-24Q5-20 9-8.5Q0-6.5-9.5-7.5Z',
      '#6a4fe0',
      2.2,
      line(HATBAND, PALETTE.gold, 2.8) + flat(star(0, -16, 3, 1.3, 5), '#fff3a0'),
    ),
  attack: 'cast',
  weapon: () => staff(),
  grip: 12,
  reach: 1.5,
};

const VENOM = '#8dee3a';

const firepoison: Outfit = {
  ...magician,
  sleeve: PALETTE.red,
  body: robe(PALETTE.red, '#ffa62b', VENOM),
  hat:
    cel(BRIM, '#a82a2a', 1.2) +
    cel(
      'M-9.5-7.5Q-13-14-12-20L-7-16Q-8-23-1-26Q-1-20 3-18L6-22Q11-15 9-8.5Q0-6.5-9.5-7.5Z',
      PALETTE.red,
      2,
      flat('M-5-9Q-6-14-2-19Q0-14 4-14L5-9Z', '#ffa62b') + line(HATBAND, VENOM, 2.8),
    ),
  weapon: () => staff(at(0, -16, flame()), PALETTE.woodDark),
  offHand:
    inked(box(-1.3, -4, 2.6, 4, 0.5), PALETTE.bone, 0.8) + cel(ellipse(0, 2, 3.8), VENOM, 1.2),
  reach: 3,
  spell: 'fire',
};

const ICE = '#58b9f2';

const icelightning: Outfit = {
  ...magician,
  sleeve: ICE,
  boot: '#f2fbff',
  body: robe(ICE, '#f2fbff', '#2a55b8'),
  hat:
    cel(
      'M-11-7L-14-18L-7-14L-5-22L-1-16L3-26L6-15L12-20L11-7Z',
      '#a8eeff',
      1.6,
      line('M-5-21L-3-8M3-25V-8', '#fff', 0.9),
    ) +
    cel('M-13.5-8Q0-12 13-9Q15-6 12.5-4Q0-6.5-13-2.5Q-16-5-13.5-8Z', '#f2fbff', 1.2) +
    inked(star(3, -8, 3.4, 2.2, 4), '#2a55b8', 0.7),
  back: cape('#2a55b8'),
  weapon: () => staff(cel('M3-32L-4.5-22H-.5L-2-15L5.5-25H1.5Z', '#ffe23d', 0.8), '#d6f4ff'),
  reach: 3,
};

const LINEN = '#fdf8ea';

const cleric: Outfit = {
  ...magician,
  sleeve: LINEN,
  body: robe(LINEN, PALETTE.gold, PALETTE.blue),
  hat:
    cel('M-11-6L-16 9L-9 8L-6-5Z', LINEN, 1.2) +
    cel(
      'M-11-4Q-14-17 1-25Q14-17 11.5-5Q0-7-11-4Z',
      LINEN,
      2,
      line('M-12-6Q0-9 12-7M2-25V-8', PALETTE.gold, 3) +
        inked(star(2, -15, 4.4, 2, 4), PALETTE.blue, 0.6),
    ),
  weapon: () =>
    staff(
      inked(star(0, -23, 7, 4, 8), PALETTE.gold, 0.8) + inked(ellipse(0, -23, 2.6), '#fff', 0.6),
      LINEN,
    ),
  offHand: at(
    0,
    0,
    cel(box(-4, -5, 8, 10), PALETTE.blue, 1, flat(star(0, 0, 3, 1.2, 4), PALETTE.gold)),
    -12,
  ),
  reach: 3.5,
  spell: 'gold',
};

export const MAGICIANS = { magician, firepoison, icelightning, cleric };

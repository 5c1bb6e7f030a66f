import { at, cel, flat, inked, line, rod } from '../kit/marks';
import { INK, light, PALETTE, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { belt, cape, HOOD, TUNIC, type Outfit } from './outfit';
import { bow, crossbow } from './weapons';

function quiver(leather: string, feathers: string): string {
  return at(
    -9,
    -15,
    inked('M-3-7L-4-13L-1-11L1-14L2-11L4-12L3-7Z', feathers) +
      cel(box(-3, -8, 6, 14, 2), leather, 1.2),
    -38,
  );
}

function jerkin(cloth: string, strap: string): string {
  return cel(TUNIC, cloth, 2, rod('M-6-20L7-11', strap, 1.6) + belt(PALETTE.woodDark));
}

const archer: Outfit = {
  sleeve: '#f1dfb0',
  boot: PALETTE.woodDark,
  body: jerkin('#1f9160', PALETTE.wood),
  hat:
    cel('M-12.5-4Q-12-12-8-18.5Q5-17 11-7Z', '#1f9160', 2) +
    cel('M-5-8Q-14-12-16-23Q-6-20-5-8Z', PALETTE.red, 1.2) +
    cel('M-14-1.5L-13.5-9.5Q0-10 17-5.5Q2-5.5-14-1.5Z', '#38b56f', 1.2),
  back: quiver(PALETTE.wood, '#fff'),
  attack: 'shoot',
  weapon: bow,
  grip: 10,
  reach: 3,
};

const FOX = '#e8822b';

const hunter: Outfit = {
  ...archer,
  sleeve: FOX,
  body: jerkin('#96582a', PALETTE.bone),
  hat:
    cel('M-11-7Q-23-6-21 11Q-11 7-10-2Z', FOX, 1.4, flat(ellipse(-21, 10, 6), PALETTE.bone)) +
    cel('M3-13L8-21L11-10Z', FOX, 1) +
    cel(
      'M-13-2C-15-12-6-16 1-15Q10-15 12-10L17-7Q16-4 11-4.5Q-3-6-13-2Z',
      FOX,
      1.8,
      flat('M-14-5Q0-9 18-7V0H-14Z', PALETTE.bone),
    ) +
    cel('M-10-11L-8-22L-1-14', FOX, 1, flat('M-7.5-13L-7-18L-4-14Z', PALETTE.woodDark)) +
    flat(ellipse(16.3, -7, 1.5), INK) +
    line('M4-11l3.5 1.2'),
  weapon: (pull) => bow(pull, PALETTE.bone),
};

const NAVY = '#35579e';

const sniper: Outfit = {
  ...archer,
  sleeve: NAVY,
  boot: '#33344d',
  body: jerkin(NAVY, PALETTE.gold),
  hat:
    line('M-5-1L5 1') +
    flat(ellipse(7.4, 1.4, 3), PALETTE.magic, 0.45) +
    line(ellipse(7.4, 1.4, 3.2), PALETTE.gold, 1.2) +
    cel('M-5-11Q-13-23-22-16Q-15-15-9-8Z', '#ffffff', 1) +
    cel('M-9-8L-7-18Q1-20 8-17L10-8Z', NAVY, 1.8, line('M-10-10H11', PALETTE.gold, 2.4)) +
    cel('M-19-4Q-12-10 0-9T19-8Q14-3 2-4.5T-19-4Z', light(NAVY, 0.12), 1),
  back: cape(shade(NAVY)),
  weapon: crossbow,
  grip: 6,
  reach: 0,
};

const MOSS = '#14705c';
const LEAF = inked('M0 0Q-4-4 0-9Q4-4 0 0Z', '#b8e64a', 0.8);

const ranger: Outfit = {
  ...archer,
  sleeve: MOSS,
  body: jerkin('#e9e0b8', MOSS),
  hat:
    cel(
      HOOD,
      MOSS,
      2.2,
      line('M-3 11Q-7-2-1-4.5Q3-5.5 5-2.5L6.5-3.8Q12-3 11.5 6', PALETTE.gold, 3),
    ) +
    at(-5, -9, LEAF, -60) +
    at(-5, -9, LEAF, -10, 1.2) +
    at(-5, -9, LEAF, 40),
  hidesHair: true,
  back: cape(MOSS) + quiver(PALETTE.gold, '#b8e64a'),
  weapon: (pull) =>
    at(
      0,
      -1,
      at(2, -8, LEAF, 50, 0.7) + at(2, 8, LEAF, 130, 0.7) + bow(pull, PALETTE.gold),
      0,
      1.1,
    ),
  reach: 4,
};

export const ARCHERS = { archer, hunter, sniper, ranger };

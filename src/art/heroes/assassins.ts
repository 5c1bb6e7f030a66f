import { at, cel, flat, inked, line } from '../kit/marks';
import { INK, light, PALETTE } from '../kit/palette';
import { ellipse, star } from '../kit/paths';
import { belt, HOOD, knot, TORSO, type Outfit } from './outfit';
import { dagger, scimitar, sword } from './weapons';

function scarf(colour: string): string {
  return cel('M-4-21Q-12-23-22-18L-17-16.5L-20-11Q-11-13-4-17Z', colour, 1.2);
}

function mask(colour: string): string {
  return cel('M-5 3.5Q4 6 11.5 3.5Q11 11 2 12Q-5 11-5 3.5Z', colour, 1.4);
}

function leathers(colour: string, sash: string): string {
  return cel(TORSO, colour, 2, line('M-6-19L7-11M7-19L-6-11', light(colour), 1.2) + belt(sash));
}

const SLATE = '#4d5273';

const assassin: Outfit = {
  sleeve: SLATE,
  boot: '#33344d',
  body: leathers(SLATE, PALETTE.red),
  hat: mask(PALETTE.red) + cel(HOOD, SLATE, 2.2),
  hidesHair: true,
  back: scarf(PALETTE.red),
  attack: 'stab',
  weapon: () => dagger(),
  grip: 48,
  offHand: at(0, 0, dagger(), -125),
};

const VENOM = '#a4f53c';
const COBRA = '#2a8a6a';

const venomist: Outfit = {
  ...assassin,
  sleeve: COBRA,
  body: leathers('#6a3596', VENOM),
  hat:
    cel('M-6-13Q-23-9-17 4Q-14 11-4 13Z', '#6a3596', 1.5) +
    mask('#6a3596') +
    cel(HOOD, COBRA, 2.2, line('M-11-9l3 3l3-3M-11-4l3 3l2-3', VENOM, 1.1)) +
    inked('M-1-11L4-9Q0-6-1-11ZM11-10L7-9Q10-6 11-10Z', '#ffe23d', 0.6) +
    inked('M-2.5-4L-1.5 0L0-4.5ZM10-2.5L11.5 1L12-2Z', '#fff', 0.5),
  back: scarf(VENOM),
  weapon: () => at(0, 0, dagger(VENOM), 0, 1.2),
  offHand: at(0, 0, dagger(VENOM), -125),
};

const NIGHT = '#3b2a6b';
const DUSK = '#c06bff';

const nightblade: Outfit = {
  ...assassin,
  sleeve: NIGHT,
  body: leathers(NIGHT, DUSK),
  hat:
    knot(DUSK) +
    mask(NIGHT) +
    cel('M-3 11Q-13 10-13-2Q-12-14 1-14T13-3Q3-4-4-2.5Z', NIGHT, 2) +
    cel('M-13-8Q0-11 12.5-8.5V-4.5Q0-6.5-13-4Z', DUSK, 0.8) +
    cel('M-2-18Q-6-7 4-6Q13-7 10-18Q9-10 4-10T-2-18Z', PALETTE.steel, 0.9),
  back: scarf(DUSK),
  weapon: () => at(0, 0, sword('#d9b8ff', NIGHT), 0, 0.7, 0.95),
  offHand: inked(star(-1, 1, 7, 2.4, 4), PALETTE.steel) + flat(ellipse(-1, 1, 1.1), INK),
};

const BANDANA = '#f0a422';

const bandit: Outfit = {
  sleeve: PALETTE.bone,
  boot: PALETTE.woodDark,
  body: cel(TORSO, '#8c4a28', 2, flat('M0-21H5V-9H0Z', PALETTE.bone) + belt(PALETTE.red)),
  hat:
    line('M-5-3L11 3') +
    flat(ellipse(7.6, 1.5, 3, 3.1), INK) +
    knot(BANDANA) +
    cel(
      'M-13-2C-15-11-6-14.5 1-14S13-10 12.5-4.5Q0-7-13-2Z',
      BANDANA,
      1.8,
      flat(ellipse(-6, -8, 1.3) + ellipse(1, -11, 1.3) + ellipse(7, -8, 1.3), '#fff'),
    ),
  attack: 'swing',
  weapon: () => scimitar(),
  grip: 36,
  offHand:
    cel('M-2-1L-4-4H3L1-1Q8 7-.5 8Q-9 7-2-1Z', '#d9b06a', 1.2) +
    inked(ellipse(-0.5, 4, 2), PALETTE.gold, 0.6),
};

export const ASSASSINS = { assassin, venomist, shadow: nightblade, bandit };

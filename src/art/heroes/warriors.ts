import { at, cel, inked, line, rod } from '../kit/marks';
import { light, PALETTE } from '../kit/palette';
import { box } from '../kit/paths';
import {
  belt,
  cape,
  helmet,
  HELMET_WING,
  knot,
  plate,
  plume,
  TORSO,
  TUNIC,
  type Outfit,
} from './outfit';
import { greatsword, hammer, shield, spear, sword } from './weapons';

const warrior: Outfit = {
  sleeve: PALETTE.steel,
  boot: '#8494a6',
  body: plate(PALETTE.steel, PALETTE.blue),
  hat: plume(PALETTE.red) + helmet(PALETTE.steel, PALETTE.gold),
  back: cape(PALETTE.red),
  attack: 'swing',
  weapon: () => sword(),
  grip: 28,
  offHand: shield(),
};

const fighter: Outfit = {
  boot: '#7a3a2a',
  body:
    cel(TORSO, PALETTE.red, 2, rod('M-6-20L8-11', PALETTE.woodDark, 2) + belt(PALETTE.iron)) +
    inked('M-11-19L-15-25L-7-22Z', PALETTE.bone) +
    cel('M-12-14Q-13-23-5-22Q-1-21-2-17Z', PALETTE.gold, 1.2),
  hat:
    knot(PALETTE.red) +
    cel('M-13-7Q0-11 12.5-8V-4Q0-6.5-13-3Z', PALETTE.red, 1) +
    cel(box(1, -9.5, 7, 5, 1), PALETTE.gold, 0.8),
  attack: 'swing',
  weapon: () => greatsword(),
  grip: 28,
  reach: 1,
};

const page: Outfit = {
  sleeve: '#f6f3ea',
  boot: '#d9a227',
  body: plate('#f6f3ea', PALETTE.gold),
  hat: at(2, -2, HELMET_WING, 0, -0.85) + helmet(PALETTE.gold, '#f6f3ea') + HELMET_WING,
  back: cape(PALETTE.blue),
  attack: 'swing',
  weapon: () => hammer(),
  grip: 30,
  reach: 1,
  offHand: at(0, 0, shield('#f6f3ea', PALETTE.red), 0, 1.15),
};

const JADE = '#1f9fa8';

const spearman: Outfit = {
  sleeve: JADE,
  boot: PALETTE.iron,
  body: cel(
    TUNIC,
    JADE,
    2,
    line(
      'M-8-17q2 2 4 0q2 2 4 0q2 2 4 0q2 2 4 0M-8-14q2 2 4 0q2 2 4 0q2 2 4 0q2 2 4 0',
      light(JADE),
      0.8,
    ) + belt(PALETTE.red),
  ),
  hat:
    cel('M0-20Q-8-27-15-17Q-10-19-9-15Q-5-20 0-18Z', PALETTE.red, 1) +
    cel('M-12-5L-15 7L-6 7L-5-4Z', JADE, 1.2) +
    cel(
      'M-13-4Q-12-14-2-17L0-23L2-17Q12-14 13-5Z',
      JADE,
      2,
      line('M0-18Q4-12 4-5', PALETTE.gold, 1.6),
    ) +
    cel('M-14-6.5Q0-9 14-7.5V-4Q0-5.5-14-3Z', PALETTE.gold, 0.9),
  attack: 'thrust',
  weapon: () => spear(),
  grip: 14,
  reach: 1.5,
};

export const WARRIORS = { warrior, fighter, page, spearman };

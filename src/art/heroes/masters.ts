// The masters who hold the job trials: heroes of each class, a good deal further on.
import { drawFrames, type Figure, type Room } from '../figure';
import { at, cel, fade, glow, inked, line, mirrored, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { ellipse, star } from '../kit/paths';
import { doll, headHeight } from './doll';
import {
  belt,
  helmet,
  HELMET_WING,
  HOOD,
  knot,
  plate,
  plume,
  TORSO,
  TUNIC,
  type Outfit,
} from './outfit';
import { dollPoses } from './poses';
import { RACES, type Race } from './races';
import { bow, greatsword, scimitar, shield, staff } from './weapons';

const STATURE = 1.25;
const ROOM: Room = [
  [46, 88, 58, 14],
  [46, 88, 70, 14],
  [60, 88, 62, 30],
];
/** From the head's centre to the top of a grand hat. */
const HAT_HEIGHT = 27;
const WHITE = '#f4f4fa';

function mantle(colour: string): string {
  const hem = line('M-25-2L-17-5L-12 0L0-4', PALETTE.gold, 3.4);
  return cel('M-3-22Q-19-21-25-1L-17-4L-12 1L2-4Z', colour, 2, hem);
}

function medals(): string {
  return inked(
    ellipse(-3, -15, 1.7) + ellipse(1, -14, 1.7) + ellipse(5, -15, 1.7),
    PALETTE.gold,
    0.5,
  );
}

const WARRIOR: Outfit = {
  sleeve: PALETTE.gold,
  boot: PALETTE.iron,
  body: plate(PALETTE.gold, '#8f1730') + medals(),
  hat:
    at(0, 0, plume(PALETTE.red), 8, 1.3) +
    helmet(PALETTE.gold, WHITE) +
    HELMET_WING +
    cel('M5 4Q-2 2-7 9Q0 11 5 7Q11 11 17 8Q12 2 5 4Z', WHITE, 1),
  hidesHair: true,
  back: mantle('#8f1730'),
  attack: 'swing',
  weapon: () => greatsword(WHITE, PALETTE.gold),
  grip: 28,
  reach: 4,
  offHand: shield('#8f1730'),
};

const ARCHER: Outfit = {
  sleeve: WHITE,
  boot: PALETTE.woodDark,
  body: cel(TUNIC, WHITE) + belt(PALETTE.pine) + medals(),
  hat:
    mirrored(rod('M-6-12Q-13-17-12-27M-11-18L-18-21M-11-21L-6-25', PALETTE.bone, 1.8)) +
    cel(HOOD, PALETTE.pine, 2) +
    inked(star(3, -9, 3.4, 1.5, 4), PALETTE.gold, 0.6) +
    inked(ellipse(8, 1, 2.8, 2.6), INK),
  hidesHair: true,
  back: mantle(PALETTE.pine),
  attack: 'shoot',
  weapon: (pull) => at(0, 0, bow(pull, PALETTE.gold), 0, 1.3),
  grip: 0,
  reach: 4,
};

const MAGICIAN: Outfit = {
  sleeve: '#26307a',
  boot: '#26307a',
  body: cel(TUNIC, '#26307a') + belt(PALETTE.gold),
  hat:
    cel('M-5 4Q5 2 13 4Q13 18 2 27Q-6 16-5 4Z', WHITE, 1.6) +
    cel(
      'M-10-8Q-7-22-16-29Q2-31 10-8Z',
      '#26307a',
      2,
      inked(star(0, -15, 3.4, 1.5, 5) + star(-5, -23, 2.2, 1, 5), PALETTE.gold, 0.4),
    ) +
    cel('M-20-4Q0-15 20-6Q0-3-20-4Z', PALETTE.gold, 1),
  hidesHair: true,
  back: mantle(PALETTE.violet),
  attack: 'cast',
  weapon: () => at(0, 0, staff(undefined, PALETTE.gold), 0, 1.15),
  grip: 6,
  reach: 6,
  spell: 'magic',
};

const ASSASSIN: Outfit = {
  sleeve: '#2c2838',
  boot: '#2c2838',
  body: cel(TORSO, '#2c2838') + belt(PALETTE.red),
  hat:
    at(0, 12, knot(PALETTE.red), 0, 1.3) +
    cel('M-9 4Q2 6 13 3Q11 12 2 12T-9 4Z', PALETTE.red, 1) +
    cel('M-22-4L0-21L22-4Q0-9-22-4Z', '#2c2838', 1.8, line('M-22-4Q0-9 22-4', PALETTE.gold, 3)),
  back: mantle('#2c2838'),
  attack: 'stab',
  weapon: () => scimitar('#ffd9de'),
  grip: 48,
  offHand: at(0, 0, scimitar('#ffd9de'), 215, 0.8),
};

function master(race: Race, outfit: Outfit): Figure {
  const aura = fade(0.6, glow(0, -34, 42, 'gold'));
  return {
    frames: drawFrames(
      dollPoses(outfit.attack),
      ROOM,
      (pose) => (pose.fall ? '' : aura) + doll(race, outfit, pose, STATURE),
    ),
    height: Math.round((headHeight(race) + HAT_HEIGHT) * STATURE),
    footRadius: Math.round(12 * race.wide * STATURE),
  };
}

function mirrorImage(): Figure {
  const race = RACES.human;
  return {
    frames: drawFrames(
      dollPoses('cast'),
      ROOM,
      (pose) => glow(0, -24, 28, 'magic') + fade(0.6, doll(race, MAGICIAN, pose, 0.8)),
    ),
    height: Math.round((headHeight(race) + HAT_HEIGHT) * 0.8),
    footRadius: 10,
  };
}

/** By the name that a master's `art` gives. */
export const MASTER_FIGURES: Readonly<Record<string, () => Figure>> = {
  warriorMaster: () => master(RACES.human, WARRIOR),
  archerMaster: () => master(RACES.elf, ARCHER),
  magicianMaster: () => master(RACES.human, MAGICIAN),
  assassinMaster: () => master(RACES.demon, ASSASSIN),
  mirrorImage,
};

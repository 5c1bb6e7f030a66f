import { VILLAGER_OUTFITS } from '../errands/folk';
import { drawFrames, type Figure, type Room } from '../figure';
import { doll } from '../heroes/doll';
import {
  belt,
  cape,
  helmet,
  HELMET_WING,
  HOOD,
  plate,
  plume,
  TORSO,
  TUNIC,
  type Outfit,
} from '../heroes/outfit';
import { dollPoses } from '../heroes/poses';
import { DWARF, HUMAN } from '../heroes/races';
import { axe, buckler, hammer, shield, sword } from '../heroes/weapons';
import { artFor, memoise } from '../kit/drawing';
import { at, cel, flat, inked, line, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse } from '../kit/paths';

const SCALE = 0.7;
const ROOM: Room = [
  [23, 40, 29, 3],
  [24, 42, 37, 5],
  [30, 44, 30, 16],
];
const STRAW = '#f2cf5b';
const PELT = '#8a5a36';

function greatHelm(metal: string, trim: string): string {
  const visor =
    line('M4.5-15V11', trim, 2.6) + flat(box(-3, -2.5, 16, 3.2), INK) + line('M0 4v3M9 4v3');
  return cel('M-12 9Q-15-14 0-14T12.5 9Q2 13-12 9Z', metal, 2.2, visor);
}

const OUTFITS = {
  farmer: {
    sleeve: PALETTE.bone,
    boot: PALETTE.woodDark,
    body: cel(
      TORSO,
      PALETTE.bone,
      2,
      inked('M-9-12H-3V-21H-1V-16H4V-21H6V-12H9V0H-9Z', '#4f83c4', 0.7),
    ),
    hat:
      cel('M-19-2Q-12-10 0-10T19-6Q12-3 2-4.8T-19-2Z', STRAW, 1.2) +
      cel(
        'M-9-7Q-9-18 0-18T9-8Q0-6-9-7Z',
        STRAW,
        1.8,
        line('M-10-8.5Q0-7.5 10-9.5', PALETTE.red, 2.6),
      ),
    attack: 'thrust',
    weapon: () =>
      rod('M0 11V-19', PALETTE.wood, 1.8) +
      rod('M-4.5-29V-22Q0-17 4.5-22V-29M0-20V-30', PALETTE.steel, 1.2),
    grip: 16,
    reach: 2,
  },
  militia: {
    sleeve: '#d9c08a',
    boot: PALETTE.woodDark,
    body: cel(TUNIC, PALETTE.blue, 2, belt(PALETTE.woodDark)),
    hat: helmet('#a8682f', PALETTE.woodDark),
    attack: 'swing',
    weapon: () => at(0, 0, sword(PALETTE.steel, PALETTE.iron), 0, 0.85),
    grip: 30,
    offHand: buckler(),
  },
  footman: {
    sleeve: PALETTE.stone,
    boot: PALETTE.iron,
    body: plate(PALETTE.stone, PALETTE.blue),
    hat:
      cel(HOOD, '#8b96a6', 2) +
      cel('M-10-7Q-10-18 0-18T10-8Z', PALETTE.steel, 2) +
      cel('M-17-2L-11-9Q0-11 11-9.5L17-4Q0-6-17-2Z', PALETTE.steel, 1.2),
    hidesHair: true,
    attack: 'swing',
    weapon: () => sword(),
    grip: 30,
    offHand: shield(PALETTE.blue, '#fff', PALETTE.steel),
  },
  knight: {
    sleeve: PALETTE.steel,
    boot: '#8494a6',
    body: plate(PALETTE.steel, PALETTE.blue),
    hat: plume(PALETTE.blue) + greatHelm(PALETTE.steel, '#8494a6'),
    hidesHair: true,
    back: cape(PALETTE.blue),
    attack: 'swing',
    weapon: () => sword(),
    grip: 30,
    offHand: at(0, 0, shield(), 0, 1.2),
  },
  paladin: {
    sleeve: PALETTE.gold,
    boot: '#d9a227',
    body: plate(PALETTE.gold, '#fff'),
    hat: at(2, -2, HELMET_WING, 0, -0.85) + greatHelm('#f6f3ea', PALETTE.gold) + HELMET_WING,
    hidesHair: true,
    back: cape('#f6f3ea'),
    attack: 'swing',
    weapon: () => hammer('#fff3b8'),
    grip: 32,
    reach: 1,
    offHand: at(0, 0, shield('#f6f3ea', PALETTE.gold), 0, 1.3),
  },
  berserker: {
    boot: PELT,
    body: cel(TUNIC, DWARF.skin, 2, flat('M-10-10H10V0H-10Z', PELT) + belt(PALETTE.red)),
    hat:
      cel(ellipse(-8, -14, 4) + ellipse(7, -15, 3.6), PELT, 1) +
      cel(
        HOOD,
        PELT,
        2,
        flat(ellipse(6, -7, 5.5, 3.5), '#e0bb8a') +
          flat(ellipse(7, -8.5, 2, 1.4) + ellipse(0, -10.5, 1.1), INK),
      ),
    hidesHair: true,
    back: cape(PELT),
    attack: 'swing',
    weapon: () => axe(PALETTE.steel),
    grip: 22,
    offHand: at(0, 0, axe(PALETTE.steel), -50, -0.75),
  },
  ...VILLAGER_OUTFITS,
} satisfies Record<string, Outfit>;

export const SOLDIER_FIGURE_IDS = Object.keys(OUTFITS);

export const soldierFigure = memoise((id: string): Figure => {
  const outfit = artFor<Outfit>(OUTFITS, 'soldier', id);
  const build = id === 'berserker' ? { ...DWARF, tall: 1 } : HUMAN;
  return {
    frames: drawFrames(dollPoses(outfit.attack), ROOM, (pose) => doll(build, outfit, pose, SCALE)),
    height: 33,
    footRadius: 9,
  };
});

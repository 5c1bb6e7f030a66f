import { belt, cape, helmet, HOOD, plate, TORSO, TUNIC, type Outfit } from '../heroes/outfit';
import { hammer, shield, sword } from '../heroes/weapons';
import { at, cel, flat, inked, line, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse } from '../kit/paths';

const BEARD = cel('M-5 4Q3 2 11 3.5Q11 13 4 16Q-4 13-5 4Z', '#f1eee6', 1.2);
const CIVILIAN = { boot: PALETTE.woodDark, attack: 'swing', grip: 10 } as const;

/** Those who are rescued, by soldier id. */
export const VILLAGER_OUTFITS = {
  merchant: {
    ...CIVILIAN,
    sleeve: PALETTE.gold,
    body: cel(TUNIC, PALETTE.violet, 2, belt(PALETTE.gold)),
    hat:
      cel('M3-14Q6-26 15-24Q12-16 6-12Z', '#fff', 1) +
      cel(
        'M-14-5Q-17-17 0-17T14-7Q0-9-14-5Z',
        PALETTE.violet,
        1.8,
        line('M-14-6Q0-10 14-8', PALETTE.gold, 3),
      ),
    weapon: () =>
      cel('M-2.5 0L-4-4H4L2.5 0Q9 5 6 11H-6Q-9 5-2.5 0Z', '#d9b06a', 1.4) +
      inked(ellipse(0, 6, 2.6), PALETTE.gold, 0.6),
  },
  herbalist: {
    ...CIVILIAN,
    sleeve: '#fff',
    body: cel(TUNIC, '#f27ba6', 2, flat('M-2-17H6L7-3H-3Z', '#fff')),
    hat: cel(HOOD, '#fff6e6', 2, line('M-12-6Q0-13 13-7', '#f27ba6', 2.4)),
    hidesHair: true,
    weapon: () =>
      cel(ellipse(-2.5, 1, 3.4) + ellipse(3, 0, 3.6), PALETTE.leaf, 1) +
      cel('M-7 2H7L5 10H-5Z', PALETTE.wood, 1.2),
  },
  wheelwright: {
    ...CIVILIAN,
    body: cel(TORSO, '#ff9a2e') + cel('M-4-19H5L7-4H-6Z', PALETTE.woodDark, 1.2),
    hat: cel('M-12-4Q-11-15 0-15T12-7L18-4Q0-7-12-4Z', '#ff9a2e', 1.6),
    weapon: () => at(0, 0, hammer(), 0, 0.8),
    grip: 30,
  },
  veteran: {
    ...CIVILIAN,
    sleeve: '#cfe3f7',
    body: cel(TUNIC, '#cfe3f7', 2, line('M-4-21V-3M1-21V-3M6-21V-3', PALETTE.blue, 1.4)),
    hat:
      BEARD +
      cel('M-12-4Q-13-16 0-16Q-14-22-20-8L-13-10Q12-22 12-6Q0-8-12-4Z', PALETTE.blue, 1.4) +
      inked(ellipse(-20, -7, 3), '#fff'),
    weapon: () => rod('M-3-3Q0-7 2-2V12', PALETTE.wood, 1.8),
    grip: 0,
  },
  armed_veteran: {
    ...CIVILIAN,
    sleeve: PALETTE.steel,
    body: plate(PALETTE.steel, PALETTE.red),
    hat: BEARD + helmet(PALETTE.steel, PALETTE.gold) + flat(box(5, -1, 5, 4.5), INK),
    back: cape(PALETTE.red),
    weapon: () => sword(),
    grip: 30,
    offHand: shield(PALETTE.red, PALETTE.gold),
  },
} satisfies Record<string, Outfit>;

export const DRIVER: Outfit = {
  ...CIVILIAN,
  sleeve: PALETTE.bone,
  body: cel(TUNIC, '#8a5a36', 2, belt(PALETTE.red)),
  hat:
    cel('M-19-2Q-12-10 0-10T19-6Q12-3 2-4.8T-19-2Z', PALETTE.woodDark, 1.2) +
    cel(
      'M-9-7Q-9-18 0-18T9-8Q0-6-9-7Z',
      PALETTE.woodDark,
      1.8,
      line('M-10-8.5Q0-7.5 10-9.5', PALETTE.blue, 2.6),
    ),
  weapon: () => hammer(),
  grip: 30,
};

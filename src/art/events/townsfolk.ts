import { atRest } from '../figure';
import { doll } from '../heroes/doll';
import { heroFigure, type HeroLook } from '../heroes/heroFigure';
import { belt, cape, TORSO, type Outfit } from '../heroes/outfit';
import { DWARF, HUMAN } from '../heroes/races';
import { hammer } from '../heroes/weapons';
import { at, cel, inked, line, rod, shadow } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { wheel } from '../props/trinkets';

export const UNARMED: Outfit = {
  boot: PALETTE.woodDark,
  body: '',
  hat: '',
  attack: 'swing',
  weapon: () => '',
  grip: 0,
};

export function traveller(look: HeroLook): string {
  return shadow(12) + atRest(heroFigure(look));
}

export function smith(): string {
  const apron = cel(TORSO, '#d9d2c0') + cel('M-4-19H5L7-4H-6Z', PALETTE.woodDark, 1.2);
  const bandana =
    cel('M-12-4Q-11-14 0-14T12-5Q0-8-12-4Z', PALETTE.red, 1.4) +
    cel('M-11-6L-18-9L-17-2Z', PALETTE.red, 1);
  return (
    shadow(15) +
    doll(
      DWARF,
      { ...UNARMED, body: apron, hat: bandana, weapon: () => hammer(), grip: 30 },
      { hand: [3, -7], turn: -6 },
    )
  );
}

export function taxCollector(): string {
  const coat = '#5a3a8a';
  const topHat =
    cel('M-8-9L-10-25H10L8-9Z', '#39334a', 1.6, line('M-9-12H9', PALETTE.gold, 3)) +
    cel(box(-14, -10, 28, 3.6, 1.8), '#39334a', 0.8);
  const whiskers =
    inked('M5 5Q0 8-3 4Q-1 10 5 7Q11 10 13 4Q10 8 5 5Z', '#39334a', 0.6) +
    line(ellipse(7.6, 1, 3.6), PALETTE.gold, 1.1);
  const scroll =
    cel(
      'M1-8H14V14Q14 19 19 19H6Q1 19 1 14Z',
      PALETTE.bone,
      1,
      line('M4-3h7M4 1h5M4 5h7M4 9h4', PALETTE.woodDark, 0.8),
    ) +
    inked(ellipse(10, 14, 2), PALETTE.red, 0.6) +
    rod('M0-8H15', PALETTE.wood, 1.6);
  const body = cel(TORSO, coat) + belt(PALETTE.gold) + inked('M-2-21H5L2-13Z', '#fff', 0.7);
  return (
    shadow(12) +
    doll(
      HUMAN,
      {
        ...UNARMED,
        sleeve: coat,
        body,
        hat: topHat + whiskers,
        back: cape(PALETTE.red),
        weapon: () => scroll,
      },
      { hand: [3, -7], lean: -4 },
    )
  );
}

export function oldMaster(): string {
  const robe = '#e8dcc0';
  const beard =
    cel('M-4 4Q5 2 12 4Q11 15 4 21Q-3 14-4 4Z', '#ffffff', 1.4) +
    rod('M-2-3.5L3-2M6.5-2L11-3.5', '#ffffff', 1.4);
  const strawHat = cel(
    'M-20-5L0-20L20-5Q0-10-20-5Z',
    '#e8bd52',
    1.8,
    line('M0-20L-9-6M0-20L1-6M0-20L10-6', '#b5862e', 0.7),
  );
  const cane =
    rod('M0 13V-16Q0-22 5-20', PALETTE.wood, 1.8) +
    cel(ellipse(6, -13, 2) + ellipse(6, -8.6, 3), '#e8961f', 0.8);
  const outfit = {
    ...UNARMED,
    sleeve: robe,
    body: cel(TORSO, robe) + belt(PALETTE.red),
    hat: beard + strawHat,
    hidesHair: true,
    weapon: () => cane,
    reach: 5,
  };
  return shadow(12) + doll(HUMAN, outfit, {});
}

export function wainwright(): string {
  const overalls =
    cel(TORSO, '#e8bd52') + cel('M-5-17H6L7-4H-6Z', PALETTE.blue, 1.2) + belt(PALETTE.woodDark);
  const goggles =
    cel('M-12-4Q-11-15 0-15T12-5Q0-8-12-4Z', PALETTE.woodDark, 1.4) +
    inked(ellipse(0, -9, 4) + ellipse(8, -9, 3.6), PALETTE.gold) +
    inked(ellipse(0, -9, 2.4) + ellipse(8, -9, 2.1), PALETTE.magic, 0.6);
  const outfit = { ...UNARMED, sleeve: '#e8bd52', body: overalls, hat: goggles };
  return (
    shadow(14) + doll(HUMAN, { ...outfit, weapon: () => at(7, 3, wheel(12)) }, { hand: [3, -5] })
  );
}

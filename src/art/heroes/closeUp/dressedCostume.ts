import type { ArmourLook, WeaponLook } from '../../../content/items/itemLooks';
import { artFor } from '../../kit/drawing';
import { at } from '../../kit/marks';
import { PALETTE, shade } from '../../kit/palette';
import type { Appearance } from '../appearance';
import { regaliaOf } from '../gear/regalia';
import { ornamentOf, wornArmour } from '../gear/wornArmour';
import { COSTUMES, type Costume } from './costumes';
import { jerkin, plateArmour, type Garb } from './garb';
import { HAMMER_SPARKS, warHammer } from './gear';
import { warHelmet } from './heads';
import { enlarged } from './parts';

const { gold: GOLD, blue: BLUE, red: RED, steel: STEEL } = PALETTE;
const CREAM = '#fff3d0';
const SHOULDER_SCALE = 4.4;

/** A part that the doll wears on its body. */
export function onTorso(markup: string): string {
  return at(1, -24, enlarged(markup, 5.5), 0, 1, 0.88);
}

/** Plate has a close-up of its own. Any other armour is the doll's, enlarged. */
function garbOf(armour: ArmourLook, skin: string, own: Garb): Garb {
  const { colour, trim } = armour;
  if (armour.shape === 'plate') {
    const plate = plateArmour(colour, trim, shade(trim, 0.2));
    const { chest, shoulder = '' } = ornamentOf(armour);
    return {
      ...plate,
      torso: plate.torso + onTorso(chest),
      pauldron: enlarged(shoulder, SHOULDER_SCALE) + plate.pauldron,
    };
  }
  const { body, sleeve, shoulder } = wornArmour(armour, skin);
  const pauldron = enlarged(shoulder, SHOULDER_SCALE);
  return { ...own, glove: undefined, sleeve, torso: onTorso(body), pauldron };
}

/** It leans out, to keep its broad head off the face. */
function hammerOf(look: WeaponLook): string {
  return at(0, 0, (look.ornament === 'lightning' ? HAMMER_SPARKS : '') + warHammer(look), 12);
}

const WARRIORS_BY_RANK: Readonly<Record<string, Partial<Costume>>> = {
  novice: {
    garb: jerkin('#5f8fc4', STEEL, PALETTE.woodDark),
    hat: warHelmet(STEEL, '#8a7560'),
    cape: undefined,
    offHand: undefined,
  },
  veteran: { hat: warHelmet(STEEL, GOLD, PALETTE.magic) },
  champion: { hat: warHelmet(GOLD, CREAM, RED), garb: plateArmour(GOLD, CREAM, BLUE) },
};

/** A class's or job's costume, changed by all that the hero has come by. */
export function dressedCostume(appearance: Appearance, skin: string): Costume {
  const { outfitId, rank, weapon, armour, boots } = appearance;
  const costume = {
    ...artFor(COSTUMES, 'close-up', outfitId),
    ...(outfitId === 'warrior' && rank && WARRIORS_BY_RANK[rank]),
  };
  const garb = armour ? garbOf(armour, skin, costume.garb) : costume.garb;
  const hammer = weapon?.shape === 'hammer' ? hammerOf(weapon) : undefined;
  return {
    ...costume,
    garb: { ...garb, ...(boots && { boot: boots.colour, trim: boots.trim }) },
    cape: regaliaOf(appearance)?.capeColour ?? costume.cape,
    weapon: weapon ? hammer : costume.weapon,
  };
}

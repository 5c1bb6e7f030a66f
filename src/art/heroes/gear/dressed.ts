import type { WeaponLook } from '../../../content/items/itemLooks';
import { at } from '../../kit/marks';
import { PALETTE } from '../../kit/palette';
import type { Appearance } from '../appearance';
import { dollParts } from '../dollParts';
import { helmet, type Outfit } from '../outfit';
import { DWARF, type Race } from '../races';
import { buckler } from '../weapons';
import { heldWeapon } from './heldWeapons';
import { beardOfRank, capeOfRank, MANTLE, regaliaOf } from './regalia';
import { scarMarks } from './scarMarks';
import { wornArmour } from './wornArmour';
import { bootOrnament } from './wornBoots';

/** The warrior's outfit comes with a plume, a cape and a painted shield, which a hero has to earn. */
const WARRIORS_BY_RANK: Readonly<Record<string, Partial<Outfit>>> = {
  novice: { hat: helmet(PALETTE.steel, '#8a7560'), back: '', offHand: buckler() },
  veteran: { hat: helmet(PALETTE.steel, PALETTE.gold), back: '' },
  champion: { hat: helmet(PALETTE.gold, '#fff3d0'), back: '' },
};

function armed(outfit: Outfit, look: WeaponLook): Partial<Outfit> {
  const held = heldWeapon(look);
  if (held.attack === 'shoot') return held;
  if (outfit.attack === 'cast') return { ...held, attack: 'cast' };
  // An archer still shoots, so the bow moves to the other hand.
  if (outfit.attack === 'shoot')
    return { ...held, offHand: at(-1, 0, outfit.weapon(0), -14, -0.72) };
  return held;
}

/** The doll's parts with all that a hero has come by. The hat stays, since it tells the calling. */
export function dressed(appearance: Appearance): [Race, Outfit] {
  const { raceId, outfitId, rank, weapon, armour, boots, marks } = appearance;
  const [race, issued] = dollParts(raceId, outfitId);
  const outfit = { ...issued, ...(outfitId === 'warrior' && rank && WARRIORS_BY_RANK[rank]) };
  const isBearded = race === DWARF;
  const regalia = regaliaOf(appearance);
  const suit = armour && wornArmour(armour, race.skin);
  const cape = regalia ? capeOfRank(regalia.capeColour, rank) : '';
  return [
    { ...race, overHat: (isBearded ? beardOfRank(rank) : '') + race.overHat },
    {
      ...outfit,
      ...(weapon && armed(outfit, weapon)),
      ...(suit && { sleeve: suit.sleeve, shoulder: suit.shoulder }),
      ...(boots && { boot: boots.colour, onBoot: bootOrnament(boots) }),
      ...scarMarks(marks, isBearded),
      body: (rank === 'champion' ? MANTLE : '') + (suit?.body ?? outfit.body),
      back: cape + (outfit.back ?? '') + (suit?.cloak ?? ''),
      crest: regalia?.crest,
      hat: outfit.hat + (regalia?.badge ?? ''),
    },
  ];
}

import { artFor, centred, memoise, type Drawing } from '../kit/drawing';
import { at, flat, mirrored } from '../kit/marks';
import { box } from '../kit/paths';
import { ARMOUR_ICONS, CUIRASS, PAULDRON } from './armourIcons';
import { BOOT, BOOT_ICONS } from './bootIcons';
import { ODD_ARMOUR_ICONS } from './oddArmourIcons';
import { ODD_BOOT_ICONS } from './oddBootIcons';
import { ODD_WEAPON_ICONS } from './oddWeaponIcons';
import { WEAPON_ICONS } from './weaponIcons';

export type SlotKind = 'weapon' | 'armour' | 'boots';

const ICON_SIZE = 36;
const SILHOUETTE = '#8a705a';
const ICONS = {
  ...WEAPON_ICONS,
  ...ODD_WEAPON_ICONS,
  ...ARMOUR_ICONS,
  ...ODD_ARMOUR_ICONS,
  ...BOOT_ICONS,
  ...ODD_BOOT_ICONS,
};

const SILHOUETTES: Readonly<Record<SlotKind, string>> = {
  weapon: at(0, 0, flat('M0-19L4-13L3.5 6H8V10H2V18H-2V10H-8V6H-3.5L-4-13Z', SILHOUETTE), 45),
  armour: flat(CUIRASS, SILHOUETTE) + mirrored(flat(PAULDRON, SILHOUETTE)),
  boots: at(
    -2,
    0,
    flat(BOOT, SILHOUETTE) +
      flat(box(-9, -14, 16, 7, 2), SILHOUETTE) +
      flat(box(-9, 10, 24, 3.5), SILHOUETTE),
  ),
};

export const ITEM_ART_IDS = Object.keys(ICONS);

export const itemArt = memoise((id: string): Drawing =>
  centred(artFor(ICONS, 'item', id)(), ICON_SIZE),
);

export const emptySlotArt = memoise((slot: SlotKind): Drawing =>
  centred(SILHOUETTES[slot], ICON_SIZE),
);

import { artFor, memoise, standing, type Drawing } from '../kit/drawing';
import { flat, shadow } from '../kit/marks';
import { GROUND_SHADOW, PALETTE } from '../kit/palette';
import { blob } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { ARCHER_TOWERS } from './archerTowers';
import { ARTILLERY_TOWERS } from './artilleryTowers';
import { BARRACKS_TOWERS } from './barracksTowers';
import { MAGE_TOWERS } from './mageTowers';

/** A tower facing right, with its origin at the centre of its base. */
export interface TowerArt extends Drawing {
  /** Where its shots start, in pixels from the origin. */
  muzzle: { x: number; y: number };
}

const DESIGNS = { ...ARCHER_TOWERS, ...BARRACKS_TOWERS, ...MAGE_TOWERS, ...ARTILLERY_TOWERS };

export const TOWER_ART_IDS = Object.keys(DESIGNS);

export const towerArt = memoise((id: string): TowerArt => {
  const { markup, muzzle } = artFor(DESIGNS, 'tower', id)();
  const plot =
    flat(blob(0, 1, 39, 20, seeded(4), 12, 0.15), GROUND_SHADOW, 0.16) +
    flat(blob(0, 0, 36, 17, seeded(9), 12, 0.15), PALETTE.dirt) +
    shadow(29, 13, 4);
  return { ...standing(plot + markup, 44, 98, 24), muzzle: { x: muzzle[0], y: muzzle[1] } };
});

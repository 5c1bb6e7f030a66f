// The title draws its heroes from here, so this imports no gear, scars or content.
import type { HeroLook } from '../../rules/heroes/look';
import { artFor } from '../kit/drawing';
import { ARCHERS } from './archers';
import { ASSASSINS } from './assassins';
import { MAGICIANS } from './magicians';
import type { Outfit } from './outfit';
import { RACES, type Race } from './races';
import { WARRIORS } from './warriors';

const OUTFITS = { ...WARRIORS, ...ARCHERS, ...MAGICIANS, ...ASSASSINS };

export function dollParts(raceId: string, outfitId: string): [Race, Outfit] {
  return [artFor(RACES, 'race', raceId), artFor(OUTFITS, 'class or job', outfitId)];
}

/** A hero from an old record may be of a race, class or job that the game no longer has. */
export function canDraw({ race_id, class_id, job_id }: HeroLook): boolean {
  const outfitIds = [class_id, job_id ?? class_id];
  return Object.hasOwn(RACES, race_id) && outfitIds.every((id) => Object.hasOwn(OUTFITS, id));
}

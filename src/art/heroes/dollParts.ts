// The title draws its heroes from here, so this imports no gear, scars or content.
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

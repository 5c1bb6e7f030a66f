import { drawFrames, type Figure, type Room } from '../figure';
import { artFor, memoise, type Drawing } from '../kit/drawing';
import { at, flat, repeat } from '../kit/marks';
import { light } from '../kit/palette';
import { ellipse } from '../kit/paths';
import { ARCHERS } from './archers';
import { ASSASSINS } from './assassins';
import { doll, headHeight } from './doll';
import { MAGICIANS } from './magicians';
import type { Outfit } from './outfit';
import { dollPoses } from './poses';
import { RACES, type Race } from './races';
import { WARRIORS } from './warriors';

/** The part of a hero that decides how they look. */
export interface HeroLook {
  race_id: string;
  class_id: string;
  job_id?: string | null;
}

export type PortraitView = 'face' | 'bust';

const OUTFITS = { ...WARRIORS, ...ARCHERS, ...MAGICIANS, ...ASSASSINS };
const ROOM: Room = [
  [31, 61, 41, 11],
  [32, 62, 53, 10],
  [44, 64, 47, 22],
];
/** From the head's centre to the top of a middling hat. */
const HAT_HEIGHT = 22;
const BACKDROP = '#3f86c4';
const RAYS =
  flat(ellipse(0, 0, 99), BACKDROP) +
  repeat(10, (ray) => at(0, 0, flat('M0 0L-14-90H14Z', light(BACKDROP, 0.2)), ray * 36));

export function dollParts(raceId: string, outfitId: string): [Race, Outfit] {
  return [artFor(RACES, 'race', raceId), artFor(OUTFITS, 'class or job', outfitId)];
}

const drawFigure = memoise((raceId: string, outfitId: string): Figure => {
  const [race, outfit] = dollParts(raceId, outfitId);
  return {
    frames: drawFrames(dollPoses(outfit.attack), ROOM, (pose) => doll(race, outfit, pose)),
    height: Math.round(headHeight(race) + HAT_HEIGHT),
    footRadius: Math.round(12 * race.wide),
  };
});

const drawPortrait = memoise((raceId: string, outfitId: string, view: PortraitView): Drawing => {
  const [race, outfit] = dollParts(raceId, outfitId);
  const headY = -headHeight(race);
  const face = { x: -15, y: headY - 18, width: 34, height: 34 };
  const bust = { x: -31, y: headY - 27, width: 68, height: 50 };
  return {
    markup: at(0, headY, RAYS) + doll(race, outfit, {}),
    bounds: view === 'face' ? face : bust,
  };
});

export function heroFigure(look: HeroLook): Figure {
  return drawFigure(look.race_id, look.job_id ?? look.class_id);
}

/** The face is square; the bust is 68 by 50. Both fill their bounds with a backdrop. */
export function heroPortrait(look: HeroLook, view: PortraitView): Drawing {
  return drawPortrait(look.race_id, look.job_id ?? look.class_id, view);
}

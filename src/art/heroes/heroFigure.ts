import type { HeroLook } from '../../rules/heroes/look';
import { drawFrames, type Figure, type Room } from '../figure';
import type { Drawing } from '../kit/drawing';
import { at, flat, repeat } from '../kit/marks';
import { light } from '../kit/palette';
import { ellipse } from '../kit/paths';
import { appearanceOf, memoiseByLook, type Appearance } from './appearance';
import { doll, footRadius, headHeight } from './doll';
import { dressed } from './gear/dressed';
import { dollPoses } from './poses';

export type { HeroLook };

export type PortraitView = 'face' | 'bust';

const ROOM: Room = [
  [31, 61, 41, 11],
  [32, 62, 53, 10],
  [44, 64, 47, 22],
];
const ROOM_WITH_GEAR: Room = [
  [36, 68, 50, 11],
  [40, 76, 62, 16],
  [52, 72, 56, 28],
];
const KEPT_FIGURES = 40;
const KEPT_PORTRAITS = 120;
/** From the head's centre to the top of a middling hat. */
const HAT_HEIGHT = 22;
/** Lifts the HP bar clear of a crest. */
const CREST_HEIGHTS = { novice: 0, veteran: 3, champion: 6 };
const BACKDROP = '#3f86c4';
const RAYS =
  flat(ellipse(0, 0, 99), BACKDROP) +
  repeat(10, (ray) => at(0, 0, flat('M0 0L-14-90H14Z', light(BACKDROP, 0.2)), ray * 36));

function roomFor({ rank = 'novice', weapon, armour, marks }: Appearance): Room {
  const isPlain = rank === 'novice' && !weapon && !armour && marks.length === 0;
  return isPlain ? ROOM : ROOM_WITH_GEAR;
}

export const heroFigure = memoiseByLook(KEPT_FIGURES, (look): Figure => {
  const appearance = appearanceOf(look);
  const [race, outfit] = dressed(appearance);
  const poses = dollPoses(outfit.attack);
  return {
    frames: drawFrames(poses, roomFor(appearance), (pose) => doll(race, outfit, pose)),
    height: Math.round(headHeight(race) + HAT_HEIGHT + CREST_HEIGHTS[appearance.rank ?? 'novice']),
    footRadius: footRadius(race),
  };
});

/** The face is square; the bust is 68 by 50. Both fill their bounds with a backdrop. */
export const heroPortrait = memoiseByLook(KEPT_PORTRAITS, (look, view: PortraitView): Drawing => {
  const [race, outfit] = dressed(appearanceOf(look));
  const headY = -headHeight(race);
  const face = { x: -15, y: headY - 18, width: 34, height: 34 };
  const bust = { x: -31, y: headY - 27, width: 68, height: 50 };
  return {
    markup: at(0, headY, RAYS) + doll(race, outfit, {}),
    bounds: view === 'face' ? face : bust,
  };
});

import type { FieldMap } from '../../rules/battle/fieldMap';
import { memoise, standing, type Drawing } from '../kit/drawing';
import { at, clip, fade, flat, glow, line, repeat } from '../kit/marks';
import { INK } from '../kit/palette';
import { ellipse, star } from '../kit/paths';
import { PORTAL_FRAMES, portalArt } from './structures';

const ARMS = 5;
const ARM =
  flat('M0 0Q16-14 6-26Q-2-36-20-36Q-4-30-2-20T0 0Z', '#b455e8') +
  flat('M0 0Q11-12 4-22Q2-10 0 0Z', '#f0b8ff');

const groundPortalArt = memoise((frame: number): Drawing => {
  const turn = (arm: number): number => ((arm + frame / PORTAL_FRAMES) * 360) / ARMS;
  const well = ellipse(0, 0, 32);
  const swirl = repeat(ARMS, (arm) => at(0, 0, ARM, turn(arm)));
  const pit =
    flat(star(0, 0, 48, 34, 11), '#2c1840', 0.75) +
    flat(well, '#4a1090') +
    clip(well, fade(0.7, glow(0, 0, 30, 'portal')) + swirl) +
    line(well, INK, 2.4);
  return standing(fade(0.4, glow(0, 0, 58, 'portal', 32)) + at(0, 0, pit, 0, 1, 0.52), 60, 34, 34);
});

/** An arena has gates of its own, so its portals lie flat and hide none of them. */
export function portalArtOn(map: FieldMap, frame: number): Drawing {
  return map.arena ? groundPortalArt(frame) : portalArt(frame);
}

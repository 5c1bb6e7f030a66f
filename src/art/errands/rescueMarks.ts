import { standing, type Drawing } from '../kit/drawing';
import {
  at,
  cel,
  contour,
  flat,
  glow,
  inked,
  line,
  mirrored,
  repeat,
  rod,
  shadow,
} from '../kit/marks';
import { INK, PALETTE, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { door, shingles } from '../props/masonry';
import { barrel, blaze } from '../props/trinkets';
import { loop, still, type MarkLooks } from './markLooks';

const ROOF = '#d9a441';
const CHAR = '#4a3a3c';
const SKIN = '#ffc996';

/** `inWindow` is drawn round the window's centre. */
function cottage(inWindow: string): string {
  const beams = line('M-30-36V2M30-36V2M-2-36V2M-30-34H30', PALETTE.woodDark, 3.4);
  return (
    cel(box(14, -76, 11, 24), PALETTE.stone, 1.6) +
    cel('M-32 0V-38H32V0Z', PALETTE.bone, 3, beams) +
    cel('M-41-32L-27-66H27L41-32Q0-27-41-32Z', ROOF, 3, shingles(-60, 4, ROOF)) +
    at(-16, 0, door(7, 22)) +
    inked(box(6, -25, 18, 16), '#ffd95a', 1.4) +
    at(15, -17, inWindow) +
    at(38, 2, barrel(), 0, 1.2)
  );
}

const PANES = line('M0-8V8M-9 0H9', PALETTE.woodDark, 1.6);

function wavingFace(frame: number): string {
  const arm = rod(`M6 5L${13 + frame * 2}-7`, SKIN, 2.6);
  return (
    mirrored(arm) +
    cel(ellipse(0, 0, 7), SKIN, 1) +
    flat(ellipse(-2.6, -1.5, 1, 1.4) + ellipse(2.6, -1.5, 1, 1.4) + ellipse(0, 3, 1.8, 2.2), INK)
  );
}

function fire(frame: number): string {
  const tongues = [
    [-24, -40, 1.1],
    [-6, -54, 1.5],
    [20, -44, 1.25],
  ] as const;
  return tongues
    .map(([x, y, size], index) => {
      const flicker = size + 0.16 * ((index + frame) % 3);
      return at(x, y, blaze(), 0, (index + frame) % 2 ? flicker : -flicker);
    })
    .join('');
}

function house(markup: string, behind = ''): Drawing {
  return standing(behind + shadow(40, 11, 3) + contour(markup), 56, 94, 16);
}

function burning(frame: number, inWindow: string): Drawing {
  return house(cottage(inWindow) + fire(frame), glow(0, -46, 54, 'fire', 46));
}

function ruin(frame: number): Drawing {
  const walls = cel('M-32 0V-26L-22-18L-14-30L-4-12L8-16L18-8L32-22V0Z', CHAR, 2.4);
  const beams = rod('M-30 0V-42M30 0V-34M-28-38L2-8', shade(CHAR), 3.4);
  const embers = flat(ellipse(-12, -5, 3, 1.6) + ellipse(14, -3, 2.4, 1.4), '#ff7a1f');
  const smoke = repeat(3, (index) => {
    const rise = index * 16 + frame * 4;
    return flat(
      ellipse(4 + (index % 2) * 7, -28 - rise, 6 + rise / 9),
      '#6d6470',
      0.55 - rise / 100,
    );
  });
  return standing(shadow(38, 10) + contour(beams + walls) + embers + smoke, 50, 86, 14);
}

/** Over a villager's head. */
function bubble(colour: string, emblem: string, frame: number): Drawing {
  const markup = inked('M-3-5L0 0L3-5A9 9 0 1 0-3-5Z', colour, 1.4) + at(0, -13.5, emblem);
  return standing(at(0, -frame * 2, markup), 12, 27, 2);
}

const HEART = flat('M0 5Q-8-1-4.5-4Q-1.5-6 0-2.5Q1.5-6 4.5-4Q8-1 0 5Z', PALETTE.red);
const ALARM = line('M0-5V1M0 4.6v.1', '#fff', 3);

export const RESCUE_MARKS: MarkLooks = {
  house: still(() => ({
    ...house(cottage(PANES)),
    bounds: { x: -56, y: -78, width: 112, height: 94 },
  })),
  houseCalling: loop(3, (frame) => burning(frame, wavingFace(frame))),
  houseBurning: loop(3, (frame) => burning(frame, PANES)),
  houseRuined: loop(4, ruin),
  villagerFollowing: still(() => bubble('#fff', HEART, 0)),
  villagerStranded: loop(2, (frame) => bubble(PALETTE.red, ALARM, frame)),
};

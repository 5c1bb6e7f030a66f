import { SCREEN, type Bounds } from '../kit/drawing';
import { at, flat, repeat } from '../kit/marks';
import { light } from '../kit/palette';
import { blob, box, type Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import type { LandLook } from './landLooks';
import { disc } from './trail';

/** The area that the counts below are tuned for: one screen. */
const SCREEN_AREA = SCREEN.width * SCREEN.height;

export function pickFrom(choices: readonly string[], scatter: Scatter): string {
  return choices[Math.floor(scatter() * choices.length)] ?? '';
}

export function pointIn(area: Bounds, scatter: Scatter): Point {
  return [
    Math.round(area.x + scatter() * area.width),
    Math.round(area.y + scatter() * area.height),
  ];
}

export function fill(area: Bounds, colour: string): string {
  return flat(box(area.x, area.y, area.width, area.height, 0), colour);
}

/** A few of one mark, close together. */
export function cluster([x, y]: Point, mark: string, count: number, scatter: Scatter): string {
  return repeat(count, () =>
    at(
      Math.round(x + scatter() * 28 - 14),
      Math.round(y + scatter() * 18 - 9),
      mark,
      0,
      Math.round(7 + scatter() * 4) / 10,
    ),
  );
}

/** Soft patches, marks and blooms, to lay over a land's flat colour. */
export function groundTexture(area: Bounds, look: LandLook, scatter: Scatter): string {
  const count = (perScreen: number): number =>
    Math.round((perScreen * area.width * area.height) / SCREEN_AREA);
  const patches = (perScreen: number, colour: string, size: number, opacity: number): string =>
    repeat(count(perScreen), () => {
      const outline = blob(
        ...pointIn(area, scatter),
        size * (1 + scatter()),
        size * (0.4 + scatter() * 0.4),
        scatter,
        16,
        0.5,
      );
      return `<path d="${outline}" fill="${colour}" fill-opacity="${opacity}"/>`;
    });
  const marks = repeat(count(210), () =>
    cluster(
      pointIn(area, scatter),
      pickFrom(look.marks, scatter),
      1 + Math.floor(scatter() * 2.6),
      scatter,
    ),
  );
  const blooms = repeat(count(26), () =>
    cluster(pointIn(area, scatter), pickFrom(look.blooms, scatter), 3, scatter),
  );
  return (
    patches(22, look.dark, 80, 0.38) +
    patches(26, look.light, 70, 0.6) +
    patches(40, light(look.light, 0.16), 20, 0.4) +
    marks +
    blooms
  );
}

/** The darker ground under woods, as one shape so that overlaps do not stack up. */
export function woodFloor(trunks: readonly Point[], radius: number, look: LandLook): string {
  const outline = trunks.map((trunk) => disc(trunk, radius, radius * 0.62)).join('');
  return `<path d="${outline}" fill="${look.floor}" fill-opacity=".45"/>`;
}

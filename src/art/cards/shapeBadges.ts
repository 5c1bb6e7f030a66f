import type { ShapeKind } from '../../rules/cards/shape';
import { centred, memoise, type Drawing } from '../kit/drawing';
import { at, cel, flat, inked, line, repeat, rod } from '../kit/marks';
import { box, ellipse, star } from '../kit/paths';

const AIM = '#ffe75c';
const ARROWHEAD = inked('M-4-5.5L4 0L-4 5.5Z', AIM, 1.2);

function hero(x: number, y: number): string {
  return inked(ellipse(x, y, 3.5), '#fff', 1.4);
}

function foe(x: number, y: number): string {
  return inked(ellipse(x, y, 3.3), '#ff6a55', 1.4);
}

function area(x: number, y: number, radius: number, squash = 1): string {
  const disc = ellipse(x, y, radius, radius * squash);
  return flat(disc, AIM, 0.55) + rod(disc, AIM, 2);
}

/** What a card covers in the field. The white dot is its owner, and a red one an enemy. */
const SHAPES: Readonly<Record<ShapeKind, string>> = {
  target: rod(`${ellipse(0, 0, 8)}M0-12V-7M0 12V7M-12 0H-7M12 0H7`, AIM, 1.8) + foe(0, 0),
  self: inked(star(0, 0, 13, 7, 4), AIM, 1.2) + hero(0, 0),
  line: inked('M-9 6L8-11L12-7L-5 10Z', AIM, 1.2) + hero(-7, 8),
  cone: inked('M-8 7L-2-12Q10-9 12 3Z', AIM, 1.2) + hero(-7, 7),
  circle: inked(ellipse(3, -3, 9), AIM, 1.2) + hero(-9, 9),
  nova: area(0, 0, 10.5) + hero(0, 0),
  charge: rod('M-8 8L2-2', AIM, 4) + inked(star(5, -5, 9, 4.5, 6), AIM, 1.2) + hero(-8, 8),
  dash: at(
    0,
    0,
    inked('M-3-3H4V-8L15 0L4 8V3H-3Z', AIM, 1.2) +
      line('M-9-6.5h6M-9 6.5h6', AIM, 1.8) +
      hero(-9, 0),
    -40,
  ),
  leap:
    area(5, 8, 7, 0.5) + rod('M-9 7Q-4-22 5 0', AIM, 2.2) + at(5, 1, ARROWHEAD, 75) + hero(-9, 8),
  blink:
    line(ellipse(-8, 8, 3.4), '#fff', 1.6) + inked(star(4, -4, 11, 4.5, 4), AIM, 1.2) + hero(4, -4),
  ambush: rod('M-10 4Q0-20 9 0', AIM, 2.2) + foe(0, 6) + hero(9, 5),
  retreat:
    rod('M1-5H12', AIM, 3) + rod('M8 7H-4', '#fff', 2) + at(-7, 7, ARROWHEAD, 180) + hero(-4, -5),
  chain: rod('M-9 8L-4-7L4 7L9-8', AIM, 2.2) + foe(-4, -7) + foe(4, 7) + foe(9, -8) + hero(-9, 8),
  ward: area(0, 7, 12, 0.42) + inked('M-7-10Q0-13 7-10Q8 2 0 7Q-8 2-7-10Z', '#8fd4ff', 1.4),
  cloud:
    inked('M-8 3C-15 2-13-6-7-6C-6-13 5-13 6-6C14-7 15 3 8 3Z', AIM, 1.2) +
    line('M-6 7l-1 4M1 7l-1 4M8 7l-1 4', AIM, 2),
  trap: inked('M-12-6L-8 1L-5-8L-2 1L2 1L5-8L8 1L12-6Q13 10 0 10T-12-6Z', AIM, 1.2),
  wall:
    inked(box(-12, -8, 24, 17), AIM, 1.2) +
    line('M-12 .5H12M0-8V.5M-6 .5V9M6 .5V9', undefined, 1.2),
  pull: repeat(4, (side) => at(0, 0, at(-10, 0, ARROWHEAD), 45 + side * 90)) + foe(0, 0),
  push: rod('M-3-6Q2 0-3 6M2-9Q9 0 2 9M7-11Q16 0 7 11', AIM, 2) + hero(-9, 0),
  rally: area(0, 0, 12) + hero(-4.5, 3) + hero(4.5, 3) + hero(0, -4.5),
};

export const shapeBadge = memoise((kind: ShapeKind): Drawing =>
  centred(cel(box(-16, -16, 32, 32, 8), '#3f7d3a', 2, '', { outline: 2.4 }) + SHAPES[kind], 35),
);

import { spike } from '../../enemies/parts';
import { at, cel, contour, fade, flat, inked, line, repeat, stamped } from '../../kit/marks';
import { INK, mix, shade } from '../../kit/palette';
import { blob, box, ellipse, polyline, rounded, star, type Point } from '../../kit/paths';
import { seeded } from '../../kit/scatter';
import { slab } from '../floors';

// In the units of the hall's own plan.

export const STONE = '#8d809c';
const INNER = '#7b6d88';
const RING = { x: 630, y: 398, rx: 480, ry: 212 };

/** A point on the lava ring (`share` 1) or inside it; degrees run clockwise from the east. */
export function onRing(degrees: number, share = 1): Point {
  const angle = (degrees * Math.PI) / 180;
  return [RING.x + Math.cos(angle) * RING.rx * share, RING.y + Math.sin(angle) * RING.ry * share];
}

function arc(from: number, to: number, share = 1, steps = 6): Point[] {
  return Array.from({ length: steps + 1 }, (_, i) =>
    onRing(from + ((to - from) * i) / steps, share),
  );
}

/** Curved flags inside the ring, and his sigil in the middle. */
export function ringFloor(): string {
  const scatter = seeded(11);
  const tone = (colour: string): string =>
    mix(colour, scatter() < 0.5 ? '#3a2c50' : '#b39aa4', scatter() * 0.13);
  let floor = '';
  const courses = [1, 0.84, 0.68, 0.52, 0.36, 0.2, 0];
  courses.slice(1).forEach((inner, course) => {
    const outer = courses[course] ?? 1;
    const count = inner ? Math.round(outer * 30) : 1;
    const start = scatter() * 30;
    floor += repeat(count, (i) => {
      const [from, to] = [start + (i * 360) / count, start + ((i + 1) * 360) / count];
      const corners = inner
        ? [...arc(from, to, outer), ...arc(to, from, inner)]
        : arc(0, 360, outer, 40);
      return slab(`${polyline(corners)}Z`, tone(INNER));
    });
  });
  const sigil = line(
    ellipse(0, 0, 250) + ellipse(0, 0, 226) + star(0, 0, 226, 104, 7),
    '#4a3358',
    7,
  );
  return floor + fade(0.3, at(RING.x, RING.y, sigil, 0, 1, RING.ry / RING.rx));
}

/** A kerbed channel along the ring, with plates of crust afloat in it. */
export function lavaChannel(from: number, to: number): string {
  const scatter = seeded(from + 400);
  const path = polyline(arc(from, to, 1, 90));
  const along = (every: number, draw: (x: number, y: number) => string): string =>
    repeat(Math.floor((to - from) / every), (i) => {
      const [x, y] = onRing(from + (i + 0.2 + scatter() * 0.6) * every);
      return draw(x + scatter() * 8 - 4, y + scatter() * 8 - 1);
    });
  const flow =
    along(2.2, (x, y) => flat(blob(x, y, 8 + scatter() * 7, 5, scatter, 7), '#f98424')) +
    along(7, (x, y) => flat(blob(x, y, 3 + scatter() * 5, 1.8, scatter, 6), '#ffd23d')) +
    along(8.5, (x, y) => flat(blob(x, y, 4 + scatter() * 5, 3.4, scatter, 5, 0.7), '#6e1c24'));
  const band = (colour: string, width: number, more = ''): string =>
    line(path, colour, width, `stroke-linecap="butt" ${more}`);
  return (
    band('#ff7a1f', 72, 'opacity=".08"') +
    band(INK, 44) +
    band(STONE, 40) +
    band(shade(STONE, 0.6), 40, 'stroke-dasharray="1.5 27 1.5 36"') +
    band(INK, 29) +
    band('#6e1c24', 26) +
    at(0, 2.5, band('#d9431f', 20)) +
    flow
  );
}

/** A deck of long slabs over the channel, about its centre, turned `turn` degrees on the ground. */
export function causeway(half: number, halfWidth: number, turn: number): string {
  const scatter = seeded(half);
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  const onGround = (along: number, across: number): Point => [
    along * cos - across * sin,
    (along * sin + across * cos) * 0.62,
  ];
  const strip = (from: number, to: number, near: number, far: number): string =>
    rounded(
      [onGround(from, near), onGround(to, near), onGround(to, far), onGround(from, far)],
      0.04,
    );
  const deck = strip(-half, half, -halfWidth, halfWidth);
  const slabs = repeat(6, (i) =>
    slab(
      strip((i / 3 - 1) * half, ((i + 1) / 3 - 1) * half, -halfWidth, halfWidth),
      mix('#a497ac', STONE, scatter()),
    ),
  );
  const bollard = contour(spike(0, -8, 0, 1.5) + cel(box(-6, -9, 12, 13, 2), '#4d3d68', 1.6));
  const corners = [-1, 1].flatMap((end) =>
    [-1, 1].map((side) => onGround(end * (half - 4), side * (halfWidth - 4))),
  );
  return (
    at(0, 5, inked(deck, shade(STONE, 0.55), 2)) +
    slabs +
    line(deck, INK, 2) +
    stamped(corners, bollard)
  );
}

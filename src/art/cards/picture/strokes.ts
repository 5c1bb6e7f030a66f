import { at, cel, flat, inked, line, mirrored, repeat } from '../../kit/marks';
import { INK, light, mix, PALETTE, shade } from '../../kit/palette';
import { ellipse, polyline, puff, type Point } from '../../kit/paths';
import { seeded } from '../../kit/scatter';

// An effect has three flat tones: a coloured edge, a bright body and a white core.

function polar(radius: number, degrees: number, squash = 1): Point {
  const angle = (degrees * Math.PI) / 180;
  return [Math.cos(angle) * radius, Math.sin(angle) * radius * squash];
}

/** A shape in the three tones, each smaller towards the origin. */
export function toned(path: string, colour: string): string {
  return (
    flat(path, colour) +
    at(0, 0, flat(path, light(colour, 0.55)), 0, 0.76) +
    at(0, 0, flat(path, '#fff'), 0, 0.48)
  );
}

/** A line in the three tones. */
export function glowing(path: string, colour: string, width: number): string {
  return (
    line(path, colour, width) +
    line(path, light(colour, 0.55), width * 0.6) +
    line(path, '#fff', width * 0.28)
  );
}

/** One straight cut from the origin to the right, pointed at both ends. */
export function cut(length: number, colour: string): string {
  const blade = (half: number): string =>
    `M0 0Q${length * 0.6} ${-half * 2} ${length} 0Q${length * 0.6} ${half * 2} 0 0Z`;
  return (
    flat(blade(13), colour) + flat(blade(8), mix(colour, '#fff', 0.55)) + flat(blade(4), '#fff')
  );
}

export const SNOWFLAKE = repeat(3, (arm) =>
  at(0, 0, line('M0-7V7M-2-6L0-4L2-6M-2 6L0 4L2 6', '#fff', 1.3), arm * 60),
);

/** The trail of a blade, fattest near its end. Angles are degrees clockwise from the right. */
export function slashArc(
  x: number,
  y: number,
  radius: number,
  [from, to]: Point,
  colour: string = PALETTE.magic,
  squash = 1,
  fatness = 0.34,
): string {
  const crescent = (outer: number, width: number, start = 0): string => {
    const steps = Array.from({ length: 41 }, (_, step) => step / 40);
    const angle = (t: number): number => from + (to - from) * (start + t * (1 - start));
    const edge = steps.map((t) => polar(outer, angle(t), squash));
    const inside = steps.map((t) =>
      polar(outer - width * Math.sin(Math.PI * t ** 2.2), angle(t), squash),
    );
    return `${polyline([...edge, ...inside.reverse()])}Z`;
  };
  const width = radius * fatness;
  return at(
    x,
    y,
    flat(crescent(radius, width * 1.3), colour) +
      flat(crescent(radius - 1, width * 0.9, 0.08), mix(colour, '#fff', 0.55)) +
      flat(crescent(radius - 2, width * 0.55, 0.16), '#fff') +
      flat(crescent(radius * 1.1, width * 0.12, 0.2), '#fff', 0.8),
  );
}

/** Where a blow lands. */
export function burst(x: number, y: number, radius: number, colour: string = PALETTE.gold): string {
  const scatter = seeded(Math.round(x * 31 + y));
  const points = Array.from({ length: 20 }, (_, index) =>
    polar(radius * (index % 2 ? 0.4 : 0.68 + scatter() * 0.5), index * 18 + scatter() * 8),
  );
  const shape = `${polyline(points)}Z`;
  const spark = (index: number): string =>
    at(0, 0, flat('M1 0L1.2-.035L1.45 0L1.2 .035Z', '#fff'), index * 51 + scatter() * 30, radius);
  return at(
    x,
    y,
    flat(shape, colour) +
      at(0, 0, flat(shape, light(colour, 0.65)), 0, 0.76) +
      at(0, 0, flat(shape, '#fff'), 0, 0.52) +
      repeat(7, spark),
  );
}

export function cloud(x: number, y: number, radius: number, colour: string): string {
  const shape = puff(x, y, radius, radius * 0.7, seeded(Math.round(x + y)), 8, 0.3);
  return cel(shape, colour, radius * 0.16, '', {
    outline: 1.6,
    ink: shade(colour, 0.6),
    dark: shade(colour, 0.2),
  });
}

/** Something huge in the dark: only its eyes and its grin. */
export function lurker(
  x: number,
  y: number,
  scale: number,
  turn: number,
  colour = '#ff4a8a',
): string {
  const night = '#12081c';
  const body = flat(
    'M-1-44Q20-46 32-34Q48-40 48-66Q70-38 46-14Q56 10 48 30Q80 44 90 110H-1Z',
    night,
  );
  const face =
    flat('M7-4L38-22Q38 2 20 3Q11 3 7-4Z', colour) +
    flat('M14-5L33-16Q31-1 21-1Z', '#ffe9a0') +
    flat(ellipse(22, -7, 1.8, 6), night) +
    flat('M-.3 20L7 28L13 19L20 26L25 15L31 20L39 8Q36 30 26 38L21 32L14 43L7 35L-.3 45Z', colour);
  return at(x, y, mirrored(body) + mirrored(face), turn, scale);
}

/** Chips of stone thrown out from a point. */
export function debris(x: number, y: number, radius: number, colour: string): string {
  const scatter = seeded(Math.round(radius));
  const chip = cel('M-4-2L1-4L5 0L2 4L-3 3Z', colour, 1.4, '', { outline: 1.2, ink: INK });
  return at(
    x,
    y,
    repeat(7, (index) =>
      at(
        ...polar(radius * (0.7 + scatter() * 0.4), 185 + index * 28),
        chip,
        index * 70,
        (0.6 + scatter() * 0.7) * (radius / 50),
      ),
    ),
  );
}

export function bubble(colour: string): string {
  return inked(ellipse(0, 0, 5), colour, 1.1) + flat(ellipse(-1.5, -1.6, 1.5), '#fff');
}

import { at, cel, flat, inked, line, mirrored, repeat, rod } from '../kit/marks';
import { INK, light, PALETTE, shade } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';

// Small parts that buildings, maps and scenes share. They have no contour or shadow of their own.

export function flag(colour: string): string {
  return (
    rod('M0 0V-19', PALETTE.woodDark, 1.2) +
    cel('M1-19Q6-21 9-18T17-17L13-14L16-10Q11-9 8-12T1-11Z', colour, 1.2) +
    inked(ellipse(0, -20, 1.6), PALETTE.gold, 0.8)
  );
}

/** A hanging banner; its origin is the middle of its top edge. */
export function pennant(colour: string, emblem = ''): string {
  return cel('M-6 0H6V19L0 24L-6 19Z', colour, 1.4, emblem);
}

export function barrel(): string {
  const hoops = line('M-7-9.5Q0-7.5 7-9.5M-7-4Q0-2 7-4', PALETTE.iron, 1.6);
  return (
    cel('M-5-13Q-7.5-6-5 0Q0 2 5 0Q7.5-6 5-13Z', PALETTE.wood, 1.5, hoops) +
    inked(ellipse(0, -13, 5, 1.9), light(PALETTE.wood))
  );
}

export function wheel(radius: number, colour: string = PALETTE.wood): string {
  const spoke = rod(`M${2 - radius} 0H${radius - 2}`, light(colour, 0.25), 1.7);
  return (
    repeat(4, (index) => at(0, 0, spoke, index * 45 + 12)) +
    rod(ellipse(0, 0, radius - 2), colour, 3.4) +
    line(ellipse(0, 0, radius - 0.6), PALETTE.iron, 1.3) +
    cel(ellipse(0, 0, 3.4), PALETTE.gold, 1)
  );
}

export function skull(): string {
  const socket =
    flat('M-4.8-2L-1-.5Q-1.5 2-3.3 1.8T-4.8-2Z', INK) + line('M-1.2 4.6V6.4', INK, 0.6);
  return (
    cel('M-6 1Q-7.5-7 0-7T6 1Q5.5 3 3.5 3.5V6.5H-3.5V3.5Q-5.5 3-6 1Z', PALETTE.bone, 1.2, '', {
      outline: 0.8,
    }) +
    mirrored(socket) +
    flat('M0 1.7L1 3.4H-1Z', INK)
  );
}

/** A cut gem, 18 by 29, about its centre. */
export function gem(colour: string): string {
  return (
    inked('M0-15L9 0L0 14L-9 0Z', colour) +
    flat('M0-14L2.5 1L0 13L8.3 0Z', shade(colour, 0.25)) +
    flat('M0-14L-8.3 0L-3 1Z', '#fff', 0.85)
  );
}

/** A crystal growing up from its origin. */
export function shard(height: number, colour: string): string {
  const half = height * 0.19;
  const shoulder = -height * 0.72;
  const outline = `M${-half * 0.7} 0L${-half} ${shoulder}L0 ${-height}L${half} ${shoulder}L${half * 0.7} 0L0 2Z`;
  return (
    flat(outline, colour) +
    flat(
      `M0 ${-height}L${half} ${shoulder}L${half * 0.7} 0L0 2L${half * 0.2} ${shoulder}Z`,
      shade(colour, 0.25),
    ) +
    flat(`M0 ${-height}L${-half} ${shoulder}L${-half * 0.3} ${shoulder * 0.8}Z`, '#fff', 0.75) +
    line(outline)
  );
}

/** A tongue of fire standing on its origin, 14 high. */
export function flame(outer = '#ff7a1f', inner = '#ffe23d'): string {
  return (
    inked('M0 0Q-7-1-5-9L-3-7Q-3-12 1-14Q1-10 3.5-8L5-10Q7.5-1 0 0Z', outer, 0.8) +
    flat('M0-1Q-4-2-.2-8Q4-2 0-1Z', inner)
  );
}

/** The same, 20 high. */
export function blaze(): string {
  return at(0, 1, flame(), 0, 1.5);
}

export function twinkle(x: number, y: number, size: number, colour = '#fff'): string {
  return flat(star(x, y, size, size * 0.27, 4), colour);
}

export function treasureChest(colour: string = PALETTE.wood, trim: string = PALETTE.gold): string {
  return (
    cel('M-14-2Q-14-13-6-13H6Q14-13 14-2Z', light(colour, 0.1), 2) +
    cel(box(-14, -2, 28, 14), colour, 2) +
    mirrored(cel('M-11 12V-10.5L-7-13V12Z', trim, 0.8)) +
    cel(box(-3.5, -5, 7, 9, 2), trim, 1) +
    flat(ellipse(0, -0.5, 1.2, 1.8), INK)
  );
}

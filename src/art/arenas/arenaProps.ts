import { spike } from '../enemies/parts';
import {
  at,
  cel,
  contour,
  fade,
  flat,
  glow,
  inked,
  line,
  mirrored,
  repeat,
  shadow,
} from '../kit/marks';
import { light, PALETTE, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { flame } from '../props/trinkets';

// Things that stand in more than one arena, each on its origin.

/** Gives a drawing its contour and a shadow of this half width. */
export function grounded(half: number, markup: string): string {
  return shadow(half) + contour(markup);
}

export function campfire(size: number): string {
  return at(
    0,
    0,
    at(-6, 0, flame(), -14, 1.4) + at(6, 0, flame(), 14, -1.3) + at(0, 1, flame(), 0, 1.9, 2.3),
    0,
    size,
  );
}

/** A fire bowl on a plinth, 60 high. */
export function greatBrazier(stone: string, isCold = false): string {
  const tongue = isCold ? flame('#35c8f0', '#eaffff') : flame();
  const kind = isCold ? 'magic' : 'fire';
  const body =
    cel(box(-13, -8, 26, 11, 2), stone, 2) +
    cel('M-8-7L-6-26H6L8-7Z', shade(stone, 0.25), 2) +
    at(-7, -33, tongue, -14, 1.6) +
    at(8, -33, tongue, 14, -1.5) +
    at(0, -32, tongue, 0, 2.2, 2.7) +
    mirrored(spike(-16, -34, -40, 1.5)) +
    cel('M-18-36H18Q16-21 0-21T-18-36Z', '#3a2c50', 2, line('M-18-34H18', PALETTE.gold, 3));
  const lit = fade(0.35, glow(0, 0, 52, kind, 24)) + fade(0.7, glow(0, -48, 40, kind));
  return at(0, 0, lit + grounded(15, body), 0, 0.85);
}

/** A column that has lost its top. */
export function brokenColumn(stone: string, height: number): string {
  const shaft = `M-12-6V${6 - height}l6-6l6 7l6-4l6 8V-6Q0-1-12-6Z`;
  const flutes = line(`M-6-4V${-height}M0-3V${-height}M6-4V${-height}`, shade(stone, 0.35), 1);
  return grounded(
    19,
    cel(box(-17, -9, 34, 13, 2), shade(stone, 0.1), 2) +
      cel(shaft, stone, 2.4, flutes, { slant: 2 }),
  );
}

export function crate(colour = '#c8914c'): string {
  const boards = line('M-9-17L9-2M-9-17H9V-2H-9Z', shade(colour, 0.45), 1.2);
  return (
    inked('M-12-20L-9-26H10L12-20Z', light(colour)) + cel(box(-12, -20, 24, 21), colour, 2, boards)
  );
}

export function coin(): string {
  return inked(ellipse(0, 0, 3.4, 2.1), PALETTE.gold, 0.6);
}

/** A heap of gold, `half` wide each way. */
export function goldHeap(half: number, height: number): string {
  const outline = `M${-half} 0Q${-half * 0.6} ${-height * 0.3} ${-half * 0.35} ${-height * 0.75}Q0 ${-height * 1.25} ${half * 0.35} ${-height * 0.75}Q${half * 0.6} ${-height * 0.3} ${half} 0Q0 ${height * 0.3} ${-half} 0Z`;
  const coins = repeat(Math.round((half * height) / 34), (index) => {
    // Two irrational steps spread the coins evenly without rows.
    const x = Math.round((((index * 0.618) % 1) * 2 - 1) * half);
    const y = Math.round(4 - ((index * 0.414) % 1) * height);
    return index % 3
      ? line(`M${x - 3} ${y}q3 3 6 0`, '#c9801a', 1)
      : flat(ellipse(x, y, 3, 1.8), '#fff3a0');
  });
  return cel(outline, '#f5b82e', height / 9, coins, { dark: '#d48a22', outline: 1.3 });
}

/** Steps in a half round against the back wall. The origin is the middle of the top one. */
export function dais(stone: string, carpet: string, trim: string): string {
  const step = (half: number, y: number, depth: number): string => {
    const top = `M${-half} -22V${y}Q${-half} ${y + depth} 0 ${y + depth}T${half} ${y}V-22Z`;
    return at(0, 9, inked(top, shade(stone, 0.5), 2)) + cel(top, stone, 2, '', { outline: 1.6 });
  };
  return (
    step(142, 22, 34) +
    step(114, 10, 27) +
    step(86, 0, 19) +
    inked('M-24 0H24L33 66H-33Z', carpet, 1.6) +
    flat('M-26 19h52v8h-52ZM-29 37h58v8h-58ZM-32 56h64v9h-64Z', '#000', 0.25) +
    line('M-20 0L-28 65M20 0L28 65', trim, 2)
  );
}

import { at, cel, clip, contour, flat, line, rod, shadow, stamped } from '../kit/marks';
import { GROUND_SHADOW, INK, light, PALETTE, shade, SHADOW_TONE } from '../kit/palette';
import { ellipse } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { EMBER } from './plants';
import { shard, skull } from './trinkets';

export const ICE = '#8fe3fa';
export const BASALT = '#6b5c78';

/** `cover` is drawn over the main boulder: moss, snow or glowing cracks. */
export function rock(colour: string = PALETTE.stone, cover = ''): string {
  const outline = 'M-16 1L-15-12L-7-22L6-21L14-11L16 0L3 4Z';
  const faces =
    flat(outline, colour) +
    flat('M6-21L14-11L16 0L3 4L4-11Z', shade(colour)) +
    flat('M-15-12L-7-22L6-21L4-11L-5-9Z', light(colour, 0.45)) +
    line('M-8 1l2-5-2-3', shade(colour, 0.55), 0.9);
  return (
    shadow(19, 6, 3) +
    contour(faces + cover + line(outline) + cel('M10 4L12-4L19-6L24-1L22 5Z', colour, 2))
  );
}

export function cappedRock(colour: string, cap: string): string {
  return rock(colour, flat('M-15-12L-7-22L6-21L14-11Q10-7 6-11Q3-5-2-10Q-9-5-15-12Z', cap));
}

export function emberRock(): string {
  const cracks = 'M-6-21l3 7-4 6 5 5-1 5M-3-14l8 2 3 7';
  return rock(BASALT, line(cracks, '#d9381e', 2.6) + line(cracks, '#ffc04a', 1));
}

export function crystals(colour: string): string {
  return (
    shadow(18, 6, 2) +
    contour(
      at(-7, 0, shard(25, colour), -24) +
        at(8, 0, shard(28, colour), 20) +
        shard(40, light(colour, 0.15)) +
        at(-3, 4, shard(14, colour), -10),
    )
  );
}

/** A tall fang of volcanic rock. */
export function spire(colour: string): string {
  const facet =
    flat('M1-58L4-34L0-20L5 6H20V-58Z', shade(colour, 0.35)) +
    line('M-7-4l3-9-3-7 3-9', EMBER, 1.2);
  return (
    shadow(21, 8, 3) +
    contour(
      cel('M5 0L9-24L16-36L21-18L23 1Z', shade(colour, 0.15), 2.4) +
        cel('M-15 1L-12-24L-7-31L-5-46L1-58L7-40L11-30L14 1L0 5Z', colour, 2, facet) +
        cel('M-22 3L-20-10L-14-18L-9-6L-9 5Z', colour, 2),
    )
  );
}

export function pebbles(colour: string): string {
  const pebble = cel('M-5 0L-4-4L1-6L5-3L5 1Z', colour, 1.2, '', { ink: shade(colour, 0.7) });
  return shadow(10, 3) + at(-4, -1, pebble) + at(6, 2, pebble, 0, -0.7) + at(-2, 4, pebble, 0, 0.5);
}

export function bones(): string {
  const rib = rod('M0 0Q-5-7 1-11', PALETTE.bone, 1.3);
  return (
    shadow(13, 3) +
    stamped(
      [
        [1, 0],
        [6, 0],
        [11, 1],
      ],
      rib,
    ) +
    rod('M-3 0L14 1', PALETTE.bone, 1.4) +
    at(-8, -3, skull(), -18, 0.85)
  );
}

export function mountain(seed: number, colour: string, cap: string): string {
  const scatter = seeded(seed * 313 + 1);
  const peak = Math.round(scatter() * 14 - 7);
  const outline = `M-48 0L-33-22L-26-25L${peak - 8} -56L${peak} -66L${peak + 10} -55L22-32L29-30L48 0Q24 9 0 7T-48 0Z`;
  const summit = flat(`M${peak - 30} -70V-40l16 2 6-6 6 10 8-8 7 7 17-7V-70Z`, cap);
  const shadedFace = flat(`M${peak} -66l3 20-6 13 12 15-5 28H60V-70Z`, SHADOW_TONE, 0.3);
  const gullies = line('M-26-25l5 10-5 9M29-30l-3 13', shade(colour, 0.5), 1.2);
  return (
    flat(ellipse(5, 3, 54, 10), GROUND_SHADOW, 0.2) +
    flat(outline, colour) +
    clip(outline, summit + shadedFace + gullies) +
    line(outline, INK, 1.8) +
    at(-30 + scatter() * 12, 9, rock(colour), 0, 0.5)
  );
}

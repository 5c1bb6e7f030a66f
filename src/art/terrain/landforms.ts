import {
  at,
  cel,
  clip,
  depthSorted,
  fade,
  flat,
  glow,
  line,
  scaled,
  stamped,
  type Placed,
} from '../kit/marks';
import { GROUND_SHADOW, INK, mix, PALETTE, shade } from '../kit/palette';
import { blob, ellipse, polyline, puff, rounded, type Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import type { LandLook } from './landLooks';
import { disc, type Trail } from './trail';

/** A pond, a frozen tarn or a lava pit, about its centre. */
export function pool(rx: number, ry: number, look: LandLook, scatter: Scatter): string {
  const { shore, edge, shallow, deep, ripple, glows } = look.liquid;
  const outline = blob(0, 0, rx, ry, scatter, 12, 0.3);
  const surface = flat(outline, shallow) + at(0, 1, flat(outline, deep), 0, 0.88, 0.8);
  const ripples = stamped(
    [
      [-rx * 0.42, ry * 0.15],
      [rx * 0.15, -ry * 0.2],
      [rx * 0.3, ry * 0.42],
    ],
    scaled(Math.min(1, rx / 50), ripple),
  );
  return (
    line(outline, look.dark, 20) +
    (glows ? glow(0, 0, rx * 1.6, 'fire', ry * 1.9) : '') +
    line(outline, shore, 10) +
    flat(outline, shade(shore, 0.4)) +
    clip(outline, at(0, 5, surface)) +
    line(outline, edge, 1.6) +
    ripples
  );
}

export function river(course: Trail, look: LandLook, scatter: Scatter): string {
  const { shore, edge, shallow, deep, ripple, glows } = look.liquid;
  const path = polyline(course);
  const swells = course.map((point) => ({ point, extra: scatter() * 3 }));
  const layer = (colour: string, halfWidth: number): string =>
    line(path, colour, halfWidth * 2) +
    flat(swells.map(({ point, extra }) => disc(point, halfWidth + extra)).join(''), colour);
  const ripples = course
    .filter((_, index) => index % 4 === 1)
    .map(([x, y]): Point => [x - 5 + scatter() * 10, y]);
  const heat = glows
    ? line(path, '#ff7a1f', 96, 'opacity=".14"') + line(path, '#ff7a1f', 74, 'opacity=".2"')
    : '';
  return (
    heat +
    layer(shore, 27) +
    layer(edge, 21) +
    layer(shallow, 19) +
    layer(deep, 12) +
    stamped(ripples, ripple)
  );
}

/** A plank deck that follows a stretch of road. */
export function bridge(span: Trail): string {
  const path = polyline(span);
  const deck = (colour: string, width: number, dashes = 'none'): string =>
    line(path, colour, width, `stroke-linecap="butt" stroke-dasharray="${dashes}"`);
  return (
    at(0, 4, fade(0.3, deck(INK, 36))) +
    deck(INK, 36) +
    deck(PALETTE.woodDark, 32) +
    deck(INK, 26) +
    deck('#c98a42', 24, '6.5 1.2')
  );
}

/** A raised shelf: boulders of uneven size under a scalloped lip. The origin is the centre of its top. */
export function ledge(
  rx: number,
  ry: number,
  height: number,
  look: LandLook,
  scatter: Scatter,
): string {
  const count = Math.round(rx / 9);
  const boulders = Array.from({ length: count }, (_, index): Placed => {
    const angle = Math.acos(1 - (2 * (index + 0.2 + scatter() * 0.6)) / count);
    const half = 11 + scatter() * 8;
    const drop = height * (0.85 + scatter() * 0.6);
    const outline = rounded(
      [
        [2 - half, -10],
        [half - 2, -10],
        [half + 1, drop / 2],
        [half - 3, drop],
        [-2, drop + 3],
        [-half, drop - 2],
      ],
      0.18,
    );
    const crack = line(`M${scatter() * 10 - 7} 2l3 8-3 6`, shade(look.cliff, 0.55), 1.1);
    return [
      Math.cos(angle) * (rx - 8),
      Math.sin(angle) * ry,
      cel(outline, shade(look.cliff, scatter() * 0.15), 3, crack, { slant: 2, outline: 1.8 }),
    ];
  });
  const lip = puff(0, -2, rx - 4, ry, scatter, Math.round(rx / 3.6), 0.05);
  const top = cel(lip, look.ground, 3, '', {
    ink: mix(look.ground, INK, 0.75),
    outline: 1.6,
    dark: shade(look.ground, 0.2),
  });
  return (
    flat(ellipse(4, height, rx + 12, ry + 12), GROUND_SHADOW, 0.2) +
    depthSorted(boulders) +
    at(0, 3, flat(lip, GROUND_SHADOW, 0.3)) +
    top
  );
}

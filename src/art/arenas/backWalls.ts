import { at, cel, clip, flat, inked, line, repeat } from '../kit/marks';
import { INK, light, shade } from '../kit/palette';
import { box, polyline, puff, rounded } from '../kit/paths';
import { fill } from '../terrain/ground';
import { WALL_FOOT, type Canvas, type Site } from './arenaScene';
import { coursed, weathered } from './floors';

export const GLOOM = '#1c1228';
export const BOLD = { outline: 1.6 };

/** A strip right across the picture. */
export function band({ bounds }: Canvas, top: number, height: number): string {
  return box(bounds.x - 4, top, bounds.width + 8, height, 0);
}

/** One drawing after another right across the picture, about `step` apart. */
export function along(
  { bounds, scatter }: Site,
  step: number,
  draw: (x: number) => string,
): string {
  return repeat(Math.ceil(bounds.width / step) + 1, (index) =>
    draw(Math.round(bounds.x + (index + scatter() * 0.4) * step)),
  );
}

export function footShadow(site: Canvas): string {
  return (
    flat(band(site, WALL_FOOT, 22), GLOOM, 0.12) + flat(band(site, WALL_FOOT, 11), GLOOM, 0.18)
  );
}

/** Fills everything above the floor. */
export function backdrop({ bounds }: Canvas, colour: string): string {
  return fill({ ...bounds, height: WALL_FOOT - bounds.y }, colour);
}

/** Treetops behind an outdoor wall, row behind row to the top of the picture. */
export function treetops(site: Site, colour: string): string {
  const rows = repeat(7, (row) => {
    const leaves = shade(colour, (6 - row) * 0.05 + (row % 2) * 0.08);
    const crowns = along(site, 62, (x) =>
      puff(x, row * 44 - 180 + site.scatter() * 18, 44, 36, site.scatter),
    );
    return (
      line(crowns, INK, 3.2) + flat(crowns, light(leaves, 0.14)) + at(1, 5, flat(crowns, leaves))
    );
  });
  return backdrop(site, shade(colour, 0.4)) + rows;
}

/** A roof is lost in the dark, which deepens in steps. */
export function darkAbove(site: Canvas): string {
  const { y } = site.bounds;
  return repeat(5, (step) => flat(band(site, y, 40 - step * 30 - y), GLOOM, 0.22));
}

/** A hall's wall, with a skirting course. */
export function brickWall(site: Canvas, colour: string): string {
  const { x, y, width } = site.bounds;
  return (
    footShadow(site) +
    backdrop(site, colour) +
    coursed([x, y], [x + width, WALL_FOOT], 22, colour, site.scatter) +
    inked(band(site, WALL_FOOT - 10, 10), light(colour, 0.14), 1.6)
  );
}

/** A fluted half column from the foot of the wall to the top of the picture. */
export function pier({ bounds }: Canvas, x: number, colour: string): string {
  const top = bounds.y - WALL_FOOT;
  const flutes = line(`M-5 ${top}V-8M4 ${top}V-8`, shade(colour, 0.4), 1.2);
  const shaft = cel(box(-12, top, 24, -top, 2), colour, 3, flutes, { slant: 2, ...BOLD });
  return at(
    x,
    WALL_FOOT,
    shaft + cel(box(-16, -10, 32, 15, 3), light(colour, 0.16), 2.4, '', BOLD),
  );
}

/** A row of crags, about `height` tall, each with a cap of grass, snow or paler stone. */
export function crags(site: Site, height: number, colour: string, cap: string): string {
  const { scatter } = site;
  return along(site, 44, (x) => {
    const top = -height * (0.75 + scatter() * 0.45);
    const half = 30 + scatter() * 10;
    const peak = (scatter() - 0.5) * half;
    const stone = weathered(colour, scatter);
    const outline = rounded(
      [
        [-half, 3],
        [-half + 3, top + 14],
        [peak - 10, top],
        [half - 6, top + 7],
        [half, 1],
        [peak, 4 + scatter() * 5],
      ],
      0.1,
    );
    const fissure = polyline([
      [peak, top + 12],
      [peak + 5, top * 0.55],
      [peak - 2, top * 0.4],
      [peak + 3, 10],
    ]);
    const detail =
      flat(`${fissure}H60V${top}Z`, shade(stone, 0.2)) +
      line(`M${8 - half} ${top * 0.3}l9 3l7-2`, shade(stone, 0.4), 1.2) +
      flat(`M-50 ${top - 4}v24l22 2l9-7l12 9l12-10l13 6l10-7l22 4V${top - 4}Z`, cap);
    return at(x, WALL_FOOT, flat(outline, stone) + clip(outline, detail) + line(outline, INK, 1.6));
  });
}

/** A wall of rock that goes up out of sight, tier behind tier. */
export function cavernWall(site: Site, colour: string): string {
  const tiers = repeat(4, (tier) => {
    const stone = shade(colour, (3 - tier) * 0.2);
    return at(
      tier * 13,
      (tier - 3) * 66,
      crags(site, tier === 3 ? 68 : 110, stone, light(stone, 0.14)),
    );
  });
  return footShadow(site) + backdrop(site, GLOOM) + tiers;
}

export function arch(half: number, height: number): string {
  const spring = half * 0.75 - height;
  return `M${-half} 0V${spring}Q${-half} ${-height} 0 ${-height - 6}Q${half} ${-height} ${half} ${spring}V0Z`;
}

/** A built gateway on the foot of the wall. `inside` is drawn about the middle of its sill. */
export function gateway(x: number, half: number, stone: string, inside: string): string {
  const height = half * 1.35;
  const joints = repeat(9, (joint) =>
    at(0, -height * 0.25, line(`M0 0V${-height * 1.4}`, shade(stone, 0.55), 1.3), joint * 22 - 88),
  );
  const opening = arch(half - 13, height - 12);
  return at(
    x,
    WALL_FOOT + 2,
    cel(arch(half, height), stone, 3, joints, BOLD) +
      flat(opening, GLOOM) +
      clip(opening, inside) +
      line(opening, INK, 1.6),
  );
}

/** A ragged hole in a brow of rock, 200 across. */
export function caveMouth(x: number, stone: string, inside: string): string {
  const brow = 'M-104 6L-98-44L-74-88L-34-112L18-118L66-98L96-52L106 6L60 10H-60Z';
  const hole = 'M-66 10L-62-34L-44-68L-30-62L-18-84L-6-70L10-86L24-68L40-74L60-36L66 10Z';
  const facets =
    line(
      'M-98-44L-62-34M-74-88L-44-68M18-118L10-86M66-98L40-74M96-52L60-36',
      shade(stone, 0.5),
      1.4,
    ) + flat('M66-98L96-52L106 6H66L60-36L40-74Z', GLOOM, 0.2);
  return at(
    x,
    WALL_FOOT,
    cel(brow, stone, 5, facets, BOLD) + inked(hole, GLOOM, 1.6) + clip(hole, inside),
  );
}

/** Pairs of eyes that watch from the dark of a gate. */
export function watchingEyes(colour: string): string {
  const pair = flat('M-9-3L-2 0Q-4 4-7 2ZM9-3L2 0Q4 4 7 2Z', colour);
  return (
    at(-42, -28, pair) +
    at(42, -22, pair, 0, 0.85) +
    at(-14, -56, pair, 0, 0.7) +
    at(26, -52, pair, 0, 0.8)
  );
}

import snail from 'virtual:glyph/snail';
import { byStatus } from '../../rules/effects/statuses';
import { STATUS_EMBLEMS } from '../cards/emblems';
import { ICONS } from '../icons/icons';
import { centred, memoise, standing, type Drawing } from '../kit/drawing';
import { glyph } from '../kit/glyph';
import { at, cel, contour, flat, line, shadow } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { ellipse } from '../kit/paths';

const BADGE_SIZE = 12;

/** An icon of any size as a sprite, `size` across and about its centre. */
function shrunk({ markup, bounds }: Drawing, size: number): Drawing {
  const scale = size / bounds.width;
  const [x, y] = [bounds.x + bounds.width / 2, bounds.y + bounds.height / 2];
  return centred(at(-x * scale, -y * scale, markup, 0, scale), size + 2);
}

/** A glyph small enough to ride over a unit's head. */
export function badgeOf(icon: Drawing): Drawing {
  const { markup, bounds } = shrunk(icon, BADGE_SIZE);
  return { markup: contour(markup), bounds };
}

export const STATUS_BADGES = byStatus((status) => badgeOf(STATUS_EMBLEMS[status]));

export const BADGES = {
  slow: badgeOf(glyph(snail, '#8fe6ff')),
  stance: badgeOf(ICONS.flag),
};

export const MARKS = {
  coin: shrunk(ICONS.coin, 15),
  skull: shrunk(ICONS.skull, 24),
  shield: shrunk(ICONS.shield, 22),
  refused: shrunk(ICONS.cross, 24),
  /** The origin is its tip. */
  arrow: standing(contour(cel('M0 0L8-12H-8Z', PALETTE.select, 1.6)), 11, 15, 3),
};

export const shadowArt = memoise((radius: number): Drawing => {
  const depth = Math.ceil(radius / 2);
  return standing(shadow(radius), Math.ceil(radius * 1.2), depth, depth);
});

const RING_COLOURS = {
  green: [PALETTE.select, '#14691f'],
  red: ['#ff5a48', '#6b120c'],
} as const;

type RingKind = keyof typeof RING_COLOURS;

/** A ring on the ground, round feet or on a tile. */
function groundRing(bright: string, edge: string, radius: number): Drawing {
  const depth = Math.round(radius * 0.42);
  const ring = ellipse(0, 0, radius, depth);
  return standing(
    line(ring, edge, 4.4) + line(ring, bright, 2.2),
    radius + 3,
    depth + 3,
    depth + 3,
  );
}

export const ringArt = memoise((kind: RingKind, radius: number): Drawing => {
  const [bright, edge] = RING_COLOURS[kind];
  return groundRing(bright, edge, radius);
});

const HERO_RING = { radius: 24, depth: 11 };

function heroRim(path: string, colour: string, floor = ''): Drawing {
  const { radius, depth } = HERO_RING;
  const rim =
    line(path, INK, 6) + line(path, colour, 3.6) + line(path, '#fff', 0.8, 'opacity=".7"');
  return standing(floor + rim, radius + 4, depth + 4, depth + 4);
}

export const heroRingArt = memoise((colour: string): Drawing => {
  const ring = ellipse(0, 0, HERO_RING.radius, HERO_RING.depth);
  return heroRim(ring, colour, flat(ring, colour, 0.42));
});

/** The part of the ring that its hero does not hide, to be drawn over a crowd. */
export const heroArcArt = memoise((colour: string): Drawing => {
  const { radius, depth } = HERO_RING;
  const [x, y] = [radius * 0.8, -depth * 0.6];
  return heroRim(`M${-x} ${y}A${radius} ${depth} 0 1 0 ${x} ${y}`, colour);
});

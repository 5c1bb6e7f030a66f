import snail from 'virtual:glyph/snail';
import { byStatus } from '../../rules/effects/statuses';
import { STATUS_EMBLEMS } from '../cards/emblems';
import { ICONS } from '../icons/icons';
import { centred, memoise, standing, type Drawing } from '../kit/drawing';
import { glyph } from '../kit/glyph';
import { at, cel, contour, line, shadow } from '../kit/marks';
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

export const heroRingArt = memoise((colour: string): Drawing => groundRing(colour, INK, 20));

import { enemyFigure } from '../enemies/enemyFigure';
import { atRest } from '../figure';
import { heroColour } from '../heroes/heroColours';
import { memoiseByLook } from '../heroes/appearance';
import { heroPortrait } from '../heroes/heroFigure';
import { centred, memoise, type Drawing } from '../kit/drawing';
import { at, clip, flat, inked, line } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { ellipse } from '../kit/paths';
import { markFrames } from '../marks/markArt';

// A badge for something out of sight, and the point that turns round it.

export const ARROW_COLOURS = { foes: '#e8322a', mark: PALETTE.gold };

const FACE_RADIUS = 18;
/** An enemy is drawn this tall, so that the badge holds its head and shoulders. */
const BUST_HEIGHT = 46;
const LARGEST_BUST_SCALE = 1.05;

function badge(face: string, colour: string): Drawing {
  const disc = ellipse(0, 0, FACE_RADIUS);
  const markup =
    inked(ellipse(0, 0, FACE_RADIUS + 4), colour, 2.6) +
    flat(disc, PALETTE.paper) +
    clip(disc, face) +
    line(disc, INK, 1.6);
  return centred(markup, 48);
}

/** The middle of a drawing, with its longer side at this length. */
function fitted({ markup, bounds }: Drawing, length: number): string {
  const scale = length / Math.max(bounds.width, bounds.height);
  const [x, y] = [bounds.x + bounds.width / 2, bounds.y + bounds.height / 2];
  return at(-x * scale, -y * scale, markup, 0, scale);
}

/** It points east. */
export const arrowPointArt = memoise((colour: string): Drawing =>
  centred(inked('M14-16L35 0L14 16Z', colour, 2.6), 76),
);

export const foeBadgeArt = memoise((enemyId: string, colour: string): Drawing => {
  const figure = enemyFigure(enemyId);
  const scale = Math.min(LARGEST_BUST_SCALE, BUST_HEIGHT / figure.height);
  // A beast carries its head in front of its feet.
  const shift = -figure.footRadius * scale * 0.4;
  return badge(at(shift, figure.height * scale - 15, atRest(figure), 0, scale), colour);
});

const KEPT_BADGES = 12;

export const heroBadgeArt = memoiseByLook(KEPT_BADGES, (look, place: number): Drawing =>
  badge(fitted(heroPortrait(look, 'face'), 2 * FACE_RADIUS), heroColour(place)),
);

export const markBadgeArt = memoise((look: string): Drawing => {
  const [still] = markFrames(look);
  return badge(still ? fitted(still, 2 * FACE_RADIUS) : '', ARROW_COLOURS.mark);
});

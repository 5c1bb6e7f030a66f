import { paint } from '../../../content/pictures/paint';
import type { Effect, Hue, Picture, Tone } from '../../../content/pictures/picture';
import type { CardArt, Scheme } from '../../../content/pieces';

const LOOKS: Readonly<Record<Scheme, readonly [Tone, Hue, Effect]>> = {
  red: ['blood', 'gold', 'debris'],
  orange: ['sand', 'bone', 'sparkles'],
  gold: ['gold', 'white', 'sparkles'],
  green: ['forest', 'bone', 'leaves'],
  venom: ['swamp', 'venom', 'drops'],
  teal: ['sea', 'teal', 'sparkles'],
  blue: ['night', 'ice', 'sparkles'],
  violet: ['dusk', 'gold', 'sparkles'],
  pink: ['rose', 'white', 'sparkles'],
  slate: ['storm', 'steel', 'debris'],
  dusk: ['shadow', 'violet', 'sparkles'],
};

/** A card that names no picture shows its glyph. */
export function pictureOf({ picture, glyph, scheme }: CardArt): Picture {
  const [tone, hue, effect] = LOOKS[scheme];
  return (
    picture ?? [
      paint.sky(tone, 'rush', 'ground'),
      paint.fx(effect, 'centre', { hue, size: 1.2 }),
      paint.icon(glyph, hue),
    ]
  );
}

import { CARDS } from '../../content/cards/cards';
import type { Layer } from '../../content/pictures/picture';
import { keyOfLook } from '../heroes/appearance';
import type { HeroLook } from '../heroes/heroFigure';
import { drawnById, type Drawing } from '../kit/drawing';
import { glyphPath } from '../kit/namedGlyphs';
import { TONES } from './picture/backdrops';
import { stockHero } from './picture/cast';
import { compose, drawLayer } from './picture/compose';

/** The part of a picture that a window shows. */
export const WINDOW = { x: 0, y: 2, width: 200, height: 148 };
/** The same, with room on three sides for what breaks the frame. */
const SPILL = { x: -30, y: -28, width: 260, height: 178 };

/** A picture that is drawn only if no bitmap of its key is at hand. */
export interface Sitting {
  key: string;
  draw: () => Drawing;
  /** Of the drawing, in its own units. */
  width: number;
}

export interface CardSittings {
  /** Stands in until the picture is ready. */
  colour: string;
  window: Sitting;
  spill?: Sitting;
}

const recipeOf = drawnById('card', CARDS, (art, id) => {
  const { owner, partner } = CARDS.find((card) => card.id === id) ?? {};
  return { picture: art.picture, ownerId: owner ?? 'warrior', partnerId: partner ?? 'magician' };
});

/** A card's picture with these heroes in it, or else with stock heroes of its classes. */
export function cardPicture(id: string, holder?: HeroLook, helper?: HeroLook): CardSittings {
  const { picture, ownerId, partnerId } = recipeOf(id);
  const [sky, ...layers] = picture;
  const studio = {
    owner: holder ?? stockHero(ownerId),
    partner: helper ?? stockHero(partnerId),
    glyphPath,
  };
  const hasHero = layers.some(({ part }) => part === 'hero');
  const key = hasHero ? `${id} ${keyOfLook(studio.owner)} ${keyOfLook(studio.partner)}` : id;
  const spilling = layers.filter(({ out }) => out);
  const drawAll = (some: Layer[]): string => some.map((layer) => drawLayer(layer, studio)).join('');
  return {
    colour: TONES[sky.tone][0],
    window: {
      key,
      width: WINDOW.width,
      draw: () => ({ markup: compose(picture, studio), bounds: WINDOW }),
    },
    spill:
      spilling.length > 0
        ? {
            key: `${key} spill`,
            width: SPILL.width,
            draw: () => ({ markup: drawAll(spilling), bounds: SPILL }),
          }
        : undefined,
  };
}

import type { HeroLook } from '../../rules/heroes/look';
import { appearanceOf } from '../heroes/appearance';
import { doll, footRadius } from '../heroes/doll';
import { dressed } from '../heroes/gear/dressed';
import { memoise, type Drawing } from '../kit/drawing';
import { at, flat, line, repeat, shadow } from '../kit/marks';
import { light, PALETTE, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';

const VIEWS = {
  forest: { sky: '#9fdcf5', far: '#4f9f6a', ground: PALETTE.grass, sun: '#fff6b0' },
  frost: { sky: '#86a9e0', far: '#c9def5', ground: '#f2f8ff', sun: '#fff' },
  ash: { sky: '#b8483a', far: '#4a2f40', ground: '#7a5a52', sun: '#ffb03a' },
} as const;

export type PaintedLand = keyof typeof VIEWS;

/** Under the sun after a victory, and in the rain otherwise. */
const paintedView = memoise((land: PaintedLand, isWon: boolean): Drawing => {
  const { sky, far, ground, sun } = VIEWS[land];
  const tone = (colour: string): string => (isWon ? colour : shade(colour, 0.3));
  const rays = repeat(12, (ray) => at(120, 66, flat('M0 0L-22-170H22Z', sun, 0.3), ray * 30));
  const rain = repeat(16, (drop) =>
    line(`M${drop * 16} ${(drop * 37) % 60}l-4 12`, light(sky), 1.2),
  );
  const skyline =
    land === 'forest'
      ? 'M0 130V62Q14 40 30 58Q48 36 66 60Q120 84 174 60Q190 38 208 56Q226 40 240 60V130Z'
      : 'M0 130V66L26 34L52 64L72 52L110 80L160 58L178 68L210 28L240 62V130Z';
  const markup =
    flat(box(0, 0, 240, 130), tone(sky)) +
    (isWon ? rays + flat(ellipse(120, 66, 26), sun) : rain) +
    flat(skyline, tone(far)) +
    flat('M0 130V92Q120 76 240 92V130Z', tone(ground)) +
    flat(ellipse(120, 116, 104, 14), shade(tone(ground), 0.12));
  return { markup, bounds: { x: 0, y: 0, width: 240, height: 130 } };
});

/** A party as it ended, in the land where it did. */
export function groupPortrait(
  land: PaintedLand,
  isWon: boolean,
  heroes: readonly HeroLook[],
): Drawing {
  const { markup, bounds } = paintedView(land, isWon);
  const figures = heroes.map((hero, place) => {
    const [race, outfit] = dressed(appearanceOf(hero));
    const x = 116 + (place - (heroes.length - 1) / 2) * 42;
    const figure = shadow(footRadius(race)) + doll(race, outfit, {});
    return at(x, 116 + (place % 2) * 4, figure, 0, heroes.length > 1 ? 1.35 : 1.6);
  });
  return { markup: markup + figures.join(''), bounds };
}

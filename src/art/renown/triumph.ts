import { memoise, type Bounds, type Drawing } from '../kit/drawing';
import { at, cel, clip, flat, inked, line, repeat } from '../kit/marks';
import { INK, light, mix, PALETTE, shade } from '../kit/palette';
import { ellipse, star } from '../kit/paths';

/** About the spot where the hero stands. The knoll runs on past it. */
export const TRIUMPH_BOUNDS: Bounds = { x: -280, y: -570, width: 560, height: 600 };

const ARCH = { rise: 235, inner: 222, stones: 15, step: 19.5 };
const KNOLLS = { forest: '#6a8f3a', frost: '#b9cfe0', ash: '#6b4a48' };

function stone(index: number): string {
  const turn = (index - (ARCH.stones - 1) / 2) * ARCH.step;
  const depth = 44 + ((index * 7) % 3) * 4;
  const colour = mix('#5c5478', '#7a7196', ((index * 5) % 4) / 4);
  const block = cel(`M-36 0L-42-${depth}H42L36 0Z`, colour, 4, '', { outline: 3 });
  const rune =
    index % 2 === 1 ? line(star(0, -depth / 2, 11, 4, 3 + (index % 3)), '#ffe9a8', 2.5) : '';
  return at(0, 0, at(0, 6 - ARCH.inner, block + rune), turn);
}

/** A ring of standing stones, whose light swirls in this colour. */
export const triumphArch = memoise((colour: string): Drawing => {
  const opening = ellipse(0, 0, ARCH.inner);
  const arms = repeat(7, (arm) =>
    at(
      0,
      0,
      flat('M0 0Q120-130 250 10Q120-60 0 0Z', light(colour, arm % 2 ? 0.3 : 0.55)),
      arm * 51.4,
    ),
  );
  const swirl = flat(opening, colour) + flat(ellipse(0, 0, 150), light(colour, 0.16)) + arms;
  const markup = at(0, -ARCH.rise, clip(opening, swirl) + repeat(ARCH.stones, stone));
  return { markup, bounds: TRIUMPH_BOUNDS };
});

export const triumphKnoll = memoise((land: keyof typeof KNOLLS): Drawing => {
  const hill = 'M-420 520Q-400 60-270 0Q-150-48 0-48T230-10Q300 30 290 520Z';
  const trodden = flat(ellipse(0, 0, 190, 30), mix(KNOLLS[land], PALETTE.dirt, 0.7));
  const shadow = flat(ellipse(0, 2, 135, 17), shade(KNOLLS[land], 0.6), 0.5);
  const pebbles = [-232, -196, 204, 226].map((x, index) =>
    inked(ellipse(x, 14 + (index % 2) * 16, 11 - index, 6), PALETTE.stone, 2),
  );
  return {
    markup: flat(hill, KNOLLS[land]) + line(hill, INK, 3) + trodden + shadow + pebbles.join(''),
    bounds: { x: -424, y: -52, width: 848, height: 572 },
  };
});

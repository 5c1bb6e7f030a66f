import { memoise, type Drawing } from '../kit/drawing';
import { cel, flat, inked, line, mirrored, repeat } from '../kit/marks';
import { mix, PALETTE, shade, SHADOW_TONE } from '../kit/palette';
import { ellipse, rounded } from '../kit/paths';
import { seeded } from '../kit/scatter';

const TAIL = 60;

/** A ribbon whose face is `width` across, with a folded tail on each side. */
export const ribbon = memoise((width: number, colour: string = PALETTE.red): Drawing => {
  const half = width / 2;
  const tail = `M${20 - half} 26L${-half - 54} 28L${-half - 34} 51L${-half - 54} 78L${30 - half} 74Z`;
  const fold = `M${-half} 62L${30 - half} 74V58Z`;
  const face = `M${-half} 12Q0-4 ${half} 12V63Q0 48 ${-half} 63Z`;
  const braid = line(`M${-half} 18Q0 2 ${half} 18M${-half} 57Q0 42 ${half} 57`, PALETTE.gold, 2.4);
  const markup =
    mirrored(
      cel(tail, shade(colour, 0.2), 5, '', { outline: 3 }) + inked(fold, shade(colour, 0.6), 3),
    ) + cel(face, colour, 5, braid, { outline: 3, slant: 0 });
  return { markup, bounds: { x: -half - TAIL, y: 0, width: width + 2 * TAIL, height: 84 } };
});

/** A row of uneven stone blocks: the ledge that a hand of cards stands behind. */
export const coping = memoise((width: number): Drawing => {
  const scatter = seeded(7);
  const count = Math.round(width / 44);
  const joints = Array.from({ length: count + 1 }, (_, index) => {
    const drift = index % count === 0 ? 0 : scatter() * 0.7 - 0.35;
    return 2 + ((index + drift) * (width - 4)) / count;
  });
  const markup = repeat(count, (index) => {
    const [left = 0, right = 0] = joints.slice(index);
    const top = 2 + scatter() * 3;
    const block = rounded(
      [
        [left, top + 3],
        [left + 4, top],
        [right - 5, top + scatter() * 2],
        [right, top + 5],
        [right - 1, 22],
        [left + 1, 21 + scatter() * 2],
      ],
      0.14,
    );
    const chip = flat(ellipse(left + 8 + scatter() * 14, 12, 2.4, 1.3), SHADOW_TONE, 0.2);
    return cel(block, mix('#b3b1a8', '#868c9a', scatter()), 3.5, chip, { outline: 2.6 });
  });
  return { markup, bounds: { x: 0, y: 0, width, height: 26 } };
});

import { memoise, type Drawing } from '../kit/drawing';
import { cel, inked, line, mirrored } from '../kit/marks';
import { PALETTE, shade } from '../kit/palette';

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

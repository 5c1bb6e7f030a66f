import { PLAIN_LIVERY } from '../../content/hall/liveries';
import { find } from '../../rules/core/table';
import type { Livery } from '../../rules/hall/definitions';
import { shield } from '../heroes/weapons';
import { at, cel, contour, flat, glow, inked, line, rod, shadow, stamped } from '../kit/marks';
import { INK, light, PALETTE, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { BANNER_DRAWINGS } from '../wagon/banners';
import { PAINT_JOBS, type Paint } from '../wagon/paints';
import { blaze, wheel } from './trinkets';

/** A paint or a banner that the game no longer has is drawn as the plain one. */
function paintOf({ paint }: Livery): Paint {
  return find<Paint>(PAINT_JOBS, paint) ?? PAINT_JOBS.canvas;
}

function bannerOf({ banner }: Livery): string {
  const draw = find<() => string>(BANNER_DRAWINGS, banner) ?? BANNER_DRAWINGS.pennon;
  return at(-12, -76, draw());
}

function canopy({ cloth, fold = shade(cloth), hood, pattern }: Paint): string {
  const hoop =
    line('M2-80Q-8-62 1-38', '#7d5a58', 4.5, 'opacity=".18"') +
    line('M0-80Q-10-62-1-38', '#8d6c48', 1.1);
  const detail =
    pattern() +
    stamped(
      [
        [-27, 0],
        [-11, 0],
        [6, 0],
      ],
      hoop,
    );
  return (
    cel(
      'M-41-38Q-51-62-41-77Q-35-83-26-79Q-19-76-13-79Q-4-75 4-78Q13-76 24-82L32-38Z',
      cloth,
      4,
      detail,
      { dark: fold, outline: 1.2 },
    ) +
    cel('M16-38Q7-66 19-80Q27-86 35-78Q47-62 40-38Z', hood, 2) +
    inked('M21-38Q17-60 27-74Q39-60 36-38Z', '#3d2320') +
    glow(28, -46, 12, 'fire') +
    cel('M21-38Q23-49 29-48T36-38Z', PALETTE.gold, 1.5)
  );
}

function bed(wood: string): string {
  const planks =
    line('M-44-33H43M-44-26H43', shade(wood, 0.6), 0.9) +
    line('M-12-29.5h9M8-23h8M22-36h9', shade(wood), 0.8);
  const strap =
    cel(box(-2, -42, 4.5, 23), PALETTE.iron, 0.9) +
    flat(ellipse(0, -37, 0.9) + ellipse(0, -24, 0.9), '#fff');
  return (
    cel('M-44-40H43L39-19H-40Z', wood, 2.2, planks) +
    cel(box(-46, -43, 91, 5, 2), light(wood, 0.2), 1) +
    stamped(
      [
        [-38, 0],
        [14, 0],
        [36, 0],
      ],
      strap,
    ) +
    at(0, -29, shield(), 0, 1.15)
  );
}

/** The party's wagon, 96 wide and 96 tall, with its origin on the ground. `turn` is its wheels', in degrees. */
export function wagon(turn = 0, livery: Livery = PLAIN_LIVERY): string {
  const paint = paintOf(livery);
  const farSide =
    at(-18, -17, wheel(13, PALETTE.woodDark), turn) +
    at(32, -15, wheel(11, PALETTE.woodDark), turn) +
    bannerOf(livery) +
    rod('M34-22L49-13', PALETTE.woodDark, 2.6);
  const lantern =
    line('M38-70Q47-73 47-66', INK, 1.4) + inked('M44-64L47-67L50-64V-57H44Z', '#ffe36b');
  return (
    at(0, -2, shadow(48, 12, 2)) +
    glow(47, -60, 12, 'gold') +
    contour(
      farSide +
        canopy(paint) +
        bed(paint.wood) +
        at(-25, -14, wheel(15, paint.wheels), turn) +
        at(25, -12, wheel(13, paint.wheels), turn) +
        lantern,
    )
  );
}

/** Down on one corner, with a bare hub where its front wheel was. */
export function lameWagon(livery: Livery = PLAIN_LIVERY): string {
  const paint = paintOf(livery);
  const hub =
    cel(ellipse(25, -16, 5), PALETTE.iron, 1.2) + inked(ellipse(25, -16, 1.8), PALETTE.gold);
  const body = bannerOf(livery) + canopy(paint) + bed(paint.wood) + hub;
  const spokes = rod('M8 4l11-3M36 5l10 2M42-2l7-5', light(PALETTE.wood, 0.25), 2);
  const missing = line(ellipse(25, -10, 15), '#fff', 2.2, 'stroke-dasharray="4 5"');
  return (
    at(0, -2, shadow(48, 12, 2)) +
    contour(
      at(-18, -17, wheel(13, PALETTE.woodDark)) +
        at(-25, -14, at(25, 14, body), 9) +
        at(-25, -14, wheel(15, paint.wheels)) +
        spokes,
    ) +
    missing
  );
}

export function wreckedWagon(): string {
  const hoops = rod(
    'M-38-40Q-46-70-30-76M-12-40Q-20-66-8-74M18-40Q12-60 20-66M36-40Q42-54 38-60',
    PALETTE.woodDark,
    2,
  );
  const rag = cel(
    'M-41-40Q-48-62-38-74L-28-68L-24-73L-16-60L-21-55L-10-50L-13-40Z',
    '#cdbb9c',
    3,
    flat(ellipse(-31, -55, 4, 5), '#3d2320'),
  );
  const body = at(
    0,
    12,
    hoops +
      at(6, -40, blaze(), -9, 1.5) +
      at(26, -40, blaze(), -9) +
      rag +
      bed(shade(PALETTE.wood, 0.25)),
    9,
  );
  const debris = at(30, 3, wheel(14), 0, 1, 0.45) + rod('M-44 3l16 3M-8 6l14-3', PALETTE.wood, 3);
  return (
    at(0, -2, shadow(50, 13)) +
    glow(16, -42, 34, 'fire') +
    contour(body + at(-25, -12, wheel(15), -14, 0.9, 1) + debris)
  );
}

import { at, cel, clip, fade, flat, glow, inked, line, repeat } from '../../kit/marks';
import { INK, light, shade } from '../../kit/palette';
import { blob, ellipse, polyline, rounded, type Point } from '../../kit/paths';
import { seeded } from '../../kit/scatter';
import { LAVA } from './lava';

// In the units of the hall's own plan.

// prettier-ignore
const FAR_LIP: readonly Point[] = [
  [985, 392], [1000, 352], [1016, 338], [1024, 304], [1062, 290], [1072, 266], [1112, 272],
  [1148, 258], [1196, 272], [1238, 258], [1290, 270], [1350, 256], [1420, 274],
  [1490, 258], [1560, 272], [1640, 256], [1720, 272], [1800, 258], [1900, 270],
];
// prettier-ignore
const NEAR_LIP: readonly Point[] = [
  [1900, 512], [1700, 496], [1540, 516], [1400, 496], [1290, 512], [1232, 496], [1190, 514],
  [1140, 496], [1072, 502], [1056, 470], [1022, 458], [1014, 428], [990, 418],
];

/** A break in the floor with fire far below. It runs off the east edge of the picture. */
export function chasm(stone: string): string {
  const scatter = seeded(8);
  const outline = rounded([...FAR_LIP, ...NEAR_LIP], 0.08);
  const cliff = (drop: number, colour: string): string =>
    FAR_LIP.slice(1)
      .map(([x, y], i) => {
        const [fromX, fromY] = FAR_LIP[i] ?? [x, y];
        const depth = drop * (0.85 + scatter() * 0.3);
        const face = polyline([
          [fromX, fromY - 3],
          [x, y - 3],
          [x, y + depth * 0.85],
          [(x + fromX) / 2, y + depth + 10],
          [fromX, fromY + depth * 0.85],
        ]);
        return cel(`${face}Z`, shade(colour, (i % 2) * 0.25), 3, '', { slant: 2, outline: 1.5 });
      })
      .join('');
  const stream = 'M0 14L14-4L36-2Q40 50 44 112L34 100L28 134L18 106L8 122Q4 60 0 14Z';
  const threads =
    line('M14 8Q17 50 19 92M28 2Q31 40 33 84', LAVA.core, 7) +
    line('M14 14v20M30 34l1 26M18 62l1 16', LAVA.spark, 2.4);
  const drops = flat(
    ellipse(12, 136, 3, 6) + ellipse(40, 130, 2.6, 5) + ellipse(27, 152, 3, 6),
    LAVA.core,
  );
  const fall = at(
    1078,
    272,
    fade(0.5, glow(22, 70, 56, 'fire', 96)) + inked(stream, '#d9431f', 1.4) + threads + drops,
  );
  const embers = repeat(22, () =>
    flat(
      ellipse(1030 + scatter() * 250, 360 + scatter() * 130, 1 + scatter() * 1.6),
      '#ffb52e',
      0.9,
    ),
  );
  const depths =
    flat(outline, '#170b1c') +
    glow(1180, 530, 210, 'fire', 120) +
    glow(1560, 530, 320, 'fire', 120) +
    flat(blob(1190, 516, 110, 26, scatter), LAVA.flow) +
    flat(blob(1196, 518, 74, 17, scatter), '#ffc23d');
  const cracks =
    'M988 396l-22 8-14-6-20 9M1016 338l-20-10-6-14M1024 456l-22 12-4 14M1140 494l-8 18 8 12M1150 258l-6-14';
  return (
    line(cracks, INK, 3.4) +
    line(cracks, LAVA.flow, 1.2) +
    line(outline, INK, 13) +
    line(outline, light(stone, 0.12), 9) +
    clip(outline, depths + cliff(96, '#2e1c3a') + cliff(52, '#54426a') + fall + embers) +
    line(outline, INK, 2.4)
  );
}

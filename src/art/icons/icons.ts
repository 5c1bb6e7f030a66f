import type { Drawing } from '../kit/drawing';
import { at, cel, contour, flat, inked, line, mirrored, rod } from '../kit/marks';
import { INK, PALETTE, shade } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';

const GOLD_LINE = '#c9801a';
const GREEN = '#58b72f';

function icon(markup: string): Drawing {
  return { markup: contour(markup), bounds: { x: -18, y: -18, width: 36, height: 36 } };
}

const sword =
  cel('M-3 6V-14L0-19L3-14V6Z', '#e6eef2', 1.2, line('M0-15V5', PALETTE.steel)) +
  inked(box(-1.7, 8, 3.4, 7), PALETTE.woodDark) +
  cel(box(-6.5, 5.5, 13, 3.6, 1.5), PALETTE.gold, 0.8) +
  inked(ellipse(0, 16, 2.3), PALETTE.gold);

const PIPS = [
  ellipse(-6, -6, 2.3),
  ellipse(5, -6, 2.3),
  ellipse(-0.5, -0.5, 2.3),
  ellipse(-6, 5, 2.3),
  ellipse(5, 5, 2.3),
];

const speaker = cel('M-15-5H-9L0-13V13L-9 5H-15Z', PALETTE.bone, 2);

const STAR = star(0, 1, 16.5, 8.2, 5);

/** The interface's small square pictures. */
export const ICONS = {
  coin: icon(
    cel(
      ellipse(0, 0, 14),
      PALETTE.gold,
      2.4,
      line(ellipse(0, 0, 9.5), GOLD_LINE, 1.6) + flat(star(0, 0.5, 6.5, 3, 5), GOLD_LINE),
    ),
  ),
  heart: icon(cel('M0 14Q-17 2-14-8Q-9-17 0-7Q9-17 14-8Q17 2 0 14Z', PALETTE.red, 2.6)),
  skull: icon(
    cel('M-13-2Q-13-14 0-14Q13-14 13-2Q13 5 8 7V13H-8V7Q-13 5-13-2Z', PALETTE.bone, 2.2) +
      mirrored(flat('M-9.5-3L-2-1Q-2 4-6 4Q-10 3-9.5-3Z', INK) + line('M-3 9V13', INK, 1.2)) +
      flat('M0 3L2 7H-2Z', INK),
  ),
  swords: icon(mirrored(at(0, 0, sword, 42))),
  shield: icon(
    cel(
      'M0-15Q6-11 13-11Q14 8 0 15Q-14 8-13-11Q-6-11 0-15Z',
      PALETTE.blue,
      2.4,
      flat(star(0, -1, 8.5, 2.6, 4), PALETTE.bone),
    ),
  ),
  chest: icon(
    cel('M-14-2Q-14-13-6-13H6Q14-13 14-2Z', '#c9792e', 2) +
      cel(box(-14, -2, 28, 14), PALETTE.wood, 2) +
      mirrored(cel('M-11 12V-10.5L-7-13V12Z', PALETTE.gold, 0.8)) +
      cel(box(-3.5, -5, 7, 9, 2), PALETTE.gold, 1) +
      flat(ellipse(0, -0.5, 1.2, 1.8), INK),
  ),
  dice: icon(
    at(0, 0, cel(box(-12, -12, 24, 24, 5), '#fff6e0', 2.6, flat(PIPS.join(''), PALETTE.red)), 14),
  ),
  star: icon(cel(STAR, PALETTE.gold, 2.2)),
  emptyStar: icon(cel(STAR, shade(PALETTE.iron), 2.2)),
  flag: icon(
    rod('M-10-14V15', PALETTE.wood, 2.4) +
      cel('M-9-13Q-2-16 3-12T15-11L10-5L15 2Q8 4 3 1T-9 1Z', PALETTE.red, 2),
  ),
  lock: icon(
    rod('M-6.5 0V-6A6.5 7 0 0 1 6.5-6V0', PALETTE.steel, 3) +
      cel(box(-11, -2, 22, 17, 3), PALETTE.stone, 2) +
      flat(ellipse(0, 4.5, 2.4) + 'M-1.2 5H1.2V11H-1.2Z', INK),
  ),
  tick: icon(cel('M-15 1L-9-5L-4 1L10-13L15-7L-4 13Z', GREEN, 1.8)),
  cross: icon(at(0, 0, cel('M-4-15H4V-4H15V4H4V15H-4V4H-15V-4H-4Z', PALETTE.red, 1.6), 45)),
  up: icon(cel('M0-13L14 11H-14Z', GREEN, 2.2)),
  down: icon(cel('M0 13L14-11H-14Z', PALETTE.red, 2.2)),
  back: icon(cel('M-16-4L-3-15V-9Q15-9 15 5Q15 13 6 15Q10 11 8 6Q6 1-3 1V7Z', PALETTE.red, 2)),
  play: icon(cel('M-9-13L13 0L-9 13Z', PALETTE.bone, 2)),
  pause: icon(cel(box(-11, -12, 8, 24, 2) + box(3, -12, 8, 24, 2), PALETTE.bone, 1.6)),
  sound: icon(speaker + rod('M5-5Q8 0 5 5M10-10Q17 0 10 10', PALETTE.bone, 2)),
  muted: icon(speaker + rod('M5-5L14 5M14-5L5 5', PALETTE.red, 2.6)),
  warning: icon(cel('M0-15L16 13H-16Z', PALETTE.gold, 2) + line('M0-5V3M0 8.2V8.4', INK, 3.4)),
} satisfies Record<string, Drawing>;

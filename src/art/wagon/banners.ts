import type { BannerId } from '../../content/hall/liveries';
import { at, cel, flat, inked, line, mirrored, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { ellipse, star } from '../kit/paths';
import { flag, skull } from '../props/trinkets';

// Each stands on its origin, and streams to the left.

const SQUARE = 'M-1-29Q-9-31-15-29T-28-29V-11Q-21-9-15-11T-1-11Z';
const SWALLOWTAIL = 'M-1-29Q-10-31-17-29T-34-29L-27-20L-34-11Q-25-9-17-11T-1-11Z';
const TATTERED = 'M-1-29Q-14-32-31-29L-26-25L-31-21L-25-18L-30-12L-21-12L-18-9L-14-12L-1-11Z';
const STREAMER = 'M-1-30Q-16-32-25-26T-41-22Q-33-14-24-14T-1-10Z';

const POLE = rod('M0 0V-29', PALETTE.woodDark, 1.4) + inked(ellipse(0, -31, 2), PALETTE.gold, 0.8);

function standard(cloth: string, colour: string, device: string): string {
  return cel(cloth, colour, 1.4, at(-14, -20, device)) + POLE;
}

function sock(): string {
  const knit = line('M-5-31V-17M-10-31V-17M-15-31V-17', PALETTE.red, 2.4);
  const darns = flat(ellipse(-25, -27, 4.5) + ellipse(-26, -9, 5, 4), PALETTE.blue);
  return (
    cel('M-1-28H-21Q-28-28-29-21L-31-12Q-30-7-25-8Q-21-9-20-19H-1Z', '#fffaf0', 1.2, knit + darns) +
    POLE
  );
}

export const BANNER_DRAWINGS: Readonly<Record<BannerId, () => string>> = {
  pennon: () => at(0, 0, flag(PALETTE.red), 0, -1),
  sock,
  swords() {
    const blade = line('M-6 6L6-6', '#fff', 2) + line('M-6 2L-2 6', PALETTE.gold, 1.6);
    return standard(SWALLOWTAIL, PALETTE.blue, mirrored(blade));
  },
  tower: () =>
    standard(
      SQUARE,
      '#237a4c',
      flat('M-5 7L-4-1L-6-3V-7H-3V-5H-1.5V-7H1.5V-5H3V-7H6V-3L4-1L5 7H1.5V3H-1.5V7Z', '#fff6dc'),
    ),
  ace: () =>
    standard(
      SQUARE,
      '#fffaf0',
      flat('M0-7Q9 0 6 3Q3 6 1 3L2.5 7H-2.5L-1 3Q-3 6-6 3Q-9 0 0-7Z', INK),
    ),
  skull: () => standard(TATTERED, '#3a3140', skull()),
  sun: () =>
    standard(
      SWALLOWTAIL,
      '#f07a1f',
      flat(star(0, 0, 8, 4.6, 10), '#fff07a') + flat(ellipse(0, 0, 3.2), '#fff'),
    ),
  dragon() {
    const head = 'M9 7Q10-1 6-4L10-8L2-5L3-9L-2-4L-10-2L-9 0L-2 1L-8 4L0 4Q2 5 1 8Z';
    return standard(STREAMER, '#b5261b', flat(head, PALETTE.gold) + flat(ellipse(0, -2, 1), INK));
  },
  crown: () =>
    standard(
      SWALLOWTAIL,
      PALETTE.violet,
      inked('M-6 5L-8-4L-3.5 0L0-6L3.5 0L8-4L6 5Z', PALETTE.gold, 0.7),
    ),
};

import { cel, flat, inked, line, mirrored, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';

/** A vessel about the origin, within 22 each way. */
export interface Bottle {
  readonly glass: string;
  /** The height of the liquid's surface. */
  readonly level: number;
  /** Handles and spouts. */
  readonly behind?: string;
  /** Its stopper, and whatever is on the glass. */
  readonly front: string;
}

const { bone, gold, iron, red, steel, wood } = PALETTE;

function cork(y: number, width = 8, colour: string = wood): string {
  return (
    cel(box(-width / 2, y - 6, width, 7, 1.5), colour, 1.2) +
    inked(box(-width / 2 - 1.5, y - 1, width + 3, 3, 1.4), '#e9f6fa')
  );
}

function steam(x: number, y: number): string {
  return line(`M${x} ${y}q-3-2.5 0-5t0-5`, bone, 1.8);
}

/** No two share an outline, so they are told apart without their colours. */
export const BOTTLES: Readonly<Record<string, Bottle>> = {
  heart: {
    glass: 'M-4-14h8v6C18-17 26 4 0 21C-26 4-18-17-4-8Z',
    level: -5,
    front: cork(-14) + flat('M-2-1h4v4h4v4h-4v4h-4v-4h-4v-4h4Z', bone),
  },
  bomb: {
    glass: 'M-4-12h8v4A14.5 14.5 0 1 1-4-8Z',
    level: -3,
    behind: rod('M0-14q1-6 9-4', bone, 1.6),
    front:
      cel(box(-6, -15, 12, 6, 1.5), iron, 1.2) +
      inked(star(12, -17, 5.5, 2.4, 6), gold, 0.8) +
      flat('M0 15C-9 14-6 6-3 4q0 3 2 3q-1-5 3-8C3 4 11 13 0 15Z', '#ffe75c'),
  },
  bolt: {
    glass: 'M-4-15h11L4-5h11L-7 22L-2 5h-11Z',
    level: -9,
    front: cel(box(-5, -21, 13, 7, 1.5), steel, 1.2),
  },
  mug: {
    glass: 'M-15-8h24v23q0 5-5 5h-14q-5 0-5-5Z',
    level: -4,
    behind: rod('M9-2q10-1 10 7t-10 8', steel, 3),
    front:
      inked(box(-16.5, -10, 27, 4, 2), steel) +
      inked(box(-15.5, 12, 25, 3, 1), steel) +
      steam(-8, -12) +
      steam(1, -12),
  },
  shield: {
    glass: 'M-4-14h8v4l12 2C17 8 11 16 0 21C-11 16-17 8-16-8l12-2Z',
    level: -5,
    front:
      cork(-14, 8, iron) + line('M0-5V17M-12 3H12', iron, 2.5) + inked(ellipse(0, 3, 3.6), gold),
  },
  skull: {
    glass: 'M-4-14h8v3C19-8 18 9 9 11v9h-18v-9C-18 9-19-8-4-11Z',
    level: -7,
    front:
      cork(-14) +
      mirrored(flat(ellipse(6, 2, 3.8, 4.2), INK) + line('M3 15v5', INK, 1.3)) +
      flat('M0 7l2.2 4h-4.4Z', INK),
  },
  teapot: {
    glass: 'M-6-8H8C18-2 17 14 9 18H-7C-15 14-16-2-6-8Z',
    level: -3,
    behind: rod('M-11 10q-7-2-8-13', '#bfe6d0', 3.5) + rod('M12-2q9-1 8 6t-7 8', wood, 2),
    front:
      cel('M-8-7q9-11 18 0Z', wood, 1.2) +
      inked(ellipse(1, -14, 2.4), gold) +
      inked(star(1, 7, 6.5, 3.4, 7), '#c9f08a', 0.8),
  },
  inkwell: {
    glass: 'M-6-2H6v3l11 5v14h-34V6l11-5Z',
    level: 5,
    behind: cel('M0 0C0-12 8-21 20-21C19-12 12-5 3-4Z', bone, 1.4, line('M1-2L16-18', wood, 0.8)),
    front: inked(box(-8, -4, 16, 4, 1.5), gold) + inked(box(-7, 9, 14, 7, 1), bone, 0.8),
  },
  horn: {
    glass: 'M-16-12H4C3 2 8 9 21 8C14 25-16 22-16-12Z',
    level: -8,
    front:
      cel('M-15-13q-2-7 5-6q4-4 8 0q7 0 5 6Z', bone, 1.2) +
      inked(box(-18, -14, 24, 4.5, 2), gold) +
      rod('M-8 12L5 3', gold, 2),
  },
  gourd: {
    glass: 'M-3-15h6v2C11-11 10-3 5-1C18 4 15 21 0 21S-18 4-5-1C-10-3-11-11-3-13Z',
    level: -8,
    front:
      cork(-15, 6) +
      rod('M-5-1H5q7-1 10 7', red, 1.6) +
      line('M-7 13q-2-5 3-5q2-4 6-1q6 0 5 6Z', bone, 1.5),
  },
  crystal: {
    glass: 'M-4-13h8L13-3L0 22L-13-3Z',
    level: -7,
    front:
      cel('M0-22l5 5l-2 5h-6l-2-5Z', '#e9f6fa', 1.2) +
      line('M0-4v12M-5-1l10 6M5-1l-10 6', '#ffffff', 1.6),
  },
  funnel: {
    glass: 'M-18-13H18C16 0 4 2 3 17h-6C-4 2-16 0-18-13Z',
    level: -10,
    front:
      inked(box(-19.5, -17, 39, 5, 2.4), steel) +
      inked(box(-9, 16, 18, 4.5, 2), steel) +
      line('M-12-7q12 5 23-1M-7-1q7 3 13-1M-3 5q3 1 6-1', '#d9fff8', 1.5),
  },
  pot: {
    glass: 'M-13-4H13q6 12 0 24H-13q-6-12 0-24Z',
    level: -2,
    behind: rod('M2 0L12-19', wood, 3.5),
    front:
      inked(box(-16, -7, 32, 5, 2), iron) +
      inked('M-11-7H3v7q-2 3-4 0q-1 9-5 7q-1-1-1-7q-4 1-4-2Z', bone, 0.8) +
      line(ellipse(5, 11, 4.5) + 'M5 6.5v9M0.5 11h9', PALETTE.woodDark, 1.3),
  },
  dropper: {
    glass: 'M-3-8h6v4Q13 0 20 8Q0 31-20 8Q-13 0-3-4Z',
    level: 0,
    front:
      cel('M-3-9C-9-25 9-25 3-9Z', red, 1.2) +
      inked(box(-5.5, -10, 11, 3.5, 1.4), gold) +
      inked(ellipse(0, 8.5, 6.5), gold) +
      flat(ellipse(0, 8.5, 2.4, 4.4), INK),
  },
  jug: {
    glass: 'M-8-14H2v5C14-6 13 4 12 20H-17C-18 4-19-6-8-9Z',
    level: -5,
    behind: rod('M2-11q16-3 15 6q-1 6-6 8', wood, 2.6),
    front:
      cel('M-5-12v-5q-5-4 0-5q2 0 2 2q0-2 2-2q5 1 0 5v5Z', bone, 1) +
      inked(box(-10, -14, 14, 3, 1.4), wood) +
      inked(box(-17.5, 4, 30, 9, 1), PALETTE.paper) +
      line('M-10 6.5l4 4m0-4l-4 4M1 6.5l4 4m0-4l-4 4', INK, 1.2),
  },
  tower: {
    glass: 'M-12-13h5v4h4.5v-4h5v4H7v-4h5V-3L9 0l3 21h-24L-9 0l-3-3Z',
    level: -5,
    behind: rod('M0-12v-9', wood, 1) + inked('M1-22l11 3l-11 3Z', red, 0.8),
    front: inked('M-4 21v-7q4-6 8 0v7Z', gold, 0.8) + flat(box(-1.5, 1, 3, 6, 1.4), INK),
  },
};

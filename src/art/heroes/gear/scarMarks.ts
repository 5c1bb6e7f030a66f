import type { ScarMark } from '../../../content/pieces';
import { at, cel, flat, inked, line, rod } from '../../kit/marks';
import { INK, PALETTE } from '../../kit/palette';
import { box, ellipse, star } from '../../kit/paths';
import type { Outfit } from '../outfit';

// Drawn round the centre of the doll's head, and enlarged for a close-up. A hood and a mask leave
// only the eyes bare, so every mark has a part there or over the hat, and each has its own place.

interface Mark {
  /** Under the eyes and the hat. */
  skin?: string;
  over?: string;
  /** Takes the place of `over` on a bearded face. */
  bearded?: string;
}

const WOUND = '#a8202c';
const LINEN = '#fffaf0';
const HEX = '#c04bff';

/** Its pale edge shows it on a demon's red skin. */
function gash(path: string): string {
  return line(path, '#ffc9b8', 0.8) + flat(path, WOUND);
}

const SCORCH = 'M-9-5.4Q-11-8-8.6-9Q-8-12-5.6-10.4Q-2.6-10.6-3.6-8Q-2.6-5.4-5.6-5.8Q-7-4.4-9-5.4Z';
const PLASTER = inked(box(-3, -1, 6, 2, 0.6), '#ffe9c4', 0.45);
const CLAW = gash('M0-5Q1.2 0-2.6 6Q-1 0 0-5Z');
const LOCK = cel('M-2.6-5.4Q-8.6-4-7 7.5L-5.4 4.4L-4 6Q-5-1-1-4.6Z', '#ffffff', 0.6);
const TOOTH =
  inked(box(-1.1, -1.2, 2.3, 2.6, 0.5), PALETTE.gold, 0.5) + flat(star(2, -1.2, 2, 0.5, 4), '#fff');

/** From the lowest to the topmost. */
const MARKS: Readonly<Record<ScarMark, Mark>> = {
  burn: {
    skin:
      flat(
        'M-7 6L-8-1L-5-6L-2-4L1-6L4.4-3L3.4 0L4.4 3.4L1.6 5L1 7.6L-2 6L-4 8.4Z',
        '#8f2f2a',
        0.8,
      ) + flat(ellipse(-3.6, 2, 1.2, 1.8) + ellipse(-1, 5.2, 1.2, 0.7), '#ff9a5a'),
    over: line(SCORCH, '#ff7a1f', 1.2) + flat(SCORCH, INK),
  },
  cheekCut: {
    over:
      gash('M-1.2-3.4Q-1 2-5.6 7.6Q-4 1.6-1.2-3.4Z') +
      line('M-4.4 1.4l3 1.2M-5.4 3.8l2.8 1.3', INK, 0.55),
  },
  clawMarks: { over: at(6.6, 0.4, CLAW) + at(8.9, 0.8, CLAW) + at(11.2, 1.2, CLAW) },
  whiteStreak: {
    over: LOCK,
    bearded: LOCK + inked('M1.4 12Q1 17 3.4 20Q6.4 16 5.8 12L3.6 13.4Z', '#ffffff', 0.4),
  },
  dentedHelm: {
    over:
      rod('M6.6-11L12.6-18', '#e8c487', 0.7) +
      inked('M11-16L10.6-19.6L13.4-22.4L13.8-19.4L16.6-19L14.4-16Z', PALETTE.red, 0.6) +
      flat(star(6.4, -10.6, 2.8, 1.2, 5), INK) +
      line('M6-10l-2.6-.6-1 1.8M7-10l1 2.4', INK, 0.6),
  },
  bandage: {
    over:
      cel('M-11-3Q-16-4-18 1L-15.4.4L-15 4Q-12 2-11-3Z', LINEN, 0.6) +
      cel(
        'M-12.6-4.6Q-2-10.6 11.6-9.6L12.4-5.6Q-1-6.4-12-.8Z',
        LINEN,
        0.7,
        line('M-12-2.6Q0-9 12-7.4', '#cdbfae', 0.4) +
          flat(ellipse(-3.4, -6, 1.8, 1.4), PALETTE.red),
      ),
  },
  hexBrand: {
    over:
      flat(ellipse(4, -6, 4.6), HEX, 0.4) +
      inked(star(4, -6, 4, 1.7, 5), HEX, 0.5) +
      flat(ellipse(4, -6, 1), '#fff'),
  },
  eyePatch: {
    over:
      line('M1.6-4.6L11.6 2.4', INK, 1.1) +
      cel('M4.4-1.4Q7.6-2.6 10.8-.8Q11 3.8 7.8 4.6Q4.4 3.8 4.4-1.4Z', '#463a4c', 0.7) +
      inked(ellipse(7.7, 1.1, 0.9), PALETTE.gold, 0.3),
  },
  nosePlaster: { over: at(4.2, 4.2, at(0, 0, PLASTER, 28, 0.85) + at(0, 0, PLASTER, -28, 0.85)) },
  goldTooth: { over: at(5.4, 7, TOOTH), bearded: at(5, 10.8, TOOTH) },
};

export function scarMarks(
  marks: readonly ScarMark[],
  isBearded: boolean,
): Pick<Outfit, 'onSkin' | 'overHead'> {
  const borne = Object.entries(MARKS)
    .filter(([name]) => marks.some((mark) => mark === name))
    .map(([, mark]) => mark);
  return {
    onSkin: borne.map(({ skin = '' }) => skin).join(''),
    overHead: borne.map(({ over = '', bearded = over }) => (isBearded ? bearded : over)).join(''),
  };
}

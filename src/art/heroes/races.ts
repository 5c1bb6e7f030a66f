import { cel, flat, inked, line, rod } from '../kit/marks';
import { INK, PALETTE, shade } from '../kit/palette';
import { ellipse } from '../kit/paths';

/** What a race brings to the paper doll. Head parts are drawn round the head's centre. */
export interface Race {
  skin: string;
  /** Scale of the body; the head keeps its size. */
  wide: number;
  tall: number;
  eyes: string;
  mouth: string;
  hair: string;
  /** Ears, beard and horns, which show whatever the hat. */
  overHat: string;
  backHair?: string;
  /** Wings and tail, drawn with the body. */
  back?: string;
}

function eye(x: number, radius: number, iris: string, white: string): string {
  return (
    inked(ellipse(x, 1.3, radius, 2.7), white, 0.6) +
    flat(ellipse(x + 0.6, 1.5, radius * 0.66, 2.2), iris) +
    flat(ellipse(x + 0.1, 0.6, 0.65), '#fff')
  );
}

function eyes(iris: string, white = '#fff'): string {
  return (
    eye(1, 2.4, iris, white) +
    eye(7.4, 2, iris, white) +
    line('M-1.8-2.2L3.3-.9M5.5-.9L9.5-2', INK, 1.3)
  );
}

function pointedEar(skin: string, length: number): string {
  const fold = line(`M-9 2L${5 - length} -1.5`, shade(skin), 1.2);
  return cel(`M-7 0Q-11-3.5 ${-length} -5Q${3 - length} 4-7.5 5`, skin, 1.2, fold);
}

const BLUSH = flat(ellipse(-2, 5.2, 2, 1.1), '#ff6a55', 0.4);
const GINGER = '#e8691f';
const DEMON_SKIN = '#e8566b';

export const HUMAN: Race = {
  skin: '#ffc996',
  wide: 1,
  tall: 1,
  eyes: eyes(INK),
  mouth: BLUSH + line('M3 6.3q1.8 1 3.4-.3', INK, 0.9),
  hair: cel(
    'M-10.5 6L-14 3L-12.5 1C-14-9-6-13 1-13C8-13 13-9 12.3-2L9.5-5L7.5-2.8L4.5-5.5L1-3.2L0-5.5L-4-1.5L-5 3.5L-7.5 1Z',
    '#8a4a22',
  ),
  overHat: cel(ellipse(-8, 3, 2.4, 2.8), '#ffc996', 1),
};

const ELF: Race = {
  skin: '#ffe0bd',
  wide: 0.88,
  tall: 1.14,
  eyes: eyes('#146b4d'),
  mouth: BLUSH + line('M3.4 6.4h2.4', INK, 0.9),
  hair: cel(
    'M-12 4C-14-9-6-13 1-13S13-9 12 1Q9-2 6.5-6.5Q3-3-3.5-2Q-3.5 6-6 12Q-8 8-12 4Z',
    '#ffe375',
  ),
  backHair: cel('M-11-5Q-16 8-15 18L-11 15L-8 19L-4 10L9 8L12 13Q14 3 11-5Z', '#f5cf52'),
  overHat: pointedEar('#ffe0bd', 21),
};

export const DWARF: Race = {
  skin: '#f7b183',
  wide: 1.3,
  tall: 0.74,
  eyes: eyes(INK),
  mouth: rod('M-2-2.6L2.8-1.6M6-1.6L10-2.6', GINGER, 1),
  hair: cel('M-12 5C-14-9-6-12 1-12S12-9 11.5-5Q2-8-4-4L-5 5Z', GINGER),
  overHat:
    cel(ellipse(-8.5, 2, 2.5, 2.8), '#f7b183', 1) +
    cel(
      'M-7 2Q-3 6 4 5Q9 5 11.5 3Q15 10 11 15L9.5 13.5Q8 18 3.5 20.5Q0 19-2 15L-4.5 16.5Q-9 10-7 2Z',
      GINGER,
      2,
      line('M0 11l1 4M7 11l-1 4', '#a8431a'),
    ) +
    cel('M5 5.5Q-1 4.5-3 10Q2 11 5 8Q9 11 13 9Q11 4.5 5 5.5Z', '#ff9438', 1) +
    cel(ellipse(5, 4.5, 2.8, 2.3), '#f58f6e', 1),
};

const DEMON: Race = {
  skin: DEMON_SKIN,
  wide: 1.04,
  tall: 1.04,
  eyes: eyes(INK, '#ffe23d'),
  mouth: line('M1.5 6q3 1.5 6-.5', INK, 0.9) + inked('M2.2 6.4l.9 2.2 1-1.9Z', '#fff', 0.5),
  hair: cel(
    'M-9 7L-15 7L-12.5 3L-15-2C-12-11-6-13 1-13S13-9 12-2L8.5-5.5L4.5-2.5L1-6L-4-2.5L-5 3Z',
    '#f1ecff',
  ),
  back:
    rod('M-4-7Q-14-2-17-8', DEMON_SKIN, 1.4) +
    inked('M-20-7L-19-14L-14-9Z', DEMON_SKIN) +
    cel('M-4-17L-16-29Q-23-24-24-15Q-20-19-18-14Q-14-17-12-12Z', '#6b2d78', 1.5),
  overHat:
    pointedEar(DEMON_SKIN, 16) +
    cel('M-8.5-6Q-18-10-13.5-21Q-12-14-4.5-11Q-4.5-7-8.5-6Z', PALETTE.bone, 1.4) +
    cel('M7-11Q12-13 13.5-20Q17.5-11 11-7Q8-8 7-11Z', PALETTE.bone, 1.4),
};

export const RACES = { human: HUMAN, elf: ELF, dwarf: DWARF, demon: DEMON };

import type { CardFrame } from '../../scene/printed';
import { centred, type Drawing } from '../kit/drawing';
import { at, cel, flat, inked, line, mirrored, rod, stamped } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { ellipse, star } from '../kit/paths';
import { gem, skull } from '../props/trinkets';

// Drawn for a card 216 across. A head hangs from the middle of its top edge, and a foot stands on
// the middle of its bottom edge, so that both suit a card of any height.

const BOLD = { outline: 2.4 };
const { gold: GOLD } = PALETTE;
const SILVER = '#e2f2ff';
const EMBER = '#ffa02a';

const WING = cel('M-8 4Q-30 10-56-6L-42-7L-50-17L-32-13L-34-22Q-16-16-6-8Z', GOLD, 2.4, '', BOLD);
const FIN = cel('M-104 52L-118 42L-114 66L-121 64L-113 90L-117 92L-104 112Z', GOLD, 2.4, '', BOLD);
const THORN = inked('M0-7L-13-4L0 6Z', '#8f4ab8', 2.2);
const ANVIL = cel('M-16-8H13V-2Q6-1 6 3L11 9H-8L-3 3Q-3-1-7-1Q-14-2-16-8Z', '#b9c6d6', 2, '', {
  outline: 2,
});
const FORGE_FIRE = 'M-24 8Q-30-6-22-14L-17-7Q-16-17-8-20L-5-13L2-23Q10-17 11-9L19-16Q30-4 24 8Z';

function corners(metal: string, stud = ''): string {
  return mirrored(
    cel('M-112-42L-101-33V-10H-84L-72 3H-104Q-112 3-112-5Z', metal, 2.4, '', BOLD) + stud,
  );
}

function thorns(...heights: number[]): string {
  return mirrored(
    stamped(
      heights.map((y) => [-107, y]),
      THORN,
    ),
  );
}

export interface FrameArt {
  head?: Drawing;
  foot?: Drawing;
}

function frame(head: string, foot: string): FrameArt {
  return {
    head: head ? { markup: head, bounds: { x: -124, y: -26, width: 248, height: 150 } } : undefined,
    foot: foot ? { markup: foot, bounds: { x: -124, y: -84, width: 248, height: 90 } } : undefined,
  };
}

/** A frame is told by its outline as well as by its colour. */
export const FRAME_ART: Readonly<Record<CardFrame, FrameArt>> = {
  starter: frame('', ''),
  common: frame('', mirrored(inked(ellipse(-99, -9, 3.2), '#dfe4e8', 1.6))),
  rare: frame(
    mirrored(cel('M0 10H-24L-36 1L-16-5H0Z', SILVER, 2, '', BOLD)) +
      at(0, 2, gem('#46c4ff'), 0, 1.2, 0.9) +
      line('M0-12L11 2L0 15L-11 2Z', INK, 2.2),
    corners(SILVER),
  ),
  epic: frame(
    mirrored(FIN) +
      at(
        0,
        6,
        mirrored(WING) +
          cel(star(0, -3, 17, 11, 6), GOLD, 2, '', BOLD) +
          cel(ellipse(0, -3, 8), '#ff5ad0', 2, '', { outline: 1.8 }),
      ),
    corners(GOLD, inked(ellipse(-104, -5, 4), '#ff5ad0', 1.6)),
  ),
  forged: frame(
    at(0, 4, cel(FORGE_FIRE, '#ff7a1f', 2, '', BOLD) + at(1, 2, ANVIL, 0, 1.1)),
    corners(EMBER),
  ),
  duo: frame(
    at(
      0,
      3,
      rod(ellipse(-8, 0, 10), '#b79cff', 4.5) +
        rod(ellipse(8, 0, 10), '#ff9a5c', 4.5) +
        rod('M-3-8.7A10 10 0 0 1 2 0', '#b79cff', 4.5),
    ),
    corners(GOLD),
  ),
  curse: frame(thorns(54, 92) + at(0, 3, skull(), 0, 2.2), thorns(-68, -34)),
};

export const ANVIL_ART = centred(at(1.5, 0, ANVIL), 33);

/** Behind the cost of a card that takes all the energy there is. */
export const X_STAR = centred(
  cel(star(0, 0, 27, 20, 8), '#ffb01f', 4, flat(ellipse(-7, -11, 6, 3.4), '#fff', 0.7), {
    outline: 3,
  }),
  58,
);

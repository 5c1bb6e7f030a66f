import type { Stop } from '../../rules/trials/definitions';
import { centred, memoise, type Drawing } from '../kit/drawing';
import { at, cel, contour, inked, line, repeat, rod } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { flame } from '../props/trinkets';

function stall(): string {
  const stripes = line('M-5-11L-6 0M5-11L6 0', '#fff', 4);
  return (
    rod('M-8 0V8M8 0V8', PALETTE.woodDark, 1.4) +
    cel(box(-10, 4, 20, 6), PALETTE.wood, 1) +
    cel('M-9-10H9L12-2Q8 2 4-2Q0 2-4-2Q-8 2-12-2Z', PALETTE.red, 1, stripes)
  );
}

function coinStack(x: number, count: number): string {
  return repeat(count, (coin) => inked(ellipse(x, 7 - coin * 3.2, 6, 3), PALETTE.gold, 0.8));
}

const BADGES: Readonly<Record<Stop, { colour: string; emblem: () => string }>> = {
  rest: {
    colour: '#3fae5a',
    emblem: () => rod('M-8 9L8 5M8 9L-8 5', PALETTE.wood, 2.4) + at(0, 6, flame(), 0, 1.1),
  },
  wayside: {
    colour: PALETTE.violet,
    emblem: () =>
      rod('M-5-4Q-5-9 0-9T5-4Q5-1 0 1V3', '#ffe95c', 3.4) + inked(ellipse(0, 9, 2.4), '#ffe95c'),
  },
  pedlar: { colour: PALETTE.blue, emblem: stall },
  bounty: { colour: '#b5651d', emblem: () => coinStack(3, 5) + coinStack(-4, 3) },
};

/** The badge of what lies beyond a duel of Trials. */
export const stopArt = memoise((stop: Stop): Drawing => {
  const { colour, emblem } = BADGES[stop];
  const coin = cel(ellipse(0, 0, 16), PALETTE.bone, 1) + cel(ellipse(0, 0, 13.6), colour, -2);
  return centred(contour(coin) + contour(emblem()), 36);
});

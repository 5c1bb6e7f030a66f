import { centred, memoise, standing, type Drawing } from '../kit/drawing';
import { at, cel, contour, flat, glow, line, repeat, rod, shadow } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse, puff } from '../kit/paths';
import { seeded } from '../kit/scatter';

/** How far above the ground the Demon King's chain runs at its weak link. */
export const CHAIN_HEIGHT = 30;
/** From one link of the chain to the next. */
export const CHAIN_PITCH = 21;

/** One link face on, and the next edge on. */
export const chainLinkArt = memoise((): Drawing =>
  centred(
    contour(rod(box(-9, -5.5, 18, 11, 5.5), '#b9c2d6', 3.2) + rod('M5 0h11', '#8791ab', 3.6)),
    44,
  ),
);

export const boulderArt = memoise((): Drawing => {
  const cracks = line('M-10-12L-2-3L-7 7M-2-3L11 0', INK, 1.4);
  return centred(
    contour(cel('M-24 6L-19-15L0-25L20-14L25 8L9 23L-14 21Z', '#a79f98', 4, cracks)),
    60,
  );
});

const FRAMES = [0, 1, 2];

function valve(frame: number): Drawing {
  const spokes = repeat(4, (spoke) => at(0, 0, rod('M-13 0H13', PALETTE.red, 2.4), spoke * 45));
  const wheel =
    spokes + rod(ellipse(0, 0, 14), PALETTE.red, 4) + cel(ellipse(0, 0, 4), PALETTE.gold, 1);
  const pipe =
    cel(box(-7, -32, 14, 32, 2), PALETTE.iron, 2) + cel(box(-14, -6, 28, 9, 3), PALETTE.iron, 2);
  const steam = flat(
    puff(17 + frame * 3, -50 - frame * 4, 7 + frame * 2, 6 + frame, seeded(frame), 6),
    '#fff',
    0.8,
  );
  return standing(shadow(17) + contour(pipe + at(0, -32, wheel, frame * 3)) + steam, 40, 72, 12);
}

function energyOrb(frame: number): Drawing {
  const bolt = cel('M3-10L-6 2H-1L-3 10L6-2H1Z', '#fff07a', 0.8);
  const orb = glow(0, 0, 32, 'magic') + contour(cel(ellipse(0, 0, 14), '#2f9df0', 2.6) + bolt);
  return standing(shadow(11) + at(0, -24 - (frame % 2) * 3, orb), 34, 62, 10);
}

/** The looks of the mark on a grip's spot. */
export const GRIP_MARKS: Readonly<Record<string, () => readonly Drawing[]>> = {
  gripSpot: memoise(() => [standing(glow(0, 0, 34, 'gold', 15), 36, 16, 16)]),
  valve: memoise(() => FRAMES.map(valve)),
  energyOrb: memoise(() => FRAMES.map(energyOrb)),
};

import type { BootLook, BootOrnament } from '../../../content/items/itemLooks';
import { cel, flat, inked, line, rod } from '../../kit/marks';
import { INK, PALETTE } from '../../kit/palette';
import { box, ellipse, puff, star } from '../../kit/paths';
import { seeded } from '../../kit/scatter';

// Each is drawn over the doll's leg, whose heel is at (-2.8, 7.5) and toe at (5.5, 7.5).

const ORNAMENTS: Readonly<Record<BootOrnament, (trim: string) => string>> = {
  patch: (trim) => inked(box(-1.8, 3.6, 2.8, 2.6, 0.3), trim, 0.4),
  plates: (trim) => cel('M-3 1L0-.4L3 1V3L0 4.4L-3 3Z', trim, 0.6),
  ball: (trim) =>
    rod('M-2 4Q-4 7-7 5.6', PALETTE.steel, 0.6) +
    inked(box(-3, 2.6, 6, 1.8, 0.5), PALETTE.steel, 0.5) +
    cel(ellipse(-8.6, 4.6, 3.2), trim, 0.9),
  ears: (trim) =>
    inked(ellipse(2.6, 1.6, 1.1, 3) + ellipse(4.8, 2, 1.1, 3), trim, 0.5) +
    cel(ellipse(3.6, 5.6, 3, 2.1), '#fff4f6', 0.5) +
    flat(ellipse(4.2, 5.2, 0.5), INK) +
    inked(ellipse(6.5, 5.8, 0.7), trim, 0.3),
  straps: (trim) => line('M-2.2 1.4L2.2 3L-2.2 4.6L3 6.6M2.2 1.4L-2.2 3', trim, 0.9),
  wings: (trim) =>
    cel('M-1 5.6Q-2.6 0-8.6-.6Q-8.6 1.6-7 2.2Q-8.4 4-5.6 4.8Q-5 7-1 5.6Z', trim, 0.6),
  muck: (trim) => cel('M-4 8Q-4 4-1.6 5.6T2 5.6T7 8Z', trim, 0.6),
  blade: (trim) => cel('M-4 7.4H5.6Q7 7.4 7 5.4Q9.6 9.4 5.6 9.4H-4Z', trim, 0.4),
  claws: (trim) => inked('M2 5.4L5 8.2L1.4 7.6ZM4.4 5L8 7.8L4.2 7.4Z', trim, 0.4),
  roots: (trim) =>
    rod('M-2 7Q-4 9-6 8M4 7Q6 9 8.4 8', PALETTE.woodDark, 0.6) +
    cel('M-2 4Q-3-.6-7 .6Q-6 4.6-2 4Z', trim, 0.5),
  cracks: (trim) =>
    line('M0 1l-1 2.4 2 1-1 2 3 .6', trim, 0.8) +
    inked('M-3 8L-6 4L-2.6 6.4ZM5 8L5.6 5.6L8.4 4L7.4 8Z', trim, 0.4),
  curl: (trim) =>
    cel('M3.6 5Q6.4 5 6.4 2Q9.4 6 5.4 7.5H3.6Z', PALETTE.gold, 0.5) +
    inked(box(-3, 1, 6, 2.2, 0.6), trim, 0.5),
  spur: (trim) => rod('M-5 5H1.6', trim, 0.6) + inked(star(-5.6, 5, 3, 1.3, 6), trim, 0.5),
  cloud: (trim) =>
    inked('M-3.8 0H3.8L2.6 3H-2.6Z', trim, 0.5) +
    cel(puff(1, 8, 5, 1.3, seeded(8), 8), '#ffffff', 0.4),
};

export function bootOrnament({ ornament, trim }: BootLook): string {
  return ORNAMENTS[ornament](trim);
}

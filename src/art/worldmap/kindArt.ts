import { sword } from '../heroes/weapons';
import { artFor, centred, memoise, type Drawing } from '../kit/drawing';
import { at, cel, contour, flat, inked, line, mirrored, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';
import { wheel } from '../props/trinkets';

/** What tells one kind of battle from another: a colour, and an emblem about 36 across. */
interface KindLook {
  readonly colour: string;
  readonly emblem: () => string;
}

export function wagonEmblem(): string {
  const ribs = line('M-5-14Q-8-7-5 0M4-14Q1-7 4 0', '#8d6c48');
  const opening = flat(ellipse(11, -4, 3, 7), '#3d2320');
  return (
    cel('M-12 0Q-17-13-10-15Q0-11 10-15Q17-13 12 0Z', '#fff3d4', 2, ribs + opening) +
    cel(box(-14, -1, 28, 8), PALETTE.wood, 1) +
    at(-8, 9, wheel(12), 0, 0.46) +
    at(8, 9, wheel(12), 0, 0.46)
  );
}

function totemEmblem(): string {
  const face =
    mirrored(flat('M2-6L8-10V-4Z', '#ffe23d') + line('M2-6L8-10V-4Z', INK, 0.9)) +
    inked(box(-6, 0, 12, 6, 1), INK) +
    flat('M-5 0L-3 4L-1 0ZM1 0L3 4L5 0Z', PALETTE.bone) +
    line('M-10 10H10', '#3df0a8', 2.4);
  return (
    mirrored(cel('M8-12Q17-12 17-20Q21-7 9-4Z', PALETTE.bone, 1.2)) +
    cel(box(-10, -16, 20, 32, 3), '#c98a42', 2, face)
  );
}

function brokenWheelEmblem(): string {
  const hammer = rod('M0 12V-8', '#e5c98a', 3) + cel(box(-8, -15, 16, 9, 2), PALETTE.steel, 1.4);
  return at(-3, 3, wheel(12), 15, 1.15) + at(7, -1, hammer, 35);
}

function villagerEmblem(): string {
  const face =
    mirrored(flat(ellipse(3.2, -4, 1.3, 1.8), INK)) + inked(ellipse(0, 1, 2, 1.6), '#8f1730');
  return (
    mirrored(rod('M7 9L15-2', '#3f8f5a', 3.4) + cel(ellipse(16, -4, 3.2), '#ffcf9e', 1)) +
    cel('M-10 17Q-10 4 0 4T10 17Z', '#3f8f5a', 1.6) +
    cel(ellipse(0, -4, 9), '#ffcf9e', 1.4, face) +
    cel('M-13-8Q-8-11-6-17H6Q8-11 13-8Q0-6-13-8Z', PALETTE.gold, 1.2)
  );
}

function moonEmblem(): string {
  return (
    cel('M1-16A16 16 0 1 0 15 7A14 14 0 0 1 1-16Z', '#ffe95c', 2) +
    cel(star(9, -6, 7, 2.6, 4), '#fff', 0.6)
  );
}

const KIND_LOOKS: Readonly<Record<string, KindLook>> = {
  hold: { colour: '#d9482f', emblem: () => mirrored(at(-9, 10, sword(), 42, 1.25)) },
  escort: { colour: '#d9642f', emblem: () => at(0, 1, wagonEmblem(), 0, 1.1) },
  raid: { colour: '#b52a4e', emblem: totemEmblem },
  breakdown: { colour: '#c2452a', emblem: brokenWheelEmblem },
  rescue: { colour: '#e0524d', emblem: villagerEmblem },
  night: { colour: '#5a2a6e', emblem: moonEmblem },
};

export function kindLook(kind: string): KindLook {
  return artFor(KIND_LOOKS, 'kind of battle', kind);
}

export const kindIcon = memoise((kind: string): Drawing =>
  centred(contour(kindLook(kind).emblem()), 46),
);

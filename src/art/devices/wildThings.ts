import { at, cel, contour, flat, inked, line, mirrored, repeat, rod, shadow } from '../kit/marks';
import { INK, PALETTE, shade } from '../kit/palette';
import { ellipse } from '../kit/paths';
import { post, type DrawDevice } from './parts';

const STRAW = '#f2bd4a';
const HIDE = '#8fa3b5';

function bee(x: number, y: number): string {
  const wings = inked(ellipse(-1, -3.5, 2.2), '#fff', 0.6);
  return at(
    x,
    y,
    wings + inked(ellipse(0, 0, 4, 2.8), '#ffe23d', 0.8) + line('M0-2.5v5', INK, 1.4),
  );
}

export const beehive: DrawDevice = (phase, sway) => {
  const coils = line('M-20-26Q0-20 20-26M-18-36Q0-30 18-36M-13-46Q0-41 13-46', shade(STRAW), 1.6);
  const skep =
    cel('M-21-17Q-22-56 0-57Q22-56 21-17Q0-10-21-17Z', STRAW, 4, coils) +
    flat('M-6-14q0-10 6-10t6 10Z', INK);
  const stump = cel('M-15-18L-18 2Q0 8 18 2L15-18Z', PALETTE.wood, 3);
  const count = { ready: 3, working: 9, spent: 0 }[phase];
  const bees = repeat(count, (index) => {
    const angle = index * 2.1 + sway * 0.3;
    return bee(Math.cos(angle) * (28 + index * 2), -44 + Math.sin(angle) * (18 + index * 2));
  });
  return shadow(24) + contour(stump + at(0, 0, skep, phase === 'working' ? 7 * sway : 0)) + bees;
};

function trollHead(isAwake: boolean): string {
  const eye = isAwake
    ? inked(ellipse(8, -5, 3.6), '#ffe23d') + line('M3-8l10-4', INK, 2.4)
    : line('M4-5q4 4 9 0', INK, 1.8);
  const mouth = isAwake
    ? inked(ellipse(0, 10, 10, 6), '#7a1f2b')
    : line('M-9 10Q0 13 9 10', INK, 1.6);
  return (
    mirrored(cel('M15-5L27-11Q26 2 16 4Z', HIDE)) +
    cel(ellipse(0, 0, 19, 17), HIDE, 3) +
    cel('M-15-10Q-10-23 0-19Q10-24 15-10Q6-14 0-11Q-7-15-15-10Z', PALETTE.leaf) +
    mouth +
    mirrored(eye + inked('M7 12L10 3L13 11Z', PALETTE.bone)) +
    cel(ellipse(0, 2, 5, 5.5), '#c98f9a')
  );
}

export const sleepingTroll: DrawDevice = (phase, sway) => {
  const isAwake = phase === 'working';
  const breath = isAwake ? 0 : sway;
  const belly = flat(ellipse(0, -16, 19, 16), '#c3d0da');
  const body = cel(ellipse(0, -25 - breath, 33, 28 + breath), HIDE, 5, belly);
  const feet = mirrored(cel(ellipse(21, 1, 13, 9), HIDE, 2, line('M19-4v5M25-4v5', shade(HIDE))));
  const club = cel('M-3 8L-9-38Q0-50 9-38L3 8Z', PALETTE.wood, 3);
  const fist = cel(ellipse(0, 0, 10), HIDE, 2.4);
  const arm = isAwake
    ? at(36, sway > 0 ? -56 : -16, club + fist, sway > 0 ? -15 : 125)
    : at(34, -8, club + fist, 70);
  const head = at(0, isAwake ? -62 : -50, trollHead(isAwake), isAwake ? 0 : -12);
  const bubble = flat(ellipse(12, -46, 6 + 2.5 * sway), '#dff6ff', 0.8);
  return (
    shadow(42) +
    contour(body + feet + at(-33, -14, fist) + head + arm) +
    (phase === 'ready' ? bubble : '')
  );
};

function boulder(x: number, y: number, size: number): string {
  const cap = flat('M-9-8L-4-13L7-12L11-6Q0-9-9-8Z', '#f4f9ff');
  const stone = cel('M-13 4L-11-7L-4-13L7-12L13-3L11 7L0 10Z', '#8d97a6', 3, cap);
  return at(x, y, stone, 0, size);
}

export const rockfall: DrawDevice = (phase, sway) => {
  const stakes = post(-27, 6, 34) + post(27, 6, 34);
  if (phase !== 'ready') {
    const fallen = rod('M-26 8L20 14', PALETTE.wood, 6);
    const rolling = phase === 'working' ? boulder(-40 - 5 * sway, 16, 0.7) : '';
    return shadow(34) + contour(boulder(8, -10, 0.9) + stakes + fallen + rolling);
  }
  const heap =
    boulder(0, -46, 1.3) + boulder(-16, -26, 1.4) + boulder(16, -27, 1.5) + boulder(0, -10, 1.3);
  const rails = rod('M-32-18H32M-32-5H32', PALETTE.woodDark, 5);
  const pull =
    rod(`M27-22q12 ${4 + sway} 11 20`, PALETTE.bone, 2) + inked(ellipse(38, 1, 4), PALETTE.red);
  return shadow(38) + contour(heap + rails + stakes + pull);
};

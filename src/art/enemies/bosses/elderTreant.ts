import { at, flat, inked, line, repeat } from '../../kit/marks';
import { INK, light, shade } from '../../kit/palette';
import { ellipse, puff } from '../../kit/paths';
import { seeded } from '../../kit/scatter';
import { slash } from '../parts';
import { creases, fang, solid, strap, taper } from './bossParts';
import { gape, giant, isHurt, type BossDrawing, type BossPose } from './bossRig';

const BARK = '#9a6a40';
const MOSS = '#a9c95a';
const BRIAR = '#8a3fb0';
const THORN = '#f0b8ff';
const SAP = '#d6ff5c';
const HOLLOW = '#2a1420';

/** His leaves have turned, so that he stands out from any wood. */
function leaves(x: number, y: number, radius: number, colour: string): string {
  const scatter = seeded(x * 31 + y);
  const flecks = repeat(7, () =>
    at(
      x + (scatter() - 0.6) * radius * 1.3,
      y + (scatter() - 0.6) * radius * 0.8,
      line('M-6 0q6 7 12 0', light(colour, 0.45), 2.4),
    ),
  );
  return solid(puff(x, y, radius, radius * 0.68, scatter, 11), colour, 9, flecks);
}

function crown({ flap, recoil }: BossPose): string {
  const boughs =
    solid(taper([-30, -230, 34], [-50, -280, 18], [-104, -296, 10]), BARK) +
    solid(taper([30, -230, 34], [50, -270, 18], [98, -292, 10]), BARK) +
    solid(taper([-70, -300, 12], [-110, -330, 9], [-106, -372, 1]), BARK, 3) +
    solid(taper([60, -300, 12], [104, -330, 9], [94, -374, 1]), BARK, 3);
  const canopy =
    leaves(-92, -298, 48, '#c8402c') +
    leaves(88, -300, 46, '#c8402c') +
    leaves(-44, -328, 56, '#ee7a26') +
    leaves(44, -332, 54, '#ee7a26') +
    leaves(-2, -302, 50, '#ffb12e');
  const shaken = repeat(recoil ? 5 : 0, (leaf) =>
    at(
      leaf * 62 - 130,
      -384 + (leaf % 2) * -12,
      inked('M-9 0Q0-9 9 0Q0 9-9 0Z', '#ffb12e', 1.6),
      leaf * 50,
    ),
  );
  return boughs + at(flap * 2.5, 0, canopy) + shaken;
}

function socket(pose: BossPose, winces: boolean): string {
  const isShut = pose.fall > 0 || (winces && isHurt(pose));
  const lit = isShut
    ? line('M-11-2L8 4L-9 9', SAP, 3)
    : flat('M-13-6L11 3Q6 12-4 10T-13-6Z', SAP) + flat(ellipse(0, 4, 3.4), '#fff');
  return (
    inked('M-19-14L17 0Q14 18-4 16Q-22 14-19-14Z', HOLLOW, 2) +
    lit +
    solid('M-32-34L-18-27L-16-33L20-8L17 2L-26-13Z', MOSS, 3)
  );
}

function face(pose: BossPose): string {
  const drop = 16 + gape(pose) * 20;
  const mouth = `M-30 34L-20 26L-13 35L-4 25L5 35L14 25L22 34L32 27L27 ${30 + drop}L16 ${24 + drop}L8 ${36 + drop}L-2 ${26 + drop}L-12 ${35 + drop}L-22 ${26 + drop}Z`;
  return (
    solid(
      'M-42 22Q0 4 42 20Q50 62 34 92L26 78L16 122L4 98L-8 132L-18 92L-30 104Q-50 62-42 22Z',
      MOSS,
      6,
      creases('M-28 68l3 16M-8 80v28M16 80v18M34 56l-2 14', MOSS),
    ) +
    solid(mouth, HOLLOW, 0.1, flat(ellipse(0, 32 + drop, 18, 10), SAP, 0.75)) +
    at(-24, -12, socket(pose, false)) +
    at(25, -12, socket(pose, true), 0, -0.9, 0.95) +
    solid(taper([1, -10, 10], [6, 14, 24], [26, 14, 8]), light(BARK, 0.15), 4)
  );
}

function bracket(x: number, y: number, size: number): string {
  const cap = solid('M-20 4Q-18-14 0-14T20 4Q0 9-20 4Z', '#e5484d', 3);
  return at(x, y, cap + flat(ellipse(-8, -4, 3) + ellipse(6, -6, 2.4), '#fff'), -12, size);
}

const TRUNK =
  solid(
    'M-62-262L-44-250L-34-276L-14-256L6-280L22-254L44-272L50-250L66-258Q58-200 68-150Q70-100 56-64L36-48L20-60L0-42L-20-58L-42-46L-60-66Q-76-110-66-160Q-58-210-62-262Z',
    BARK,
    12,
    creases(
      'M-44-240q6 30-2 60t-2 70l6 40M-22-250l2 18M24-246v14M54-170q6 40-8 92M-20-96l2 26M20-84v14',
      BARK,
      2.8,
    ) +
      solid(ellipse(-36, -122, 11, 16), HOLLOW, 1) +
      inked(ellipse(-40, -124, 3.4) + ellipse(-32, -124, 3.4), '#ffe83d', 1),
  ) +
  fang(-46, -88, -160, 0.7, THORN) +
  fang(-16, -80, 10, 0.7, THORN) +
  fang(26, -82, 165, 0.7, THORN) +
  fang(56, -98, 20, 0.7, THORN) +
  strap('M-68-100Q-10-58 66-102', BRIAR, 8);

function twigs(colour: string): string {
  return (
    solid(taper([-6, 0, 18], [-38, -16, 13], [-30, -52, 1]), colour, 3) +
    solid(taper([0, 0, 20], [-16, -50, 15], [8, -84, 1]), colour, 3) +
    solid(taper([4, 0, 20], [22, -46, 15], [48, -66, 1]), colour, 3) +
    solid(taper([6, 4, 18], [40, -10, 13], [62, -20, 1]), colour, 3) +
    solid(ellipse(0, -2, 23, 21), colour, 5, creases('M-6-4a7 7 0 1 1 7 7', colour))
  );
}

const BRIAR_BAND =
  fang(-20, -2, -70, 0.7, THORN) +
  fang(20, 10, 100, 0.7, THORN) +
  strap('M-20-4Q0 2 19-10M-19 14Q0 20 19 8', BRIAR, 6);

function root(colour: string): string {
  return (
    solid(taper([-4, 36, 26], [-22, 62, 18], [-44, 66, 3]), shade(colour, 0.12), 3) +
    solid(taper([6, 36, 28], [28, 58, 20], [52, 66, 3]), colour, 3) +
    solid(
      'M-24-10H24Q16 30 24 52L18 69L4 58L-10 69L-20 50Q-16 24-24-10Z',
      colour,
      7,
      creases('M-6 14q4 16-2 32M9 24v18', colour),
    )
  );
}

export const elderTreant: BossDrawing = {
  stature: 366,
  reach: [222, 414, 264, 16],
  field: {
    height: 156,
    footRadius: 36,
    death: 'topple',
    room: [
      [71, 164, 98, 7],
      [83, 168, 116, 7],
      [110, 170, 88, 29],
    ],
  },
  strike: slash(250, -50, 6.5, THORN),
  draw: (pose) =>
    giant(pose, {
      hip: [34, -70],
      legs: { colour: BARK, draw: root },
      back: crown(pose),
      body: TRUNK,
      neck: [12, -200],
      head: face(pose),
      shoulder: [62, -206],
      weaponArm:
        solid(taper([0, 0, 44], [30, 66, 26], [78, 44, 32]), shade(BARK, 0.1), 6) +
        at(46, 46, BRIAR_BAND, 90),
      wrist: [86, 38],
      weapon: twigs(BARK),
      grip: 24,
      offArm:
        solid(taper([-20, 10, 14], [-52, -2, 10], [-62, -30, 2]), BARK, 3) +
        solid(
          taper([0, 0, 46], [-52, 36, 28], [-42, 96, 32]),
          BARK,
          6,
          creases('M-12 8q-20 18-24 40', BARK),
        ) +
        at(-42, 104, twigs(BARK), 190, -0.85) +
        at(-40, 62, BRIAR_BAND) +
        solid(puff(-4, -10, 30, 16, seeded(4), 9), MOSS, 4) +
        line('M-10-22v-10', INK, 8) +
        bracket(-11, -34, 0.9) +
        bracket(-30, -12, 0.6),
    }),
};

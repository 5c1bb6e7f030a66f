// The enemies that act on cards. Each carries a card somewhere, so that its trade can be seen.
import { leg } from '../heroes/doll';
import { at, cel, flat, inked, line, mirrored, repeat, rod } from '../kit/marks';
import { INK, PALETTE, shade } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';
import { biped } from './biped';
import { glare, grin, impact, limb, sideEye, SKULL, slash, spellFlash, spike } from './parts';
import type { Creature, Pose } from './rig';

const CARD = cel(
  box(-4, -5.5, 8, 11, 1.2),
  PALETTE.blue,
  0.7,
  line(box(-4, -5.5, 8, 11, 1.2), '#fff', 2) + flat(star(0, 0, 3, 1.2, 4), PALETTE.gold),
  { outline: 0.7 },
);

const PLUMAGE = '#2f3560';

function magpieWing({ flap }: Pose, colour: string): string {
  const patch =
    flat('M-3-3L-8-13L-1-10L2-2Z', '#fff') + line('M-8-4L-16-11M-9-9L-14-17', '#4fc3e8', 1.6);
  return at(
    0,
    -13,
    cel('M4 0Q3-14-13-22L-13-16L-19-15L-15-10L-18-6Q-8 2 4 0Z', colour, 1.2, patch),
    -flap * 34 - 10,
  );
}

export const magpie: Creature = {
  height: 48,
  footRadius: 11,
  altitude: 16,
  room: [
    [33, 58, 30, 3],
    [35, 58, 38, 3],
    [36, 56, 34, 12],
  ],
  death: 'roll',
  strike: impact(27, -12, 6),
  draw: (pose) =>
    at(5, 0, magpieWing(pose, shade(PLUMAGE, 0.2))) +
    cel('M-7-12L-28-8L-24-3L-6-6Z', '#2f8fb0', 1.2) +
    rod('M-1-3v5h3M4-3v5h3', PALETTE.gold, 0.9) +
    cel(ellipse(0, -10, 11, 8), PLUMAGE, 1.6, flat(ellipse(4, -5, 9, 6), '#fff')) +
    at(
      9,
      -18 + pose.bob,
      at(14, 6, CARD, -18) +
        cel(ellipse(0, 0, 7), PLUMAGE, 1.2) +
        cel('M5-2L15 1L5 4Z', PALETTE.gold, 0.8) +
        sideEye(pose, 1, -1, 1.1, '#fff'),
      pose.swing * 22,
    ) +
    magpieWing(pose, PLUMAGE),
};

const BURR = '#c9772e';

export const burrling: Creature = {
  height: 34,
  footRadius: 11,
  room: [
    [21, 42, 21, 3],
    [25, 42, 34, 4],
    [26, 40, 26, 10],
  ],
  death: 'slump',
  strike: slash(25, -4, 0.8),
  draw: (pose) =>
    limb(
      `M-4-8L${-5 - pose.stride * 4} -1h3M4-8L${5 + pose.stride * 4} -1h3`,
      PALETTE.woodDark,
      2,
    ) +
    at(
      0,
      -18 + pose.bob,
      at(-9, -13, CARD, -30) +
        repeat(13, (index) =>
          at(0, 0, spike(0, -9.5, 0, index % 2 ? 1 : 1.25, '#f3d27a'), index * 27.7),
        ) +
        cel(ellipse(0, 0, 11.5), BURR, 2) +
        glare(pose, 2.5, -1.5, 1.1) +
        grin(2.5, 5, 0.95),
      pose.stride * 8 + pose.swing * 24,
    ),
};

const GRUB = '#f2a6c0';

export const bookworm: Creature = {
  height: 42,
  footRadius: 16,
  room: [
    [32, 48, 28, 3],
    [34, 48, 38, 4],
    [40, 44, 36, 6],
  ],
  death: 'slump',
  strike: impact(28, -16, 7),
  draw(pose) {
    const hump = 2 * pose.stride;
    const rings = [
      [-23, -5, 5],
      [-15, -8 - hump, 7],
      [-5, -8 + hump, 8],
      [3, -15, 8.5],
    ] as const;
    const spectacles =
      inked(ellipse(0, -2, 4.2) + ellipse(8.4, -2, 3.8), '#e9fbff') +
      (pose.fall
        ? line('M-2-2h4M6.5-2h4')
        : flat(ellipse(1, -1.5, 1.3) + ellipse(9, -1.5, 1.2), INK));
    const cap =
      inked('M-6-8V-12H7V-8Z', PLUMAGE) +
      inked('M-12-12L0-17L13-12L0-9Z', PLUMAGE) +
      rod('M0-13L-10-10v5', PALETTE.gold, 0.7);
    const head =
      cel(ellipse(0, 0, 10.5, 10), GRUB, 1.8) +
      spectacles +
      inked(ellipse(5, 5.5, 4, 2.4), '#8f1730') +
      at(10, 8, CARD, 70, 0.9) +
      cap;
    return (
      rings.map(([x, y, radius]) => cel(ellipse(x, y, radius), shade(GRUB, 0.08), 1.6)).join('') +
      at(7, -27 + pose.bob, head, pose.swing * 18)
    );
  },
};

const FROCK = '#8f1730';

export const bailiff: Creature = {
  height: 50,
  footRadius: 11,
  room: [
    [22, 55, 28, 3],
    [28, 56, 42, 6],
    [38, 52, 34, 14],
  ],
  death: 'topple',
  strike: spellFlash(28, -14, 10, 'gold'),
  draw: (pose) =>
    biped(pose, {
      legs: { hip: [3, -8], colour: PLUMAGE, draw: leg },
      back: cel('M-5-20L-14-3L-4-6Z', FROCK, 1),
      body:
        cel('M-6-23H6Q9-14 7-6H-7Q-9-14-6-23Z', FROCK, 1.6) +
        inked('M-1-23H5L4-15L2-18L0-15Z', '#fff', 0.6) +
        line('M-5-12Q0-8 5-12', PALETTE.gold, 1.2),
      neck: [1, -30],
      head:
        repeat(3, (curl) => inked(ellipse(-8, curl * 4 - 3, 3.2, 2.4), '#fff', 0.7)) +
        at(1, 0, SKULL, 0, 1.15) +
        line(ellipse(4.4, 0, 3.4), PALETTE.gold, 1.1) +
        cel('M-7-7L-8-19H9L8-7Z', PLUMAGE, 1.4, line('M-8-9H9', PALETTE.gold, 2.4)) +
        cel(box(-11, -8, 23, 3, 1.5), PLUMAGE, 0.6),
      shoulder: [5, -19],
      hand: [15, -16],
      arms: { colour: FROCK, width: 3, fist: PALETTE.bone },
      weapon: rod('M0 2V-9', PALETTE.wood, 2.2) + cel(box(-6, -15, 12, 6, 1.5), PALETTE.gold, 1),
      grip: 24,
      offHand: at(-2, 0, CARD, -12, 1.15) + inked(ellipse(-5, -6, 2.8), PALETTE.red, 0.6),
    }),
};

const FLEECE = '#c5b3f0';

export const sniffler: Creature = {
  height: 42,
  footRadius: 14,
  room: [
    [26, 48, 30, 3],
    [30, 48, 44, 6],
    [36, 44, 34, 14],
  ],
  death: 'topple',
  strike:
    at(33, -26, CARD, 30) + at(37, -13, CARD, 80) + line('M19-24l8-3M19-20l10 3', '#fff', 1.6),
  draw: (pose) =>
    biped(pose, {
      legs: { hip: [5, -7], colour: shade(FLEECE, 0.2), draw: leg },
      body:
        cel(star(0, -15, 13, 11, 12), FLEECE, 2.2, flat(ellipse(3, -11, 7), '#fff')) +
        cel('M-8-22L-16-9L-10-8L-5-20Z', PALETTE.red, 1) +
        rod('M-9-22Q0-17 10-22', PALETTE.red, 3.6),
      neck: [2, -30],
      head:
        mirrored(spike(-7, -6, -30, 0.9)) +
        cel(star(0, 0, 11, 9.2, 11), FLEECE, 1.6) +
        inked(ellipse(2.5, 1, 7.6, 6), '#eaf6ff', 0.6) +
        glare(pose, 2.5, -1.5, 0.85, '#fff') +
        inked('M5 4Q2 11 5.5 11T7 4Z', '#9dea6a', 0.6) +
        cel(ellipse(5, 2.6, 3.6, 3), '#ff5a4a', 0.8),
      shoulder: [9, -19],
      hand: [18, -14],
      arms: { colour: FLEECE, width: 4 },
      weapon: at(3, -4, CARD, 10),
      grip: 10,
      sweep: 0.6,
    }),
};

const IMP_HIDE = '#ff6a4a';

function parcel({ flap }: Pose): string {
  return (
    rod('M0-12Q0-17 4-17', PALETTE.bone, 0.9) +
    at(4, -17, inked(star(0, 0, 4, 1.8, 6), '#fff3a8', 0.5), flap * 25) +
    cel(box(-7, -13, 14, 12), '#e0b567', 1.2, line('M0-13V0M-7-7H7', PALETTE.red, 1.6))
  );
}

export const postimp: Creature = {
  height: 40,
  footRadius: 11,
  room: [
    [24, 45, 30, 3],
    [28, 50, 44, 6],
    [34, 44, 32, 14],
  ],
  death: 'topple',
  draw: (pose) =>
    biped(pose, {
      legs: { hip: [3, -8], colour: shade(IMP_HIDE, 0.2), draw: leg },
      back:
        at(-14, -19, CARD, -24) +
        at(-9, -20, CARD, 8) +
        cel(box(-18, -17, 14, 11, 2.5), PALETTE.wood, 1.2, line('M-18-13H-4', PALETTE.woodDark, 1)),
      body: cel(
        'M-5-19H5Q8-11 7-6H-7Q-8-11-5-19Z',
        '#4fa3f0',
        1.4,
        line('M5-19L-7-8', PALETTE.woodDark, 2),
      ),
      neck: [2, -25],
      head:
        mirrored(cel('M-7-1L-14-5Q-13 3-7 4Z', IMP_HIDE, 0.9) + spike(-7, -7, -28, 1)) +
        cel(ellipse(0, 0, 8.6, 7.6), IMP_HIDE, 1.4) +
        glare(pose, 2, 0) +
        grin(2, 4.6, 0.9) +
        cel('M-7-5L-8-12H8L7-5Z', '#4fa3f0', 1, flat(ellipse(2, -8.6, 2), PALETTE.gold)) +
        inked('M-7-5H12Q10-2.5 2-3.4Z', PLUMAGE, 0.7),
      shoulder: [4, -15],
      hand: [18, -15],
      arms: { colour: IMP_HIDE, width: 2.4 },
      weapon: parcel(pose),
      grip: 4,
      sweep: 0.8,
    }),
};

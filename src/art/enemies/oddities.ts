import { leg } from '../heroes/doll';
import { shield, spear } from '../heroes/weapons';
import { at, cel, fade, flat, glow, inked, line, mirrored, repeat, rod } from '../kit/marks';
import { INK, PALETTE, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { biped } from './biped';
import { eyeLights, glare, grin, impact, limb, sideEye, slash, spellFlash, spike } from './parts';
import type { Creature, Pose } from './rig';

/** Short legs at these places along the ground. Every other one steps together. */
function stumps(
  { stride }: Pose,
  places: readonly number[],
  colour: string,
  width: number,
): string {
  return places
    .map((x, index) => {
      const step = (index % 2 ? 4 : -4) * stride;
      return limb(
        `M${x} -12L${x + step} ${-width / 2}`,
        shade(colour, index % 2 ? 0 : 0.25),
        width,
      );
    })
    .join('');
}

const BRISTLE = '#9a5a34';

export const boar: Creature = {
  height: 34,
  footRadius: 17,
  room: [
    [28, 38, 33, 3],
    [31, 40, 42, 4],
    [34, 44, 36, 10],
  ],
  death: 'roll',
  strike: impact(32, -12, 7),
  draw(pose) {
    const head =
      cel('M-5-7L-8-15L0-10Z', shade(BRISTLE), 0.8) +
      cel('M-8-7Q2-13 9-3L15 0V7Q0 12-8 6Z', BRISTLE, 1.6) +
      cel(ellipse(15, 3.4, 3, 4.4), '#f2a6a0', 0.8, flat(ellipse(15.6, 3.4, 0.8, 1.6), INK)) +
      spike(8, 7, 14, 1.6) +
      sideEye(pose, 3, -2.5, 1.1, '#ff5a4a');
    const body =
      line('M-18-19q-6-1-5-5q3-2 3 1', INK, 1.4) +
      repeat(6, (tuft) => spike(tuft * 4.4 - 13, -23 - Math.min(tuft, 3), -24, 1.1, '#4a2c20')) +
      cel('M-19-15Q-18-26 0-28T15-14Q12-6-2-6T-19-15Z', BRISTLE, 2.4) +
      at(11, -16, head, -pose.swing * 16);
    return stumps(pose, [-9, -13, 9, 5], '#4a2c20', 4) + at(0, pose.bob, body);
  },
};

export const puffcap: Creature = {
  height: 36,
  footRadius: 11,
  room: [
    [21, 42, 22, 3],
    [27, 42, 38, 4],
    [26, 40, 26, 6],
  ],
  death: 'slump',
  strike: spellFlash(22, -16, 10, 'poison'),
  draw(pose) {
    const spots = flat(
      ellipse(-8, -6, 3.2) + ellipse(2, -11, 3.6, 2.6) + ellipse(10, -4, 2.6),
      '#fff3a8',
    );
    const cap = cel('M-17 0Q-16-15 0-15T17 0Q0 5-17 0Z', '#c04ad6', 2.2, spots);
    const body =
      cel('M-7-21H7Q11-5 0-4T-7-21Z', PALETTE.bone, 1.6) +
      glare(pose, 2, -14, 0.9) +
      inked(ellipse(2.5, -8.5, 1.6), INK) +
      at(0, -20, cap, -4, 1 + pose.flap * 0.06);
    return stumps(pose, [4, -4], PALETTE.bone, 3.4) + at(0, pose.bob, body, pose.swing * 16);
  },
};

const PELT = '#6e4a3a';

export const caveBear: Creature = {
  height: 52,
  footRadius: 22,
  room: [
    [32, 58, 40, 3],
    [35, 60, 52, 6],
    [42, 64, 44, 14],
  ],
  death: 'roll',
  strike: slash(42, -6, 1.2),
  draw(pose) {
    const stripes = line('M-6-15L2-8M-13-15L-8-7M-18-9L-13-5', '#fff', 2.6);
    const nightcap =
      cel('M-9-7L-19-4Q-16-19-2-17Q7-15 8-8Z', PALETTE.blue, 1.4, stripes) +
      inked(ellipse(-19, -2, 3), '#fff') +
      rod('M-9-6Q0-10 9-7', '#fff', 2.6);
    const head =
      cel(ellipse(9, -9, 4), PELT, 0.8) +
      cel(ellipse(0, 0, 12, 11), PELT, 1.8) +
      cel(ellipse(8, 4.5, 7.5, 5), '#e0b98a', 1) +
      inked(ellipse(12, 2, 2.6, 1.8), INK) +
      grin(8, 7, 0.8) +
      glare(pose, 3.5, -2, 1, '#ff8a7a') +
      nightcap;
    const body =
      cel(ellipse(-26, -24, 4), PELT, 0.8) +
      cel(
        'M-26-20Q-26-38-4-41T21-22Q18-7-3-7T-26-20Z',
        PELT,
        3,
        flat(ellipse(-6, -41, 14, 5), '#f4faff'),
      ) +
      at(19, -31, head, pose.swing * 14);
    return stumps(pose, [-11, -18, 14, 6], PELT, 8) + at(0, pose.bob, body);
  },
};

const SNOW = '#f4faff';

export const snowSentry: Creature = {
  height: 50,
  footRadius: 14,
  room: [
    [26, 58, 34, 4],
    [36, 60, 56, 10],
    [42, 56, 46, 18],
  ],
  death: 'slump',
  draw: (pose) =>
    biped(pose, {
      body:
        cel(ellipse(0, -10, 13, 10), SNOW, 2.4) +
        cel(ellipse(0, -22, 10, 8), SNOW, 2) +
        flat(ellipse(4, -20, 1.3) + ellipse(5, -13, 1.3) + ellipse(5, -8, 1.3), INK) +
        rod('M-7-27Q0-24 8-27', '#2f9a5a', 3),
      neck: [1, -34],
      head:
        cel(ellipse(0, 0, 8.4), SNOW, 1.4) +
        glare(pose, 2, -0.5, 0.85, PALETTE.magic) +
        cel('M3 1L14 4L3 5Z', '#ff8a2a', 0.6) +
        cel('M-9-3L-6-15H6L9-4Z', PALETTE.iron, 1.4, line('M-9-7H9', PALETTE.steel, 1.2)),
      shoulder: [7, -23],
      hand: [18, -19],
      arms: { colour: PALETTE.woodDark, width: 1.8, fist: PALETTE.red },
      weapon: at(0, 0, spear(PALETTE.magic), 0, 0.85),
      grip: 8,
      offHand: at(1, -2, shield(PALETTE.red), 0, 1.2),
    }),
};

const BRONZE = '#d9a13a';

export const bellFiend: Creature = {
  height: 50,
  footRadius: 15,
  room: [
    [26, 56, 34, 3],
    [32, 56, 48, 6],
    [42, 52, 38, 18],
  ],
  death: 'topple',
  strike: line('M22-42q7 8 2 18M28-46q10 11 3 26', '#fff3a8', 1.8),
  draw: (pose) =>
    biped(pose, {
      legs: { hip: [5, -8], colour: PALETTE.red, draw: leg },
      back: rod('M-9-9Q-20-4-21-14', PALETTE.red, 1.6),
      body:
        line(ellipse(0, -44, 3.6), INK, 3.4) +
        line(ellipse(0, -44, 3.6), BRONZE, 1.6) +
        mirrored(spike(-9, -36, -38, 1.6)) +
        cel(
          'M-17-9Q-11-16-12-28Q-11-41 0-41T12-28Q11-16 17-9Q0-4-17-9Z',
          BRONZE,
          2.6,
          line('M-16-14Q0-9 16-14', shade(BRONZE, 0.4), 1.6) + line('M-4-41l2 5l-3 3'),
        ),
      neck: [2, -26],
      head:
        inked(box(-8, -4, 17, 8, 3), INK) +
        eyeLights(pose, 0.5, 0, 1.3, '#ff5a4a') +
        grin(0.5, 8, 1),
      shoulder: [12, -22],
      hand: [22, -19],
      arms: { colour: PALETTE.red, width: 3 },
      weapon: rod('M0 3V-12', PALETTE.wood, 1.8) + cel(ellipse(0, -15, 4.6), PALETTE.bone, 1),
      grip: 14,
    }),
};

const FORGED = '#8792a8';

export const walkingAnvil: Creature = {
  height: 36,
  footRadius: 16,
  room: [
    [24, 42, 32, 3],
    [28, 44, 44, 6],
    [34, 48, 36, 10],
  ],
  death: 'roll',
  aura: fade(0.5, glow(0, -18, 20, 'fire')),
  strike: impact(34, -14, 8),
  draw(pose) {
    const heat = flat('M-20-35H16V-32H-20Z', '#ff8a2a') + line('M-13-32l2 4l-2 2', '#ff8a2a', 1);
    const body =
      cel(
        'M-19-35H13V-33H28Q24-24 10-22Q7-15 14-12V-8H-15V-12Q-7-15-10-23Q-18-24-19-29Z',
        FORGED,
        2.2,
        heat,
      ) +
      glare(pose, 2, -26, 1.15, '#ffb03a') +
      grin(1, -18, 1);
    return stumps(pose, [8, -8], '#ff7a1f', 4.4) + at(0, pose.bob, body, pose.swing * 14);
  },
};

import { at, cel, fade, flat, glow, inked, line, rod } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { ellipse } from '../../kit/paths';
import { flame } from '../../props/trinkets';
import { grin, limb, sideEye, spellFlash } from '../parts';
import type { Creature, Pose } from '../rig';

const LAVA = '#ff8a24';
const HEAT = '#ffe23d';
const BASALT = '#4b4260';

function volcanoShell(pose: Pose): string {
  const whorl = 'M9 9Q-9 15-11 1Q-10-10 1-9Q9-7 7 2Q4 7-2 4Q-5 0 0-2';
  return (
    (pose.fall ? '' : at(-1, -18, flame(), pose.flap * 10, 1.05)) +
    cel('M-11-8L-6-19H4L10-8Z', BASALT, 1.5) +
    inked('M-6.5-20H4.5L5-16L2-17L0-13L-2-17L-7-15Z', LAVA, 0.7) +
    cel(ellipse(0, 0, 15, 13.5), BASALT, 2.4, line(whorl, '#f0482a', 3.2) + line(whorl, HEAT, 1.2))
  );
}

function stalkedEye(pose: Pose, x: number, lean: number): string {
  const eye = cel(ellipse(0, -9, 3.6), LAVA, 0.8) + sideEye(pose, 0.3, -9.2, 1, '#fff');
  return at(x, -3, limb('M0 0V-7', LAVA, 2) + eye, lean + pose.flap * 6);
}

export const magmaSnail: Creature = {
  height: 46,
  footRadius: 20,
  room: [
    [37, 53, 30, 7],
    [40, 53, 48, 7],
    [37, 38, 41, 4],
  ],
  death: 'slump',
  aura: glow(-8, -4, 28, 'fire', 10),
  strike: spellFlash(33, -12, 11, 'fire'),
  draw: (pose) => {
    const tail = -27 - pose.stride * 2;
    const reach = 17 + pose.stride * 1.5 + pose.swing * 3;
    const foot =
      `M${tail} 0Q-18-8-6-9H8Q${reach - 8} -21 ${reach} -21Q${reach + 8} -20 ${reach + 6} -10` +
      `Q20-5 22 0Q16 2 11 0Q5 2-1 0Q-8 2-14 0Q-20 2 ${tail} 0Z`;
    const face = stalkedEye(pose, -3, -10) + stalkedEye(pose, 3, 18);
    return (
      at(reach, -16, face) +
      cel(foot, LAVA, 1.8, line('M-28-1H24', HEAT, 3)) +
      grin(reach + 1, -14, 0.85) +
      at(-5, -18 + pose.bob / 2, volcanoShell(pose), pose.swing * 5 - 6)
    );
  },
};

const SCARLET = '#f0402e';

function fieryWing(colour: string): string {
  return cel(
    'M4 1Q9-12 1-20L-9-29L-8-21L-17-24L-13-16L-21-16L-14-10L-19-7L-11-4L-7 2Z',
    HEAT,
    1.2,
    flat('M6 3Q10-14 0-22L-4-17L-10-16L-8-11L-12-8L-8 3Z', LAVA) +
      inked('M6 3Q10-13 2-20L0-13L-4-11L-3-7L-6-4L-4 3Z', colour, 0.6),
  );
}

function firebirdHead(pose: Pose): string {
  return (
    at(-2, -3, flame(), pose.flap * 6 - 45, 0.9) +
    cel(ellipse(0, 0, 6, 5.5), SCARLET, 1.2) +
    cel('M4-2.5Q12-3 12 4Q9 1.5 4 2.8Z', PALETTE.bone, 0.8) +
    sideEye(pose, 1, -0.8, 0.95)
  );
}

export const firebird: Creature = {
  height: 58,
  altitude: 20,
  footRadius: 12,
  room: [
    [32, 64, 27, 1],
    [36, 64, 42, 1],
    [37, 57, 36, 3],
  ],
  death: 'slump',
  aura: glow(-4, -17, 26, 'fire'),
  strike: spellFlash(27, -14, 11, 'fire'),
  draw: (pose) => {
    const plumes = [-135, -85, -110].map((turn) =>
      at(-6, -9, rod('M0 0V-12', SCARLET, 1.8) + at(0, -10, flame(), 0, 1), turn + pose.flap * 6),
    );
    const beat = -pose.flap * 24 - 14;
    const breast = flat('M13-22Q3-17 2-4H14Z', HEAT);
    const bird =
      at(4, -16, fieryWing(shade(SCARLET)), beat + 26, 0.85) +
      plumes.join('') +
      rod('M1-6L2-1L5 0M2-1L0 1', PALETTE.gold, 1) +
      cel('M-10-9Q-4-18 4-18L7-25L14-22Q14-7 3-5Q-4-4-10-9Z', SCARLET, 1.6, breast) +
      at(-1, -13, fieryWing(SCARLET), beat, 0.95) +
      at(12, -25, firebirdHead(pose), pose.swing * 16);
    return at(0, -pose.flap * 1.5, bird, pose.swing * 12);
  },
};

export const firebirdEgg: Creature = {
  height: 26,
  footRadius: 11,
  room: [
    [21, 32, 21, 10],
    [24, 32, 24, 10],
    [21, 25, 21, 5],
  ],
  death: 'slump',
  aura: fade(0.9, glow(0, -11, 20, 'fire')),
  draw: (pose) => {
    const crack = 'M-9-13L-4-16L-1-11L3-16L5-12L9-14';
    const markings =
      flat('M-10 0V-8L-6-5L-4-9L0-5L3-9L6-5L10-8V0Z', SCARLET) +
      flat(ellipse(-2, -20, 1.6) + ellipse(3, -19, 1), LAVA) +
      line(crack, LAVA, 2.6) +
      line(crack, INK, 0.9);
    const egg = cel('M0-25Q8-23 9-10Q9-1 0-1T-9-10Q-8-23 0-25Z', '#ffe9a8', 1.8, markings);
    return (
      at(-9, -1, flame(), -22, 0.8) +
      at(9, -1, flame(), 22, 0.7) +
      at(0, 0, egg, pose.flap * 9) +
      cel('M-13 1Q-12-5-7-3Q-4-5 0-2.5Q5-5 8-3Q12-4 13 1Q0 4-13 1Z', BASALT, 1)
    );
  },
};

import { leg } from '../../heroes/doll';
import { at, cel, fade, flat, glow, inked, line, mirrored, rod } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { box, ellipse, star } from '../../kit/paths';
import { biped } from '../biped';
import { glare, grin, impact, limb, SKULL, spellFlash, spike } from '../parts';
import type { Creature, Pose } from '../rig';

const SULPHUR = '#e5c33a';
const CAST_IRON = '#474d6b';

function bomb(pose: Pose): string {
  const spark = at(4, -22, inked(star(0, 0, 4.6, 2, 6), '#fff3a8', 0.5), pose.flap * 25);
  return (
    rod('M0-17Q0-21 4-22', PALETTE.bone, 1) +
    (pose.fall ? '' : spark) +
    inked(box(-2.5, -18, 5, 4), PALETTE.steel) +
    cel(ellipse(0, -8, 8), CAST_IRON, 1.8) +
    at(0, -8, SKULL, 0, 0.6)
  );
}

function bombardierHead(pose: Pose): string {
  return (
    mirrored(cel('M-7-1L-14-4Q-13 3-7 4Z', SULPHUR, 0.9)) +
    cel('M-8-3Q0-9 8-3Q11 8 0 8T-8-3Z', SULPHUR, 1.4) +
    glare(pose, 2, -0.4, 0.95, '#fff') +
    grin(2, 4.8, 1.05) +
    spike(0, -10, 0, 1.1, PALETTE.steel) +
    cel('M-9-4Q-9-12 0-12T9-4L11-2.5H-11Z', PALETTE.red, 1.3)
  );
}

export const bombardier: Creature = {
  height: 46,
  footRadius: 14,
  room: [
    [25, 53, 36, 4],
    [29, 61, 55, 4],
    [31, 51, 32, 12],
  ],
  death: 'topple',
  strike: impact(37, -14, 8),
  draw: (pose) => {
    const spares = [-7, 0, 7].map((x) => cel(ellipse(x, -15 - x * 0.6, 2.8), CAST_IRON, 0.8));
    const belly = flat(ellipse(3, -13, 8, 7), '#fff0b0') + flat(box(-14, -9, 28, 6), PALETTE.red);
    return biped(pose, {
      legs: { hip: [5, -8], colour: shade(SULPHUR, 0.2), draw: leg },
      back: rod('M-9-9Q-18-4-20-11', SULPHUR, 1.6) + inked('M-23-10L-21-17L-17-11Z', PALETTE.red),
      body:
        cel(ellipse(0, -16, 13, 11.5), SULPHUR, 2.2, belly) +
        rod('M-11-9L9-22', PALETTE.woodDark, 2.2) +
        spares.join(''),
      neck: [1, -30],
      head: bombardierHead(pose),
      shoulder: [10, -22],
      hand: [22, -24],
      arms: { colour: SULPHUR, width: 3.8 },
      weapon: bomb(pose),
      grip: 6,
      sweep: 0.8,
    });
  },
};

const GAZER_HIDE = '#b45ce8';
const IRIS = '#46e08a';

function greatEye(pose: Pose): string {
  const white = 'M-10-3Q1-1 11-5Q12 7 1 7Q-9 7-10-3Z';
  if (pose.fall) return inked(white, '#fff') + line('M-2-1l6 6m0-6l-6 6', INK, 1.6);
  const pupil = 1.2 + Math.abs(pose.swing);
  const iris =
    inked(ellipse(3, 1, 5), IRIS, 0.7) +
    flat(ellipse(3.4, 1, pupil, 3.8), INK) +
    flat(ellipse(0.6, 0, 1.2), '#fff');
  return at(
    0,
    0,
    cel(white, '#fff', 0.8, iris) + line('M-11-3.5Q1-1 12-5.5', INK, 1.8),
    0,
    1,
    1.15,
  );
}

function eyeStalk(pose: Pose, turn: number): string {
  const eye =
    inked(ellipse(1, -20, 3.2), '#fff') +
    (pose.fall ? line('M-1-20H3') : flat(ellipse(1.8, -20, 1.4, 1.8), INK));
  return at(0, 0, limb('M0-11Q-3-15 1-19', GAZER_HIDE, 2) + eye, turn + pose.flap * 5);
}

function tentacles({ stride }: Pose): string {
  return [-15, 14, -6, 6]
    .map((footX, index) => {
      const x = footX + (index % 2 ? 3 : -3) * stride;
      const curl = Math.sign(footX) * 5;
      const colour = shade(GAZER_HIDE, index < 2 ? 0.25 : 0);
      return limb(`M${footX * 0.4} -15Q${x * 0.5} -1 ${x} -2q${curl} 0 ${curl} -4`, colour, 3);
    })
    .join('');
}

export const gazer: Creature = {
  height: 48,
  footRadius: 14,
  room: [
    [28, 52, 27, 3],
    [28, 51, 37, 3],
    [31, 46, 30, 3],
  ],
  death: 'slump',
  aura: fade(0.45, glow(0, -26, 24, 'poison')),
  strike: spellFlash(20, -25, 13, 'poison'),
  draw: (pose) => {
    const head =
      [-52, -12, 30].map((turn) => eyeStalk(pose, turn)).join('') +
      cel(ellipse(0, 0, 14, 13), GAZER_HIDE, 2.2) +
      at(1.5, -3, greatEye(pose)) +
      grin(3, 9, 1.05);
    return tentacles(pose) + at(0, -25 + pose.bob, head, pose.swing * 10);
  },
};

import { at, cel, flat, inked, line, mirrored } from '../../kit/marks';
import { INK, light } from '../../kit/palette';
import { ellipse } from '../../kit/paths';
import { batWing, eyeLights, glare, grin, impact } from '../parts';
import type { Creature, Pose } from '../rig';

const BAT_FUR = '#54307d';

export const bat: Creature = {
  height: 44,
  altitude: 24,
  footRadius: 9,
  room: [
    [26, 50, 26, 1],
    [29, 52, 27, 1],
    [29, 49, 25, 9],
  ],
  death: 'roll',
  strike: impact(9, 2, 6),
  draw: (pose) => {
    const side =
      at(3, -1, batWing('#b556d9', '#57206f'), pose.flap * 30) +
      inked('M1.5-5L6-12L6.5-2Z', BAT_FUR);
    const face =
      eyeLights(pose, 0.5, -1, 1, '#ffdd3a') +
      mirrored(flat('M-2.8 2.6L-1.8 5.6L-.8 2.8Z', '#fff'));
    return at(
      0,
      -7 - pose.flap * 1.5,
      mirrored(side) + cel(ellipse(0, 0, 6.5, 6.8), BAT_FUR, 1.5) + face,
      pose.swing * 22,
    );
  },
};

const JELLY = '#2fc4d6';

/** Squashes on each stride and stretches between them, so that it hops. */
function wobble(pose: Pose, markup: string): string {
  const squash = pose.bob * 0.07 + pose.stride * 0.04 - pose.swing * 0.16;
  return at(0, Math.min(0, pose.bob * 2), markup, pose.swing * 8, 1 + squash, 1 - squash);
}

function bud(x: number, y: number): string {
  return (
    cel(ellipse(x, y, 5.2, 4.8), JELLY, 1.2) +
    flat(ellipse(x - 0.6, y - 1, 0.8, 1.2) + ellipse(x + 2.2, y - 1, 0.8, 1.2), INK)
  );
}

export const slime: Creature = {
  height: 30,
  footRadius: 16,
  room: [
    [21, 40, 22, 4],
    [26, 35, 32, 5],
    [23, 29, 23, 4],
  ],
  death: 'slump',
  strike: impact(21, -10, 7),
  draw: (pose) => {
    const bubbles =
      flat(ellipse(-9, -6, 2.4) + ellipse(-5, -3, 1.2) + ellipse(12, -5, 1.4), light(JELLY)) +
      line('M-9-15q2-4 6-5', '#fff', 2);
    const body = cel(
      'M-17-2Q-18-6-14.5-9Q-13-23 1-23T15.5-9Q19-5 17-1Q13 2 8 0Q2 3-4 .5Q-13 3-17-2Z',
      JELLY,
      2.6,
      bubbles,
    );
    return wobble(
      pose,
      bud(-11, -22) + bud(4, -26) + body + glare(pose, 4, -13, 1.25, '#ffffff') + grin(4, -6, 1.05),
    );
  },
};

export const slimelet: Creature = {
  height: 18,
  footRadius: 9,
  room: [
    [12, 24, 13, 4],
    [16, 20, 22, 4],
    [13, 16, 14, 4],
  ],
  death: 'slump',
  strike: impact(13, -6, 5),
  draw: (pose) =>
    wobble(
      pose,
      cel(
        'M-9-3Q-9-10-3-12Q-1-14-2-17Q9-13 9.5-4Q9 1 0 1T-9-3Z',
        light(JELLY, 0.15),
        1.6,
        line('M-6-7q1-2 3-3', '#fff', 1.4),
      ) +
        glare(pose, 2, -7, 0.85, '#ffffff') +
        line('M.5-2.4h3', INK, 0.9),
    ),
};

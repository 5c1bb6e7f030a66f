import { at, cel, fade, flat, glow, inked, line } from '../../kit/marks';
import { INK, shade } from '../../kit/palette';
import { ellipse } from '../../kit/paths';
import { impact, shard, sideEye, slash, spike } from '../parts';
import { quadruped } from '../quadruped';
import type { Creature, Pose } from '../rig';

const BRISTLE = '#5b4a86';
const SNOUT = '#f2c29b';

/** A fan of icicles round the back, which stand taller as it strikes. */
function quills(pose: Pose, turns: number[], reach: number, colour: string): string {
  return turns
    .map((turn, index) => {
      const size = 1 + (index % 2) * 0.25 + Math.abs(pose.swing) * 0.2;
      return at(-3, -11, shard(0, -reach, 0, size, colour), turn + pose.flap * 2);
    })
    .join('');
}

function hogHead(pose: Pose): string {
  return (
    cel('M-6-5Q0-9 5-4L13-1Q14 4 8 5Q-1 8-6 4Z', SNOUT, 1.4) +
    cel('M-8 3Q-9-9 1-8L5-4L0-4L-1-1L-4-2Z', BRISTLE, 1) +
    cel(ellipse(-4, -5, 2.6, 3), '#f08f96', 0.8) +
    inked(ellipse(13, 0, 2.4, 2.1), '#c23a5a', 0.8) +
    line('M3 3.5L10 3', INK, 0.8) +
    spike(6, 4.5, 15, 0.7) +
    sideEye(pose, 3.4, -1.4, 0.95)
  );
}

export const rimeHog: Creature = {
  height: 36,
  footRadius: 17,
  room: [
    [31, 41, 28, 4],
    [37, 43, 40, 4],
    [37, 44, 28, 13],
  ],
  death: 'roll',
  strike: impact(29, -9, 7),
  draw: (pose) =>
    quadruped(pose, {
      hind: [-10, -6],
      fore: [4, -6],
      depth: 4,
      gait: 32,
      colour: shade(SNOUT, 0.15),
      leg: (colour) => cel('M-2.5-2H2.5V3Q5 3.5 5 6H-2.5Z', colour, 0.9),
      back: quills(pose, [-95, -72, -50, -28, -6, 16, 38], 12, '#7fd4ff'),
      body:
        cel('M-18-7Q-21-25-3-25Q11-25 12-9L9-4L4-6L0-3L-5-6L-9-3L-13-6Z', BRISTLE, 2.4) +
        quills(pose, [-78, -40, -4], 4, '#e4fbff'),
      neck: [10, -11],
      head: hogHead(pose),
    }),
};

const FOX_FUR = '#fffaf2';
const FOX_PAINT = '#e8407a';
const BRUSH = cel(
  'M0 0Q-8-8-6-16Q-4-23 2-27Q1-22 4-17Q7-8 0 0Z',
  FOX_FUR,
  1.4,
  flat('M-9-13L-4-17L-1-13L2-17L8-13V-30H-9Z', FOX_PAINT),
);

function foxHead(pose: Pose): string {
  const ear = (colour: string): string =>
    cel('M-3.5 0L-1-12L4 0Z', colour, 0.9, flat('M-1.5 0L-.6-7L2 0Z', FOX_PAINT));
  return (
    at(3, -3, ear(shade(FOX_FUR, 0.2)), 14) +
    at(-2.5, -3, ear(FOX_FUR), -12) +
    cel('M-6-3Q0-8 6-3Q9 0 14 .5Q11 5 3 5.5L-3 7L-9 4L-6 2L-9 0Z', FOX_FUR, 1.2) +
    line('M-4 1.5L0 3M1-5L2-3.5', FOX_PAINT, 1.3) +
    line('M5 3.2L10 3', INK, 0.7) +
    flat(ellipse(13.5, 0.6, 1.6, 1.3), INK) +
    sideEye(pose, 3.4, -0.8, 0.9)
  );
}

export const mirageFox: Creature = {
  height: 36,
  footRadius: 14,
  room: [
    [37, 44, 27, 3],
    [41, 43, 33, 3],
    [42, 48, 28, 15],
  ],
  death: 'roll',
  aura: fade(0.55, glow(-13, -22, 20, 'portal')),
  strike: slash(28, -6, 0.8, '#ffc2dc'),
  draw: (pose) =>
    quadruped(pose, {
      hind: [-7, -10],
      fore: [5, -10],
      depth: 3,
      gait: 44,
      colour: '#8a5fc4',
      leg: (colour) => cel('M-2.6-2H2.6L1.2 7Q3.5 7.5 3.5 10H-1.4Z', colour, 0.8),
      back: [-78, -8, -43].map((turn) => at(-8, -13, BRUSH, turn + pose.flap * 8)).join(''),
      body: cel(
        'M-11-12Q-11-18-3-17L7-20Q13-16 10-10L7-6L4-9Q-2-10-6-7Q-11-7-11-12Z',
        FOX_FUR,
        1.6,
        line('M-7-17l1 4M-3-17l1 4', FOX_PAINT, 1.3),
      ),
      neck: [10, -21],
      head: foxHead(pose),
    }),
};

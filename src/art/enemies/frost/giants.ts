import { at, cel, flat, inked, line } from '../../kit/marks';
import { INK, PALETTE } from '../../kit/palette';
import { biped } from '../biped';
import { eyeLights, impact, shard } from '../parts';
import type { Creature } from '../rig';

const GLACIER = '#62b4ea';

function facets(path: string): string {
  return flat(path, '#d5f5ff', 0.75);
}

const ICE_FIST = cel(
  'M-7-5L1-8L8-4L8 5L1 8L-7 5Z',
  GLACIER,
  2,
  facets('M-7-5L1-8L2-2L-7 1Z') + line('M3 0h5M3 4h4', INK, 0.8),
);

export const iceGolem: Creature = {
  height: 58,
  footRadius: 20,
  room: [
    [33, 61, 38, 4],
    [41, 61, 50, 4],
    [41, 59, 34, 14],
  ],
  death: 'topple',
  strike: impact(35, -16, 11),
  draw: (pose) =>
    biped(pose, {
      legs: {
        hip: [7, -13],
        colour: '#4a86cc',
        draw: (colour) => cel('M-5-2H5L5 6L8 8V12.5H-6Z', colour, 1.8),
      },
      back: shard(-10, -40, -25, 1.6) + shard(13, -39, 35, 1.3) + shard(-2, -42, -5, 1.2),
      body:
        cel(
          'M-18-38L-7-46H9L19-38L14-22L9-11H-9L-14-22Z',
          GLACIER,
          3.4,
          facets('M-18-38L-7-46L-2-33L-13-25Z') +
            line('M-13-22L-3-19L2-14M14-22L7-20M-2-33L-13-25', '#2a55a8'),
        ) + inked('M3-31L7.5-25L3-19L-1.5-25Z', pose.fall ? PALETTE.iron : '#fff', 0.9),
      neck: [5, -41],
      head:
        cel('M-8-5L-3-9H6L9-4L8 6L0 8L-7 5Z', '#a8e2fa', 1.6) +
        flat('M-6-3L1-1L8-3V2.5H-5Z', '#16305e') +
        eyeLights(pose, 1.4, 0, 1.1, '#fff04a') +
        line('M-2 5h6', INK, 0.9),
      shoulder: [16, -35],
      hand: [26, -19],
      arms: { colour: '#4a86cc', width: 6.5 },
      pauldron: shard(-4, -3, -55, 1.1) + cel('M-8 2L-6-6L2-8L7-2L3 5Z', '#a8e2fa', 1.6),
      weapon: shard(2, -3, 20, 1) + ICE_FIST,
      grip: 0,
      offHand: at(0, 2, ICE_FIST, 80, 1.05),
    }),
};

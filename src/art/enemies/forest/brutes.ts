import { leg } from '../../heroes/doll';
import { axe } from '../../heroes/weapons';
import { at, cel, inked, line } from '../../kit/marks';
import { INK, PALETTE } from '../../kit/palette';
import { ellipse } from '../../kit/paths';
import { biped } from '../biped';
import { glare, slash, spike } from '../parts';
import type { Creature, Pose } from '../rig';

const ORC_SKIN = '#8db33e';

function orcHead(pose: Pose): string {
  return (
    cel('M-8-3Q-8-9 0-9T8-3L10 4Q9 9 1 9T-8.5 4Z', ORC_SKIN, 1.6) +
    glare(pose, 3.2, -0.4, 0.95) +
    spike(-6, -7, -45, 1.2) +
    spike(6, -7.5, 40, 1.2) +
    cel('M-9 2Q-11-11 0-11T9.5-2L4.5-1.8L3.5 1.5L2-1.8L-4-2.5L-5 3Z', '#7c8799', 1.8) +
    line('M-3 5.5Q3 3.8 9 5.3', INK, 1.2) +
    spike(-1.5, 6.5, -8, 0.6) +
    spike(7.5, 6.5, 12, 0.6)
  );
}

export const orc: Creature = {
  height: 46,
  footRadius: 15,
  room: [
    [22, 48, 37, 5],
    [28, 59, 51, 5],
    [28, 49, 38, 8],
  ],
  death: 'topple',
  strike: slash(45, -6, 1.5),
  draw: (pose) =>
    biped(pose, {
      legs: {
        hip: [5, -9],
        colour: '#564a50',
        draw: (colour) => at(0, 0, leg(colour), 0, 1.35, 1.15),
      },
      body:
        cel('M-8-11H9L10-5L4-6L1-2.5L-3-6L-9-5Z', '#b5302a', 1.2) +
        cel(
          'M-12-27Q0-33 12-27Q13-16 9-9Q0-7-9-9Q-13-16-12-27Z',
          '#8792a3',
          2.5,
          line('M-12-17Q0-13 12-17') +
            inked('M-11-12.5Q0-10 11-12.5V-7H-11Z', PALETTE.woodDark) +
            inked(ellipse(2, -10, 2.2), PALETTE.steel),
        ),
      neck: [3, -30],
      head: orcHead(pose),
      shoulder: [10, -23],
      hand: [18, -14],
      arms: { colour: ORC_SKIN, width: 5 },
      pauldron:
        spike(-5, -5, -40) +
        spike(0, -7, -10) +
        cel('M-8 3Q-9-8 0-8Q6-7 5.5 0Q-1 0-8 3Z', '#c2412f', 1.8),
      weapon: axe(),
      grip: 14,
    }),
};

import { at, cel, flat, inked, line, mirrored, rod } from '../../kit/marks';
import { light, PALETTE, shade } from '../../kit/palette';
import { ellipse } from '../../kit/paths';
import { glare, grin, impact, limb, shard, sideEye, slash, spellFlash, spike } from '../parts';
import { quadruped } from '../quadruped';
import type { Creature, Pose } from '../rig';

const CHITIN = '#3d68c4';

function spiderLegs(pose: Pose, colour: string, phase: number): string {
  return [-21, -10, 8, 20]
    .map((footX, index) => {
      const step = (index % 2 ? phase : -phase) * pose.stride * 3;
      const raised = footX > 10 ? Math.max(0, -pose.swing) * 14 : 0;
      const knee = `${footX * 0.75 + step / 2} ${-7 - Math.abs(footX) * 0.4 - raised / 2}`;
      return rod(`M${footX * 0.2} -8L${knee}L${footX + step} ${-raised}`, colour, 1.8);
    })
    .join('');
}

export const frostSpider: Creature = {
  height: 34,
  footRadius: 18,
  room: [
    [28, 40, 30, 4],
    [27, 40, 39, 4],
    [36, 39, 28, 13],
  ],
  death: 'roll',
  strike: spellFlash(25, -10, 10, 'magic'),
  draw: (pose) => {
    const snowflake = line('M-9-25v11M-14-22.5l10 6M-14-16.5l10-6', '#fff', 1.4);
    const abdomen =
      shard(-15, -24, -45, 0.8) +
      shard(-3, -25, 20, 0.7) +
      shard(-9, -26, -10, 0.95) +
      cel(ellipse(-8, -18, 12, 10), CHITIN, 2.2, snowflake);
    const head =
      spike(-2, 4, 170, 0.85) +
      spike(4, 4, 190, 0.85) +
      cel(ellipse(0, 0, 8, 6.5), light(CHITIN, 0.12), 1.5) +
      glare(pose, 1.5, 0, 0.95, '#ff5a6e') +
      flat(ellipse(-0.5, -3.8, 1) + ellipse(3, -3.8, 1), '#ff5a6e');
    return (
      at(3, -1, spiderLegs(pose, shade(CHITIN), -1)) +
      at(0, pose.bob / 2, abdomen) +
      spiderLegs(pose, '#9fdcf7', 1) +
      at(9, -13 + pose.bob / 2, head, pose.swing * 14)
    );
  },
};

const PLUMAGE = '#7a62d6';
const HARPY_SKIN = '#ffd9c4';
const FEATHERED_WING = cel(
  'M0-2Q6-13 15-13L28-15L23-9L27-7L21-4L23 0L16 0L16 4L10 2L8 6L0 4Z',
  '#eef0ff',
  1.4,
  inked('M-1-3Q6-14 16-14L18-10L14-8L14-4L9-4L7 1L-1 2Z', PLUMAGE, 0.7),
);
const TALON = rod('M0 0L1 5M1 5L5 6M1 5L2 8.5M1 5L-2 7.5', PALETTE.gold, 1.2);

export const harpy: Creature = {
  height: 58,
  altitude: 22,
  footRadius: 10,
  room: [
    [38, 66, 38, 1],
    [38, 70, 37, 1],
    [45, 67, 34, 13],
  ],
  death: 'roll',
  strike: slash(20, 2, 0.8),
  draw: (pose) => {
    const head =
      cel('M6-6Q0-13-7-9L-15-11L-11-5L-16-2L-10 1L-13 7L-2 6Z', '#e8467c', 1.4) +
      cel(ellipse(1, 0, 6.8, 6.4), HARPY_SKIN, 1) +
      glare(pose, 2.4, 0, 0.8) +
      grin(2.4, 3.9, 0.6) +
      cel('M-7 2Q-8-8 1-8T8.5-2L3-4L1-2L-3-4Z', '#e8467c', 1);
    const kick = -pose.swing * 50;
    const body =
      cel('M-2-10L-14-1L-8-2L-9 3L-1-4Z', PLUMAGE, 1) +
      at(3, -8, TALON, kick) +
      at(-2, -8, TALON, kick) +
      cel(
        'M-5-21H5Q8-10 4-6L1-8L-2-5Q-8-10-5-21Z',
        PLUMAGE,
        1.5,
        flat('M-2-21H5L5-15L3-16L1.5-12L0-16L-2-15Z', '#eef0ff'),
      );
    return at(
      0,
      -pose.flap * 1.5,
      mirrored(at(4, -18, FEATHERED_WING, pose.flap * 26)) + body + at(1, -26, head),
      -pose.swing * 10,
    );
  },
};

const WOOL = '#96603a';

function mammothHead(pose: Pose): string {
  const tusk = (colour: string): string =>
    cel(
      'M0 3Q6 15 15 10Q20 6 20-3Q27 11 17 16Q3 21-4 6Z',
      colour,
      1.3,
      line('M9 10l-1 9', PALETTE.iron, 3),
    );
  return (
    at(9, 0, tusk(shade(PALETTE.bone, 0.15)), -8, 0.9) +
    limb(`M8 2Q15 8 12 18Q11 25 ${17 + pose.flap} 25`, WOOL, 6) +
    cel('M-10 4Q-13-13 0-16Q13-15 13 0Q12 9 4 11Q-7 12-10 4Z', WOOL, 2.2) +
    cel('M1-16Q13-15 14 1L9 3Q8-7 0-9Z', '#7c8799', 1.2) +
    spike(9, -10, 50, 1.1, PALETTE.steel) +
    cel('M-5-8Q-17-12-16 0Q-14 11-5 5Z', shade(WOOL, 0.15), 1.5) +
    sideEye(pose, 3.5, -2, 1.05) +
    at(3, 2, tusk(PALETTE.bone))
  );
}

export const mammoth: Creature = {
  height: 56,
  footRadius: 27,
  room: [
    [38, 56, 50, 3],
    [42, 58, 62, 3],
    [45, 72, 51, 13],
  ],
  death: 'roll',
  strike: impact(47, -17, 11),
  draw: (pose) =>
    quadruped(pose, {
      hind: [-19, -16],
      fore: [5, -16],
      depth: 7,
      gait: 16,
      colour: shade(WOOL, 0.12),
      leg: (colour) =>
        cel(
          'M-6-3H6L6.5 15.5H-6.5Z',
          colour,
          1.8,
          inked(ellipse(0, 15, 2, 2.6) + ellipse(4.6, 15, 2, 2.6), PALETTE.bone, 0.7),
        ),
      back: rod(`M-27-30Q-33-28 ${-33 + pose.flap} -19`, WOOL, 2),
      body: cel(
        'M-29-22Q-31-40-14-44Q-4-55 9-50Q20-42 19-20L15-11L11-15L6-9L2-14L-4-9L-8-14L-14-9L-18-14L-24-10L-25-15L-30-13Z',
        WOOL,
        3.4,
        line('M-22-28l-1 7M-14-24l-1 6M-6-27l-1 7M2-23v5', shade(WOOL, 0.45), 1.1) +
          inked('M-32-35Q-24-31-21-37Q-15-32-11-39Q-4-36-2-43L14-46V-60H-32Z', '#f2fbff', 0.8),
      ),
      neck: [17, -34],
      head: mammothHead(pose),
    }),
};

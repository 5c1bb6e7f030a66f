import { leg } from '../../heroes/doll';
import { ARROW, bow, dagger, staff } from '../../heroes/weapons';
import { at, cel, flat, glow, inked, line, rod } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { box, ellipse, star } from '../../kit/paths';
import { flame } from '../../props/trinkets';
import { biped, type Biped } from '../biped';
import { eyeLights, glare, grin, impact, SKULL, slash, spellFlash } from '../parts';
import type { Creature, Pose } from '../rig';

const SKIN = '#5fc86a';

function goblinHead(pose: Pose, hat: string): string {
  return (
    cel('M6-4L16-8Q14 0 8 2Z', shade(SKIN, 0.12), 1) +
    cel('M-8.5-1Q-9-8.5 0-8.5T9-1Q9.5 7 1 7T-8.5-1Z', SKIN, 1.6) +
    glare(pose, 3.2, -1.2) +
    grin(2.8, 4) +
    hat +
    cel('M-5.5-2L-18-7.5Q-15 3-6 3', SKIN, 1.2, flat('M-8-.5L-14.5-4Q-12 1-8 1.5Z', '#dd8a62'))
  );
}

function goblinBuild(cloth: string): Omit<Biped, 'head' | 'weapon' | 'grip'> {
  return {
    legs: { hip: [2.4, -6.4], colour: SKIN, draw: (colour) => at(0, 0, leg(colour), 0, 0.8) },
    body: cel('M-4.5-15H4.5L6.5-4.5L3-5.5L1-3L-2-5.5L-6.5-4Z', cloth, 1.5),
    neck: [1, -20],
    shoulder: [4, -12],
    hand: [11, -9],
    arms: { colour: SKIN, width: 2.4 },
  };
}

export const goblin: Creature = {
  height: 32,
  footRadius: 9,
  room: [
    [20, 34, 24, 3],
    [25, 36, 33, 4],
    [25, 35, 24, 9],
  ],
  death: 'topple',
  strike: slash(27, -4, 0.9),
  draw: (pose) =>
    biped(pose, {
      ...goblinBuild('#8c5428'),
      head: goblinHead(pose, cel('M-9-3Q-9-10 0-10T9-4.5Q0-6.5-9-3Z', '#c4382b', 1.2)),
      weapon: at(0, 0, dagger(), 0, 0.85),
      grip: 44,
    }),
};

const ARCHER_CLOTH = '#7d45b8';

export const goblinArcher: Creature = {
  height: 38,
  footRadius: 9,
  room: [
    [21, 42, 21, 4],
    [25, 42, 37, 5],
    [27, 40, 26, 11],
  ],
  death: 'topple',
  strike: line('M23-11h9M22-15l6-2M22-7l6 2', '#fff', 1.3),
  draw: (pose) =>
    biped(pose, {
      ...goblinBuild(ARCHER_CLOTH),
      back: at(
        -8,
        -11,
        at(0, -5, ARROW, 90, 0.6) + cel(box(-2.5, -5, 5, 10, 2), PALETTE.wood, 1),
        -62,
      ),
      head: goblinHead(
        pose,
        cel('M-9 5Q-13-7-6-13L-12-18Q8-20 10-4Q2-7-4-4L-4 6Z', ARCHER_CLOTH, 1.6),
      ),
      hand: [15, -12],
      weapon: at(0, 0, bow(pose.swing < 0 ? -7 * pose.swing : 0), 0, 0.85),
      grip: 4,
      sweep: 0.08,
    }),
};

function shamanMask(pose: Pose): string {
  const feathers = [PALETTE.red, PALETTE.gold, '#fff', PALETTE.gold, PALETTE.red].map(
    (colour, index) =>
      at(2, -5, cel('M0 0Q-5-10 0-17Q5-10 0 0Z', colour, 1), (index - 2) * 27 + pose.flap * 3),
  );
  const paint = line('M-6-6H11', PALETTE.red, 2.2) + flat(box(-5, -3.5, 15, 5, 2), INK);
  return (
    feathers.join('') +
    cel('M-5-8Q2-11 9.5-8Q11 5 2.5 11Q-6.5 5-5-8Z', PALETTE.bone, 1.4, paint) +
    eyeLights(pose, 2.6, -1, 1, '#9dff5a') +
    inked(box(-1, 3.5, 7, 3), '#fff', 0.7) +
    line('M1.3 3.5v3M3.7 3.5v3', INK, 0.6)
  );
}

const HEALING_CHARM =
  cel(ellipse(0, -22, 5.5), '#35c24a', 1.2) + line('M-3-22H3M0-25V-19', '#fff', 2);

export const shaman: Creature = {
  height: 42,
  footRadius: 10,
  room: [
    [20, 46, 29, 4],
    [25, 45, 44, 5],
    [27, 44, 40, 9],
  ],
  death: 'topple',
  staffLight: glow(16, -28, 12, 'poison'),
  strike: spellFlash(28, -23, 12, 'poison'),
  draw: (pose) =>
    biped(pose, {
      ...goblinBuild('#e8b93e'),
      head: goblinHead(pose, '') + shamanMask(pose),
      hand: [15, -10],
      weapon: at(0, 0, staff(HEALING_CHARM), 0, 0.85),
      grip: 8,
      sweep: 0.45,
    }),
};

function powderKeg(pose: Pose): string {
  const hoops =
    line('M-4-12V12M4-12V12', '#7d1f1a', 0.7) + line('M-11-7.5H11M-11 7.5H11', PALETTE.iron, 2.6);
  const spark = pose.fall
    ? ''
    : at(4, -18, inked(star(0, 0, 4.6, 2, 6), '#ffe23d', 0.5), pose.flap * 25);
  return (
    rod('M0-11Q-2-17 4-18', PALETTE.bone, 1) +
    spark +
    cel('M-7.5-12H7.5Q13 0 7.5 12H-7.5Q-13 0-7.5-12Z', PALETTE.red, 2, hoops) +
    at(-1, 0, SKULL, 0, 0.7)
  );
}

const GOGGLES =
  cel('M-9-3Q-9-10 0-10T9-4.5Q0-6.5-9-3Z', PALETTE.woodDark, 1.2) +
  rod(ellipse(0.5, -7, 1.9) + ellipse(6.3, -7, 1.7), PALETTE.gold, 0.8) +
  flat(ellipse(0.5, -7, 1.5) + ellipse(6.3, -7, 1.3), PALETTE.magic);

export const sapper: Creature = {
  height: 42,
  footRadius: 11,
  room: [
    [23, 53, 28, 3],
    [30, 52, 40, 7],
    [34, 47, 33, 11],
  ],
  death: 'topple',
  strike: impact(27, -9, 9),
  draw: (pose) =>
    biped(pose, {
      ...goblinBuild(PALETTE.iron),
      back: at(-9, -27, powderKeg(pose), -22),
      neck: [5, -17],
      head: at(0, 0, goblinHead(pose, GOGGLES), 6, 0.9),
      hand: [14, -7],
      weapon: rod('M0 3V-7', PALETTE.woodDark, 1.8) + at(0, -6, flame(), 0, 0.7),
      grip: 40,
    }),
};

import { at, flat, line, mirrored, repeat } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { ellipse, puff } from '../../kit/paths';
import { seeded } from '../../kit/scatter';
import { skull } from '../../props/trinkets';
import { slash } from '../parts';
import { creases, eyes, fang, fist, maw, solid, strap, stud, taper } from './bossParts';
import { gape, giant, type BossDrawing, type BossPose } from './bossRig';

const SKIN = '#d0653c';
const CLOTH = '#6a2f96';
const { gold: GOLD, bone: BONE, iron: IRON } = PALETTE;

const CROWN = solid(
  'M-34 14L-39-22L-19-7L0-34L19-7L39-22L34 14Q0 6-34 14Z',
  GOLD,
  5,
  line('M-36 6Q0-2 36 6', '#c9801a', 2) + solid(ellipse(0, -8, 6, 8), PALETTE.red, 2),
);

const CLUB =
  fang(-22, -112, -80) +
  fang(22, -118, 75) +
  fang(0, -140, 0) +
  fang(19, -80, 92, 0.9) +
  fang(-17, -76, -98, 0.9) +
  solid(
    'M-9 32L-11-34Q-31-100-25-126Q0-156 25-126Q31-100 11-34L9 32Z',
    '#8a5429',
    8,
    solid('M-34-108Q0-98 34-108V-90Q0-80-34-90Z', IRON, 3) +
      stud(-14, -95) +
      stud(8, -94) +
      line('M-6-72l3 28M6-132v18M8-70l-2 14', '#54301a', 2),
  ) +
  fist(0, 0, SKIN);

const HORN = solid(
  'M0 10Q-44 8-40-44Q-28-18 4-16Z',
  BONE,
  5,
  line('M-14 8l6-24M-27 0l11-20', '#c9b78a', 1.6),
);

function head(pose: BossPose): string {
  const jaw = 34 + gape(pose) * 13;
  return (
    mirrored(at(-28, -30, HORN)) +
    solid('M-36-10L-58-20Q-58 4-40 10Z', SKIN, 3) +
    solid(
      `M36-14Q36-48 0-48T-38-14L-46 26Q-44 ${jaw + 16} 6 ${jaw + 18}T50 26Z`,
      SKIN,
      8,
      creases('M-8-36q10-4 22 0M-4-30q7-2 14 0', SKIN, 1.6),
    ) +
    eyes(pose, 5, -10, { colour: '#ffe83d', brow: '#5a2a20', size: 1.1 }) +
    at(5, 17, maw(pose, 35, 32, 6)) +
    fang(35, jaw, 16, 1.15) +
    fang(-25, jaw, -14, 1.25) +
    solid(
      ellipse(7, 4, 13, 8.5),
      shade(SKIN, 0.08),
      3,
      flat(ellipse(12, 7, 2.6, 2) + ellipse(2, 7, 2.6, 2), INK),
    ) +
    at(pose.recoil * -8, -52 - pose.recoil * 36, CROWN, pose.recoil * -14, 0.82)
  );
}

function leg(colour: string): string {
  return solid(
    'M28 0H-28Q-34 30-24 54L-28 70H46Q48 50 22 48Q34 26 28 0Z',
    colour,
    8,
    solid('M-34 28H34V44H-34Z', IRON, 3) +
      stud(14, 36) +
      stud(-10, 36) +
      line('M33 61v9M20 61v9', INK, 2),
  );
}

const BODY =
  solid(
    'M72-196Q0-240-76-196Q-96-140-86-84Q0-46 86-84Q94-110 78-134Q88-160 72-196Z',
    SKIN,
    13,
    flat('M76-124Q20-150-36-124Q-56-96-30-70H86Z', '#f0a468') +
      creases('M66-152Q40-136 14-150Q-14-134-42-152M26-98q-6 6-12 0', SKIN, 2.6) +
      line('M-30-124l-22 18M-34-112l-8-8M-42-106l-8-8', '#8f2a30', 2) +
      strap('M-66-200L84-96', PALETTE.woodDark, 13) +
      repeat(5, (index) => stud(index * 26 - 44, -185 + index * 18)),
  ) +
  solid('M82-80H-82L-88-40L-60-48L-46-26L-20-40L4-20L26-42L54-28L62-48L88-40Z', CLOTH, 6) +
  solid('M-88-94Q0-70 88-94L87-72Q0-48-87-72Z', PALETTE.woodDark, 4) +
  at(16, -70, skull(), 0, 3) +
  solid(
    puff(-2, -206, 68, 26, seeded(8), 13),
    '#f6ead8',
    5,
    flat('M46-206l4 10l4-10ZM-50-202l4 10l4-10Z', INK),
  );

const PAULDRON =
  fang(-30, -12, -62, 1.3) +
  fang(-10, -28, -26, 1.4) +
  solid(
    'M-44 26Q-50-36 0-36Q32-32 28 4Q-10 4-44 26Z',
    IRON,
    8,
    strap('M-46 22Q-10 0 30 0', GOLD, 8),
  );

export const ogreKing: BossDrawing = {
  stature: 306,
  reach: [198, 402, 320, 16],
  field: {
    height: 141,
    footRadius: 39,
    death: 'topple',
    room: [
      [75, 151, 108, 8],
      [76, 188, 151, 8],
      [91, 153, 102, 33],
    ],
  },
  strike: slash(290, -40, 7),
  draw: (pose) =>
    giant(pose, {
      hip: [44, -70],
      legs: { colour: SKIN, draw: leg },
      back: solid(
        `M-20-210Q-130-190 ${-150 + pose.flap * 4} -40L-128-50L-120-18L-96-36L-76-12L40-60Z`,
        CLOTH,
        8,
        flat('M-90-170Q-124-110-120-18L-96-36Q-104-110-90-170Z', '#35194f', 0.5),
      ),
      body: BODY,
      neck: [12, -230],
      head: head(pose),
      shoulder: [70, -184],
      weaponArm: solid(taper([0, 0, 48], [30, 62, 50], [70, 38, 36]), shade(SKIN, 0.08), 7),
      wrist: [76, 32],
      weapon: CLUB,
      grip: 14,
      offArm:
        solid(taper([0, 0, 50], [-44, 36, 54], [-34, 84, 38]), SKIN, 7) +
        solid('M-57 66H-13L-14 84H-55Z', IRON, 3, stud(-44, 75) + stud(-26, 75)) +
        fist(-33, 104, SKIN, 1, 80) +
        at(0, -4, PAULDRON),
    }),
};

import { at, flat, inked, line, mirrored } from '../../kit/marks';
import { PALETTE, shade } from '../../kit/palette';
import { ellipse } from '../../kit/paths';
import { skull } from '../../props/trinkets';
import { slash } from '../parts';
import { creases, eyes, fang, fist, icicle, maw, shag, solid, strap, taper } from './bossParts';
import { gape, giant, type BossDrawing, type BossPose } from './bossRig';

const SKIN = '#5f94d6';
const FUR = '#f1f6ff';
const HIDE = '#8a5a36';
const NOSE = '#9a7fe0';

function head(pose: BossPose): string {
  const jaw = 40 + gape(pose) * 16;
  const ear = solid(
    'M34-14Q62-30 84-16Q70 14 38 12Z',
    SKIN,
    4,
    flat('M44-6Q60-18 72-13Q62 4 44 4Z', NOSE),
  );
  return (
    mirrored(ear) +
    strap(ellipse(-62, 12, 7, 9), PALETTE.gold, 3) +
    solid(shag(6, jaw + 8, 44, 26, 11), FUR, 4) +
    solid(`M-36-18Q-34-46 2-46T40-18L52 24Q50 ${jaw + 14} 6 ${jaw + 16}T-44 24Z`, SKIN, 7) +
    solid(
      'M-40-14L-54-46L-34-44L-36-76L-12-58L2-88L16-58L42-72L38-44L54-38L40-22L22-36L6-26L-10-36Z',
      FUR,
      5,
      creases('M-22-50l4 8M2-66v16M24-52l-3 8', FUR),
    ) +
    eyes(pose, 6, -10, { colour: '#ffe83d', brow: FUR, size: 1.05 }) +
    at(6, 22, maw(pose, 36, 34, 7)) +
    solid(taper([-24, jaw, 17], [-42, jaw - 20, 14], [-34, jaw - 50, 1]), PALETTE.bone, 3) +
    solid(taper([36, jaw, 17], [56, jaw - 14, 14], [54, jaw - 32, 8]), PALETTE.bone, 3) +
    icicle(15, 24, 180, 0.36) +
    solid(
      'M1-10Q12-14 22 6Q30 26 12 26Q-8 26-4 10Z',
      NOSE,
      4,
      flat(ellipse(6, 6, 3, 5), '#fff', 0.5),
    )
  );
}

const CLUB =
  icicle(-12, -60, -42, 1.1) +
  icicle(12, -70, 44, 1) +
  strap('M0 34V-44', PALETTE.bone, 14) +
  solid(
    'M-15-38L-33-108L-6-168L30-120L15-38Z',
    '#9fe4fb',
    7,
    flat('M-33-108L-6-168L-4-108L-12-42Z', '#fff', 0.6) +
      line('M-4-108L30-120M-4-108L3-42', '#3f86c4', 2) +
      // His supper, kept fresh.
      at(
        2,
        -104,
        flat(`${ellipse(0, 0, 8, 17)}M0 12L-9 28H9Z`, '#3f86c4', 0.75) +
          flat(ellipse(2, -9, 2), '#fff'),
        12,
      ),
  ) +
  strap('M-15-42L15-36M-15-32L15-28', PALETTE.woodDark, 5) +
  fist(0, 0, SKIN, 1.1);

/** What he has swallowed still sparks in his belly. */
const BELLY =
  flat(ellipse(18, -102, 52, 42), '#b5d6f2') +
  line('M20-100a6 6 0 1 1 8-8a14 14 0 1 1-20-10a24 24 0 0 1 36 22', '#3db4dc', 4);

const BODY =
  icicle(-58, -226, -40, 1.5) +
  icicle(-28, -244, -16, 1.6) +
  icicle(54, -228, 28, 1.1) +
  solid(
    'M-80-160Q-72-242 6-234Q78-220 78-160Q92-104 62-64Q0-42-60-64Q-92-110-80-160Z',
    SKIN,
    13,
    BELLY + creases('M-44-112l18 15M-42-98l12-14', SKIN),
  ) +
  solid('M-66-74Q0-54 68-74L66-38L48-48L34-22L16-38L-2-18L-18-40L-42-26L-64-42Z', HIDE, 5) +
  strap('M-66-74Q0-52 68-74', '#d9b06a', 6) +
  at(-26, -56, skull(), 12, 2.3) +
  solid(
    shag(-4, -200, 98, 54, 17),
    FUR,
    9,
    creases('M-70-214l12 8M-76-188l14-2M-48-170l6-10M66-196l10 8', FUR),
  );

function leg(colour: string): string {
  return (
    solid('M-22-8H24L18 32Q50 34 50 58H-26Z', colour, 7, creases('M22 48v10M36 48v10', colour)) +
    inked(ellipse(43, 52, 4, 3.4) + ellipse(29, 53, 4, 3.4), PALETTE.bone, 1.4) +
    solid(shag(0, 16, 30, 16, 9), FUR, 3)
  );
}

export const frostTroll: BossDrawing = {
  stature: 290,
  reach: [224, 386, 322, 18],
  field: {
    height: 131,
    footRadius: 38,
    death: 'topple',
    room: [
      [76, 148, 107, 8],
      [80, 181, 149, 8],
      [98, 143, 102, 33],
    ],
  },
  strike: slash(300, -24, 7, '#d5f5ff'),
  draw: (pose) =>
    giant(pose, {
      hip: [38, -58],
      legs: { colour: SKIN, draw: leg },
      body: BODY,
      neck: [26, -196],
      head: head(pose),
      shoulder: [74, -176],
      weaponArm: solid(taper([0, 0, 44], [24, 78, 38], [70, 68, 44]), shade(SKIN, 0.1), 7),
      wrist: [80, 64],
      weapon: CLUB,
      grip: 16,
      offArm:
        solid(taper([0, 0, 46], [-48, 46, 38], [-36, 116, 50]), SKIN, 7) +
        fist(-34, 138, SKIN, 1.2, 84) +
        solid(shag(-37, 98, 32, 16, 10), FUR, 3) +
        fang(-28, -8, -56, 1.2) +
        solid(shag(-8, 2, 40, 32, 11), FUR, 6),
    }),
};

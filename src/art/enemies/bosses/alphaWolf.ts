import { at, flat, inked, line, repeat } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { ellipse } from '../../kit/paths';
import { impact } from '../parts';
import { creases, eye, fang, shag, solid, strap } from './bossParts';
import { beast, gape, type BossDrawing, type BossPose } from './bossRig';

const FUR = '#66709e';
const MANE = '#e9edf7';
const SCAR = '#ee7f86';

function head(pose: BossPose): string {
  const open = gape(pose) * 24;
  const jaw =
    repeat(4, (tooth) => fang(70 - tooth * 14, 14, 6, tooth ? 0.45 : 0.75)) +
    solid('M-14-4Q30 20 80 10Q82 30 54 34L30 38L18 50L12 38Q-14 34-22 16Z', MANE, 5) +
    inked('M14 6Q36-4 50 9Q32 17 14 6Z', '#ef6a7c', 1.8);
  const throat = flat(`M0 0L84 4L${78 - open * 0.5} ${30 + open * 1.2}L4 40Z`, '#6e1424');
  const markings =
    flat('M-34 24Q-4 2 22 4Q60-8 110-4V60H-34Z', MANE) +
    inked('M-28-42L-29-76L-9-48Z', SCAR, 1.4) +
    creases('M50-20q-6 4-6 11M61-18q-5 4-5 10M72-16q-4 3-4 8', FUR) +
    line('M32-50L12 8M22-40l12 4M10-2l11 4', SCAR, 3.6) +
    flat(ellipse(70, 3, 1.3) + ellipse(77, 6, 1.3) + ellipse(64, 7, 1.3), INK);
  return (
    solid('M6-42L26-90L34-70L29-66L38-62L44-32Z', shade(FUR, 0.25), 4) +
    throat +
    at(8, 18, jaw, open) +
    repeat(5, (tooth) => fang(82 - tooth * 13, 11 + tooth, 180, tooth === 1 ? 1.05 : 0.5)) +
    solid(
      'M-38-22L-34-92L4-48Q40-50 52-24L98-15Q108 8 88 15Q56 10 30 20L10 28L2 48L-14 32L-34 44L-30 22L-54 16L-36 2L-52-10Z',
      FUR,
      6,
      markings,
    ) +
    solid('M84-19Q110-22 105-2Q90 3 84-19Z', '#33243a', 2) +
    at(24, -20, eye(pose, { colour: '#ff6a3c', brow: '#2f3358', size: 1 }), 0, 1.3) +
    strap(ellipse(-38, -52, 6, 8), PALETTE.gold, 2.4)
  );
}

function paw(x: number, y: number): string {
  return repeat(3, (toe) => fang(x - toe * 12, y + toe * 1.5, 118, 0.62));
}

function leg(colour: string, isHind: boolean): string {
  const sock = flat('M-50 66l14-8l10 8l10-9l10 9l12-8l40 10v40H-50Z', shade(MANE, 0.08));
  if (isHind)
    return (
      solid(
        'M-32-34Q14-52 32-14Q36 18 4 44L-6 70Q22 72 20 96H-30L-36 44Q-20 32-30 18L-42 16Q-46-14-32-34Z',
        colour,
        7,
        sock + creases('M14-6q2 16-12 26', colour),
      ) + paw(17, 87)
    );
  return (
    solid(
      'M-26-30H28Q30 14 16 38L15 68Q42 70 40 96H-16L-16 44L-32 36L-24 26L-34 14Z',
      colour,
      7,
      sock,
    ) + paw(37, 87)
  );
}

const ARROW =
  strap('M0 0V-52', PALETTE.wood, 3) + inked('M0-40L-8-50V-64L0-54L8-64V-50Z', PALETTE.red, 1.8);

const BODY =
  at(-70, -150, ARROW, -24) +
  at(-48, -156, ARROW, -8, 0.85) +
  solid(
    'M-124-108Q-126-156-72-160L30-186Q92-160 78-92Q40-52-22-78L-34-68L-40-82Q-60-88-74-72Q-120-68-124-108Z',
    FUR,
    11,
    line('M-72-146l14 32M-58-150l14 34M-44-150l11 26', SCAR, 3.6),
  );

const RUFF =
  solid(shag(28, -168, 84, 80, 15), shade(MANE, 0.2), 8) +
  solid(
    shag(52, -150, 66, 84, 14),
    MANE,
    9,
    creases('M6-180l20 6M0-150l22-2M14-118l18-10M44-92l6-18M76-90l-2-18', MANE),
  );

const TAIL = solid(
  'M8-14Q-24-16-32-46Q-44-80-80-86L-72-62L-90-60L-72-36L-86-24L-60-8L-66 4Q-30 28 8 18Z',
  FUR,
  7,
  flat('M-100-26L-66-42L-60-54L-46-54L-36-96H-100Z', MANE),
);

export const alphaWolf: BossDrawing = {
  stature: 262,
  reach: [234, 310, 244, 20],
  field: {
    height: 113,
    footRadius: 48,
    death: 'roll',
    room: [
      [94, 118, 85, 8],
      [104, 133, 108, 9],
      [123, 147, 85, 32],
    ],
  },
  strike: impact(206, -120, 34),
  draw: (pose) =>
    beast(pose, {
      hind: [-90, -96],
      fore: [36, -96],
      legs: { colour: FUR, draw: leg },
      back: at(-114, -128, TAIL, pose.flap * 7),
      body: BODY,
      mantle: RUFF,
      neck: [82, -172],
      head: head(pose),
    }),
};

import { at, fade, flat, glow, inked, line, repeat } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { ellipse } from '../../kit/paths';
import { flame } from '../../props/trinkets';
import { creases, eye, fang, solid, strap, stud, taper, wing } from './bossParts';
import { beast, gape, type BossDrawing, type BossPose } from './bossRig';

const SCALES = '#dd4a2c';
const BELLY = '#ffc45a';
const CHAR = '#5a2340';
const { gold: GOLD, bone: BONE } = PALETTE;

function scales(x: number, y: number): string {
  return creases(`M${x} ${y}q7 9 14 0q7 9 14 0q7 9 14 0m-35 11q7 9 14 0q7 9 14 0`, SCALES, 2);
}

function horn(colour: string): string {
  const rings = creases('M-30-42l-9 16M-46-50l-9 13M-60-60l-7 9', colour, 1.6);
  return solid(taper([-10, -26, 26], [-60, -34, 18], [-78, -80, 1]), colour, 4, rings);
}

function head(pose: BossPose): string {
  const open = gape(pose) * 26;
  const jaw =
    repeat(4, (tooth) => fang(62 - tooth * 14, 13, 4, tooth ? 0.45 : 0.7)) +
    fang(22, 28, -150, 0.8, BELLY) +
    fang(42, 26, -160, 0.6, BELLY) +
    solid('M-20-6Q22 18 72 8Q74 26 48 30L8 32Q-22 26-20-6Z', SCALES, 4);
  const throat =
    flat(`M0 0L78 0L${72 - open * 0.5} ${26 + open * 1.1}L4 34Z`, '#ff8a1f') +
    flat(ellipse(26, 22, 24, 6 + open * 0.3), '#ffe95c');
  return (
    at(22, -4, horn(shade(BONE, 0.2)), 20) +
    solid(
      'M-22-14L-66-16L-52 0L-68 16L-48 18L-52 38L-16 22Z',
      '#ff9a2f',
      3,
      creases('M-24 0L-62-14M-24 4L-64 15M-22 10L-50 34', '#ff9a2f'),
    ) +
    throat +
    at(8, 14, jaw, open) +
    repeat(5, (tooth) => fang(76 - tooth * 13, 9 + tooth, 180, tooth === 1 ? 0.9 : 0.5)) +
    fang(76, -20, 14, 1.1) +
    solid(
      'M-32-16Q-16-46 24-40L48-22L84-23Q100-4 88 12Q52 8 24 16L0 26Q-34 22-32-16Z',
      SCALES,
      6,
      creases('M52-17q-4 4-3 9M62-17q-4 4-3 8M-18 4q6 8 14 2', SCALES) +
        flat(ellipse(81, -8, 4.5, 3), INK),
    ) +
    horn(BONE) +
    strap('M-38-48L-48-30', GOLD, 5) +
    at(22, -14, eye(pose, { colour: '#ffe83d', brow: CHAR, size: 1 }), 0, 1.25)
  );
}

const NECK =
  repeat(4, (spine) => fang(30 + spine * 6, -150 - spine * 24, -72 + spine * 6, 1.1, CHAR)) +
  solid(
    'M14-128Q38-170 48-244L104-232Q84-190 98-140Q104-92 62-76',
    SCALES,
    8,
    inked('M88-240Q62-190 72-140Q74-100 44-74H120V-240Z', BELLY, 2) +
      repeat(7, (plate) => creases(`M72 ${-204 + plate * 18}q14 6 30 2`, BELLY)),
  ) +
  strap('M34-176Q60-142 94-160', GOLD, 5) +
  solid('M74-156L88-140L74-120L60-140Z', '#3fe0b0', 3);

const BODY =
  repeat(3, (spine) => fang(-100 + spine * 24, -126 - spine * 9, -40 + spine * 12, 1.1, CHAR)) +
  solid(
    'M-118-88Q-114-148-36-152L42-156Q96-136 84-78Q60-38-12-44Q-108-36-118-88Z',
    SCALES,
    11,
    inked('M-90-40Q-12-88 90-78V-24Z', BELLY, 2) +
      repeat(5, (plate) => creases(`M${plate * 18 - 40} ${-62 - plate * 3}l3 26`, BELLY)) +
      scales(-40, -112) +
      // Coins stick to him where he has lain on them.
      repeat(4, (coin) => stud(coin * 13 - 36, -54 - (coin % 2) * 9, GOLD, 5)),
  );

const TAIL =
  solid('M-88-84L-112-92L-100-104L-86-142L-74-104L-62-94Z', CHAR, 4) +
  fang(-34, -8, -6, 1, CHAR) +
  fang(-56, -20, 20, 0.8, CHAR) +
  solid(taper([10, 0, 60], [-96, 30, 34], [-88, -90, 8]), SCALES, 7);

function leg(colour: string, isHind: boolean): string {
  const shape = isHind
    ? 'M-34-30Q8-56 34-18Q38 14 12 34L12 46Q40 48 38 70H-24L-22 34Q-46 8-34-30Z'
    : 'M-24-30Q4-48 26-24Q28 10 14 28L15 46Q40 48 38 70H-18L-18 30Q-32 4-24-30Z';
  const trim = isHind ? scales(-22, -14) : strap('M-22 36H18', GOLD, 7);
  return (
    solid(shape, colour, 7, trim + line('M12 58v12M25 58v12', INK, 1.6)) +
    repeat(3, (toe) => fang(35 - toe * 14, 61 + toe, 118, 0.66))
  );
}

const FIRE_BREATH =
  glow(250, -170, 70, 'fire') +
  at(290, -134, flame(), -56, 7, 9) +
  at(252, -160, flame('#ffe23d', '#fff'), -56, 3, 4);

export const emberDrake: BossDrawing = {
  stature: 300,
  reach: [248, 364, 322, 22],
  field: {
    height: 135,
    footRadius: 48,
    death: 'roll',
    room: [
      [102, 161, 82, 9],
      [115, 166, 148, 10],
      [130, 179, 81, 55],
    ],
  },
  aura: fade(0.4, glow(0, -110, 160, 'fire', 110)),
  strike: FIRE_BREATH,
  draw: (pose) =>
    beast(pose, {
      hind: [-74, -70],
      fore: [40, -70],
      legs: { colour: SCALES, draw: leg },
      back:
        at(24, -150, wing('#d9701f', CHAR), 50 - pose.flap * 6, -0.86) +
        at(-102, -90, TAIL, pose.flap * 4),
      body: BODY + NECK,
      mantle: at(-4, -136, wing('#ff9a2f', CHAR), 20 - pose.flap * 7, -1),
      neck: [80, -240],
      head: head(pose),
    }),
};

import { at, fade, flat, glow, inked, line, mirrored, repeat } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { box, ellipse, star } from '../../kit/paths';
import { skull } from '../../props/trinkets';
import { slash } from '../parts';
import { creases, eye, fist, icicle, maw, solid, strap, stud, taper } from './bossParts';
import { giant, type BossDrawing, type BossPose } from './bossRig';

const SKIN = '#8fd6bd';
const COAT = '#2b4a9a';
const KELP = '#2f8a5c';
const RUST = '#6f7c8c';
const CORAL = '#ff7a5c';
const { gold: GOLD, bone: BONE } = PALETTE;

function barnacles(x: number, y: number): string {
  const shell = (dx: number, dy: number, radius: number): string =>
    stud(x + dx, y + dy, '#e6e0d0', radius) + flat(ellipse(x + dx, y + dy, radius * 0.4), INK);
  return shell(0, 0, 6) + shell(10, 4, 4.5) + shell(2, 10, 4);
}

const BICORNE =
  solid(taper([30, -70, 7], [46, -92, 7], [40, -112, 5]), CORAL, 2) +
  solid(taper([42, -90, 6], [58, -92, 6], [62, -104, 4]), CORAL, 2) +
  solid(
    'M-96-18Q-60-34-46-68Q0-112 46-68Q62-36 98-24Q60-10 0-28Q-56-8-96-18Z',
    '#24305e',
    6,
    line('M-96-18Q-60-34-46-68Q0-112 46-68Q62-36 98-24', GOLD, 11) + barnacles(-52, -38),
  ) +
  strap('M-19-42L21-66M-19-66L21-42', BONE, 3.4) +
  at(1, -56, skull(), 0, 2.1) +
  icicle(-78, -16, 180, 0.5) +
  icicle(-64, -15, 180, 0.32) +
  icicle(78, -19, 180, 0.45);

function head(pose: BossPose): string {
  const frond = (index: number): string => {
    const x = index * 14 - 30;
    const length = 92 - Math.abs(index - 2.4) * 13;
    const sway = (index % 2 ? 12 : -12) + pose.flap * 3;
    const shape = taper(
      [x, 18, 20],
      [x + sway, 46, 22],
      [x - sway, 66, 14],
      [x + sway / 2, length, 2],
    );
    return solid(shape, index % 2 ? KELP : shade(KELP, 0.25), 3);
  };
  const moustache = solid(taper([3, 0, 12], [24, -4, 20], [30, 18, 10], [48, 8, 1]), '#dff3f0', 3);
  const patch =
    line('M-40-30L44 4', INK, 4) + solid(star(24, -8, 20, 9, 5), CORAL, 2) + stud(24, -8, BONE, 2);
  return (
    solid('M-38-24Q0-46 40-24L46 16Q42 46 4 46T-42 16Z', SKIN, 6, barnacles(-34, 2)) +
    repeat(6, frond) +
    at(6, 22, maw(pose, 20, 24, 4)) +
    at(-13, -7, eye(pose, { colour: '#f4ff8a', brow: '#dff3f0', size: 1 }), 0, 1.2) +
    patch +
    at(6, 14, mirrored(moustache)) +
    solid(ellipse(8, 6, 10, 8), '#6fb0b8', 3) +
    at(-pose.recoil * 6, -pose.recoil * 18, BICORNE, -4 - pose.recoil * 8)
  );
}

/** The sea never left him: a fish swims behind the porthole in his belly. */
function porthole({ flap }: BossPose): string {
  const fish =
    inked('M-6 0L-17-7V7Z', '#ff9425', 1.4) +
    inked(ellipse(2, 0, 11, 7), '#ffb12e', 1.4) +
    flat(ellipse(7, -1.5, 1.6), INK);
  const water =
    flat('M-30-10q8-6 15 0t15 0t15 0t15 0V30H-30Z', PALETTE.water) +
    at(flap * 4, 6, fish) +
    line('M-17-8Q-14-17-5-19', '#fff', 3);
  return (
    solid(ellipse(0, 0, 32), '#d09a3a', 3) +
    solid(ellipse(0, 0, 24), '#1c4a66', 1, water) +
    repeat(8, (bolt) => at(0, 0, stud(0, -28, GOLD, 1.9), bolt * 45))
  );
}

const TORSO =
  solid('M-56-200Q0-222 58-200Q82-130 56-76Q0-58-54-76Q-76-130-56-200Z', '#e3dcc4', 9) +
  solid('M-58-92Q0-72 62-92L58-72Q0-52-56-72Z', '#4a3326', 3) +
  solid(
    'M-20-210L-58-202Q-82-140-74-44L-60-54L-50-36L-34-52Q-42-130-20-210Z',
    COAT,
    7,
    line('M-20-210Q-42-130-34-52', '#c22f3f', 20) + barnacles(-64, -76),
  ) +
  solid('M42-208L60-200Q86-140 76-50L66-60L56-46Q66-130 42-208Z', COAT, 5) +
  repeat(4, (button) => stud(-36 - button * 1.6, -150 + button * 24, GOLD, 3.6));

const EPAULETTE =
  repeat(6, (cord) => strap(`M${cord * 8 - 22} 2l-3 ${20 + (cord % 2) * 5}`, GOLD, 4)) +
  solid('M-28 4Q-26-16 0-16T26 2Q0 10-28 4Z', GOLD, 4);

const ANCHOR =
  strap(ellipse(0, 44, 11), RUST, 5) +
  solid(box(-8, -126, 16, 160, 4), RUST, 4, flat('M-8-70h16v22l-8-8l-8 14Z', '#b5653a')) +
  solid(box(-30, -42, 60, 13, 5), PALETTE.woodDark, 3) +
  solid(
    'M0-156Q44-146 56-106L68-110L58-70L30-96L42-100Q30-124 0-126Q-30-124-42-100L-30-96L-58-70L-68-110L-56-106Q-44-146 0-156Z',
    RUST,
    6,
    barnacles(-26, -138),
  ) +
  solid(taper([22, -142, 10], [36, -120, 13], [14, -104, 9], [24, -78, 1]), KELP, 2) +
  fist(0, 0, SKIN, 0.8);

const LANTERN =
  strap('M0 0V20', RUST, 3) +
  solid('M-15 28H15L12 60H-12Z', '#b6ffd0', 2, flat(ellipse(0, 46, 6, 9), '#fff')) +
  solid('M-19 29L0 14L19 29Z', '#d09a3a', 2) +
  solid(box(-15, 58, 30, 7, 2), '#d09a3a', 2);

function leg(colour: string, isPeg: boolean): string {
  const breeches = solid(taper([0, -6, 46], [0, 22, 36]), '#e3dcc4', 5);
  if (isPeg) return solid('M-14 30H14L6 52L5 75H-5L-6 52Z', PALETTE.wood, 3) + breeches;
  return (
    breeches +
    solid('M-18 34H18L16 52Q42 56 42 75H-20Z', colour, 5) +
    solid('M-24 24H24L20 42H-21Z', colour, 3)
  );
}

export const drownedAdmiral: BossDrawing = {
  stature: 326,
  reach: [196, 402, 304, 14],
  field: {
    height: 144,
    footRadius: 31,
    death: 'topple',
    room: [
      [64, 160, 110, 7],
      [71, 184, 138, 7],
      [99, 161, 103, 27],
    ],
  },
  aura: fade(0.4, glow(0, -140, 130, 'magic', 150)),
  strike: slash(280, -40, 6.5, '#8fe3ff'),
  draw: (pose) =>
    giant(pose, {
      hip: [28, -76],
      legs: { colour: '#41384f', draw: leg },
      back: solid(
        `M-50-190Q-96-110 ${-112 + pose.flap * 4} -26L-88-40L-76-18L-56-38L40-34L50-190Z`,
        shade(COAT, 0.3),
        6,
      ),
      body: TORSO + at(12, -116, porthole(pose)),
      neck: [8, -234],
      head: head(pose),
      shoulder: [60, -190],
      weaponArm:
        solid(taper([0, 0, 38], [24, 58, 34], [64, 50, 28]), COAT, 5) +
        solid('M44 30L64 30L66 68L44 72Z', '#c22f3f', 3) +
        at(6, -6, EPAULETTE, 14, -0.9),
      wrist: [82, 46],
      weapon: ANCHOR,
      grip: 16,
      offArm:
        solid(taper([0, 0, 40], [-40, 34, 34], [-34, 70, 30]), COAT, 5) +
        solid('M-56 54H-14L-16 74H-52Z', '#c22f3f', 3) +
        at(-34, 96, LANTERN, pose.flap * 5) +
        fist(-34, 88, SKIN, 0.74) +
        at(-2, -6, EPAULETTE, -14) +
        creases('M-26 34l12 4', COAT),
    }),
};

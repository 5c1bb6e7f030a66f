import {
  at,
  cel,
  contour,
  flat,
  glow,
  inked,
  line,
  mirrored,
  repeat,
  rod,
  shadow,
} from '../kit/marks';
import { PALETTE, shade } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';
import { beam, din, post, type DrawDevice } from './parts';

const MOLTEN = '#ffb02e';

export const alarmBell: DrawDevice = (phase, sway) => {
  const isRinging = phase === 'working';
  const metal = phase === 'spent' ? shade(PALETTE.gold) : PALETTE.gold;
  const bell =
    inked(ellipse(0, 33, 4), PALETTE.iron) +
    cel('M-17 30Q-11 22-11 12Q-10 1 0 1T11 12Q11 22 17 30Q0 35-17 30Z', metal, 3.4);
  const frame = mirrored(post(25, 2, 62)) + beam(-60, 60);
  const roof = cel('M-37-57L0-80L37-57Z', PALETTE.blue, 3);
  return (
    shadow(32) +
    contour(frame + at(0, -53, bell, isRinging ? 24 * sway : 0) + roof) +
    (isRinging ? din(-36, 36) : '')
  );
};

export const shipsGun: DrawDevice = (phase, sway) => {
  const planks = line('M-50-14Q0-2 52-22M-44-3Q0 8 46-10', shade(PALETTE.woodDark, 0.5), 1.2);
  const hull = cel('M-58-30Q0-14 62-42Q54 10 20 14H-34Q-54 4-58-30Z', PALETTE.woodDark, 4, planks);
  const sail = cel(
    `M-14-88L26-80Q${30 + 2 * sway}-62 22-48L14-56L7-46L-2-55L-16-50Q-8-70-14-88Z`,
    PALETTE.bone,
    3,
  );
  const mast = rod('M-4-22L8-98M-18-89L30-80', PALETTE.wood, 4);
  const muzzle = cel(ellipse(0, 4, 13), PALETTE.iron, 3) + flat(ellipse(0, 6, 7.5), '#17131f');
  const gun =
    inked(box(-16, -19, 32, 22, 3), PALETTE.gold) +
    cel(box(-11, -17, 22, 20, 5), PALETTE.iron) +
    muzzle;
  const flash = glow(0, 16, 40, 'fire') + inked(star(0, 18, 21 + 4 * sway, 10, 8), '#ffe95c');
  const fuse = at(13, -20, inked(star(0, 0, 6, 2.4, 6), '#ffe95c'), 15 * sway);
  return (
    shadow(56, 16) +
    contour(mast + sail + hull + gun) +
    { ready: fuse, working: flash, spent: '' }[phase]
  );
};

export const warDrum: DrawDevice = (phase, sway) => {
  const isBeaten = phase === 'working';
  const cords = line('M-26-36L-17-6L-8-31L0-3L8-31L17-6L26-36', PALETTE.gold, 2);
  const drum =
    mirrored(rod('M16-8L24 4', PALETTE.woodDark, 5)) +
    cel('M-27-40Q-32-22-25-8Q0 4 25-8Q32-22 27-40Z', PALETTE.red, 4, cords) +
    cel(ellipse(0, -40, 27, 11), phase === 'spent' ? PALETTE.stone : PALETTE.bone, 2);
  const stick = (side: number): string =>
    at(
      side * 32,
      -56,
      rod(`M0 0H${-side * 22}`, PALETTE.wood, 3) + inked(ellipse(-side * 23, 0, 5), '#fff'),
      side * (isBeaten && side === sway ? -28 : 30),
    );
  return shadow(32) + contour(drum + stick(1) + stick(-1)) + (isBeaten ? din(-30, 40) : '');
};

export const crucible: DrawDevice = (phase, sway) => {
  const isPouring = phase === 'working';
  const rivets = repeat(5, (index) => flat(ellipse(index * 9 - 18, -26, 1.5), PALETTE.steel));
  const melt = phase === 'spent' ? '#3a2630' : MOLTEN;
  const pot =
    cel('M-25-44Q-27-8 0-8T25-44Z', PALETTE.iron, 4, rivets) +
    inked(ellipse(0, isPouring ? -36 : -44, 25, isPouring ? 17 : 9), '#3d3a48') +
    flat(ellipse(0, isPouring ? -33 : -44, 20, isPouring ? 12 : 6), melt);
  const frame = mirrored(cel('M24 4L29-46H37L42 4Z', PALETTE.stone, 3));
  const stream =
    inked(`M-8-26H8Q${6 + sway} 4 14 30H-14Q${sway - 6} 4-8-26Z`, MOLTEN) +
    line('M0-24V26', '#fff3b0', 3);
  const bubble = inked(ellipse(7 * sway, -47, 4), '#ffe95c', 0.6);
  const heat = phase === 'spent' ? '' : glow(0, -42, 44, 'fire');
  return (
    shadow(40) + heat + contour(frame + pot) + { ready: bubble, working: stream, spent: '' }[phase]
  );
};

export const dawnMirror: DrawDevice = (phase, sway) => {
  const glass = { ready: '#bfeeff', working: '#ffffff', spent: '#6b7a99' }[phase];
  const gleam = line(`M${2 * sway - 9}-42l12-16M${2 * sway - 3}-37l12-16`, '#fff', 2.4);
  const mirror =
    cel(box(-18, -8, 36, 12, 3), PALETTE.stone, 3) +
    post(0, -6, 20) +
    cel(star(0, -47, 32, 23, 12), PALETTE.gold, 2.4) +
    cel(ellipse(0, -47, 18), glass, 3, phase === 'ready' ? gleam : '');
  const light = phase === 'spent' ? '' : glow(0, -47, phase === 'working' ? 70 : 44, 'gold');
  return shadow(26) + light + contour(mirror);
};

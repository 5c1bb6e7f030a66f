import { at, cel, contour, flat, inked, line, mirrored, rod, stamped } from '../kit/marks';
import { INK, light, PALETTE, shade } from '../kit/palette';
import { ellipse, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { door, drum } from '../props/masonry';
import { leafClump, mushroom } from '../props/plants';
import { flag, pennant } from '../props/trinkets';
import { merlons, palisade, sentry, type TowerDesign } from './towerParts';

const ELF_ARCHER = { race_id: 'elf', class_id: 'archer' };
const ARROW_BADGE = flat('M0 4L4 10H1.2V17H-1.2V10H-4Z', PALETTE.bone);

function lookout(): TowerDesign {
  const legs =
    rod('M-9-4L-8-26M9-4L8-26', shade(PALETTE.woodDark), 3) +
    rod('M-16 2L13-22M16 2L-13-22', PALETTE.woodDark, 2.2) +
    mirrored(rod('M-18 6L-14-24', PALETTE.wood, 4));
  const ladder = rod('M-4 11L-3-20M4 11L3-20M-4 5h8M-4-2h8M-3-9h6M-3-16h6', '#dba55c', 1.2);
  const deck = contour(legs + ladder + inked('M-20-30L-16-39H16L20-30Z', PALETTE.woodDark));
  return {
    markup: deck + sentry({ ...ELF_ARCHER, race_id: 'human' }, -30) + contour(palisade(21, -21, 6)),
    muzzle: [12, -44],
  };
}

function watchtower(): TowerDesign {
  const body =
    drum(22, 17, 0, -28, PALETTE.stone) +
    at(0, 8.5, door(5, 14)) +
    mirrored(rod('M-17-20L-23-32', PALETTE.woodDark, 2.5)) +
    inked('M-25-38L-20-49H20L25-38Z', PALETTE.woodDark) +
    at(-22, -46, flag(PALETTE.red), 0, -1);
  return {
    markup:
      contour(body) +
      sentry(ELF_ARCHER, -38) +
      contour(palisade(26, -28, 7) + at(0, -36, pennant(PALETTE.red, ARROW_BADGE))),
    muzzle: [12, -53],
  };
}

function keep(): TowerDesign {
  const stone = '#cfcab8';
  const body =
    drum(26, 24, 1, -8, '#9c9a98') +
    drum(21, 18, -7, -38, stone) +
    at(0, 1.5, door(5, 13)) +
    drum(22, 25, -37, -47, stone) +
    mirrored(at(22, -50, flag(PALETTE.red), 0, 0.9));
  const front =
    merlons(25, -46, light(stone)) +
    line('M-22-35Q0-22 22-35', PALETTE.gold, 2.4) +
    mirrored(at(12, -29, pennant(PALETTE.red, ARROW_BADGE), 0, 0.8));
  return { markup: contour(body) + sentry(ELF_ARCHER, -43) + contour(front), muzzle: [12, -58] };
}

function marksman(): TowerDesign {
  const stone = '#6f7b92';
  const sight = line(ellipse(0, 0, 4.5), PALETTE.red, 1.6) + line('M-7 0H7M0-7V7', INK, 0.9);
  const body =
    drum(22, 13, 1, -42, stone) +
    at(0, 9, door(4.5, 13)) +
    at(0, -21, cel(ellipse(0, 0, 8), PALETTE.bone, 1.2) + sight) +
    mirrored(rod('M-14-30L-21-42', PALETTE.gold, 2)) +
    inked(ellipse(0, -50, 23, 7), '#39425a');
  const parapet = cel(
    'M-23-50Q0-40 23-50L21-40Q0-31-21-40Z',
    '#39425a',
    2,
    line('M-23-48Q0-38 23-48', PALETTE.gold, 2),
  );
  const gun =
    rod('M10-44L15-56', PALETTE.iron, 2) +
    rod('M4-57L35-61', PALETTE.steel, 3) +
    rod('M0-55L15-57', PALETTE.wood, 4) +
    rod('M13-63L22-64M34-61h3', PALETTE.gold, 3);
  return {
    markup:
      contour(body + at(-20, -52, flag('#39425a'), 0, -1)) +
      sentry({ race_id: 'human', class_id: 'archer', job_id: 'sniper' }, -46) +
      contour(parapet + gun),
    muzzle: [38, -61],
  };
}

function thornwood(): TowerDesign {
  const scatter = seeded(77);
  const grain = line('M-8 4Q-3-14-9-32M9 2Q4-12 9-30', '#4a2c22', 1);
  const trunk = cel(
    'M-29 6Q-13-2-12-20L-20-42H20L12-20Q13-2 29 6L14 6L10 12L0 8L-11 12L-14 6Z',
    '#7a4c30',
    3,
    grain,
    { slant: 2 },
  );
  const face =
    mirrored(inked('M2-19L9-23Q9-16 2-17Z', '#b6ff4a', 0.8)) +
    inked('M-5-9l2-3 3 2 3-2 2 3Q0-3-5-9Z', '#2b1a14');
  const crown =
    leafClump(0, -68, 21, 14, '#2f8a52', scatter) +
    leafClump(-20, -54, 14, 12, '#24795a', scatter) +
    leafClump(20, -54, 14, 12, '#24795a', scatter);
  const thorn = inked('M-2 0L0-7L2 0Z', PALETTE.bone, 0.7);
  const vine =
    at(-22, -38, thorn, -50) +
    at(22, -38, thorn, 50) +
    at(-11, -33, thorn, 200) +
    at(11, -33, thorn, 160) +
    rod('M-24-39Q0-26 24-39', '#6fb83a', 5) +
    stamped(
      [
        [-14, -35],
        [0, -32],
        [14, -35],
        [-24, -58],
        [14, -72],
        [26, -52],
      ],
      cel(star(0, 0, 4.4, 2.8, 5), '#d85be8', 0.8),
    );
  return {
    markup:
      contour(crown + trunk + face) +
      sentry({ ...ELF_ARCHER, job_id: 'ranger' }, -34) +
      contour(vine) +
      at(-24, 11, mushroom(PALETTE.violet)),
    muzzle: [12, -49],
  };
}

export const ARCHER_TOWERS = {
  archer_1: lookout,
  archer_2: watchtower,
  archer_3: keep,
  marksman,
  thornwood,
};

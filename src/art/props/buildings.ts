import type { Land } from '../../rules/battle/fieldMap';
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
import { INK, PALETTE, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { archway, battlement, door, drum, stake, turret } from './masonry';
import { EMBER, SNOW } from './plants';
import { ICE } from './stones';
import { blaze, flag, shard, skull, twinkle } from './trinkets';

export function fence(posts: number): string {
  const end = posts * 13 - 10;
  const post = cel('M-2.2 1V-12L0-15L2.2-12V1Z', '#d19a52', 1);
  return contour(
    rod(`M-3-9L${end} -10M-3-4L${end} -4`, PALETTE.wood, 1.6) +
      repeat(posts, (index) => at(index * 13, 0, post, (index % 3) * 4 - 4)),
  );
}

export function house(roof: string): string {
  const beams = line('M-13-16V2M13-16V2', PALETTE.woodDark, 2.4);
  const tiles = line(
    `M-20-24${'q3 4 6 0'.repeat(7)}M-23-18.5${'q3 4 6 0'.repeat(8)}`,
    shade(roof, 0.5),
    0.8,
  );
  return (
    shadow(19, 6, 3) +
    contour(
      cel('M-14 2V-16H14V2Z', PALETTE.bone, 2, beams) +
        cel(box(6, -35, 6, 12), PALETTE.stone, 1) +
        cel('M-19-13L-12-30H12L19-13Q0-11-19-13Z', roof, 2.2, tiles) +
        inked('M-8 2V-6Q-4.5-11-1-6V2Z', PALETTE.woodDark) +
        inked(box(3, -8, 6, 5.5), '#ffd95a'),
    )
  );
}

export function windmill(): string {
  const lattice = line('M4-34V-9M0-27h9M0-21h9M0-15h9', PALETTE.wood, 0.7);
  const sail =
    cel(box(0, -33, 8, 24), PALETTE.bone, 1, lattice) + rod('M0 0V-34', PALETTE.woodDark, 1.2);
  const sails =
    repeat(4, (index) => at(0, 0, sail, index * 90 + 28)) + cel(ellipse(0, 0, 3), PALETTE.gold, 1);
  return (
    shadow(22, 8, 3) +
    contour(
      drum(17, 11, -2, -38, '#e2d8bd') +
        at(0, 4, door(4, 12)) +
        cel('M-15-36Q-9-52 0-57Q9-52 15-36Q0-31-15-36Z', PALETTE.red, 2.2) +
        at(0, -42, sails),
    )
  );
}

export function tent(colour: string): string {
  const seams = line('M0-27L-12 3M0-27L12 3', shade(colour), 0.9);
  return (
    shadow(22, 6, 2) +
    contour(
      rod('M-4-34L2-24M4-34L-2-24', PALETTE.woodDark, 1.4) +
        cel('M-21 1Q-8-12 0-28Q8-12 21 1Q0 6-21 1Z', colour, 2.4, seams) +
        inked('M-6 3.5L0-14L6 3.5Z', '#3d2320'),
    )
  );
}

export function brazier(): string {
  return (
    shadow(8) +
    glow(0, -24, 18, 'fire') +
    contour(
      rod('M-5 0L0-12L5 0', PALETTE.iron, 1.6) +
        at(0, -17, blaze(), 0, 0.85) +
        cel('M-8-18H8Q7-10 0-10T-8-18Z', PALETTE.iron, 1.4),
    )
  );
}

function ogreFort(): string {
  const hide = '#b5562e';
  const palisade = repeat(15, (index) =>
    at(
      index * 7.2 - 50.4,
      4 + Math.sin((index / 14) * Math.PI) * 4,
      stake(32 + ((index * 7) % 4) * 2.5, index % 2 ? PALETTE.wood : '#96592a'),
    ),
  );
  const lookout =
    rod('M-8 0L-6-48M8 0L6-48M-7-14L7-34M7-14L-7-34', PALETTE.woodDark, 2.4) +
    rod('M-8-50V-66M8-50V-66', PALETTE.woodDark, 1.6) +
    cel(
      box(-12, -55, 24, 11),
      PALETTE.wood,
      1.6,
      line('M-6-55v11M0-55v11M6-55v11', PALETTE.woodDark, 0.8),
    ) +
    cel('M-16-63L0-80L16-63Q0-59-16-63Z', hide, 2);
  const hall = cel(
    'M-38-20Q-34-62 0-82Q34-62 38-20Z',
    hide,
    4,
    line('M0-82Q-18-55-18-20M0-82Q18-55 18-20', shade(hide, 0.5)) +
      line(`M-36-52${'l6 6 6-6'.repeat(6)}`, PALETTE.bone, 2),
    { slant: 2 },
  );
  const tusk = cel('M-13 9Q-30-20-11-42Q-18-18-7 8Z', PALETTE.bone, 2);
  return contour(
    at(0, -80, flag(PALETTE.red), 0, 1.3) +
      mirrored(cel('M-6-76Q-24-78-24-98Q-16-86-2-84Z', PALETTE.bone, 1.6)) +
      hall +
      mirrored(at(-45, -4, lookout)) +
      palisade +
      at(0, 9, inked(archway(12, 30), '#3d2320')) +
      mirrored(tusk) +
      at(0, -32, skull(), 0, 1.7),
  );
}

function iceCitadel(): string {
  const stone = '#c9dcf5';
  const roof = '#4fb4ee';
  const wing = at(-58, 4, shard(44, ICE), -14) + at(-44, 2, turret(44, 10, stone, roof, '#7a4be0'));
  const gate =
    inked(archway(12, 28), '#3b2a78') +
    flat(archway(8, 22), PALETTE.magic) +
    inked('M-11-20l3 8 3-10 3 7 3-9 3 9 3-6 3 7V-22Q0-35-11-20Z', SNOW, 0.8);
  return (
    contour(
      mirrored(at(-14, -50, shard(54, ICE), -14)) +
        at(0, -14, turret(74, 14, stone, roof, '#7a4be0')) +
        mirrored(at(-26, -10, turret(54, 8, stone, roof, '#7a4be0'))) +
        battlement(38, 36, 5, stone) +
        mirrored(wing) +
        at(0, 4, gate) +
        mirrored(at(-23, 8, shard(20, ICE), -10)),
    ) +
    twinkle(22, -116, 6) +
    twinkle(-40, -92, 4)
  );
}

export function darkCastle(): string {
  const stone = '#5b5370';
  const roof = '#b5253a';
  const gate =
    inked('M-12 4V-12Q0-32 12-12V4Z', EMBER) + line('M-6 4V-19M0 4V-22M6 4V-19M-12-8H12', INK, 1.4);
  return contour(
    mirrored(cel('M-12-78Q-36-84-32-114Q-26-94-8-92Z', PALETTE.bone, 2)) +
      at(0, -14, turret(72, 16, stone, roof)) +
      mirrored(at(-25, -10, turret(52, 9, stone, roof))) +
      battlement(40, 38, 5, stone) +
      mirrored(at(-46, 2, turret(42, 11, stone, roof))) +
      gate +
      at(0, -31, skull()),
  );
}

/** The final boss's seat in each land, about 130 wide and 130 tall. */
export const STRONGHOLDS: Readonly<Record<Land, () => string>> = {
  forest: ogreFort,
  frost: iceCitadel,
  ash: darkCastle,
};

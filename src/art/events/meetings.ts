import { enemyFigure } from '../enemies/enemyFigure';
import { atRest } from '../figure';
import { axe, buckler, shield, spear, sword } from '../heroes/weapons';
import { at, cel, contour, flat, glow, line, mirrored, rod, shadow, stamped } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { brazier, tent } from '../props/buildings';
import { tree } from '../props/plants';
import { cappedRock } from '../props/stones';
import { blaze, treasureChest, twinkle } from '../props/trinkets';
import { coins } from './stageProps';
import { oldMaster, smith, taxCollector, traveller } from './townsfolk';

// Centrepieces with someone to meet. The origin is on the ground, with 75 each way and 90 above in view.

function die(turn: number): string {
  const pips = flat(ellipse(-2, -2, 1) + ellipse(0, 0, 1) + ellipse(2, 2, 1), PALETTE.red);
  return at(0, 0, cel(box(-4.5, -4.5, 9, 9, 2), '#fff6e0', 1, pips, { outline: 0.7 }), turn);
}

function wanderingHero(): string {
  const campfire =
    shadow(13) +
    glow(0, -8, 30, 'fire') +
    contour(at(0, -2, blaze(), 0, 1.15) + rod('M-10 2L9-2M-9-2L10 2', PALETTE.woodDark, 2.6));
  return (
    at(-42, -14, tent('#3f8a6a'), 0, 1.2) +
    at(-14, 6, campfire) +
    at(26, 4, traveller({ race_id: 'elf', class_id: 'archer', job_id: 'ranger' }), 0, -1.35) +
    twinkle(-17, -26, 2, '#ffe14a') +
    twinkle(-10, -34, 1.5, '#ffe14a')
  );
}

function gamblingGoblin(): string {
  const cloth = cel(
    'M-27-19H27L30-7L20-9L12-5L2-9L-8-5L-18-9L-30-6Z',
    '#8f1750',
    1.8,
    line('M-30-11H30', PALETTE.gold, 1),
  );
  const table =
    shadow(32, 7) +
    contour(
      mirrored(rod('M20-10L23 1', PALETTE.woodDark, 3.4)) +
        cloth +
        at(-20, -19, coins(5)) +
        at(-11, -19, coins(2)) +
        at(19, -19, cel('M-6 0L-4-12H4L6 0Z', PALETTE.wood, 1.4)),
    );
  const goblin = atRest(enemyFigure('goblin'));
  return (
    glow(0, -36, 46, 'gold') +
    at(4, -10, goblin, 0, -1.75) +
    at(0, 10, table, 0, 1.15) +
    at(-36, -44, contour(die(20)), 0, 1.3) +
    at(-26, -60, contour(die(-25))) +
    at(48, 2, brazier())
  );
}

function travellingSmith(): string {
  const anvil =
    cel(box(-9, -8, 18, 9, 2), '#8a5528', 1.4) +
    cel('M-12-20H18Q14-14 5-14L4-11L8-8H-8L-4-11L-5-14H-12Z', PALETTE.iron, 1.4) +
    rod('M-7-22H11', '#ffb52e', 1.6);
  const rack =
    at(-8, -6, spear(), -3) +
    at(2, -6, sword(), 2) +
    at(11, -6, axe(), 5) +
    rod('M-14 2V-16H17V2', PALETTE.woodDark, 2) +
    at(2, -5, shield(PALETTE.red), 0, 0.9);
  return (
    at(-48, -10, shadow(18) + contour(rack)) +
    at(52, -8, brazier(), 0, 1.2) +
    at(-14, 4, smith(), 0, 1.4) +
    at(27, 9, shadow(14) + glow(2, -22, 16, 'fire') + contour(anvil)) +
    stamped(
      [
        [22, -22],
        [36, -26],
        [42, -17],
      ],
      twinkle(0, 0, 2.6, '#fff07a'),
    )
  );
}

function tollBooth(): string {
  const stripes = line(
    'M-54-20H58',
    PALETTE.red,
    4,
    'stroke-dasharray="8 8" stroke-linecap="butt"',
  );
  const barrier = contour(
    rod('M-62-20H66', '#fff6e0', 4) +
      stripes +
      mirrored(cel(box(54, -28, 7, 29, 2), PALETTE.wood, 1.4)),
  );
  const takings =
    shadow(20, 5) +
    contour(at(0, -11, treasureChest('#5a3a8a')) + at(-20, 3, coins(5)) + at(17, 4, coins(3)));
  return at(0, -10, barrier) + at(-30, 8, takings) + at(28, 8, taxCollector(), 0, -1.4);
}

function masterOnHisRock(): string {
  const dummy =
    shadow(10) +
    contour(
      rod('M0 0V-30M-13-22H13', PALETTE.wood, 2.4) +
        cel(box(-7, -27, 14, 18, 5), '#e8bd52', 1.6) +
        cel(
          ellipse(0, -33, 6),
          '#dcc08a',
          1.4,
          line('M-3-35l2 2m0-2l-2 2M1-35l2 2m0-2l-2 2', INK, 0.7),
        ) +
        at(0, -18, buckler(PALETTE.red), 0, 0.7),
    );
  const petals = stamped(
    [
      [-20, -66],
      [-28, -48],
      [40, -40],
      [-52, -56],
    ],
    flat('M0 0q3-4 5 0q-3 3-5 0Z', '#ffc6dc'),
  );
  return (
    at(46, -14, tree(4, '#e888b0', '#ffc0d8'), 0, 1.35) +
    at(12, 8, cappedRock(PALETTE.stone, '#7fb83e'), 0, 1.4, 0.85) +
    at(11, -7, oldMaster(), 0, -1.3) +
    at(-38, 6, dummy, 0, 1.15) +
    petals
  );
}

export const MEETINGS = {
  wanderingHero,
  gamblingGoblin,
  travellingSmith,
  tollBooth,
  masterOnHisRock,
};

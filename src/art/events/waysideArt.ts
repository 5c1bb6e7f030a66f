// The pictures of Trials' events. The origin is on the ground, with 75 each way and 90 above in view.
import { WAYSIDES } from '../../content/duels/waysides';
import { enemyFigure } from '../enemies/enemyFigure';
import { atRest } from '../figure';
import { axe, greatsword, shield, spear, sword } from '../heroes/weapons';
import { artFor, drawnById, type Drawing } from '../kit/drawing';
import { at, cel, contour, flat, glow, inked, line, repeat, rod, shadow } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { tent } from '../props/buildings';
import { barrel, flame, skull, treasureChest, twinkle } from '../props/trinkets';
import { paintEvent } from './eventArt';

/** An enemy off duty. A negative scale turns it to the left. */
function local(enemyId: string, x: number, scale = 1, y = 0): string {
  return at(x, y, shadow(12) + atRest(enemyFigure(enemyId)), 0, scale);
}

function counter(x: number, width: number): string {
  const planks = line(`M0-11h${width}M0-5h${width}`, PALETTE.woodDark, 0.6);
  const body = cel(box(0, -16, width, 18), PALETTE.wood, 1.6, planks);
  return at(x, 4, contour(body + cel(box(-3, -19, width + 6, 4), '#d99a4e', 0.8)));
}

function coins(x: number, y: number, count: number): string {
  return repeat(count, (index) => inked(ellipse(x, y - index * 1.8, 4, 1.7), PALETTE.gold, 0.6));
}

function board(x: number, face: string, marks: string): string {
  const frame = cel(box(-17, -56, 34, 28, 2), PALETTE.wood, 1) + inked(box(-14, -53, 28, 22), face);
  return at(x, 0, contour(rod('M-9 0L-6-30M9 0L6-30', PALETTE.woodDark, 2.4) + frame + marks));
}

function papers(x: number, y: number, count: number): string {
  return repeat(count, (index) =>
    at(x + (index % 3), y - index * 2.4, inked(box(-8, -2, 16, 2.4), PALETTE.bone, 0.6), index % 4),
  );
}

function steam(x: number, y: number): string {
  return at(x, y, line('M-9 0q-4-5 0-9t0-9M1-3q-4-5 0-9t0-9M11 0q-4-5 0-9t0-9', '#fff', 1.6));
}

function tub(): string {
  const hoops = line('M-36-12Q0-4 36-12M-34-3Q0 5 34-3', PALETTE.iron, 2);
  return contour(cel('M-35-19Q0-11 35-19L31 2Q0 10-31 2Z', PALETTE.wood, 2, hoops));
}

function cauldron(): string {
  const pot =
    cel('M-20-26Q-28-4 0-4T20-26Z', '#474d6b', 2.4) +
    inked(ellipse(0, -26, 21, 5), '#8dde4a') +
    at(6, -30, skull(), 14, 0.9) +
    rod('M-8-26L-20-44', PALETTE.wood, 2);
  return contour(pot) + repeat(3, (index) => at(index * 10 - 10, 3, flame(), 0, 0.9));
}

const CENTREPIECES: Readonly<Record<string, () => string>> = {
  lostProperty: () =>
    at(-42, -22, contour(at(-5, 0, spear(), -14) + at(5, 2, axe(), 16) + at(0, 0, sword()))) +
    at(-42, 2, contour(barrel()), 0, 1.4) +
    local('goblin', 12, -1.25, -8) +
    counter(-14, 64) +
    at(38, -22, contour(skull())) +
    at(-4, -5, contour(shield(PALETTE.blue)), -12),
  lastChallenger: () =>
    at(30, -4, contour(tent(PALETTE.blue)), 0, 1.4) +
    local('skeleton', -24, 1.3) +
    glow(12, 0, 18, 'fire') +
    at(12, 8, flame(), 0, 1.3),
  goblinBookie: () =>
    board(-32, '#2f4a3c', line('M-10-48h8m5 0h7M-10-42h11m5 0h4M-10-36h6m6 0h8', '#fff', 1.2)) +
    local('cutpurse', 24, -1.25, -8) +
    counter(-4, 54) +
    coins(4, -16, 5) +
    coins(42, -16, 3),
  slimeSpa: () =>
    inked(ellipse(0, -19, 35, 8), '#7be0a0') +
    local('slime', 8, -1.3, -10) +
    tub() +
    local('slimelet', -50, 1.2, 6) +
    steam(-20, -30),
  orcCoach: () =>
    local('orc', 26, -1.3) +
    at(-30, -4, rod('M-22 0H22', PALETTE.steel, 2.4)) +
    repeat(2, (side) => contour(cel(ellipse(side * 36 - 48, -4, 9), PALETTE.iron, 2))),
  impCopyist: () =>
    local('imp', 4, -1.4, -10) +
    counter(-26, 56) +
    papers(-16, -15, 4) +
    papers(-46, 4, 14) +
    papers(48, 4, 9),
  honestChest: () =>
    glow(-8, -18, 40, 'gold') +
    at(-8, -20, contour(treasureChest()), 0, 1.9) +
    repeat(6, (tooth) => inked(`M${tooth * 7 - 29} -21l3 7l3-7Z`, '#fff', 0.7)) +
    contour(cel('M-2-15Q12-16 13 2Q8 9 2 3Q3-8-2-15Z', '#ff8fa8', 1.2)) +
    at(44, 2, contour(skull()), 20),
  understudy: () =>
    board(36, PALETTE.paper, at(0, -42, skull(), 0, 1.2)) +
    local('dark_knight', -22, 1.2) +
    papers(12, 6, 3),
  stuckSword: () =>
    glow(0, -42, 30, 'gold') +
    at(0, -54, contour(greatsword()), 180, 1.25) +
    contour(cel('M-28 3Q-30-16-12-23H10Q28-18 29 3Z', PALETTE.stone, 3, line('M0-23l-4 9l5 5'))) +
    flat(ellipse(0, -22, 5, 1.2), INK) +
    twinkle(-16, -58, 4) +
    twinkle(18, -44, 3),
  hagsSoup: () => local('frost_hag', 34, -1.25) + at(-18, 2, cauldron() + steam(0, -36)),
};

/** A wayside event's illustration, 400 by 300. */
export const waysideArt = drawnById('wayside', WAYSIDES, (art, id): Drawing =>
  paintEvent(art, id, artFor(CENTREPIECES, 'centrepiece', art.centrepiece)()),
);

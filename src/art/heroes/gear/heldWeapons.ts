import type {
  Dyes,
  WeaponLook,
  WeaponOrnament,
  WeaponShape,
} from '../../../content/items/itemLooks';
import { at, cel, flat, inked, line, mirrored, rod } from '../../kit/marks';
import { INK, light, PALETTE, shade } from '../../kit/palette';
import { box, ellipse, puff, star, type Point } from '../../kit/paths';
import { seeded } from '../../kit/scatter';
import { skull } from '../../props/trinkets';
import type { Outfit } from '../outfit';
import { ARROW, axe, bow } from '../weapons';

// Like those of ../weapons.ts, these stand upright on their grip.

type Holding = Pick<Outfit, 'attack' | 'grip' | 'reach'>;

interface Shape extends Holding {
  draw: (dyes: Dyes, pull: number) => string;
  /** The middle of its business end, where an ornament goes. */
  head: Point;
}

const { gold: GOLD, bone: BONE, woodDark: HAFT } = PALETTE;
const VENOM = '#8dee3a';
const LEAF = cel('M0 0Q1-5 7-4Q6 1 0 0Z', '#58ab3a', 0.8);

function broadsword({ colour, trim }: Dyes): string {
  return (
    rod('M0 4V-3', HAFT, 2) +
    inked('M-3.2-5L-3.8-14L-2.2-15.5L-3.9-17V-23L0-29L3.9-23L3.2-5Z', colour) +
    flat('M0-5.5V-28L3.4-22.8L2.7-5.5Z', shade(colour, 0.25)) +
    line('M0-7V-20', shade(colour, 0.5), 0.9) +
    cel('M-7.5-7.5L-4-6.5H4L7.5-7.5V-2.5L4-3.5H-4L-7.5-2.5Z', trim, 0.8) +
    inked(star(0, 5.4, 2.4, 1.8, 4), trim)
  );
}

function rapier({ colour, trim }: Dyes): string {
  return (
    inked('M-1.3-5L-1-25L0-32L1-25L1.3-5Z', colour) +
    rod('M0-2V5', PALETTE.red, 1.8) +
    rod('M5-3Q7 5 0 6', trim, 0.9) +
    cel('M-6-2.5Q-5-8.5 0-8.5T6-2.5Z', trim, 1) +
    inked(ellipse(0, 6.5, 1.6), trim)
  );
}

function fang({ colour, trim }: Dyes): string {
  const groove = line('M0-5Q-2.5-13 2-20', shade(colour, 0.45), 1);
  return (
    cel('M-3.4-4Q-6-15 4-24Q1-13 3.4-4Z', colour, 1.5, groove) +
    rod('M0-2V4', shade(trim), 2.2) +
    rod('M-5.5-6.5Q-6.5-2.5-1.5-4T5.5-2.5', trim, 1.6) +
    cel(ellipse(0, 5.6, 2.4), trim, 0.8, flat(ellipse(0, 5.6, 1), '#ffe95c'))
  );
}

function maul({ colour, trim }: Dyes): string {
  const bands = line('M-6.5-30V-13M6.5-30V-13', trim, 2.2);
  return (
    rod('M0 7V-16', HAFT, 2.2) +
    inked(star(0, 8, 2.4, 1.8, 4), trim) +
    inked('M-2.2-27L0-32L2.2-27Z', trim) +
    cel('M-9-28H9L11-26V-17L9-15H-9L-11-17V-26Z', colour, 1.8, bands) +
    inked('M2-27L-3.4-20.5H-.5L-1.8-16L3.6-22.5H.6Z', '#fff07a', 0.5)
  );
}

function scythe({ colour, trim }: Dyes): string {
  const edge = line('M0-22.5Q13-24 20-12', '#fff', 2);
  return (
    rod('M-1 10Q1-6 0-27', trim, 2) +
    cel('M0-29Q19-32 20-11Q13-23 0-22Z', colour, 1.4, edge) +
    at(0, -26, skull(), -8, 0.6)
  );
}

function pan({ colour, trim }: Dyes): string {
  return (
    rod('M0 4V-10', trim, 2.4) +
    cel(ellipse(0, -18, 8.6), colour, 1.2) +
    inked(ellipse(0, -18, 6.6), shade(colour, 0.6), 0.5) +
    flat('M-4.4-19Q-3-23.5 1.4-22Q6-21.5 4.4-17Q3.6-12.6-.8-14Q-5-14-4.4-19Z', '#fff') +
    inked(ellipse(0.4, -18.2, 2.1), GOLD, 0.4)
  );
}

function recurve({ colour, trim }: Dyes, pull: number): string {
  const tip = rod('M-5.4-14.5q-.6-2.6 2-3.4', BONE, 1.1);
  const tassel = inked('M2 3L6 10L3.6 9L2 11Z', trim, 0.6);
  const parts = tip + at(0, 0, tip, 0, 1, -1) + tassel + bow(pull, colour);
  return at(0, -2, parts + rod('M1.2-5.5V5.5', trim, 2.4), 0, 1.12);
}

function doubleCrossbow({ colour, trim }: Dyes, pull: number): string {
  const bolt = (y: number, turn: number): string => at(13 - pull / 3, y, ARROW, turn, 0.8);
  return (
    line(`M9-14L${5 - pull} -2L9 10`, BONE, 0.8) +
    cel('M-8-4H16V0H-2L-8 3.5Z', HAFT, 1) +
    cel('M8-15Q24-2 8 11Q15-2 8-15Z', colour, 1) +
    bolt(-5, -8) +
    bolt(1, 8) +
    inked(ellipse(9, -14, 1.6) + ellipse(9, 10, 1.6), trim, 0.6)
  );
}

function crook({ colour, trim }: Dyes): string {
  return (
    at(0, -9, LEAF) +
    at(5, -29, LEAF, -20) +
    rod('M0 11Q1.5 0-.5-12Q0-16-3.4-19Q-7-27 0-29.5Q6.5-29.5 5.6-23', colour, 2.2) +
    cel(ellipse(0.4, -23, 3.4), trim, 1.1)
  );
}

function censer({ colour, trim }: Dyes): string {
  const vent = (x: number): string => flat(ellipse(x, -12, 0.9, 1.7), trim);
  const vents = vent(5.6) + vent(9) + vent(12.4) + line('M2-8.4H16', shade(colour, 0.45), 1.3);
  return (
    rod('M0 6V-22Q1-28 7-25', HAFT, 1.7) +
    rod('M7-25L9-19', PALETTE.steel, 0.7) +
    cel('M6 -2L7-5H11L12-2Z', colour, 0.8) +
    cel('M9-20Q10-17 13-16Q18-10 13-6Q9-3.5 5-6Q0-10 5-16Q8-17 9-20Z', colour, 1.4, vents)
  );
}

function bell({ colour, trim }: Dyes): string {
  const cross = line('M0-17V-11M-2.4-14H2.4', '#fff', 1.5);
  const lip = line('M-9-19.5H9', shade(colour), 1);
  return (
    rod('M0 4V-7', PALETTE.wood, 2.2) +
    inked(ellipse(1, -23, 2.3), PALETTE.iron) +
    cel('M-9-22Q-5.6-18-5.6-13Q-5.6-7 0-7T5.6-13Q5.6-18 9-22Z', colour, 1.5, cross + lip) +
    mirrored(cel('M0-6.5L5.4-3V-8.4Z', trim, 0.7))
  );
}

function book({ colour, trim }: Dyes): string {
  const face =
    inked('M-6-6Q1-13 8-6Q1 0-6-6Z', '#ffe95c', 0.7) +
    flat(ellipse(1, -6.2, 1.2, 3), INK) +
    inked('M-6 1Q1 3 9 1Q8 10 1 9T-6 1Z', '#5a1028', 0.7) +
    flat('M-5 1.5l2 4 2-3.4 2 4 2-4 2.5 3.4 2-4Z', '#fff');
  const bound =
    cel(box(-10, -11, 23, 25, 2), BONE, 1) +
    cel(box(-12, -14, 23, 25, 2), colour, 2, line('M-9.5-14V12', trim, 2.4)) +
    face +
    cel('M2 7H7Q9 15 5 16Q1 15 2 7Z', '#ff5a7a', 0.8);
  return at(4, -9.5, bound, 0, 0.68);
}

function targe({ colour, trim }: Dyes): string {
  const quarters = flat('M0 0V-9H9V0ZM0 0V9H-9V0Z', trim);
  const face =
    cel(star(0, 0, 17, 9.5, 8), '#e4f0f7', 1) +
    cel(ellipse(0, 0, 11.5), PALETTE.iron, 1.4) +
    cel(ellipse(0, 0, 8.6), colour, 1.6, quarters) +
    cel(star(0, 0, 5.5, 2.6, 4), PALETTE.steel, 1);
  return at(6.5, -4, face, 0, 0.7);
}

function fellingAxe({ colour, trim }: Dyes): string {
  return at(0, 0, axe(colour) + rod('M0-8V-4', trim, 2.2), 0, 1.1);
}

const SHAPES: Readonly<Record<WeaponShape, Shape>> = {
  sword: { draw: broadsword, attack: 'swing', grip: 28, reach: 2, head: [0, -17] },
  rapier: { draw: rapier, attack: 'stab', grip: 38, reach: 1, head: [0, -22] },
  fang: { draw: fang, attack: 'stab', grip: 44, reach: 1, head: [0, -14] },
  axe: { draw: fellingAxe, attack: 'swing', grip: 22, reach: 2, head: [5, -19] },
  hammer: { draw: maul, attack: 'swing', grip: 30, reach: 4, head: [0, -22] },
  scythe: { draw: scythe, attack: 'swing', grip: 14, reach: 3, head: [10, -24] },
  pan: { draw: pan, attack: 'swing', grip: 30, reach: 3, head: [0, -18] },
  bow: { draw: recurve, attack: 'shoot', grip: 10, reach: 5, head: [0, -10] },
  crossbow: { draw: doubleCrossbow, attack: 'shoot', grip: 4, reach: 1, head: [15, -4] },
  crook: { draw: crook, attack: 'swing', grip: 18, reach: 3, head: [0, -23] },
  censer: { draw: censer, attack: 'swing', grip: 20, reach: 3, head: [10, -13] },
  bell: { draw: bell, attack: 'swing', grip: 34, reach: 4, head: [0, -15] },
  book: { draw: book, attack: 'cast', grip: 14, reach: 5, head: [4, -11] },
  targe: { draw: targe, attack: 'cast', grip: 8, reach: 5, head: [6, -4] },
};

function bolt(path: string): string {
  return line(path, PALETTE.magic, 2) + line(path, '#fff', 0.8);
}

function glint(x: number, y: number, size: number): string {
  return flat(star(x, y, size, size * 0.3, 4), '#fff');
}

/** Each is drawn about the weapon's head, and behind it. */
const ORNAMENTS: Readonly<Record<WeaponOrnament, string>> = {
  flames:
    inked('M-4 11Q-9 4-6.5-4L-4.6-1Q-7-10 1-17Q1-12 5-9L6.6-13Q12 1 4 11Z', '#f0481f') +
    flat('M-3 10Q-7 1-3-7L1-13L5-4L6.4-6Q8 3 3 10Z', '#ff9a2e'),
  lightning: bolt('M-4-6l-2-4l3-1.4l-2-4.6M5-6l3-3.4l-2-2l3.4-3.6M10 3l4 1.4l-1.4 2.6l3.6 2'),
  drips: cel('M6-5Q10 1 6.6 2.4Q3 1.6 6-5ZM8.6 3Q11.4 7 9 8Q6.6 7.4 8.6 3Z', VENOM, 0.7),
  fumes:
    cel(puff(5, -7, 4.4, 3.6, seeded(4), 7), VENOM, 0.9) +
    inked(ellipse(8, -14, 2) + ellipse(4.4, -17, 1.2), light(VENOM), 0.5),
  glints: glint(6, -9, 3.4) + glint(9.5, -3, 2),
};

/** The weapon, and how it is held. */
export function heldWeapon(look: WeaponLook): Holding & Pick<Outfit, 'weapon'> {
  const { draw, head, ...holding } = SHAPES[look.shape];
  const ornament = look.ornament ? at(...head, ORNAMENTS[look.ornament]) : '';
  return { ...holding, weapon: (pull) => ornament + draw(look, pull) };
}

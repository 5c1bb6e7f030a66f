import type {
  ArmourLook,
  ArmourOrnament,
  ArmourShape,
  Dyes,
} from '../../../content/items/itemLooks';
import { at, cel, flat, inked, line, mirrored, repeat, rod, stamped } from '../../kit/marks';
import { INK, light, PALETTE, shade } from '../../kit/palette';
import { box, ellipse, puff, star } from '../../kit/paths';
import { seeded } from '../../kit/scatter';
import { skull, twinkle, wheel } from '../../props/trinkets';
import { belt, TORSO, TUNIC } from '../outfit';

// A beard and a shield hide most of a dwarf's chest, so each shape also shows at shoulder or back.

export interface Suit {
  body: string;
  /** Bare arms when left out. */
  sleeve?: string;
  /** Drawn about the near shoulder, and mirrored for the far one. */
  shoulder: string;
  /** Worn in place of a cape. */
  cloak?: string;
}

const { gold: GOLD, bone: BONE, woodDark: LEATHER, red: RED } = PALETTE;
const GOWN = 'M-6-21H6Q8.5-12 11-3Q0-.5-11-3Q-8.5-12-6-21Z';
const CAP = 'M-5 2.6Q-5.6-3.6 0-3.6Q3.6-3.2 3.4 1Q-1 .2-5 2.6Z';
const PAULDRON = 'M-6.4 3Q-7-4.8-.4-5Q4.4-4.6 4.2 1Q-1.4 0-6.4 3Z';
const CLOAK = 'M-5-21Q-16-16-21-2L-16-3.5L-13-.5L-8-3L-3-1L9-4L6-20Z';

function scallops(width: number, height: number, colour: string): string {
  const arc = `q${width / 2} ${height} ${width} 0`;
  const row = (index: number): string =>
    `M${-12 + ((index % 2) * width) / 2} ${-21 + index * height}${arc.repeat(24 / width)}`;
  return line(repeat(Math.ceil(19 / height), row), colour, 0.45);
}

function vest({ colour, trim }: Dyes): Suit {
  const lacing =
    flat('M-2-21H5L1.5-15Z', trim) +
    line('M1.5-15V-4', INK, 0.5) +
    line('M-.5-15l4 2m0-2l-4 2M-.5-12.6l4 2m0-2l-4 2', trim, 0.6);
  const stitches = line('M-4 1Q-1-1 3-.4', trim, 0.5, 'stroke-dasharray="1 1.2"');
  return {
    body: cel(TUNIC, colour, 1.5, lacing + belt(LEATHER)),
    sleeve: trim,
    shoulder: cel(CAP, colour, 0.9, stitches),
  };
}

function mail({ colour, trim }: Dyes): Suit {
  const rings = scallops(2, 1.8, PALETTE.iron);
  return {
    body: cel(GOWN, colour, 1.5, rings + belt(trim)),
    sleeve: colour,
    shoulder: cel('M-5.6 4.4Q-6-3.6 0-3.6Q3.6-3.2 3 3Z', colour, 0.9, at(0, 16, rings)),
  };
}

function plate({ colour, trim }: Dyes): Suit {
  const tassets = mirrored(cel('M-8.5-9L-2-8V-3Q-7-2.4-10-4.4Z', colour, 1));
  const gleam = line('M-5.4-17Q-6.4-14-5.6-12', '#fff', 0.8);
  return {
    body: tassets + cel(TORSO, colour, 1.8, gleam + belt(trim)),
    sleeve: shade(colour, 0.2),
    shoulder: cel(PAULDRON, colour, 1.1, line('M-6.4 2.6Q-1.4-.4 4.2 .6', trim, 2.6)),
  };
}

function scales({ colour, trim }: Dyes): Suit {
  const dark = shade(colour, 0.55);
  const belly =
    inked('M-1-21H5L4-3H0Z', light(trim), 0.4) + line('M-1-16h6M0-13h5M0-7h4', trim, 0.6);
  const wing = cel('M-4-18L-15-31L-26-23Q-21-21-23-14Q-18-16-17-9Q-13-13-6-9Z', trim, 1.2);
  return {
    body: cel(TUNIC, colour, 1.6, scallops(3, 2.6, dark) + belly),
    sleeve: colour,
    shoulder:
      inked('M-5 0L-9.5-3.6L-4.4-3L-5-8L-.6-4Z', trim) +
      cel(PAULDRON, colour, 1, at(0, 16, scallops(3, 2.6, dark))),
    cloak: wing + line('M-15-30L-21-15M-15-30L-16-11', dark, 0.6),
  };
}

function robe({ colour, trim }: Dyes): Suit {
  const hem = line('M-11-4Q0-1.5 11-4M2-20V-3', trim, 1.6);
  const stars = twinkle(-4, -7.5, 2) + twinkle(6, -8, 1.6) + twinkle(-3, -14, 1.5);
  return {
    body: cel(GOWN, colour, 1.8, hem + stars) + inked(ellipse(2, -15, 1.6), PALETTE.magic, 0.5),
    sleeve: colour,
    shoulder: cel('M-7.5-3Q-2-2.4 0-4Q4-3 3.4 1.4Q-4 4-7.5-3Z', light(colour), 0.9),
    cloak: cel(CLOAK, colour, 1.6, twinkle(-16, -7, 2.2) + twinkle(-12, -14, 1.6)),
  };
}

function hide({ colour, trim }: Dyes): Suit {
  const patches =
    line('M-6-11l5 3M-5-9l1.4-2M-3-7.6l1.4-2', INK, 0.5) +
    flat(ellipse(4, -8, 1.6, 1.1) + ellipse(6, -12, 1), shade(colour));
  const tusks = at(1.5, 0, mirrored(inked('M1.4-17L4-17.6Q4.6-13.6 1.4-12Z', BONE, 0.5)));
  return {
    body: cel('M-7-21H7L10-7L8-2L5-5L2-1.5L-2-5L-5-2L-7-5L-10-3Z', colour, 1.6, patches) + tusks,
    shoulder: cel(puff(-1, -0.6, 5.4, 3.6, seeded(3), 8), trim, 1),
    cloak: cel(CLOAK, colour, 1.6, flat(ellipse(-15, -8, 2, 1.4), shade(colour))),
  };
}

function barrel({ colour, trim }: Dyes): Suit {
  const staves =
    line('M-4-19Q-6-10-4-1M1-19V0M6-19Q8-10 6-1', LEATHER, 0.5) +
    line('M-13-15Q0-12 13-15M-13-6Q0-3 13-6', PALETTE.iron, 1.7);
  return {
    body:
      cel(TORSO, BONE, 1) +
      cel('M-9.5-18Q-14.5-10-9.5-2Q0 .6 9.5-2Q14.5-10 9.5-18Q0-16-9.5-18Z', colour, 1.8, staves) +
      at(4, -9, cel(box(-3.6, -1.4, 7.2, 2.8, 1.4), '#7fc23e', 0.6), -20),
    shoulder: rod('M1 2.6Q0-1 1.4-3', trim, 1.3),
  };
}

function quills({ colour, trim }: Dyes): Suit {
  const tips = line('M-18-22l-3-2M-20-15l-4-.4M-19-8l-3 2M-13-26l-1-3', BONE, 0.8);
  return {
    body:
      cel(TUNIC, trim, 1.5, line('M1.5-16V-4', INK, 0.5)) + inked(ellipse(1.5, -15, 1.5), RED, 0.5),
    sleeve: colour,
    shoulder: cel(star(-1, -0.5, 6.4, 3.6, 8), colour, 0.9),
    cloak: cel(star(-9, -15, 15, 10, 14), colour, 1.6, tips),
  };
}

function apron({ colour, trim }: Dyes): Suit {
  const tools =
    rod('M-1-8V-12', PALETTE.wood, 0.7) +
    inked(box(-3.4, -14, 4.8, 2.2, 0.5), PALETTE.steel, 0.5) +
    inked('M3-8L2.6-12L4.6-15L6.4-12L5-8Z', PALETTE.steel, 0.5);
  const trowel = rod('M0 0V-9', PALETTE.wood, 1.4) + cel('M-4-9L0-19L4-9Z', PALETTE.steel, 1);
  return {
    body:
      cel(TORSO, trim, 1.5) +
      cel('M-3-20H6Q6-14 9-13V-2H-8V-13Q-3-14-3-20Z', colour, 1.3) +
      tools +
      cel(box(-3.6, -9, 10.6, 4.6, 1.2), PALETTE.wood, 0.7),
    sleeve: trim,
    shoulder: rod('M2 2.6Q1-1 2.4-3', colour, 1.3),
    cloak: at(-9, -13, trowel, -44),
  };
}

function toad({ colour, trim }: Dyes): Suit {
  const warts = flat(ellipse(-15, -7, 1.6) + ellipse(-4, -9, 1.4) + ellipse(5, -12, 1.7), trim);
  const eye = (x: number, y: number): string =>
    cel(ellipse(x, y, 3.4), colour, 0.8) +
    inked(ellipse(x, y, 2.1), '#ffe95c', 0.4) +
    line(`M${x - 1.1} ${y}h2.2`, INK, 1);
  // The hood is thrown back, so that the hat still tells the class.
  const hood =
    cel(ellipse(-15, -21, 9, 6.4), colour, 1.3, line('M-24-20Q-16-15-8-19', INK, 0.8)) +
    eye(-21, -26.5) +
    eye(-14.5, -28);
  return {
    body: cel(TUNIC, colour, 1.5, flat(ellipse(2, -9, 4, 6), light(colour, 0.6)) + warts),
    sleeve: colour,
    shoulder: cel(CAP, colour, 0.9, flat(ellipse(-2, -1, 1.3), trim)),
    cloak: cel(CLOAK, shade(colour, 0.15), 1.6, warts) + hood,
  };
}

function harness({ colour, trim }: Dyes, skin: string): Suit {
  return {
    body:
      cel(TORSO, skin, 1.5, rod('M-7-20L9-9', colour, 1.7) + rod('M8-20L-8-9', colour, 1.7)) +
      cel('M-9-9.5H9L10-3.5L6-5L3-2.4L0-5L-3-2.4L-6-5L-10-3.5Z', LEATHER, 1),
    shoulder:
      inked('M-2-3Q-6-4-7-9Q-10.5-2-5 1Z', BONE) +
      cel('M3-3.6Q-6-6-6.6 4L-3.6 2L-2 4.4L0 1.4L3 2Z', trim, 1),
  };
}

function coat({ colour, trim }: Dyes): Suit {
  const tails = 'M-6-21H6Q9-12 11-1.5H3L1.5-6L0-1.5H-11Q-9-12-6-21Z';
  return {
    body: cel(tails, colour, 1.7, line('M1.5-20V-6', INK, 0.5)),
    sleeve: colour,
    shoulder: cel('M3-4Q-4-4-8 3.4Q-2 5.4 4 1.6Z', trim, 1) + cel('M3-2L-3-3L-5-7L2-6Z', RED, 0.6),
    cloak: cel('M-5-18Q-13-11-18-2L-12-3L-9-1L0-6Z', shade(colour, 0.15), 1.4),
  };
}

function motley({ colour, trim }: Dyes): Suit {
  const bell = inked(ellipse(0, 0, 1.4), GOLD, 0.5);
  const quarters = flat('M1-22H12V-11H1ZM1-11H-12V0H1Z', trim);
  const tail = (path: string, cloth: string): string => cel(path, cloth, 1);
  return {
    body:
      cel('M-6-21H6Q8.5-13 10-4L4-7L1-3L-3-7L-10-4Q-8.5-13-6-21Z', colour, 1.5, quarters) +
      stamped(
        [
          [-10, -3.4],
          [1, -2.4],
          [10, -3.4],
        ],
        bell,
      ),
    sleeve: trim,
    shoulder: cel('M3-3.6L-7.5-2L-3.6.4L-5 4.4L-.6 2L3 4Z', '#ffe58a', 0.7) + at(-8, -2, bell),
    cloak:
      tail('M-5-21Q-16-24-21-15Q-13-18-6-14Z', colour) +
      tail('M-5-16Q-15-14-18-5Q-12-10-5-9Z', trim) +
      at(-21, -14, bell) +
      at(-18, -4, bell),
  };
}

function uniform({ colour, trim }: Dyes): Suit {
  const navy = '#27407a';
  const sash = line('M-7-19L9-10', colour, 2.8) + belt(BONE);
  const hem = line('M-25-2Q-14 1-6-2T9-3', trim, 2.6);
  return {
    body: cel(TUNIC, navy, 1.5, sash),
    sleeve: navy,
    shoulder:
      rod('M-5.4-1V2.6M-2.8-1V3M-.2-1V2.6', trim, 0.8) + cel(ellipse(-2, -2, 5, 2), trim, 0.8),
    cloak: cel('M-5-22Q-19-19-25-1.5Q-14 1.5-6-1.5T9-2.5L6-20Z', colour, 1.8, hem),
  };
}

const SHAPES: Readonly<Record<ArmourShape, (dyes: Dyes, skin: string) => Suit>> = {
  vest,
  mail,
  plate,
  scales,
  robe,
  hide,
  barrel,
  quills,
  apron,
  toad,
  harness,
  coat,
  motley,
  uniform,
};

export interface Ornament {
  chest: string;
  /** Behind the shoulder piece. */
  shoulder?: string;
}

const THORN = inked('M-1.3 1L0-2.8L1.3 1Z', BONE, 0.5);

const ORNAMENTS: Readonly<Record<ArmourOrnament, Ornament>> = {
  thorns: {
    chest: at(-2.5, -14, THORN) + at(5.5, -14, THORN) + at(1.5, -12.4, THORN),
    shoulder: inked('M-5 1L-11-1L-5.4-2L-8-8L-2.4-4L-1-9.5L1.6-4Z', BONE),
  },
  sun: {
    chest:
      inked(star(1.5, -14, 4.2, 2.3, 8), GOLD, 0.5) +
      inked(ellipse(1.5, -14, 1.5), PALETTE.magic, 0.4),
    shoulder: cel('M-4 3Q-10 1-11-5L-7.6-3.6L-8-8L-4.4-5.6L-3-9L2-3Z', GOLD, 0.8),
  },
  skull: { chest: at(1, -14, skull(), 0, 0.48) },
  wheel: { chest: at(1.5, -11, wheel(11, GOLD), 0, 0.34) },
  medal: { chest: inked(star(3, -14, 3.2, 1.5, 5), GOLD, 0.5) },
};

export function ornamentOf({ ornament }: ArmourLook): Ornament {
  return ornament ? ORNAMENTS[ornament] : { chest: '' };
}

export function wornArmour(look: ArmourLook, skin: string): Suit {
  const suit = SHAPES[look.shape](look, skin);
  const { chest, shoulder = '' } = ornamentOf(look);
  return { ...suit, body: suit.body + chest, shoulder: shoulder + suit.shoulder };
}

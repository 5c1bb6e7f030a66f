import { at, flat, inked, line, mirrored, repeat } from '../../kit/marks';
import { INK, light, PALETTE, shade } from '../../kit/palette';
import { box, ellipse, star } from '../../kit/paths';
import { rivet, solid, thickRod } from './parts';

/** What a close-up wears below the neck. It is cut for a dwarf, and stretched for the others. */
export interface Garb {
  /** Bare arms or hands when left out. */
  sleeve?: string;
  glove?: string;
  hose: string;
  boot: string;
  trim: string;
  torso: string;
  /** About the near shoulder; the far one is its mirror. */
  pauldron: string;
}

const { gold: GOLD } = PALETTE;
const CHEST = 'M-36-122Q0-132 38-122Q52-92 43-56Q0-46-42-56Q-52-92-36-122Z';

function belt(buckle: string, strap: string = PALETTE.woodDark): string {
  return (
    solid('M-45-66Q0-56 46-66V-53Q0-43-45-53Z', strap, 2.5) +
    solid(
      box(-4, -64, 22, 19, 4),
      buckle,
      2.5,
      inked(box(2, -58.5, 10, 8, 2), shade(buckle, 0.5), 1.2),
    )
  );
}

export function plateArmour(metal: string, trim: string, cloth: string): Garb {
  const tasset =
    solid('M-49-42L-16-38L-18-25Q-38-22-53-30Z', metal, 3, line('M-53-31Q-38-23-18-26', trim, 6)) +
    solid('M-44-57L-14-52L-15-37Q-36-34-50-41Z', metal, 3) +
    rivet(-38, -44, trim);
  const gleam = line('M-35-96Q-38-84-35-75', '#fff', 3.4);
  return {
    sleeve: '#6f7b90',
    glove: metal,
    hose: '#5c4a52',
    boot: metal,
    trim,
    torso:
      solid(
        'M-16-54H24L22-18L5-9L-14-18Z',
        cloth,
        4,
        line('M-12-21L5-13L20-21', trim, 2.6) + flat(star(5, -32, 8, 2.8, 4), '#fff'),
      ) +
      at(3, 0, mirrored(tasset)) +
      solid(
        CHEST,
        metal,
        8,
        gleam +
          line('M-48-82Q-20-66 6-74Q30-66 50-82', INK, 7) +
          line('M-48-82Q-20-66 6-74Q30-66 50-82', trim, 4),
      ) +
      belt(trim),
    pauldron:
      solid('M-27 8Q-6 0 12 6L9 19Q-8 15-25 24Z', shade(metal, 0.1), 3) +
      solid(
        'M-29 12Q-32-22-2-23Q19-21 19 2Q-6-1-29 12Z',
        metal,
        6,
        line('M-30 10Q-6-3 20 0', INK, 12) +
          line('M-30 10Q-6-3 20 0', trim, 9) +
          line('M-19-8Q-15-16-6-17', light(metal, 0.9), 3),
      ) +
      rivet(-19, 4, '#fff') +
      rivet(-4, -0.6, '#fff') +
      rivet(11, -1.4, '#fff'),
  };
}

export function jerkin(cloth: string, sleeve: string | undefined, strap: string): Garb {
  const lacing = line(
    'M6-112V-70M-1-100l14 7m0-7l-14 7M-1-86l14 7m0-7l-14 7',
    shade(cloth, 0.55),
    2,
  );
  const baldric = thickRod('M-36-118L44-66', strap, 8) + rivet(-14, -104) + rivet(24, -79);
  return {
    sleeve,
    hose: shade(cloth, 0.45),
    boot: '#8a5a34',
    trim: strap,
    torso:
      solid('M-41-58H43L49-28L30-35L16-24L0-34L-18-25L-28-35L-48-28Z', cloth, 4) +
      solid(CHEST, cloth, 7, lacing + baldric) +
      belt(GOLD) +
      solid(
        box(-40, -60, 19, 21, 5),
        PALETTE.wood,
        3,
        line('M-42-52H-18', INK, 1.6) + rivet(-30, -51),
      ),
    pauldron: solid(
      'M-22 12Q-26-16 0-17Q17-15 16 4L6 2L0 11L-9 6Z',
      light(cloth, 0.12),
      4,
      line('M-18-2Q-4-10 14-6', strap, 3),
    ),
  };
}

export function robe(cloth: string, trim: string, sash: string): Garb {
  const hem = 'M-58-20Q0-2 60-20';
  const folds = flat('M-24-56L-34-10H-24ZM26-56L32-10H42Z', shade(cloth, 0.4), 0.7);
  const stars = flat(star(-14, -32, 6, 2.2, 4) + star(-26, -88, 6, 2.2, 4), trim);
  const facing = (path: string): string => line(path, INK, 13) + line(path, trim, 9.5);
  return {
    sleeve: cloth,
    hose: shade(cloth, 0.5),
    boot: PALETTE.woodDark,
    trim: shade(cloth, 0.5),
    torso:
      solid(
        'M-41-60H43Q52-40 58-16Q0 0-56-16Q-50-40-41-60Z',
        cloth,
        7,
        folds + stars + facing(`${hem}M8-60V-12`),
      ) +
      solid(CHEST, cloth, 7, stars + facing('M-20-126L8-90L30-126M8-90V-56')) +
      solid('M-26-56L-36-24L-26-28L-20-20L-16-54Z', sash, 3) +
      belt(GOLD, sash) +
      solid(star(8, -92, 10, 6.5, 4), sash, 2),
    pauldron: solid(
      'M-27 10Q-22-18 2-17Q18-15 18 6Q-4-2-27 10Z',
      cloth,
      5,
      facing('M-28 10Q-4-2 19 6'),
    ),
  };
}

export function leathers(hide: string, sleeve: string, sash: string): Garb {
  const knife = inked('M-3 0L0 15L3 0Z', '#e4f0f7', 1.4) + inked(ellipse(0, -3, 3), GOLD, 1.2);
  const straps = thickRod('M-38-116L44-70M40-116L-44-70', light(hide, 0.18), 6);
  return {
    sleeve,
    glove: shade(hide, 0.3),
    hose: shade(hide, 0.2),
    boot: shade(hide, 0.35),
    trim: sash,
    torso:
      solid('M-42-58H44L46-36L8-26L-44-36Z', hide, 4) +
      solid('M-30-56Q-46-40-62-22L-48-25L-44-14Q-28-34-18-54Z', sash, 3) +
      solid(CHEST, hide, 7, straps + solid(ellipse(2, -94, 7), PALETTE.steel, 2)) +
      belt(PALETTE.steel, sash) +
      repeat(2, (index) => at(27 + index * 10, -52 - index * 2, knife, -10)),
    pauldron:
      solid('M-23 8Q-24-16 0-17Q16-15 16 2Q-6-1-23 8Z', light(hide, 0.15), 4) +
      rivet(-13, -3, PALETTE.steel) +
      rivet(2, -6, PALETTE.steel),
  };
}

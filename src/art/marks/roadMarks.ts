import type { Land } from '../../rules/battle/fieldMap';
import { GAP_PLANKS } from '../../rules/battle/kinds/escort/road';
import { memoise, standing, type Drawing } from '../kit/drawing';
import {
  at,
  cel,
  clip,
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
import { INK, light, PALETTE, shade } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';
import { tent } from '../props/buildings';
import { stake } from '../props/masonry';
import { bush } from '../props/plants';
import { barrel, blaze, flag, wheel } from '../props/trinkets';
import { LAND_LOOKS } from '../terrain/landLooks';

const PALE_WOOD = '#e9c07e';

function frames(count: number, draw: (frame: number) => Drawing): () => readonly Drawing[] {
  return memoise(() => Array.from({ length: count }, (_, frame) => draw(frame)));
}

function chevron(): Drawing {
  const shape = 'M-6-13L7 0L-6 13';
  return standing(line(shape, INK, 9, 'opacity=".55"') + line(shape, '#fff', 5), 14, 20, 20);
}

/** It hangs over the wagon, whose place is its origin. */
function haltSign(frame: number): Drawing {
  const face = at(0, 0, cel(star(0, 0, 13, 12, 4), PALETTE.red, 1.6), 22.5);
  const sign = contour(face) + flat(box(-7, -2.4, 14, 4.8, 1), '#fff');
  return {
    markup: at(0, -92 - frame * 2, sign),
    bounds: { x: -18, y: -110, width: 36, height: 36 },
  };
}

/** A hole in a bridge's deck, with the river under it and joists to step across on. */
function gap(land: Land, planksLaid: number): Drawing {
  const { deep, ripple } = LAND_LOOKS[land].liquid;
  const hole =
    'M-33-68H33V-52L40-46L33-38V-6L42 2L33 12V62H-33V40L-42 30L-33 22V-22L-40-30L-33-40Z';
  const below =
    flat(hole, shade(deep, 0.45)) +
    clip(hole, at(6, 12, flat(hole, deep)) + at(2, -18, ripple) + at(8, 46, ripple)) +
    line(hole, INK, 2);
  const joists = [-44, -4, 34]
    .map((y) => cel(box(-36, y, 72, 9, 1), PALETTE.woodDark, 1.4))
    .join('');
  const planks = repeat(planksLaid, (index) =>
    cel(box(index * 13.6 - 34, -69, 13.6, 132, 2), PALE_WOOD, 1.4),
  );
  const spares = repeat(GAP_PLANKS - planksLaid, (index) =>
    at(-68, 46 - index * 5, cel(box(-22, -4, 44, 8, 2), PALE_WOOD, 1.2), index % 2 ? 7 : -5),
  );
  return standing(below + joists + planks + spares, 94, 72, 66);
}

const LANDS: readonly Land[] = ['forest', 'frost', 'ash'];

const GAPS = LANDS.flatMap((land) =>
  Array.from(
    { length: GAP_PLANKS },
    (_, laid) => [`${land}Gap${laid}`, frames(1, () => gap(land, laid))] as const,
  ),
);

function mending(swing: number, isBusy: boolean): Drawing {
  const hammer =
    rod('M0 0V-22', PALE_WOOD, 3.4) + cel(box(-10, -30, 20, 11, 2), PALETTE.steel, 1.4);
  const spark = isBusy && swing > 40 ? inked(star(28, 8, 10, 4, 6), '#ffe95c') : '';
  return standing(at(-36, -14, at(0, 0, contour(hammer), swing, 1.25) + spark), 66, 66, 6);
}

function winch(turn: number): Drawing {
  const frame = mirrored(rod('M-20 2L-13-24', PALETTE.woodDark, 5));
  const coils = repeat(5, (index) => line(`M${index * 5 - 10}-33v16`, shade(PALE_WOOD, 0.5), 1.2));
  const drum = cel(box(-16, -32, 32, 15, 4), PALE_WOOD, 1.6, coils);
  const markup = shadow(26, 8) + contour(frame + drum + at(12, -24, wheel(15, PALETTE.red), turn));
  return standing(at(-36, -10, markup, 0, 1.25), 72, 66, 6);
}

/** A striped bar between a post on each side of the road. Lifted, it stands over the far one. */
function gate(isOpen: boolean): Drawing {
  const post =
    cel(box(-8, -44, 16, 46, 3), PALETTE.woodDark, 2) + inked(ellipse(0, -43, 8, 3.4), PALE_WOOD);
  const stripes = repeat(4, (index) => flat(box(14 + index * 30, -9, 15, 18, 0), PALETTE.red));
  const spikes = repeat(5, (index) => at(20 + index * 22, 2, stake(22, PALETTE.steel), 180, 0.9));
  const bar =
    spikes +
    cel(box(-16, -7, 144, 14, 4), PALETTE.bone, 2, stripes) +
    cel(ellipse(0, 0, 6), PALETTE.iron, 1);
  const markup =
    at(-26, -56, shadow(14) + contour(post)) +
    at(26, 58, shadow(14) + contour(post)) +
    at(-26, -88, contour(bar), isOpen ? -72 : 65, isOpen ? 0.8 : 1);
  return standing(markup, 64, isOpen ? 198 : 116, 68);
}

function hide(frame: number): Drawing {
  const sway = [0, 3, 0, -3, 0, 0][frame] ?? 0;
  const eyes = frame === 5 ? '' : mirrored(inked('M2-13L10-18V-11Z', '#ffe23d'));
  const leaves =
    at(-14, 0, bush(3, '#4a5a3c'), 0, 1.3) +
    at(14, 0, bush(5, '#4a5a3c'), 0, 1.3) +
    at(0, 3, bush(8, '#3c4a36'), 0, 1.9);
  return standing(at(0, 0, leaves + eyes, sway), 46, 48, 18);
}

function camp(frame: number): Drawing {
  const fire =
    glow(0, -8, 26, 'fire') +
    contour(
      rod('M-10 2L10-2M-10-2L10 2', PALETTE.woodDark, 3) + at(0, 0, blaze(), 0, frame ? -1 : 1),
    );
  const markup =
    at(-44, -66, tent(PALETTE.blue), 0, 1.9) +
    at(48, -72, tent(light(PALETTE.red, 0.15)), 0, 1.7) +
    at(2, -62, contour(flag(PALETTE.blue)), 0, 2.8) +
    at(94, -58, contour(barrel()), 0, 1.5) +
    at(40, 76, fire);
  return standing(markup, 112, 142, 100);
}

function waitFlag(): Drawing {
  return standing(at(20, 2, contour(flag(PALETTE.gold)), 0, 1.5), 50, 34, 6);
}

export const ROAD_MARKS: Readonly<Record<string, () => readonly Drawing[]>> = {
  chevron: frames(1, chevron),
  halt: frames(2, haltSign),
  ...Object.fromEntries(GAPS),
  mending: frames(1, () => mending(20, false)),
  mendingBusy: frames(2, (frame) => mending(frame ? 75 : -15, true)),
  winch: frames(1, () => winch(0)),
  winchBusy: frames(3, (frame) => winch(frame * 15)),
  shutGate: frames(1, () => gate(false)),
  openGate: frames(1, () => gate(true)),
  hide: frames(6, hide),
  camp: frames(2, camp),
  waitFlag: frames(1, waitFlag),
};

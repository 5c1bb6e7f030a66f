import { TOTEM_COLOURS } from '../errands/totemColours';
import { at, cel, flat, glow, inked, line, mirrored, rod } from '../kit/marks';
import { INK, PALETTE, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { blaze, skull, wheel } from '../props/trinkets';
import type { Creature, Pose } from './rig';

const BARK = '#7a4a2a';

function mask(colour: string, { fall, flap }: Pose): string {
  const eye =
    inked('M2.5-5L12-9Q12-1 7-1Q3-1 2.5-5Z', fall ? INK : '#fff6a8', 0.9) +
    line('M1.5-6L13.5-11', INK, 2.2);
  const jaw = 10 + flap * 2;
  const fangs = flat('M-9 4l2.2 4.5 2.3-4.5 2.2 3.5 2.3-3.5 2.3 3.5 2.2-3.5 2.3 4.5L9 4Z', '#fff');
  return (
    cel('M-16-14Q0-19 16-14L15 10Q10 19 0 19T-15 10Z', colour, 2.6) +
    mirrored(eye) +
    inked(box(-10, 4, 20, jaw, 3), '#3d2320') +
    fangs
  );
}

function pole(colour: string): string {
  const paint = line('M-14-12l4.5 5 4.5-5 5 5 5-5 4.5 5 4.5-5', colour, 2.6);
  const stone = cel('M-19 3Q-21-7-13-8Q-6-7-6 4Z', PALETTE.stone, 1.6);
  return (
    cel(
      'M-11-44H11L13 0Q0 5-13 0Z',
      BARK,
      2.6,
      paint + line('M-5-34v12M5-30v9', shade(BARK, 0.5)),
    ) +
    at(0, -24, skull(), 0, 0.95) +
    mirrored(stone)
  );
}

/** `crest` is drawn behind the mask, round its centre. */
function totem(colour: string, crest: (pose: Pose) => string): Creature {
  return {
    height: 88,
    footRadius: 20,
    room: [
      [44, 98, 44, 8],
      [48, 98, 48, 8],
      [56, 98, 56, 10],
    ],
    death: 'slump',
    aura: glow(0, -52, 38, 'portal'),
    draw: (pose) => pole(colour) + at(0, -52, crest(pose) + mask(colour, pose)),
  };
}

export const furyTotem = totem(
  TOTEM_COLOURS.fury_totem,
  ({ flap }) =>
    at(0, -13, blaze(), flap * 8, 1.25) +
    mirrored(cel('M-13-4Q-36-8-29-36Q-26-18-11-14Z', PALETTE.bone, 1.8)),
);

export const galeTotem = totem(TOTEM_COLOURS.gale_totem, ({ flap }) => {
  const wing = cel(
    'M0 8Q-16 8-19-1L-13-2Q-23-7-24-16L-17-13Q-22-20-20-28Q-6-20 0-6Z',
    '#f2fbff',
    1.8,
  );
  const feather = cel('M0-14Q-8-24 0-36Q8-24 0-14Z', TOTEM_COLOURS.gale_totem, 1.4);
  return mirrored(at(-14, 0, wing, flap * 10)) + feather;
});

export const stoneTotem = totem(TOTEM_COLOURS.stone_totem, () => {
  const slab = cel(
    'M-14-12L-29-8L-28 10L-21 19L-13 12Z',
    PALETTE.iron,
    2,
    flat(ellipse(-22, 2, 2.2), '#fff'),
  );
  const crown = cel('M-19-12V-32h9v6h5.5v-6h9v6H10v-6h9V-12Z', '#8f98a8', 2.2);
  return mirrored(slab) + crown;
});

export const ruinTotem = totem(TOTEM_COLOURS.ruin_totem, () => {
  const hammer =
    rod('M0 14V-28', PALETTE.wood, 3) + cel(box(-9, -36, 18, 11, 2), PALETTE.iron, 1.6);
  return at(0, -20, wheel(15, PALETTE.woodDark)) + mirrored(at(-6, 4, hammer, -48));
});

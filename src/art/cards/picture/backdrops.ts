import type { Backdrop, Light, Skyline, Tone } from '../../../content/pictures/picture';
import { at, flat, line, repeat } from '../../kit/marks';
import { light, mix, shade } from '../../kit/palette';
import { box, ellipse, polyline } from '../../kit/paths';
import { seeded } from '../../kit/scatter';

/** A dark and a light tone. An effect shows best against its opposite. */
export const TONES: Readonly<Record<Tone, readonly [dark: string, bright: string]>> = {
  day: ['#4aa5dd', '#9fdcf2'],
  blood: ['#8f1c2e', '#d8402f'],
  forest: ['#2b8a5e', '#a9dc68'],
  night: ['#232f78', '#3f5fc0'],
  ember: ['#3d1648', '#8c2650'],
  dusk: ['#47257c', '#9256c9'],
  sand: ['#d9722a', '#ffc95c'],
  sea: ['#14485e', '#1f8592'],
  grave: ['#351850', '#9a3a9a'],
  dawn: ['#e8677a', '#ffc48a'],
  gold: ['#b8761a', '#f5cf5a'],
  fire: ['#b52a16', '#f5822a'],
  rose: ['#a82a68', '#f583b0'],
  arcane: ['#3a2fb0', '#8a7af5'],
  storm: ['#2c3a52', '#62799c'],
  ice: ['#3f8fc9', '#c4f0fa'],
  mint: ['#1f9a8a', '#94e8c4'],
  swamp: ['#2a3d22', '#62822e'],
  earth: ['#5e3a22', '#b5804a'],
  steel: ['#66748a', '#bcc8d6'],
  shadow: ['#171226', '#43365e'],
};

/** The light tone's shape, about the point where the eye should land. */
export const LIGHTS: Readonly<Record<Light, (colour: string) => string>> = {
  rings: (colour) =>
    flat(ellipse(0, 0, 36), colour) +
    repeat(5, (ring) => line(ellipse(0, 0, 56 + ring * 26), colour, 15 - ring * 3)),
  split: (colour) => flat('M34-170L-6-20L14-14L-34 170H260V-170Z', colour),
  spot: (colour) =>
    flat('M-34-170H34L96 120H-96Z', colour, 0.4) + flat('M-14-170H14L62 120H-62Z', colour),
  moon: (colour) =>
    flat(ellipse(0, 0, 70), colour, 0.45) +
    flat(ellipse(0, 0, 52), light(colour, 0.6)) +
    flat(ellipse(-20, -18, 10) + ellipse(22, 8, 13) + ellipse(-10, 28, 6), colour, 0.35),
  diamond: (colour) =>
    flat('M0-112L112 0L0 112L-112 0Z', colour, 0.35) + flat('M0-78L78 0L0 78L-78 0Z', colour),
  disc: (colour) => flat(ellipse(0, 0, 84), colour, 0.35) + flat(ellipse(0, 0, 62), colour),
  band: (colour) =>
    at(
      0,
      0,
      flat('M-260-14L260-62V62L-260 14ZM-260-30L260-84V-74ZM-260 30L260 76V86Z', colour),
      -14,
    ),
  fall: (colour) =>
    at(
      0,
      0,
      flat('M-260-30L260-70V70L-260 30ZM-260-50L260-100V-86ZM-260 48L260 88V102Z', colour),
      42,
    ),
  rush: (colour) => {
    const scatter = seeded(5);
    const spoke = (index: number): string =>
      at(
        0,
        0,
        flat(`M${40 + scatter() * 36} 0L240-${5 + scatter() * 13}V9Z`, colour),
        index * 21 + scatter() * 10,
      );
    return flat(ellipse(0, 0, 58), colour, 0.55) + repeat(17, spoke);
  },
  swirl: (colour) =>
    repeat(5, (arm) => at(0, 0, flat('M0 0Q60-70 170-10L160 50Q80-50 0 0Z', colour), arm * 72)),
};

export const SKYLINES: Readonly<Record<Skyline, (far: string, near: string) => string>> = {
  castle: (far, near) =>
    flat(
      'M-5 170V84H5V92H13V84H23V92H31V84H39V120H56V112H68V120H84V112H96V120H112V112H124V120H150V88L168 56L186 88V120H205V170Z',
      far,
    ) + flat(box(-5, 138, 210, 32), near),
  graves: (far, near) =>
    flat(
      'M10 140V112Q22 94 34 112V140ZM62 140V118H54V111H62V102H69V111H77V118H69V140ZM128 140V120Q137 106 146 120V140ZM174 140V108H163V99H174V86H183V99H194V108H183V140Z',
      far,
    ) + flat('M-5 134Q60 126 110 136T205 130V170H-5Z', near),
  cave: (far, near) =>
    flat(
      'M-5-5H205V60L192 18L180 40L168 12L140 8L130 26L120 6L70 8L58 30L46 10L26 16L14 52L-5 30Z',
      far,
    ) + flat('M-5 170V110L10 92L24 134L60 138L70 124L80 140L160 136L180 100L205 132V170Z', near),
  waves: (far, near) =>
    flat(`M-20 170V120${'q20 16 40 0'.repeat(6)}V170Z`, far) +
    flat(`M-2 170V136${'q20 14 40 0'.repeat(6)}V170Z`, near),
  clouds: () =>
    flat(
      ellipse(8, 142, 38, 28) +
        ellipse(60, 156, 36, 24) +
        ellipse(140, 156, 40, 22) +
        ellipse(194, 136, 36, 30),
      '#fff',
      0.55,
    ),
  camp: (far, near) =>
    flat('M-6 136L26 94L58 136ZM132 136L166 98L165 78L184 84L168 90V98L204 136Z', far) +
    flat('M-5 134Q100 126 205 134V170H-5Z', near),
  none: () => '',
  pines: (far, near) =>
    repeat(8, (index) =>
      at(
        index * 29 - 4,
        140,
        flat('M0-44L9-26H5L14-10H8L18 8H-18L-8-10H-14L-5-26H-9Z', far),
        0,
        0.7 + ((index * 7) % 5) * 0.13,
      ),
    ) + flat('M-5 140Q90 124 205 136V170H-5Z', near),
  peaks: (far, near) =>
    flat(
      polyline([
        [-5, 120],
        [22, 92],
        [50, 122],
        [84, 100],
        [110, 126],
        [158, 84],
        [205, 124],
        [205, 170],
        [-5, 170],
      ]),
      far,
    ) + flat('M-5 132Q110 142 205 126V170H-5Z', near),
  ground: (far, near) =>
    flat('M-5 130Q100 112 205 130V170H-5Z', near) +
    line('M14 140h18M150 146h24M70 150h12', far, 2.5),
};

export function backdrop({ tone, light: shape, skyline, at: [x, y] }: Backdrop): string {
  const [dark, bright] = TONES[tone];
  return (
    flat(box(-5, -5, 210, 175), dark) +
    at(x, y, LIGHTS[shape](bright)) +
    SKYLINES[skyline](mix(shade(dark, 0.22), bright, 0.1), shade(dark, 0.45))
  );
}

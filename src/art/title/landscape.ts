import { memoise, SCREEN, type Drawing } from '../kit/drawing';
import { at, cel, clip, depthSorted, flat, line, repeat, scaled, type Placed } from '../kit/marks';
import { INK, PALETTE, light, mix, shade } from '../kit/palette';
import { blob, ellipse } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { darkCastle, house, windmill } from '../props/buildings';
import { bush, deadTree, flower, mushroom, pine, tree, tuft } from '../props/plants';
import { mountain, rock } from '../props/stones';

const HAZE = '#b4c6dc';
const CRAG = '#5a4a6e';

const FAR_HILLS = 'M-10 410Q150 372 330 404T700 410T1290 420V730H-10Z';
const MIDDLE_HILLS = 'M-10 452Q200 410 470 462T900 476T1290 462V730H-10Z';
const MEADOW = 'M-10 530Q260 490 600 540T1290 536V730H-10Z';
const FAR_ROAD =
  'M1050 560Q1040 520 900 506T850 470Q900 452 990 444T1030 418L1046 418Q1080 442 1000 452T900 478Q910 488 1010 496T1200 560Z';
const ROAD =
  'M-10 650Q300 610 620 602T1000 578Q1062 562 1044 541L1182 545Q1270 620 1130 684T500 730H-10Z';

function prop(x: number, y: number, scale: number, markup: string): Placed {
  return [x, y, scaled(scale, markup)];
}

function ranges(): string {
  const ridge =
    'M-10 430V330L70 280L150 336L250 290L370 356L470 312L560 366L640 392L740 396L820 338L900 300L1000 350L1290 300V430Z';
  const snowy = (seed: number): string => mountain(seed, '#93a3cc', '#ffffff');
  const burning = (seed: number): string => mountain(seed, '#6f5a8c', '#ff7a1f');
  return (
    flat(ridge, HAZE) +
    depthSorted([
      prop(400, 408, 1.7, snowy(1)),
      prop(520, 414, 1.25, snowy(2)),
      prop(250, 412, 2, snowy(6)),
      prop(850, 418, 1.3, snowy(3)),
      prop(950, 420, 1.8, burning(4)),
      prop(1250, 424, 2.5, burning(5)),
    ])
  );
}

function castleOnItsCrag(): string {
  const cliff =
    'M-150 130L-118 74L-122 52L-100 36L-104 2Q0-14 104 2L98 40L124 62L120 84L160 134Q0 152-150 130Z';
  const cracks = line(
    'M-70 14l-8 34 10 20-14 40M62 12l10 30-8 26 18 44M-104 70l12 22M24 78l10 20-6 26',
    shade(CRAG, 0.55),
    2.4,
  );
  const lava =
    line('M82 8l6 34-6 24 22 34 2 36', '#ff7a1f', 6) +
    line('M82 8l6 34-6 24 22 34 2 36', '#ffe23d', 2);
  const stair = 'M0 4Q-4 26 26 34T-20 70T-62 136';
  const path = line(stair, INK, 13) + line(stair, '#b79a86', 9);
  return (
    cel(cliff, CRAG, 9, cracks + lava + path, { outline: 2.4, slant: 3 }) +
    at(0, 0, darkCastle(), 0, 1.6)
  );
}

function hill(outline: string, colour: string, top: number, seed: number): string {
  const scatter = seeded(seed);
  const patches = repeat(16, (index) => {
    const patch = blob(
      scatter() * 1280,
      top + scatter() * 170,
      60 + scatter() * 90,
      8 + scatter() * 12,
      scatter,
    );
    return flat(patch, index % 2 ? light(colour, 0.2) : shade(colour, 0.1), 0.6);
  });
  const rim = line(outline, light(colour, 0.3), 12);
  return (
    flat(outline, colour) + clip(outline, patches + rim) + line(outline, shade(colour, 0.6), 2.2)
  );
}

function wood(
  seed: number,
  x: number,
  y: number,
  spread: number,
  count: number,
  scale: number,
): Placed[] {
  const scatter = seeded(seed * 7919);
  return Array.from({ length: count }, (_, index) => {
    const markup = scatter() < 0.6 ? pine() : tree(index % 3);
    return prop(
      x + ((index + scatter()) / count - 0.5) * spread,
      y + scatter() * 26 * scale,
      scale * (0.85 + scatter() * 0.3),
      markup,
    );
  });
}

function valley(): string {
  const farRoad = flat(FAR_ROAD, PALETTE.cobble) + line(FAR_ROAD, shade(PALETTE.dirt, 0.2), 2.4);
  return (
    hill(FAR_HILLS, '#a9cf6a', 410, 3) +
    flat(blob(1130, 432, 230, 22, seeded(4), 14, 0.3), '#8d7a72') +
    at(1095, 284, castleOnItsCrag()) +
    depthSorted([
      ...wood(1, 330, 412, 420, 14, 0.55),
      ...wood(2, 810, 424, 120, 5, 0.5),
      prop(930, 436, 0.7, deadTree()),
      prop(1200, 446, 0.9, deadTree()),
      prop(1256, 452, 0.7, deadTree()),
    ]) +
    hill(MIDDLE_HILLS, PALETTE.grassLight, 460, 8) +
    farRoad +
    depthSorted([
      ...wood(3, 130, 450, 330, 9, 1.1),
      ...wood(4, 1220, 492, 150, 5, 0.95),
      prop(760, 470, 0.9, windmill()),
      prop(800, 492, 0.8, house(PALETTE.blue)),
      prop(486, 506, 1.1, tree(1, '#d9a426')),
    ])
  );
}

function road(): string {
  const scatter = seeded(21);
  const cobbles = repeat(90, () => {
    const y = 550 + scatter() * 180;
    const size = (y - 500) / 11;
    const stone = blob(
      scatter() * 1240,
      y,
      size * (0.8 + scatter() * 0.8),
      size * 0.4,
      scatter,
      6,
      0.3,
    );
    return flat(stone, mix(PALETTE.cobble, scatter() < 0.5 ? '#fffbd0' : PALETTE.dirt, 0.35));
  });
  return (
    clip(MEADOW, line(ROAD, PALETTE.grassDark, 18)) +
    flat(ROAD, PALETTE.cobble) +
    clip(ROAD, cobbles + line(ROAD, PALETTE.dirt, 16))
  );
}

function verge(): string {
  const scatter = seeded(33);
  const grass = Array.from({ length: 26 }, (_, index) => {
    const markup =
      index % 3
        ? tuft(shade(PALETTE.grassDark, 0.12))
        : flower(index % 2 ? '#ffffff' : PALETTE.gold);
    return prop(scatter() * 960, 556 + scatter() * 22, 1.7, markup);
  });
  return depthSorted([
    ...grass,
    prop(30, 600, 3.6, tree(2)),
    prop(1262, 640, 2.2, rock()),
    prop(1236, 734, 3.8, bush(1, undefined, PALETTE.red)),
    prop(1140, 742, 2.8, bush(2)),
    prop(1176, 704, 2.2, mushroom()),
    prop(30, 742, 4, bush(3)),
    prop(150, 752, 3, bush(4, undefined, PALETTE.gold)),
  ]);
}

/** The road from the green lands to the dark castle, with the sky left clear. */
export const landscape = memoise((): Drawing => {
  const vignette = flat(ellipse(640, 330, 900, 560), 'url(#vignette)');
  const markup =
    ranges() + valley() + hill(MEADOW, PALETTE.grass, 540, 15) + road() + verge() + vignette;
  return { markup, bounds: SCREEN };
});

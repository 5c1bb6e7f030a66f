import { centred, memoise, standing, type Drawing } from '../kit/drawing';
import { at, cel, fade, flat, glow, inked, line, repeat } from '../kit/marks';
import { PALETTE, shade } from '../kit/palette';
import { ellipse, puff, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { EMBER } from '../props/plants';
import { twinkle } from '../props/trinkets';

// Effects are drawn about their centre unless they say otherwise.

export const EXPLOSION_FRAMES = 5;
export const STUN_FRAMES = 4;

const SMOKE = '#e8e2dc';

/** `count` copies of a mark, each turned further about the origin. */
function radial(count: number, markup: string, turn = 0): string {
  return repeat(count, (index) => at(0, 0, markup, turn + (index * 360) / count));
}

function cloud(radius: number, colour: string, seed: number): string {
  return cel(puff(0, 0, radius, radius * 0.85, seeded(seed), 8), colour, radius / 5, '', {
    ink: shade(colour, 0.55),
  });
}

const BILLOWS = [
  [-8, -20, 15],
  [15, -15, 12],
  [-22, -2, 12],
  [22, 6, 10],
  [0, -2, 17],
  [-11, 16, 9],
  [9, 18, 12],
] as const;

/** Smoke that spreads from the centre and thins as it goes. */
function billows(spread: number, size: number, colour: string): string {
  return BILLOWS.map(([x, y, radius]) =>
    at(x * spread, y * spread, cloud(radius * size, colour, radius)),
  ).join('');
}

export const hitStarArt = memoise((): Drawing =>
  centred(
    flat(star(0, 0, 13, 4.6, 7), '#ff9a2e') +
      flat(star(0, 0, 10, 3.4, 7), '#fff07a') +
      flat(ellipse(0, 0, 3.4), '#fff'),
    28,
  ),
);

export const smokePuffArt = memoise((): Drawing =>
  centred(cloud(10, SMOKE, 5) + at(10, 7, cloud(4, SMOKE, 9)), 32),
);

export const splinterArt = memoise((): Drawing =>
  centred(cel('M-9-2L5-4L9-1L4 0L8 3L-8 3Z', PALETTE.wood, 1.6), 22),
);

const EXPLOSION = [
  () =>
    glow(0, 0, 26, 'gold') +
    flat(star(0, 0, 22, 8, 8), '#fff07a') +
    flat(star(0, 0, 14, 6, 8), '#fff'),
  () =>
    glow(0, 0, 40, 'fire') +
    inked(star(0, 0, 35, 19, 10), EMBER) +
    cloud(18, '#ffd23d', 2) +
    flat(ellipse(0, 0, 10), '#fff'),
  () =>
    glow(0, 0, 42, 'fire') +
    cloud(30, '#f0581f', 3) +
    flat(puff(0, -2, 20, 17, seeded(4)), '#ffb52e') +
    flat(puff(0, -3, 10, 8, seeded(6), 6), '#fff3b0') +
    radial(7, inked('M0-35l2-3-2-3-2 3Z', '#ffd23d', 0.6)),
  () =>
    billows(1, 1, '#7a6a6e') +
    at(-2, 4, cloud(9, EMBER, 8)) +
    radial(7, flat(ellipse(0, -39, 1.8), '#ffb52e'), 20),
  () => fade(0.65, billows(1.25, 0.6, '#a89c9c')),
];

/** Frames 0 to `EXPLOSION_FRAMES - 1`. The blast is about 35 in radius. */
export const explosionArt = memoise((frame: number): Drawing =>
  centred(EXPLOSION[frame]?.() ?? '', 86),
);

export const healSparkleArt = memoise((): Drawing => {
  const cross = cel('M-2.5-7h5v4.5H7v5H2.5V7h-5V2.5H-7v-5h4.5Z', '#6be23c', 1, '', {
    ink: '#1d6a28',
  });
  return centred(
    fade(0.6, glow(0, 0, 14, 'poison')) + cross + twinkle(9, -9, 4) + twinkle(-9, 8, 3),
    30,
  );
});

/** The origin is on the ground, under the hero. */
export const levelUpArt = memoise((): Drawing => {
  const beams = [
    [-19, 44],
    [-10, 66],
    [0, 80],
    [10, 62],
    [19, 48],
  ] as const;
  const rays = beams
    .map(([x, height]) => flat(`M${x - 5} 2L${x * 1.25} ${-height}L${x + 5} 2Z`, '#fff07a', 0.7))
    .join('');
  const ring =
    line(ellipse(0, 0, 25, 9), PALETTE.gold, 4) + line(ellipse(0, 0, 25, 9), '#fff', 1.6);
  return standing(
    glow(0, 0, 34, 'gold', 14) +
      ring +
      rays +
      twinkle(-22, -52, 6) +
      twinkle(20, -64, 5) +
      twinkle(27, -26, 4),
    36,
    82,
    16,
  );
});

/** Stars that circle a head; frames 0 to `STUN_FRAMES - 1` loop. */
export const stunStarsArt = memoise((frame: number): Drawing => {
  const stars = repeat(3, (index) => {
    const angle = ((index + frame / STUN_FRAMES) / 3) * Math.PI * 2;
    return inked(
      star(Math.cos(angle) * 11, Math.sin(angle) * 4, 4.4 + Math.sin(angle), 2.1, 5),
      '#ffe14a',
      0.8,
    );
  });
  return standing(line(ellipse(0, 0, 11, 4), '#fff', 1.2, 'opacity=".7"') + stars, 18, 11, 11);
});

/** Falls down and a little to the right; the origin is its rock. */
export const meteorArt = memoise((): Drawing => {
  const tail =
    inked(
      'M-16 2Q-20-16-13-34L-9-24Q-9-44-1-58Q2-42 7-32L11-42Q21-16 16 2A16 16 0 0 1-16 2Z',
      '#e8481c',
    ) +
    flat(
      'M-13 2Q-15-10-10-21L-6-14Q-6-30-1-42Q2-26 6-18L10-26Q16-10 13 2A13 13 0 0 1-13 2Z',
      '#ff9a1f',
    ) +
    flat('M-9 0Q-6-14-1-26Q5-12 9 0Z', '#ffe75c');
  const craters = flat(ellipse(5, -4, 3, 2.2) + ellipse(-6, 6, 2.2, 1.8), '#3d2a36');
  const seams = line('M-6-10l3 8-8 4M-3-2l7 5 8-1M4 3l-1 10', '#ffb52e', 1.6);
  const stone = cel('M-12-3L-6-11L5-11L12-3L11 8L2 14L-9 10Z', '#6b5260', 2.6, craters + seams);
  return standing(glow(0, -2, 24, 'fire') + at(0, 0, tail + stone, -20), 32, 60, 22);
});

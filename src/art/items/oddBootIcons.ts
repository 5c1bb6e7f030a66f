import { at, cel, contour, flat, glow, inked, line, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse, puff, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { twinkle } from '../props/trinkets';

function ballAndChain(): string {
  const links =
    rod(ellipse(-11, -2, 2, 3), PALETTE.steel, 1) +
    rod(ellipse(-9, 3.5, 2.6), PALETTE.steel, 1) +
    rod(ellipse(-4.5, 6, 3, 2), PALETTE.steel, 1);
  return contour(
    links +
      cel('M-15-12V-7Q-8-2-1-7V-12Z', '#97a3b3', 1.2) +
      inked(ellipse(-8, -12, 7, 2.8), '#3c4252') +
      cel(ellipse(6, 6, 9.5), PALETTE.iron, 2.4, flat(ellipse(3, 2, 2.2, 1.5), '#fff', 0.8)),
  );
}

function bunnySlippers(): string {
  const ear = cel(ellipse(0, -7, 3, 8), '#fff4f6', 1, flat(ellipse(0, -7, 1.2, 5.5), '#ff9ab8'));
  return contour(
    at(3, 0, ear, -22) +
      at(8, 0, ear, 8) +
      cel(puff(-13, 4, 3, 3, seeded(2), 6), '#ffffff', 0.8) +
      cel(box(-14, 6, 29, 7, 3.4), '#ff9ab8', 1.2) +
      cel('M-4 10Q-4-3 6-2T15 10Z', '#fff4f6', 1.8) +
      flat(ellipse(8, 3.5, 1.2, 1.5), INK) +
      inked(ellipse(14, 5.5, 1.6), '#ff5a7a', 0.6),
  );
}

function couriersSandals(): string {
  const sandal =
    cel(
      'M0-14Q8-14 7-3Q5 3 6 9Q5 14 0 14T-6 9Q-5 3-7-3Q-8-14 0-14Z',
      '#e8bd52',
      1.4,
      line('M-7-9H7M-7-5H7M-7-1H7M-7 3H7M-7 7H7M-7 11H7', '#b5862e', 0.7),
    ) + rod('M-5.5 2Q-5-5 0-9Q5-5 5.5 2', PALETTE.red, 1.4);
  return contour(at(-7.5, 2, sandal, -12, 0.95) + at(7.5, -2, sandal, 12, 0.95));
}

function bogWaders(): string {
  const muck = flat('M-9 3Q-6 0-4 4T1 3T7 4H16V16H-9Z', '#7a46a8');
  return contour(
    rod('M8 6Q11-2 11-8', PALETTE.leaf, 0.8) +
      inked(box(9.2, -15, 3.6, 8, 1.8), PALETTE.woodDark, 0.7) +
      cel('M-11-15H4L2 3Q13 3 13 12H-8Q-7-2-11-15Z', '#8a9a3a', 2, muck) +
      inked(ellipse(-3.5, -14.5, 7.5, 2), '#39421c') +
      cel('M-15 13Q-14 9-8 11Q0 13 9 11Q16 10 15 14Q0 18-15 13Z', '#8ddc4a', 1) +
      inked(ellipse(-13, 4, 2), '#b6f060', 0.6),
  );
}

function iceSkates(): string {
  return (
    contour(
      rod('M-5 7V13M7 7V13', PALETTE.iron, 1.4) +
        cel('M-12 12H10Q14 12 14 7Q19 15 10 15H-12Z', '#cdf4ff', 0.8) +
        cel(
          'M-8-12H3V-2Q12-1 12 7H-9Z',
          '#6cb8f0',
          2,
          line('M-1-7h4M-1-4h4M1-1l3-1M4 1l2-2', '#fff', 1.1),
        ) +
        cel(puff(-2.5, -12, 7, 2.6, seeded(6), 9), '#ffffff', 1),
    ) + twinkle(11, -9, 4.5, PALETTE.magic)
  );
}

function catsPaws(): string {
  const pads = flat(
    'M0 1Q7 4 5 9Q0 7-5 9Q-7 4 0 1Z' +
      ellipse(-7, -1, 2, 2.6) +
      ellipse(-2.5, -5, 2, 2.8) +
      ellipse(2.5, -5, 2, 2.8) +
      ellipse(7, -1, 2, 2.6),
    '#ff9ab8',
  );
  return contour(
    at(
      0,
      0,
      inked(
        'M-11-4L-12-11L-7-7ZM-6-9L-4-16L-1-10ZM1-10L4-16L6-9ZM7-7L12-11L11-4Z',
        '#ffffff',
        0.7,
      ) +
        cel(
          'M-7 14V9Q-15 2-10-6Q-8-7-7-7Q-4-13 0-10Q4-13 7-7Q8-7 10-6Q15 2 7 9V14Z',
          '#54506a',
          1.8,
          pads,
        ) +
        cel(box(-8, 11, 16, 4), PALETTE.red, 0.8),
      14,
      0.95,
    ),
  );
}

function rootedClogs(): string {
  const leaf = cel('M0 0Q1-6 8-5Q7 1 0 0Z', '#58ab3a', 1, '', { outline: 0.8 });
  return contour(
    rod('M-8 6Q-8 12-14 13M-2 6Q0 11-4 15M5 6Q6 13 13 13', PALETTE.woodDark, 1.8) +
      rod('M-6-4Q-7-9-5-11', PALETTE.leaf, 1.2) +
      at(-5, -10, leaf) +
      at(-6, -9, leaf, 0, -0.9) +
      cel(
        'M-13-4Q-6 0 0-6Q6 0 16-5Q15 8 3 8H-12Q-15 2-13-4Z',
        '#e0a850',
        2,
        line('M-11 3Q0 5 11 2M2-3Q0 1 2 4', PALETTE.wood, 0.9),
      ),
  );
}

function championsSpurs(): string {
  return (
    glow(0, 0, 18, 'gold') +
    contour(
      cel(
        'M-5-15Q1-11 7-15L6 1Q9 6 16 7Q16 13 5 12L1 10V14H-5Z',
        '#a82c3a',
        2,
        line('M-2-8l3 4 3-4M-2-4l3 4 3-4', PALETTE.gold, 0.9),
      ) +
        rod('M-10 5H-2L6 2', PALETTE.gold, 1.8) +
        cel(star(-10.5, 5, 6.5, 2.8, 7), '#ffe58a', 0.8) +
        inked(ellipse(-10.5, 5, 1.2), PALETTE.red, 0.5),
    )
  );
}

function sevenLeagueBoots(): string {
  const boot =
    cel(
      'M-6-10H4V3Q10 5 12 0Q11-3 13-3Q18 6 8 10H-7Z',
      '#4a4fd0',
      2,
      twinkle(-1, 2, 3.4, '#ffe95c'),
    ) + cel('M-10-15H8L5-6H-7Z', PALETTE.gold, 1.2);
  return (
    glow(0, 0, 18, 'magic') +
    contour(at(1, -1, boot, -14, 0.95) + cel(puff(-3, 12, 11, 3, seeded(8), 10), '#ffffff', 1)) +
    line('M-17-2h5M-16 3h5', '#fff', 1.4)
  );
}

export const ODD_BOOT_ICONS = {
  ball_and_chain: ballAndChain,
  bunny_slippers: bunnySlippers,
  couriers_sandals: couriersSandals,
  bog_waders: bogWaders,
  ice_skates: iceSkates,
  cats_paws: catsPaws,
  rooted_clogs: rootedClogs,
  champions_spurs: championsSpurs,
  seven_league_boots: sevenLeagueBoots,
};

import { at, cel, contour, flat, glow, inked, line, mirrored, repeat, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';
import { skull, wheel } from '../props/trinkets';
import { CUIRASS } from './armourIcons';

function pickleBarrel(): string {
  const staves =
    line('M-4-7Q-6 4-4 16M4-7Q6 4 4 16', PALETTE.woodDark, 0.8) +
    line('M-14-1Q0 3 14-1M-14 9Q0 13 14 9', PALETTE.iron, 2.6);
  return contour(
    mirrored(rod('M7-6Q9-16 4-15Q2-14 3-8', PALETTE.red, 1.6)) +
      cel('M-10-7Q-16 4-10 14Q0 17 10 14Q16 4 10-7Z', '#c98a42', 2.2, staves) +
      inked(ellipse(0, -7, 10, 2.8), '#4a2c22') +
      mirrored(rod('M7-2V-7', PALETTE.red, 1.6)) +
      at(0, 5.5, cel(box(-5, -2, 10, 4, 2), '#7fc23e', 0.8), -20),
  );
}

function hedgehogCloak(): string {
  const quills = line('M-9-6l-3-3M9-6l3-3M-10 3l-4-1M10 3l4-1M0-11v-3', PALETTE.bone, 1);
  return contour(
    cel(star(0, -1, 16.5, 11.5, 13), '#7a5238', 1.8, quills) +
      cel('M-6-7Q0-11 6-7L10 15Q0 12-10 15Z', '#e5c79a', 1.8, line('M0-2V14', INK, 0.8)) +
      flat(ellipse(0, -5.5, 3.8, 2.4), INK) +
      inked(ellipse(0, -1, 2), PALETTE.red, 0.7),
  );
}

function masonsApron(): string {
  const tools =
    rod('M-3 7V1', PALETTE.wood, 1.4) +
    inked(box(-6.5, -2, 7, 3.4), PALETTE.steel, 0.7) +
    inked('M2 6L1.5 1L4.5-4L7 1L5 6Z', PALETTE.steel, 0.7);
  return contour(
    rod('M-5-9Q-5-15 0-15T5-9', PALETTE.bone, 1.2) +
      mirrored(rod('M10 0Q16-2 15 6', PALETTE.bone, 1.2)) +
      cel('M-6-10H6Q6-2 11-1V15H-11V-1Q-6-2-6-10Z', '#4a7fb8', 2) +
      tools +
      cel(box(-7.5, 5, 15, 7, 2), PALETTE.wood, 1),
  );
}

function toadskinHood(): string {
  const warts = flat(
    ellipse(-9, 9, 2) + ellipse(8, 10, 2.4) + ellipse(-3, 12, 1.3) + ellipse(0, -8, 1.4),
    PALETTE.violet,
  );
  const eye =
    cel(ellipse(7, -11, 4.4), '#8fbf3a', 1) +
    inked(ellipse(7, -11, 2.8), '#ffe95c', 0.6) +
    line('M5.5-11h3', INK, 1.4);
  return contour(
    cel('M-10 2H10L16 13L9 12L6 16L0 13L-6 16L-9 12L-16 13Z', '#6a9a34', 1.8, warts) +
      cel(ellipse(0, -3, 13, 9.5), '#8fbf3a', 2, warts) +
      mirrored(eye) +
      inked('M-9-3Q0-6 9-3Q7 5 0 5T-9-3Z', '#4a1830'),
  );
}

function berserkersHarness(): string {
  const shoulder =
    inked('M10-11Q15-12 15-17Q19-9 14-6Z', PALETTE.bone, 0.8) +
    cel('M5-12Q15-14 16-3L12-5L10-2L8-6L5-5Z', '#8a8f9c', 1.2);
  return contour(
    cel(CUIRASS, '#f0b488', 2, mirrored(rod('M-10-11L10 10', '#b8322a', 3))) +
      cel('M-11 8H11L12 15L7 13L4 16L0 13L-4 16L-7 13L-12 15Z', PALETTE.woodDark, 1.2) +
      mirrored(shoulder) +
      at(0, 0, skull(), 0, 0.65),
  );
}

function wagonersCoat(): string {
  return contour(
    mirrored(cel('M8-8L13-5L16 8L11 9Z', '#a8783c', 1.2)) +
      cel('M-8-10H8L11 16H2L0 10L-2 16H-11Z', '#c4924a', 2, line('M0-8V10', INK, 0.8)) +
      cel('M-6-12H6L15-4Q7 0 0-4Q-7 0-15-4Z', '#7a4a2a', 1.4) +
      mirrored(cel('M0-8L3-16L8-15L6-9Z', PALETTE.red, 0.8)) +
      at(0, 5, wheel(11, PALETTE.gold), 0, 0.5),
  );
}

function jestersMotley(): string {
  const bell = (x: number, y: number): string => inked(ellipse(x, y, 1.9), PALETTE.gold, 0.7);
  const quarters = flat('M0-14H18V3H0ZM0 3H-18V17H0Z', '#2fb8b0');
  return contour(
    cel(
      'M-6-12H6L15-6L12 0L8-2L12 13L4 9L0 14L-4 9L-12 13L-8-2L-12 0L-15-6Z',
      '#e0407a',
      2,
      quarters,
    ) +
      cel('M-6-14Q0-10 6-14L11-8L4-8L0-2L-4-8L-11-8Z', '#ffe58a', 1) +
      mirrored(bell(12.5, 14)) +
      bell(0, 14.5) +
      bell(0, -1),
  );
}

function generalsCape(): string {
  const epaulette =
    rod('M9-8V-4M12-8V-4M14.5-8V-4.5', PALETTE.gold, 1) +
    cel(ellipse(10.5, -9.5, 5.5, 2.6), PALETTE.gold, 1);
  return (
    glow(0, 0, 18, 'gold') +
    contour(
      cel(
        'M-9-11H9Q12 4 16 13Q8 17 0 14Q-8 17-16 13Q-12 4-9-11Z',
        PALETTE.red,
        2,
        line('M-16 12Q-8 16 0 13Q8 16 16 12', PALETTE.gold, 2),
      ) +
        inked('M0-8L6 14Q0 12-6 14Z', '#5a1028') +
        cel('M-7-16Q0-13 7-16L5-9L0-7L-5-9Z', '#27407a', 1) +
        mirrored(epaulette) +
        inked(star(0, -5, 5, 2.3, 5), PALETTE.gold, 0.7),
    )
  );
}

function dragonScale(): string {
  const scales = line(
    repeat(6, (row) => `M${-15 + (row % 2) * 3} ${-9 + row * 4}${'q3 5 6 0'.repeat(5)}`),
    '#7a1c22',
    0.8,
  );
  return (
    glow(0, 0, 18, 'fire') +
    contour(
      mirrored(
        cel(
          'M6-8L11-16L17-12Q14-9 17-4Q13-5 13 1L8-2Z',
          '#ff9a2e',
          1,
          line('M11-16L12-3', '#7a1c22', 0.7),
        ),
      ) +
        cel(
          CUIRASS,
          '#e0402a',
          2.2,
          scales +
            inked('M-4-9H4L3 15H-3Z', '#ffd27a', 0.6) +
            line('M-4-4h8M-4 1h8M-3 6h6M-3 10h6', '#c9801a', 0.8),
        ),
    )
  );
}

export const ODD_ARMOUR_ICONS = {
  pickle_barrel: pickleBarrel,
  hedgehog_cloak: hedgehogCloak,
  masons_apron: masonsApron,
  toadskin_hood: toadskinHood,
  berserkers_harness: berserkersHarness,
  wagoners_coat: wagonersCoat,
  jesters_motley: jestersMotley,
  generals_cape: generalsCape,
  dragon_scale: dragonScale,
};

import { ARROW, axe } from '../heroes/weapons';
import { at, cel, contour, flat, glow, inked, line, mirrored, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse, puff, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { skull, twinkle } from '../props/trinkets';

function woodcuttersAxe(): string {
  return contour(at(-7, 8, axe('#d9564a') + rod('M0 1V6', PALETTE.bone, 2.4), 22, 1.35, 1.05));
}

function fryingPan(): string {
  const egg =
    inked('M-2-6Q0-12 6-10Q12-9 10-3Q9 3 3 1Q-3 1-2-6Z', '#ffffff', 0.6) +
    cel(ellipse(4.5, -4.5, 2.8), PALETTE.gold, 0.8, '', { outline: 0.6 });
  return contour(
    rod('M-3 3L-13 13', PALETTE.wood, 3.6) +
      cel(ellipse(4, -4, 11.5), '#7d8799', 1.6) +
      inked(ellipse(4, -4, 9), '#3c4252', 0.7) +
      egg,
  );
}

function plagueCenser(): string {
  const vents =
    flat(
      ellipse(-1, 2, 1.3, 2.2) + ellipse(4, 1.5, 1.3, 2.2) + ellipse(9, 2, 1.3, 2.2),
      '#b6f060',
    ) + line('M-6 7H14', '#7a5a1f', 2);
  return (
    glow(4, 2, 15, 'poison') +
    contour(
      cel(puff(10, -10, 5, 4, seeded(4), 7), '#8ddc4a', 1) +
        rod('M4-5Q0-15-9-12', PALETTE.steel, 1.2) +
        rod(ellipse(-12, -10, 3), PALETTE.gold, 1.4) +
        cel('M-1 16L1 12H7L9 16Z', '#c9962e', 1) +
        cel('M4-7Q6-4 10-2Q16 5 10 11Q4 15-2 11Q-8 5-2-2Q2-4 4-7Z', '#c9962e', 2, vents),
    )
  );
}

function duellistsRapier(): string {
  return (
    contour(
      at(
        -6,
        6,
        inked('M-1.5 0L-1.2-22L0-29L1.2-22L1.5 0Z', '#eaf8ff', 0.7) +
          rod('M0 2V10', PALETTE.red, 2.2) +
          rod('M6 2Q8 10 0 11', PALETTE.gold, 1.1) +
          cel('M-7 3Q-6-4 0-4T7 3Z', PALETTE.gold, 1.2) +
          inked(ellipse(0, 12, 1.8), PALETTE.gold),
        45,
      ),
    ) + twinkle(5, -13, 3.5)
  );
}

function spikedShield(): string {
  return contour(
    cel(star(0, 0, 17, 9.5, 8), '#e4f0f7', 1) +
      cel(ellipse(0, 0, 11.5), PALETTE.iron, 1.4) +
      cel(ellipse(0, 0, 8.6), PALETTE.red, 1.6, flat('M0 0V-9H9V0ZM0 0V9H-9V0Z', PALETTE.bone)) +
      cel(star(0, 0, 5.5, 2.6, 4), PALETTE.steel, 1),
  );
}

function pilgrimsBell(): string {
  const bell =
    rod('M0-6V-14', PALETTE.wood, 3) +
    inked(ellipse(0, 12.5, 2.8), PALETTE.iron) +
    cel(
      'M-11 11Q-7 6-7 0Q-7-7 0-7T7 0Q7 6 11 11Z',
      PALETTE.gold,
      2,
      line('M-10 8H10', '#c9801a', 1.2) + line('M0-2V5M-3.2 1.5H3.2', '#fff', 2),
    ) +
    mirrored(cel('M0-7L7-12L7-5Z', '#4fc06a', 0.8));
  return contour(at(0, 0, bell, -20)) + line('M12-6q3 3 3 7M-14 3q-2 4 0 7', PALETTE.gold, 1.4);
}

function twinCrossbow(): string {
  const bolts = mirrored(at(4, -6, ARROW, -80, 0.95));
  return (
    glow(0, 0, 17, 'portal') +
    contour(
      at(
        0,
        0,
        line('M-14 0L0 7L14 0', PALETTE.bone, 0.9) +
          cel('M-2.6-9H2.6V9L4 17H-4L-2.6 9Z', PALETTE.woodDark, 1.2) +
          cel('M-16 2Q-10-9 0-9T16 2Q8-4 0-4T-16 2Z', PALETTE.violet, 1.2) +
          bolts +
          inked(ellipse(0, 8, 2), PALETTE.gold, 0.7),
        40,
        0.95,
      ),
    )
  );
}

function hungryGrimoire(): string {
  const face =
    inked('M-6-6Q1-13 8-6Q1 0-6-6Z', '#ffe95c', 0.7) +
    flat(ellipse(1, -6.2, 1.2, 3), INK) +
    inked('M-6 1Q1 3 9 1Q8 10 1 9T-6 1Z', '#5a1028', 0.7) +
    flat('M-5 1.5l2 4 2-3.4 2 4 2-4 2.5 3.4 2-4Z', '#fff');
  return (
    glow(0, 0, 18, 'portal') +
    contour(
      at(
        0,
        -1,
        cel(box(-10, -11, 23, 25, 2), PALETTE.bone, 1) +
          cel(box(-12, -14, 23, 25, 2), '#7a34b8', 2, line('M-9.5-14V12', PALETTE.gold, 2.4)) +
          face +
          cel('M0 7H5Q7 15 3 16Q-1 15 0 7Z', '#ff5a7a', 0.8),
        -8,
      ),
    )
  );
}

function reapersScythe(): string {
  return (
    glow(3, -5, 14, 'magic') +
    contour(
      rod('M-12 15Q-6 2-7-12', '#4a3560', 2.6) +
        rod('M-8 4l5 2', '#4a3560', 1.8) +
        cel('M-7-15Q14-18 16 5Q9-8-7-7Z', '#cdeef5', 1.6, line('M-6-7.5Q9-8.5 16 4', '#fff', 2.2)) +
        at(-8, -11, skull(), -8, 0.75),
    )
  );
}

export const ODD_WEAPON_ICONS = {
  woodcutters_axe: woodcuttersAxe,
  frying_pan: fryingPan,
  plague_censer: plagueCenser,
  duellists_rapier: duellistsRapier,
  spiked_shield: spikedShield,
  pilgrims_bell: pilgrimsBell,
  twin_crossbow: twinCrossbow,
  hungry_grimoire: hungryGrimoire,
  reapers_scythe: reapersScythe,
};

import { at, cel, contour, flat, glow, inked, line } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { gem, twinkle } from '../props/trinkets';

export const BOOT = 'M-7-13H5V2Q14 3 14 11H-8Z';

function boot(colour: string, detail: string, sole: string = PALETTE.woodDark): string {
  return cel(BOOT, colour, 2.2, detail) + inked(box(-9, 10, 24, 3.5), sole);
}

function cuff(colour: string): string {
  return cel(box(-9, -14, 16, 7, 2), colour, 1.2);
}

function wornBoots(): string {
  const wear =
    inked(box(-5, -1, 5.5, 5.5), '#e5b872', 0.6) +
    line('M-6 1h2M-1 3h2.5', INK, 0.6) +
    flat(ellipse(10, 7, 2.6, 2), INK);
  return contour(
    boot('#9a6a42', wear) + cel('M-9-12L7-14L8-7L3-5L0-8L-4-4L-10-6Z', '#b98d5e', 1.2),
  );
}

function ironGreaves(): string {
  const plates = line('M-8-3Q-1 0 6-3M-8 3Q-1 5 5 2M5 3Q2 7 3 11M9 4Q6 7 7 11', PALETTE.iron, 1);
  return contour(
    boot(PALETTE.steel, plates, PALETTE.iron) +
      cel('M-9-13L0-16L8-13L7-7L0-4L-8-7Z', '#97a3b3', 1.4) +
      inked(ellipse(0, -10, 1.6), PALETTE.gold, 0.7),
  );
}

function windBoots(): string {
  return (
    contour(
      boot('#3fc0a0', line('M1-2h4M1 1.5h4', PALETTE.bone, 1.2), '#f0f5fa') +
        cuff('#9af0d8') +
        cel('M-2 2Q-5-8-16-9Q-16-5-13-4Q-16-1-11 1Q-11 6-2 2Z', '#ffffff', 1.2),
    ) + line('M-16 8h4M-15 12h3', '#fff', 1.4)
  );
}

function scoutBoots(): string {
  const straps = line('M-8-4L6 0M6-4L-8 1M-8 5L6 3', '#e0b060', 1.5);
  return contour(
    cel('M-6-8Q-16-8-15-16Q-8-16-6-8Z', PALETTE.red, 1) +
      boot('#4a7a34', straps) +
      cel('M-9-14H7L8-6L3-9L-1-5L-5-9L-10-6Z', '#86b83a', 1.2),
  );
}

function quakeBoots(): string {
  const cracks = line('M-1-7l-2 5 4 3-2 5 7 2 3-2', '#ffa53a', 1.5);
  const burst = inked('M-12 14L-17 5L-11 8L-11 3L0 10L13 2L13 7L17 5L15 14Z', '#ffb52e', 0.7);
  return contour(
    burst +
      at(
        -1,
        -1,
        boot('#6b5c60', cracks, '#43323f') +
          cel('M-10-14L8-15L9-7L-10-6Z', '#9a8a84', 1.4, line('M-3-15l1 9M3-15l-1 9', INK, 0.7)),
      ),
  );
}

function midasBoots(): string {
  const toe = cel('M8 4Q13 4 13-1Q19 6 13 11Z', PALETTE.gold, 1);
  return (
    glow(0, 0, 18, 'gold') +
    contour(
      at(
        -1,
        0,
        toe +
          boot(PALETTE.gold, line('M-8 4Q0 6 5 2', '#c9801a', 1.2), '#c9801a') +
          cuff(PALETTE.red) +
          at(-1, -1, gem('#ff4a6a'), 0, 0.3),
      ),
    ) +
    twinkle(12, -10, 4.5) +
    twinkle(-14, 2, 3)
  );
}

export const BOOT_ICONS = {
  worn_boots: wornBoots,
  iron_greaves: ironGreaves,
  wind_boots: windBoots,
  scout_boots: scoutBoots,
  quake_boots: quakeBoots,
  midas_boots: midasBoots,
};

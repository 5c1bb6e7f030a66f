import { at, cel, contour, flat, glow, inked, line, mirrored, repeat, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';
import { flame, twinkle } from '../props/trinkets';
import { fromLevel, type Build, type Fitting } from './fitting';

const MAST = [39, -36] as const;

/** A post with an arm to hang things from. */
function gallows(build: Build): string {
  return (
    rod('M0 0L5-50H26M4-39L14-50', PALETTE.woodDark, 2.8) +
    fromLevel(
      2,
      build,
      cel(ellipse(5, -51, 3.6), build.trim, 1) + cel(ellipse(27, -50, 2.6), build.trim, 1),
    ) +
    fromLevel(3, build, cel('M9-52L8-61L13-57L16-63L19-57L24-61L23-52Z', PALETTE.gold, 1))
  );
}

function bell(build: Build): string {
  const { level, isActing } = build;
  const shape = (colour: string): string =>
    inked(ellipse(1, 19, 2.6), PALETTE.iron) +
    cel(
      'M-10 17Q-6 13-6 7Q-6 1 0 1T6 7Q6 13 10 17Q0 20-10 17Z',
      colour,
      1.8,
      line('M-8 13.5Q0 16 8 13.5', '#c9801a', 1.2),
    );
  const bow = mirrored(inked('M0 1L7-3V5Z', PALETTE.red, 0.8));
  const swing = isActing ? -44 : -8;
  return (
    contour(
      gallows(build) +
        fromLevel(
          2,
          build,
          rod('M2-22H15', PALETTE.woodDark, 2) + at(14, -22, shape(PALETTE.steel), -swing / 2, 0.6),
        ) +
        at(
          21,
          -49,
          shape(level === 1 ? '#e0a04a' : PALETTE.gold) + fromLevel(3, build, bow),
          swing,
          1.15,
        ),
    ) + (isActing ? line('M42-50q4 5 3 11M46-54q6 8 4 17', '#fff', 1.8) : '')
  );
}

function lantern(build: Build): string {
  const { level, trim, isActing } = build;
  const metal = level === 1 ? PALETTE.iron : trim;
  const lamp =
    line('M0 0V5', INK, 1.6) +
    inked('M-8 11H8L6 27H-6Z', isActing ? '#fff' : '#ffe36b') +
    at(0, 25, flame(), 0, 0.8) +
    line('M-3.5 11L-3 27M3.5 11L3 27', INK, 0.7) +
    cel('M-10 12L-3 4H3L10 12Z', metal, 1.2) +
    cel(box(-8, 26, 16, 4, 1.5), metal, 1);
  return (
    glow(22, -30, isActing ? 30 : 17 + 3 * level, 'gold') +
    fromLevel(3, build, flat(star(22, -30, 23, 12, 10), '#fff07a', 0.75)) +
    contour(gallows(build) + at(22, -50, lamp)) +
    fromLevel(2, build, twinkle(35, -38, 4) + twinkle(33, -17, 3))
  );
}

function warBanner(build: Build): string {
  const { level, trim, isActing } = build;
  const lift = isActing ? -6 : 0;
  const cloth = `M5-62Q15-67 23-62T42 ${-62 + lift}L35 ${-51 + lift}L42 ${-39 + lift}Q32-35 23-40T4-39Z`;
  const emblem = inked(star(19, -52, 7.5, 3.2, 5), level === 1 ? PALETTE.bone : PALETTE.gold, 0.8);
  const hem = fromLevel(2, build, line('M4-41Q14-46 23-42T44-41', PALETTE.gold, 3));
  return contour(
    fromLevel(2, build, cel('M3-35Q14-37 20-33T36-32Q26-25 18-27T3-27Z', PALETTE.blue, 1.2)) +
      cel(cloth, PALETTE.red, 2, hem + emblem) +
      rod('M0 0L5-65', PALETTE.woodDark, 2.8) +
      fromLevel(3, build, at(5, -66, mirrored(cel('M0 0Q10 1 12-9Q7-5 0-5Z', PALETTE.gold, 0.8)))) +
      cel('M5-75L9-66L5-63L1-66Z', trim, 1),
  );
}

function windmill(build: Build): string {
  const { level, trim, isActing } = build;
  const count = level + 3;
  const sail = (index: number): string =>
    cel(
      'M0-6L9-8L11-23H0Z',
      level > 1 && index % 2 ? PALETTE.blue : PALETTE.bone,
      1,
      line('M0-12H11M0-18H11', INK, 0.5),
    ) + rod('M0 0V-24', level === 3 ? trim : PALETTE.wood, 1.4);
  const turn = isActing ? 52 : 15;
  const sails = repeat(count, (index) => at(0, 0, sail(index), turn + (index * 360) / count));
  return (
    contour(
      rod('M0 0L17-46M8-2L17-46', PALETTE.woodDark, 2.4) +
        at(17, -46, sails + cel(ellipse(0, 0, 4), trim, 1)),
    ) + (isActing ? line('M-8-60Q2-76 21-75M44-36Q36-18 18-17', '#fff', 2) : '')
  );
}

export const MAST_MODULES: Readonly<Record<string, Fitting>> = {
  bell: { foot: MAST, frame: [18, -38, 56], draw: bell },
  lantern: { foot: MAST, frame: [19, -37, 56], draw: lantern },
  war_banner: { foot: MAST, frame: [19, -49, 58], draw: warBanner },
  windmill: { foot: MAST, frame: [17, -44, 60], draw: windmill },
};

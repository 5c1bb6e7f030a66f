import { at, cel, contour, fade, flat, glow, inked, line, repeat, rod } from '../kit/marks';
import { INK, light, PALETTE } from '../kit/palette';
import { box, ellipse, puff, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { flag, flame, gem, treasureChest, twinkle } from '../props/trinkets';
import { fromLevel, rivets, type Build, type Fitting } from './fitting';

const TAIL = [-62, -28] as const;

function tailboard(build: Build): string {
  return (
    rod('M20 10L-4 2', PALETTE.woodDark, 2.4) +
    cel(box(-17, -1, 38, 4.5), build.trim, 1) +
    fromLevel(2, build, rivets(-12, 1.2, 4, 8))
  );
}

function smoke(x: number, y: number, size: number, colour: string): string {
  const scatter = seeded(5);
  const clouds = puff(0, 0, 6, 5, scatter, 6) + puff(-6, -10, 4.5, 4, scatter, 6);
  return fade(0.9, at(x, y, flat(clouds, colour), 0, size));
}

function cookPot(build: Build): string {
  const { level, trim, isActing } = build;
  const drumstick =
    rod('M-6-26L-11-34', PALETTE.bone, 2) + cel(ellipse(-5, -25, 4, 4.6), '#b5562a', 1);
  const band = fromLevel(2, build, line('M-15-13Q0-8 15-13', trim, 2.6));
  return (
    smoke(-4, -35, isActing ? 1.5 : 1, '#fff') +
    contour(
      tailboard(build) +
        rod('M3-21L10-33', light(PALETTE.wood), 1.8) +
        cel('M-11-21Q-18-4 0-4T11-21Z', level === 3 ? '#c9622f' : '#4d5568', 2.2, band) +
        inked(ellipse(0, -21, 12.5, 4.2), level === 1 ? PALETTE.iron : trim) +
        flat(ellipse(0, -21, 10, 2.7), '#ffa53a') +
        fromLevel(2, build, drumstick) +
        fromLevel(3, build, cel('M2-22L3-29L-1-35L5-33L9-36L7-29L8-22Z', PALETTE.water, 1)) +
        flat(ellipse(-2, -20.5, 2.2, 1.3) + ellipse(5, -20.5, 1.8, 1.2), '#9be04a') +
        at(-6, -1, flame(), -8, isActing ? 1 : 0.65) +
        at(5, -1, flame(), 8, isActing ? 1.1 : 0.75),
    )
  );
}

function forge(build: Build): string {
  const { level, trim, isActing } = build;
  const stone = level === 3 ? '#6b5260' : '#b8654a';
  const furnace =
    cel(box(3, -40, 10, 16), stone, 1.4) +
    fromLevel(2, build, cel(box(1, -43, 14, 4.5), trim, 1)) +
    fromLevel(3, build, at(8, -43, flame('#3d8bff', '#d2f6ff'))) +
    cel('M-4-1V-19Q-3-28 8-28T19-19V-1Z', stone, 2, line('M-4-19H19M7-28V-19', INK, 0.6)) +
    inked('M1-2V-10Q7-19 13-10V-2Z', '#3d2320') +
    at(7, -2, flame(), 0, 0.85);
  const anvil = cel(
    'M-24-15H-3V-10L-8-8V-5L-4-1H-18L-14-5V-8Q-21-9-24-15Z',
    level === 1 ? PALETTE.iron : trim,
    1.4,
  );
  const hammer = rod('M0 0H-13', PALETTE.wood, 2) + cel(box(-18, -5, 7, 10), PALETTE.steel, 1);
  return (
    glow(6, -9, 17, 'fire') +
    (level < 3 ? smoke(7, -49, 0.7, '#cfc6c6') : '') +
    contour(tailboard(build) + furnace + anvil + at(0, -20, hammer, isActing ? 0 : 42)) +
    (isActing ? inked(star(-19, -18, 10, 3.4, 7), '#fff07a', 0.7) : '')
  );
}

function bunks(build: Build): string {
  const { level, trim, isActing } = build;
  const sleeper =
    cel(ellipse(-11, -7, 5), '#ffcf9e', 1) +
    cel('M-17-7Q-17-15-10-14Q-6-13-6-9Z', PALETTE.steel, 1) +
    line('M-12-6q1.5 1.5 3 0', INK, 0.8) +
    cel('M-6-2V-8Q4-13 17-7V-2Z', PALETTE.blue, 1.4, line('M-3-12V0', PALETTE.bone, 3));
  const berths = repeat(level, (index) =>
    at(0, -index * 15, (isActing ? '' : sleeper) + cel(box(-17, -3, 36, 3), PALETTE.wood, 0.8)),
  );
  const top = -15 * level - 2;
  const awning = cel(
    `M-22 ${top + 2}L-14 ${top - 7}H19V${top + 2}Z`,
    PALETTE.red,
    1.4,
    line(`M-10 ${top - 8}l-3 11m13-11l-1 11m11-11v11`, PALETTE.bone, 4),
  );
  return contour(
    rod(`M-18 0V${top}M18 0V${top}`, trim, 1.8) +
      berths +
      fromLevel(2, build, at(-8, top - 6, flag(PALETTE.gold), 0, -0.6)) +
      awning +
      tailboard(build),
  );
}

function tollChest(build: Build): string {
  const { level, trim, isActing } = build;
  const coin = (x: number, y: number): string => cel(ellipse(x, y, 3.8), PALETTE.gold, 1);
  const heap = coin(-7, -27) + coin(6, -27) + coin(0, -30);
  const barrier =
    rod('M0 0V-34', '#fff', 3.2) + line('M0-6V-34', PALETTE.red, 3.2, 'stroke-dasharray="4 8"');
  const colour = [PALETTE.wood, PALETTE.blue, PALETTE.violet][level - 1];
  return (
    contour(
      at(-13, -3, barrier, isActing ? -2 : -20) +
        tailboard(build) +
        fromLevel(3, build, at(1, -37, gem(PALETTE.red), 12, 0.5)) +
        fromLevel(2, build, heap) +
        at(1, isActing ? -16 : -13, treasureChest(colour, level === 1 ? PALETTE.gold : trim)) +
        (isActing ? coin(-6, -42) + coin(9, -46) : ''),
    ) + twinkle(11, -29, 4)
  );
}

export const TAIL_MODULES: Readonly<Record<string, Fitting>> = {
  cook_pot: { foot: TAIL, frame: [0, -18, 52], draw: cookPot },
  forge: { foot: TAIL, frame: [-2, -22, 60], draw: forge },
  bunks: { foot: TAIL, frame: [0, -21, 62], draw: bunks },
  toll_chest: { foot: TAIL, frame: [-3, -17, 54], draw: tollChest },
};

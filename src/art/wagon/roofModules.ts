import { at, cel, contour, flat, glow, inked, line, mirrored, repeat, rod } from '../kit/marks';
import { INK, light, PALETTE } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';
import { flag, flame, gem, skull, twinkle } from '../props/trinkets';
import { fromLevel, rivets, type Build, type Fitting } from './fitting';

const ROOF = [-8, -79] as const;

function saddle(build: Build): string {
  return (
    cel('M-16 4L-13-3H13L16 4Q0 7-16 4Z', PALETTE.woodDark, 1.4) +
    fromLevel(
      2,
      build,
      cel('M-18 6L-16 1H16L18 6Q0 9-18 6Z', build.trim, 1) + rivets(-10, 4.4, 3, 10),
    )
  );
}

export function bolt(): string {
  return (
    rod('M-14 0H30', light(PALETTE.wood), 2) +
    cel('M28-5L41 0L28 5L30 0Z', PALETTE.steel, 1) +
    inked('M-18-5L-10 0L-18 5L-23 5L-19 0L-23-5Z', '#fff')
  );
}

function ballista(build: Build): string {
  const { level, trim, isActing } = build;
  const arms = (colour: string): string =>
    rod('M8-17Q24-10 21 0Q24 10 8 17', colour, 3.8) +
    inked(ellipse(8, -17, 2.4) + ellipse(8, 17, 2.4), PALETTE.gold);
  const wing = cel('M9-17Q4-27-7-27Q0-23-2-20Q3-20 5-15Z', PALETTE.gold, 1);
  const bow =
    line(`M9-17L${isActing ? 12 : -13} 0L9 17`, PALETTE.bone, 1.4) +
    cel(box(-22, -3, 46, 7, 2), PALETTE.wood, 1.4) +
    fromLevel(2, build, at(-9, 0, arms(trim), 0, 0.85)) +
    fromLevel(3, build, wing + at(0, 0, wing, 0, 1, -1)) +
    arms(PALETTE.red) +
    (isActing ? '' : at(0, -1, bolt()) + (level === 3 ? at(38, -1, flame(), -75, 0.9) : ''));
  return contour(
    saddle(build) +
      cel('M-7-2L-4-17H4L7-2Z', PALETTE.iron, 1.4) +
      at(isActing ? -5 : 0, -19, bow, isActing ? -17 : -10) +
      inked(ellipse(0, -15, 2.6), PALETTE.gold),
  );
}

function mortar(build: Build): string {
  const { level, trim, isActing } = build;
  const metal = level === 3 ? '#b8452f' : '#4d5568';
  const tube =
    cel('M-9 2Q-11-8-9-24H9Q11-8 9 2Q0 9-9 2Z', metal, 2.2) +
    cel(box(-11, -9, 22, 4, 1.5), trim, 0.8) +
    cel(box(-12, -29, 24, 7, 2.5), level === 1 ? PALETTE.iron : trim, 1.2) +
    inked(ellipse(0, -28.5, 9, 2.8), '#241a22') +
    fromLevel(3, build, at(0, -15, skull(), 0, 0.75));
  const shells = repeat(level, (index) =>
    cel(
      ellipse(-19 - (index % 2) * 6, -3 - (index >> 1) * 7 + (index % 2) * 3, 4.4),
      '#434a5c',
      1.2,
    ),
  );
  const flash = inked(star(17, -42, 15, 7, 8), '#ffb52e') + flat(star(17, -42, 8, 4, 8), '#fff');
  return (
    contour(
      shells +
        saddle(build) +
        fromLevel(2, build, at(-7, -9, tube, -6, 0.72)) +
        at(1, -8, tube, 28, isActing ? 1.12 : 1, isActing ? 0.85 : 1) +
        cel('M-9-1L-4-12H4L9-1Z', PALETTE.wood, 1.2) +
        inked(ellipse(0, -8, 2.4), PALETTE.gold),
    ) + (isActing ? flash : '')
  );
}

function stormRod(build: Build): string {
  const { level, trim, isActing } = build;
  const coils = repeat(level + 2, (index) =>
    cel(ellipse(0, -9 - index * 5, 10 - index * 1.3, 2.8), '#e08a3c', 0.9),
  );
  const prong = rod('M2-29Q15-30 12-46', trim, 2.2) + inked(ellipse(12, -47, 2.4), PALETTE.magic);
  const crown =
    level === 3
      ? at(0, -43, gem(PALETTE.magic), 0, 0.75)
      : cel(ellipse(0, -39, 6.5), PALETTE.magic, 1.6);
  const arc = 'M7-42L14-47L13-39L22-43';
  const sparks = mirrored(line(arc, PALETTE.blue, 3.4) + line(arc, '#fff', 1.5));
  return (
    glow(0, -40, isActing ? 27 : 17, 'magic') +
    contour(
      saddle(build) +
        rod('M0-2V-35', PALETTE.iron, 3) +
        coils +
        fromLevel(2, build, mirrored(prong)) +
        crown,
    ) +
    (isActing ? sparks : twinkle(-4, -43, 4))
  );
}

/** In flight to the right, about its middle. */
export function flyingFalcon(): string {
  return (
    cel('M-2-1Q-4-16-17-20Q-13-10-11 0Z', '#6e4526', 1.2) +
    cel('M-21-3L-11-3Q4-7 11-3Q13 2 7 4Q-4 7-11 2L-21 4Z', '#a9703c', 1.4) +
    cel('M4-1Q6-17-6-24Q-6-12-6 0Z', '#c98f52', 1.2) +
    inked('M11-3Q18-2 16 3L11 1Z', PALETTE.gold, 0.8) +
    flat(ellipse(8, -1.5, 1.2), INK)
  );
}

function falconRoost(build: Build): string {
  const { level, trim, isActing } = build;
  const plumage = level === 3 ? '#f4f0e6' : '#a9703c';
  const falcon =
    cel('M-6-4L-14 7L-3 2Z', '#6e4526', 1) +
    cel(
      'M-7-4Q-8-17-3-22Q3-28 8-22Q10-17 7-13Q9-3 1 0Q-4 0-7-4Z',
      plumage,
      1.6,
      flat(ellipse(5, -8, 4, 7), PALETTE.bone),
    ) +
    cel('M0-15Q4-6-9 1Q-10-12 0-15Z', '#6e4526', 1.2) +
    fromLevel(
      2,
      build,
      cel('M-4-21Q0-30 8-23Z', trim, 0.8) + inked('M1-26Q-2-34-9-31Q-4-29-2-25Z', PALETTE.red, 0.8),
    ) +
    inked('M8-22Q14-21 12-15L8-17Z', PALETTE.gold, 0.8) +
    flat(ellipse(4.5, -20, 1.4), INK);
  return contour(
    fromLevel(3, build, at(-14, -14, flag(PALETTE.blue), -8, -1.1)) +
      saddle(build) +
      rod('M0-2V-14', PALETTE.wood, 3) +
      rod('M-14-15H14', trim, 3) +
      (isActing ? '' : at(0, -16, falcon, 0, 1.1)),
  );
}

export const ROOF_MODULES: Readonly<Record<string, Fitting>> = {
  ballista: { foot: ROOF, frame: [8, -20, 72], draw: ballista },
  mortar: { foot: ROOF, frame: [-2, -16, 60], draw: mortar },
  storm_rod: { foot: ROOF, frame: [0, -23, 68], draw: stormRod },
  falcon_roost: { foot: ROOF, frame: [-2, -22, 66], draw: falconRoost },
};

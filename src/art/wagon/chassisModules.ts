import { spike } from '../enemies/parts';
import { at, cel, contour, fade, flat, inked, line, repeat, rod } from '../kit/marks';
import { INK, light, PALETTE } from '../kit/palette';
import { box, ellipse, puff } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { flame, wheel } from '../props/trinkets';
import { fromLevel, rivets, type Build, type Fitting } from './fitting';

const PROW = [44, -22] as const;

function ram(build: Build): string {
  const { level, trim, isActing } = build;
  const head = level === 1 ? PALETTE.iron : trim;
  const horn = rod(
    'M17-7Q9-17 3-8Q1 1 9 1Q13 0 11-4',
    level === 3 ? PALETTE.red : PALETTE.bone,
    3.6,
  );
  const beam =
    cel(
      box(-14, -5, 30, 11, 3),
      PALETTE.wood,
      1.8,
      line('M-14-1H10M-8 3H14', PALETTE.woodDark, 0.7),
    ) +
    cel(box(-6, -6.5, 4, 14), head, 0.8) +
    fromLevel(2, build, spike(17, -8, 12, 1.2, '#eef4f8')) +
    fromLevel(3, build, spike(24, -5, 45, 1.2, '#eef4f8')) +
    cel('M9-8Q20-12 26-5L33 2Q34 9 26 9H11Q6 0 9-8Z', head, 2) +
    horn +
    inked('M19-4L25-1L20 1Z', '#ff5a3a', 0.7) +
    line('M28 5h3', INK, 0.9);
  return contour(
    at(isActing ? 13 : 0, 0, beam) + cel(box(-8, -10, 7, 19, 2), PALETTE.woodDark, 1.2),
  );
}

function scytheWheels(build: Build): string {
  const { level, isActing } = build;
  const metal = level === 3 ? PALETTE.gold : '#eef4f8';
  const blade = (radius: number): string =>
    level === 1
      ? spike(0, 1 - radius, 0, 1.15, metal)
      : cel(
          `M-4 ${2 - radius}Q-5 ${-radius - 8} 7 ${-radius - 6 - level}Q2 ${-radius - 4} 4 ${2 - radius}Z`,
          metal,
          0.9,
        );
  const count = level === 2 ? 6 : 9;
  const spiked = (radius: number): string =>
    (isActing
      ? line(ellipse(0, 0, radius + 9), '#fff', 4, 'opacity=".7" stroke-dasharray="16 9"')
      : '') +
    contour(
      repeat(count, (index) =>
        at(0, 0, blade(radius), (index * 360) / count + (isActing ? 28 : 8)),
      ) +
        wheel(radius, PALETTE.woodDark) +
        rod(ellipse(0, 0, radius - 1), level === 3 ? PALETTE.red : PALETTE.iron, 2.6) +
        cel(ellipse(0, 0, 4.4), metal, 1.2),
    );
  return spiked(15) + at(50, 2, spiked(13));
}

function boiler(build: Build): string {
  const { level, trim, isActing } = build;
  const scatter = seeded(9);
  const steam = puff(24, -30, 6, 5, scatter, 6) + puff(32, -37, 4, 3.4, scatter, 6);
  const blast = puff(36, 4, 10, 8, scatter, 7) + puff(30, -18, 8, 7, scatter, 7);
  const hoops = line('M3-12V12M19-12V12', level === 1 ? PALETTE.iron : trim, 2.6);
  const stack =
    cel('M-2.5 0L-3-11L-6-16H6L3-11L2.5 0Z', PALETTE.iron, 1) +
    cel(box(-6.5, -18, 13, 3), trim, 0.6);
  return (
    contour(
      at(19, -8, stack) +
        fromLevel(2, build, at(6, -8, stack, 0, 0.7)) +
        fromLevel(
          3,
          build,
          cel('M4 9H27L36 19H6Z', PALETTE.red, 1.2, line('M12 9l2 10M19 9l4 10', INK, 0.8)),
        ) +
        cel(box(-4, -10, 32, 21, 9), '#d9843c', 2.4, hoops + rivets(8, 7, 2, 6)) +
        inked(ellipse(11, -2, 4.6), '#fff') +
        line(isActing ? 'M11-2l3 1' : 'M11-2l-2-3', PALETTE.red, 1.3),
    ) + fade(0.9, flat(steam + (isActing ? blast : ''), '#fff'))
  );
}

function harpoonHead(colour: string = PALETTE.steel): string {
  return rod('M-10 0H6', PALETTE.iron, 2) + cel('M15 0L1-8L5-2V2L1 8Z', colour, 1);
}

function winch(build: Build): string {
  const { level, trim, isActing } = build;
  const handles = repeat(level + 3, (index) =>
    at(
      0,
      0,
      rod('M0 0V-14', trim, 2) + inked(ellipse(0, -14, 1.9), trim),
      (index * 360) / (level + 3) + (isActing ? 40 : 10),
    ),
  );
  const coil = line(ellipse(0, 0, 7) + ellipse(0, 0, 4.6), PALETTE.woodDark, 0.8);
  const barbs = at(25, -3, harpoonHead(level === 3 ? trim : PALETTE.steel), -10);
  const second = fromLevel(2, build, at(23, 7, harpoonHead(), 10, 0.8));
  return contour(
    cel('M-6 4H22L18 10H-6Z', PALETTE.woodDark, 1.2) +
      (isActing ? '' : second + barbs + fromLevel(3, build, at(36, -6, flame(), -20, 0.7))) +
      at(
        7,
        -3,
        handles +
          cel(ellipse(0, 0, 9.5), light(PALETTE.dirt), 1.6, coil) +
          inked(ellipse(0, 0, 2.4), PALETTE.iron),
      ),
  );
}

export const CHASSIS_MODULES: Readonly<Record<string, Fitting>> = {
  ram: { foot: PROW, frame: [10, -3, 54], draw: ram },
  scythe_wheels: { foot: [-25, -14], frame: [0, 0, 54], keepsSize: true, draw: scytheWheels },
  boiler: { foot: PROW, frame: [15, -9, 58], draw: boiler },
  winch: { foot: PROW, frame: [16, -2, 54], draw: winch },
};

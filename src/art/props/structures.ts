import { shield } from '../heroes/weapons';
import { memoise, standing, type Drawing } from '../kit/drawing';
import {
  at,
  cel,
  clip,
  contour,
  depthSorted,
  flat,
  glow,
  line,
  mirrored,
  repeat,
  rod,
  shadow,
  type Placed,
} from '../kit/marks';
import { PALETTE, shade } from '../kit/palette';
import { blob, box, ellipse } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { bricks, stake, turret } from './masonry';
import { flag, skull, twinkle } from './trinkets';
import { wagon, wreckedWagon } from './wagon';

// What the battle puts on the field. Origins are the centre of the footprint.

const WAGON_HALF_SIDE = 48;
export const PORTAL_FRAMES = 6;
const SWIRL_ARMS = 5;

/** The origin is the centre of its collision square. */
export const wagonArt = memoise((): Drawing =>
  standing(at(0, WAGON_HALF_SIDE - 2, wagon()), 62, 54, 62),
);

export const wreckedWagonArt = memoise((): Drawing =>
  standing(at(0, WAGON_HALF_SIDE - 4, wreckedWagon()), 62, 54, 62),
);

function portalSwirl(frame: number): string {
  const hole = 'M-22 2V-32Q-22-60 0-60T22-32V2Q0 8-22 2Z';
  const arm =
    flat('M0 0Q12-12 4-22Q-2-30-16-31Q-4-26-2-18T0 0Z', '#e873ff') +
    flat('M0 0Q9-11 3-19Q2-9 0 0Z', '#ffc2fa');
  const arms = repeat(SWIRL_ARMS, (index) =>
    at(0, 0, arm, ((index + frame / PORTAL_FRAMES) * 360) / SWIRL_ARMS),
  );
  return (
    flat(hole, '#4a1090') +
    clip(
      hole,
      glow(0, -26, 36, 'portal') +
        at(0, -26, arms, 0, 0.85, 1.15) +
        flat(ellipse(0, -26, 4.5, 6), '#fff'),
    )
  );
}

/** Frames 0 to `PORTAL_FRAMES - 1` loop. */
export const portalArt = memoise((frame: number): Drawing => {
  const blocks = [
    'M-35 5L-34-16L-20-17L-18 7Z',
    'M-33-16L-34-37L-20-35L-20-16Z',
    'M-34-37L-28-57L-16-48L-20-35Z',
    'M-28-57L-10-70L-6-57L-16-48Z',
  ];
  const side =
    cel('M-27-52Q-45-56-41-80Q-35-66-21-64Z', PALETTE.bone, 2) +
    blocks.map((block) => cel(block, '#625a78', 2.4)).join('') +
    line('M-29-31l5 3-5 3 5 3M-27-10v10m-3-7l6 3', '#ff8df2', 1.4) +
    cel('M-42 8L-43-8L-34 0L-31 9Z', '#c04df0', 1.5);
  const blight =
    flat(blob(0, 2, 60, 27, seeded(8), 16, 0.3), '#4b2a66', 0.35) +
    flat(blob(0, 2, 50, 19, seeded(3), 14, 0.4), '#3c1f58', 0.6) +
    glow(0, 4, 58, 'portal', 24);
  return standing(
    blight + contour(portalSwirl(frame) + mirrored(side) + at(0, -63, skull(), 0, 1.6)),
    68,
    84,
    34,
  );
});

export const slotArt = memoise((): Drawing => {
  const earth =
    cel(ellipse(0, 0, 30, 16), PALETTE.dirt, -2.5, '', {
      ink: '#6b4a26',
      dark: shade(PALETTE.dirt, 0.2),
    }) + line(ellipse(0, 1, 19, 9), '#f3d9a0', 1.6, 'stroke-dasharray="4 5"');
  const kerb = Array.from({ length: 13 }, (_, index): Placed => {
    const angle = (index / 13) * Math.PI * 2;
    return [
      Math.sin(angle) * 30,
      -Math.cos(angle) * 16,
      cel(blob(0, 0, 7, 5, seeded(index * 97 + 3), 6, 0.25), PALETTE.stone, 1.5),
    ];
  });
  const sign =
    cel(box(-11, -8, 22, 16, 2.5), '#dba55c', 1.6) +
    flat('M-5 5L-4-1H-5.5V-5H-3V-3.3H-1.2V-5H1.2V-3.3H3V-5H5.5V-1H4L5 5H1.5V2H-1.5V5Z', '#5a3315');
  return standing(
    at(0, 2, shadow(35, 19)) +
      earth +
      depthSorted(kerb) +
      contour(rod('M0 2V-14', PALETTE.woodDark, 2.6) + at(0, -20, sign, -5)),
    42,
    34,
    26,
  );
});

/** The gate that Frontier's enemies must not reach. */
export const exitGateArt = memoise((): Drawing => {
  const stone = '#cfcab8';
  const tower = at(0, -62, flag(PALETTE.gold), 0, -0.9) + turret(40, 9, stone, PALETTE.blue);
  const arch = cel(
    'M-26-2V-54h8v5h7v-5h7v5h8v-5h7v5h7v-5h8V-2H19V-22Q17-38 0-38T-19-22V-2Z',
    stone,
    2.2,
    bricks(28, -47, 7, stone, 0),
  );
  const portcullis = rod('M-12-34v8M-4-38v11M4-38v11M12-34v8', PALETTE.iron, 1.3);
  return standing(
    shadow(44, 13) +
      glow(0, -6, 34, 'gold', 26) +
      contour(portcullis + arch + mirrored(at(-31, 2, tower)) + at(0, -45, shield(), 0, 1.1)),
    54,
    84,
    20,
  );
});

/** One tile of stakes. */
export const blockadeArt = memoise((): Drawing => {
  const back =
    at(-7, 4, stake(29, PALETTE.woodDark), -8) + at(7, 4, stake(31, PALETTE.woodDark), 8);
  const front = at(-8, 12, stake(27), -20) + at(8, 12, stake(27), 20) + at(0, 13, stake(31));
  const lashing =
    rod('M-15 3L15 2', '#8a5528', 3) +
    line('M-2 0l4 6M2 0l-4 6M-12 0l3 6M12 0l-3 6', PALETTE.paper, 1.2);
  return standing(at(0, 10, shadow(17, 7)) + contour(back + front + lashing), 22, 31, 20);
});

export const signpostArt = memoise((): Drawing => {
  const board =
    cel('M-13-7H9L17 0L9 7H-13L-11 0Z', '#e8b45e', 1.6) +
    line('M-7 3Q-4-4 7-1M4-4.5L8-1L3.5 2', PALETTE.red, 2);
  return standing(
    shadow(10) +
      contour(
        rod('M0 0V-34', PALETTE.woodDark, 3) +
          at(0, -26, board, -7) +
          at(0, -12, cel('M9-3.5H-8L-13 0L-8 3.5H9Z', PALETTE.wood, 1.2), 6),
      ),
    22,
    40,
    7,
  );
});

export const rallyFlagArt = memoise((): Drawing =>
  standing(
    shadow(8) + contour(at(0, 0, flag(PALETTE.blue), 0, 1.45, 1.6)) + twinkle(9, -23, 3.6),
    28,
    39,
    6,
  ),
);

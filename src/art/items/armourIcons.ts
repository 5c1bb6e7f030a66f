import {
  at,
  cel,
  contour,
  flat,
  glow,
  inked,
  line,
  mirrored,
  repeat,
  rod,
  stamped,
} from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse, puff, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { twinkle } from '../props/trinkets';

export const CUIRASS = 'M-9-12L-4-13Q0-8 4-13L9-12Q11 0 8 6L10 12Q0 16-10 12L-8 6Q-11 0-9-12Z';
export const PAULDRON = 'M-16-3Q-17-14-7-13Q-6-5-16-3Z';

function belt(colour: string = PALETTE.woodDark): string {
  return inked('M-12 5Q0 8 12 5V8Q0 11-12 8Z', colour) + inked(box(-2, 5.5, 4, 5), PALETTE.gold);
}

function leatherVest(): string {
  const lacing =
    line('M0-6V14', INK) +
    line('M-3-4l6 3M3-4l-6 3M-3 1l6 3M3 1l-6 3', PALETTE.bone, 1) +
    mirrored(line('M5 7h5v4H5Z', PALETTE.woodDark, 0.9));
  return contour(
    cel(
      'M-10-13L-5-14L0-6L5-14L10-13Q8-5 12-2V12L3 15L0 12L-3 15L-12 12V-2Q-8-5-10-13Z',
      PALETTE.wood,
      2.2,
      lacing,
    ),
  );
}

function chainMail(): string {
  const rings = line(
    repeat(9, (row) => `M${-18 + (row % 2) * 2} ${-11 + row * 3}${'q2 3 4 0'.repeat(9)}`),
    PALETTE.iron,
    0.7,
  );
  return contour(
    cel(
      'M-5-13H5L11-11L16-2L10 1L9-2L11 14H-11L-9-2L-10 1L-16-2L-11-11Z',
      '#b5c2cf',
      2.2,
      rings + belt(),
    ) + rod('M-5-13Q0-6 5-13', PALETTE.wood, 1.8),
  );
}

function sageRobe(): string {
  const trim =
    line('M0-8V16M-13 13Q0 17 13 13M-17 2l7 4M17 2l-7 4', PALETTE.gold, 2.2) +
    twinkle(-5.5, 7, 2.6) +
    twinkle(5.5, 4, 2.2);
  return contour(
    cel(
      'M-5-12H5L10-9L16 3L10 6L8 0L12 14Q0 17-12 14L-8 0L-10 6L-16 3L-10-9Z',
      '#6a4bd6',
      2.2,
      trim,
    ) +
      cel('M-8-10Q-7-16 0-16T8-10L0-4Z', '#9a80f0', 1.4) +
      flat(ellipse(0, -11.5, 3.6, 2.2), INK) +
      inked(ellipse(0, -4, 2), PALETTE.magic, 0.8),
  );
}

function thornPlate(): string {
  const thorns = inked(
    'M-15-6L-17-15L-11-10ZM-12-11L-9-17L-7-12ZM-9 0L-15 4L-8 4Z',
    PALETTE.bone,
    0.8,
  );
  const stud = inked('M-2 1L0-4L2 1Z', PALETTE.bone, 0.7);
  return contour(
    mirrored(thorns) +
      cel(CUIRASS, '#3f8a52', 2.4, belt('#7a2838')) +
      stamped(
        [
          [-4, -3],
          [4, -3],
          [0, 2],
        ],
        stud,
      ) +
      mirrored(cel(PAULDRON, '#2c6644', 1.4)),
  );
}

function trollHide(): string {
  const stitches =
    line('M-8 1l7 5M-7 4l2-3M-4 6l2-3', INK, 0.8) +
    flat(ellipse(5, 8, 2, 1.4) + ellipse(7, 2, 1.4), '#3f7a94');
  return contour(
    cel('M-10-9H10L12 9L9 15L6 11L2 16L-2 11L-6 15L-8 11L-12 13Z', '#62a8bd', 2.2, stitches) +
      cel(puff(0, -9, 13, 4.5, seeded(3), 12), '#f4f0e6', 1.6) +
      flat(ellipse(0, -11, 4.5, 2), INK) +
      mirrored(inked('M2-5L6-6Q7 0 2 2Q4-2 2-5Z', PALETTE.bone, 0.7)),
  );
}

function aegisPlate(): string {
  const sun =
    inked(star(0, -2, 6.5, 3.4, 8), PALETTE.gold, 0.7) +
    inked(ellipse(0, -2, 2.4), PALETTE.magic, 0.7);
  return (
    glow(0, 0, 18, 'gold') +
    contour(
      cel(CUIRASS, '#f0f5fa', 2.4, belt(PALETTE.blue) + line('M-4-13Q0-7 4-13', PALETTE.gold, 3)) +
        sun +
        mirrored(
          at(1, 4, cel(PAULDRON, '#e8a21f', 1.2), 0, 0.95) + cel(PAULDRON, PALETTE.gold, 1.4),
        ),
    )
  );
}

export const ARMOUR_ICONS = {
  leather_vest: leatherVest,
  chain_mail: chainMail,
  sage_robe: sageRobe,
  thorn_plate: thornPlate,
  troll_hide: trollHide,
  aegis_plate: aegisPlate,
};

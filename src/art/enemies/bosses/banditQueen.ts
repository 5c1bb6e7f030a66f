import { at, flat, inked, line, repeat } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { box, ellipse, star } from '../../kit/paths';
import { slash } from '../parts';
import { creases, eyes, fist, shag, solid, strap, stud, taper } from './bossParts';
import { gape, giant, isHurt, type BossDrawing, type BossPose } from './bossRig';

const SKIN = '#f2b98a';
const HAIR = '#e8542a';
const COAT = '#1f8f96';
const HAT = '#6b2f7d';
const LEATHER = '#6d4026';
const { gold: GOLD, steel: STEEL, red: RED } = PALETTE;

function mouth(pose: BossPose): string {
  const drop = 11 + gape(pose) * 9;
  const lips = isHurt(pose)
    ? `M-12 4Q2-6 15 2Q14 ${drop} 1 ${drop - 2}T-12 4Z`
    : `M-15-1Q2 4 19-6Q15 ${drop} 1 ${drop}T-15-1Z`;
  const teeth = inked('M-18-9H22V0Q2 10-18 4Z', '#fff', 1.2) + inked('M6-3h6v7l-6 1.5Z', GOLD, 1);
  return line(lips, '#c22547', 6) + solid(lips, '#5e1420', 0.1, teeth);
}

function hat({ flap }: BossPose): string {
  const plume = (lift: number, colour: string): string =>
    solid(
      taper([-20, -56, 6], [-44, -116 + lift, 48], [-104 + flap * 3, -84 + lift * 1.4, 1]),
      colour,
      4,
      creases(`M-24-60Q-46 ${-108 + lift} -92 ${-88 + lift * 1.4}`, colour, 1.6),
    );
  return (
    plume(18, '#ff8fb1') +
    plume(-4, '#fff6ea') +
    solid('M-36-40Q-38-84 0-86Q34-88 38-48Z', HAT, 6) +
    solid('M-38-40L-42-70L-24-58L-14-80L2-62L18-82L26-62L42-76L39-44Z', GOLD, 3) +
    stud(2, -53, RED, 4.5) +
    solid(
      'M-86-30Q-56-14 0-26Q58-26 90-66Q56-50 30-49L-34-44Q-60-34-86-30Z',
      HAT,
      4,
      line('M-86-30Q-56-14 0-26Q58-26 90-66', GOLD, 7),
    )
  );
}

function head(pose: BossPose): string {
  const sway = pose.flap * 3;
  const mask = solid('M-38-24Q4-14 44-26L44 0Q26 12 9 1Q-12 14-36 2Z', '#33254d', 2);
  return (
    solid(
      `M-36-26Q-68-10-60 24Q-78 46 ${-102 + sway} 38Q-92 72-58 62Q-62 80 ${-78 + sway} 88Q-26 90-14 46L36 50Q62 30 44-30Z`,
      HAIR,
      6,
      creases('M-46 0Q-44 40-78 54M-32 30Q-34 60-52 76', HAIR),
    ) +
    solid(
      'M-34-20Q-34-44 2-44T40-20Q45 14 28 34Q14 47 2 43Q-32 32-34-20Z',
      SKIN,
      4,
      mask + line('M-22 12l9 12M-22 21l8-6', '#c9605a', 1.8) + flat(ellipse(32, 19, 1.6), INK),
    ) +
    eyes(pose, 8, -7, { colour: '#fff', brow: HAIR, size: 0.95 }) +
    creases('M11 6l4 6l-5 1', SKIN) +
    at(9, 21, mouth(pose)) +
    solid('M-14-32Q-20-6-34 14Q-48-8-40-32Z', HAIR, 3) +
    strap(ellipse(-35, 23, 7, 9), GOLD, 2.6) +
    at(-pose.recoil * 8, -pose.recoil * 16, hat(pose), -pose.recoil * 10)
  );
}

const STOLEN_SWORD =
  solid('M-7 0V-104L0-120L7-104V0Z', STEEL, 3, creases('M0-10V-102', STEEL, 1.4)) +
  solid(box(-17, -48, 34, 8, 3), GOLD, 2);
const STOLEN_AXE =
  strap('M0 0V-112', PALETTE.wood, 6) +
  solid('M4-108L-12-110Q-22-114-26-124Q-44-96-26-72Q-22-86-12-90H4Z', STEEL, 4);
const STOLEN_STAFF =
  strap('M0 0V-84', '#e9dcc0', 5) + solid(star(0, -98, 18, 11, 4), PALETTE.magic, 4);

/** Everything that she has taken so far. */
const SWAG =
  at(-66, -130, STOLEN_AXE, -26) +
  at(-72, -126, STOLEN_SWORD, -54) +
  at(-76, -116, STOLEN_STAFF, -82, 0.9) +
  solid(
    'M-40-176Q-92-184-112-140Q-126-92-84-80Q-40-74-30-110Z',
    '#c9a064',
    8,
    inked('M-106-122l20-4l4 20l-20 4Z', '#9c6f3c', 1.6) + creases('M-98-156q16 4 28-8', '#c9a064'),
  );

const BODY =
  solid(
    'M-38-184Q0-196 40-184Q46-156 26-122L32-88H-32L-26-122Q-44-156-38-184Z',
    '#fff6ea',
    5,
    solid(
      'M-40-156Q-10-146 6-156Q24-146 44-158V-100H-40Z',
      LEATHER,
      4,
      line('M0-148l12 8l-12 8l12 8M12-148l-12 8l12 8l-12 8', GOLD, 1.8),
    ),
  ) +
  solid('M-32-118Q2-108 32-120L36-98Q2-86-36-98Z', RED, 4, creases('M-24-106q20 6 44 0', RED)) +
  solid(box(-4, -115, 22, 21, 4), GOLD, 2, inked(box(3, -108, 8, 8), LEATHER, 1.4)) +
  solid('M-16-190L-44-186Q-50-150-34-120L-58-52L-26-60L-16-122Q-26-156-16-190Z', COAT, 5) +
  solid('M26-190L42-184Q50-152 34-122L52-62L34-66L26-122Q36-156 26-190Z', COAT, 4) +
  strap('M-17-184Q-26-156-16-122L-26-61L-57-53', GOLD, 3) +
  strap('M-10-180Q6-158 22-180', GOLD, 2.4) +
  solid(star(6, -164, 9, 6, 4), '#4be08a', 2);

const SCIMITAR =
  solid(
    'M-7-22Q-16-84 6-128L10-116L44-156Q46-84 9-22Z',
    STEEL,
    5,
    flat('M44-156Q46-84 9-22H3Q34-84 44-156Z', '#fff', 0.85) + creases('M0-32Q-4-76 10-106', STEEL),
  ) +
  strap('M18-20Q32 6 2 22', GOLD, 4) +
  solid(box(-20, -27, 42, 10, 4), GOLD, 2) +
  stud(0, 23, RED, 6) +
  fist(0, 0, LEATHER, 0.62);

const PURSE =
  solid('M-6 0Q-28 22-18 38Q0 48 18 38Q28 22 6 0Z', '#b8324a', 4) +
  solid(ellipse(0, 27, 8), GOLD, 2) +
  repeat(3, (coin) => solid(ellipse(-26 - coin * 3, 30 + coin * 13, 5, 4), GOLD, 1.4));

function boot(colour: string): string {
  return (
    solid(taper([0, -4, 34], [3, 24, 30], [2, 44, 22]), '#3d3560', 4) +
    solid('M-11 44H14L12 72Q36 76 38 91H4L0 86V91H-12Z', colour, 4, stud(6, 74, GOLD, 3.4)) +
    solid('M-17 34L21 30L17 53L-13 55Z', '#b87a42', 3)
  );
}

export const banditQueen: BossDrawing = {
  stature: 310,
  reach: [192, 390, 276, 12],
  field: {
    height: 127,
    footRadius: 26,
    death: 'topple',
    room: [
      [77, 143, 84, 6],
      [81, 165, 116, 6],
      [95, 138, 83, 43],
    ],
  },
  strike: slash(250, -50, 6, '#d9fbff'),
  draw: (pose) =>
    giant(pose, {
      hip: [19, -92],
      legs: { colour: LEATHER, draw: boot },
      back:
        solid(
          `M-30-130Q-66-90 ${-96 + pose.flap * 5} -34L-56-42L-44-24L0-50L40-44L30-130Z`,
          shade(COAT, 0.25),
          6,
        ) + SWAG,
      body: BODY,
      neck: [4, -226],
      head: head(pose),
      shoulder: [38, -172],
      weaponArm:
        solid(taper([0, 0, 28], [22, 46, 24], [58, 36, 20]), COAT, 4) +
        solid('M40 22L58 22L60 52L40 56Z', GOLD, 2),
      wrist: [72, 34],
      weapon: SCIMITAR,
      grip: 14,
      offArm:
        solid(taper([0, 0, 28], [-34, 26, 25], [-26, 56, 20]), COAT, 4) +
        solid('M-44 42H-12L-14 57H-40Z', GOLD, 2) +
        at(-26, 72, PURSE) +
        fist(-26, 68, LEATHER, 0.58),
      mantle: solid(shag(-38, -180, 26, 16, 9), '#fff6ea', 3),
    }),
};

import { doll } from '../heroes/doll';
import { belt, helmet, plume, TORSO } from '../heroes/outfit';
import { HUMAN } from '../heroes/races';
import { spear, sword } from '../heroes/weapons';
import {
  at,
  cel,
  contour,
  flat,
  glow,
  inked,
  line,
  repeat,
  rod,
  shadow,
  stamped,
} from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';
import { fence } from '../props/buildings';
import { gem, twinkle, wheel } from '../props/trinkets';
import { awning, bunting, coins, crate, extra, sheet, signboard } from './stageProps';
import { UNARMED } from './townsfolk';

// Centrepieces with someone to duel. The origin is on the ground, with 75 each way and 90 above in view.

function lostProperty(): string {
  const spoon =
    line('M0 0V5', INK, 0.6) +
    rod('M0 5V14', PALETTE.steel, 1) +
    cel(ellipse(0, 17, 2.8, 3.8), PALETTE.steel, 0.8);
  const boot = cel('M-4 0V-14H3V-6Q10-6 10 0Z', PALETTE.red, 1.2);
  const crown = cel('M-7 0L-8-9L-4-5L0-11L4-5L8-9L7 0Z', PALETTE.gold, 1);
  const stall =
    awning('#2f9a8a') +
    stamped(
      [
        [-29, -46],
        [-21, -45],
        [29, -46],
      ],
      spoon,
    ) +
    crate(80, 16) +
    at(-28, -16, boot) +
    at(26, -16, crown);
  return (
    at(0, 8, shadow(46, 8) + contour(stall)) +
    extra('magpie', 2, 0, -1.05) +
    at(-54, 14, contour(at(0, -6, sword(), -20) + coins(3))) +
    at(54, 14, contour(gem(PALETTE.magic) + at(-10, 4, coins(2)))) +
    twinkle(32, -22, 3)
  );
}

function boarJoust(): string {
  const cup = cel('M-8-22H8Q8-11 2-9V-4H6V0H-6V-4H-2V-9Q-8-11-8-22Z', PALETTE.gold, 1.2);
  const rosette =
    inked('M-3 2L-5 11L0 8L5 11L3 2Z', PALETTE.blue, 0.6) +
    inked(star(0, 0, 5.5, 4, 9), PALETTE.gold, 0.6);
  return (
    at(0, -72, bunting(72)) +
    stamped(
      [
        [-66, -12],
        [28, -12],
      ],
      fence(4),
    ) +
    extra('boar', -6, 10, 1.55) +
    at(-12, -13, contour(rosette)) +
    at(52, 12, shadow(10) + contour(crate(18, 10) + at(0, -10, cup))) +
    at(-50, 12, contour(helmet(PALETTE.steel, PALETTE.gold) + plume(PALETTE.red)), -35, 0.8) +
    at(-56, -8, contour(spear(PALETTE.blue)), -24) +
    twinkle(60, -22, 3)
  );
}

function books(count: number): string {
  const covers = [PALETTE.red, PALETTE.blue, '#3fae5a', PALETTE.violet, '#e8961f'];
  return repeat(count, (index) => {
    const book = cel(
      box(-12, -7, 24, 7, 1.4),
      covers[index % covers.length] ?? PALETTE.red,
      1,
      flat(box(-8, -5, 20, 3, 0), PALETTE.bone),
    );
    return at(((index * 7) % 5) - 2 + index * 0.5, -index * 7, book, ((index * 5) % 7) - 3);
  });
}

function overdueLibrary(): string {
  const cart =
    at(-12, -16, books(8)) +
    at(13, -16, books(5), 0, -1) +
    cel(box(-28, -18, 56, 9, 2), PALETTE.wood) +
    stamped(
      [
        [-16, -6],
        [16, -6],
      ],
      wheel(8),
    );
  const hourglass =
    inked('M-6-7H6L1 0L6 7H-6L-1 0Z', '#cfeeff', 0.8) + flat('M-5 6.5L0 2L5 6.5Z', PALETTE.red);
  return (
    at(-30, 6, shadow(32, 6) + contour(cart)) +
    at(58, -6, signboard(hourglass)) +
    extra('bookworm', 26, 12, -1.6) +
    at(2, 20, contour(sheet()), 70) +
    at(20, -58, contour(sheet()), 20, 0.8)
  );
}

function heroLicence(): string {
  const cone =
    shadow(7) +
    contour(
      cel('M-5-2L-1.5-16H1.5L5-2Z', '#ff7a1f', 1, line('M-5-9H5', '#fff', 3)) +
        cel(box(-7, -2.5, 14, 3), '#ff7a1f', 0.6),
    );
  const cap =
    cel(
      'M-12-5L-14-15Q0-20 14-15L12-5Z',
      '#2c4a86',
      1.4,
      flat(star(4, -11, 3.4, 1.6, 5), PALETTE.gold),
    ) + cel('M-2-6H17L14-3H-2Z', '#39334a', 0.6);
  const examiner = doll(
    HUMAN,
    {
      ...UNARMED,
      sleeve: '#2c4a86',
      body: cel(TORSO, '#c8f03a') + belt('#ffffff'),
      hat: cap,
      weapon: () => at(6, 6, sheet()),
    },
    { hand: [3, -6], lean: -4 },
  );
  const slalom = line('M-5 6V0Q-5-3 0-3H3V-6L8-1.5L3 3V0H-2V6Z', PALETTE.red, 1.4);
  return (
    at(-2, -14, signboard(slalom)) +
    line('M-60 18Q-30 4-14 16T40 18', '#fff', 1.4, 'stroke-dasharray="4 4"') +
    extra('orc', 42, 2, -1.3) +
    at(-36, 6, shadow(12) + examiner, 0, 1.4) +
    stamped(
      [
        [-8, 10],
        [14, 20],
      ],
      cone,
    ) +
    at(46, 20, cone, 70)
  );
}

function sleepingBear(): string {
  const fur = '#8a5a36';
  const head =
    cel(ellipse(-9, -11, 4.5), fur, 1) +
    cel(ellipse(0, 0, 15, 13), fur, 2) +
    cel(ellipse(7, 5, 8, 6), '#e0b884', 1, flat(ellipse(10, 2.5, 3, 2.2), INK)) +
    line('M-7-1q3 3 6 0M4-3q2.5 2.5 5 0', INK, 1.1) +
    cel(
      'M-7-11Q2-30 18-22Q26-16 25-8L18-15L13-6Q4-13-7-11Z',
      PALETTE.blue,
      1.4,
      line('M0-24L8-8M12-26L15-12', '#fff', 2.6),
    ) +
    cel(ellipse(25, -6, 3.4), '#ffffff', 0.8);
  const bear =
    cel('M-42-20Q-46-52-12-54Q20-54 24-20Z', fur, 4) +
    cel(box(-40, -28, 13, 22, 6), fur, 1.4) +
    cel(box(-2, -28, 12, 24, 6), fur, 1.4, line('M2-8v4M6-8v4', INK, 0.8)) +
    at(24, -30, head, 8);
  const bubble = (x: number, y: number, size: number): string =>
    flat(ellipse(x, y, size), '#cfeeff', 0.6) + line(ellipse(x, y, size), '#fff', 0.7);
  return (
    at(0, 12, shadow(48, 8) + contour(at(-46, -12, wheel(12)) + crate(70, 22) + bear)) +
    bubble(43, -14, 5) +
    bubble(56, -44, 3) +
    bubble(62, -56, 4.4)
  );
}

function deadLetters(): string {
  const string = line('M0-26V0M-17-13H17', PALETTE.red, 2);
  const dial = inked(ellipse(0, -13, 7), '#fff', 1) + line('M0-18V-13L-2-17', INK, 1);
  const parcel =
    rod('M6-26Q8-36 17-35', '#d9d2c0', 1) +
    cel(box(-17, -26, 34, 26, 2), '#d9a35e', 2.4, string) +
    dial;
  const horn = cel('M6-44Q15-46 14-56Q10-50 2-48Z', PALETTE.bone, 0.8);
  const pillarBox =
    horn +
    at(0, 0, horn, 0, -1) +
    cel('M-11 0V-38Q-11-49 0-49T11-38V0Z', PALETTE.red, 2.4) +
    inked(box(-7, -36, 14, 6, 2), INK) +
    flat('M-6-36l2 4l2-4l2 4l2-4l2 4l2-4Z', '#fff') +
    at(0, -10, sheet(), 0, 0.8);
  return (
    at(-50, 2, shadow(14) + contour(pillarBox), 0, 1.2) +
    extra('postimp', 52, -8, -1.3) +
    glow(17, -30, 20, 'fire') +
    at(-4, 14, shadow(22) + contour(parcel), 0, 1.25) +
    twinkle(17, -30, 5, '#ffe14a') +
    line('M-31-14q-3 5 0 10M23-14q3 5 0 10', '#fff', 1.4) +
    at(32, 20, contour(sheet()), 75)
  );
}

export const CHALLENGES = {
  lostProperty,
  boarJoust,
  overdueLibrary,
  heroLicence,
  sleepingBear,
  deadLetters,
};

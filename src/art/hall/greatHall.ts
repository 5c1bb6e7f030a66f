import { SCREEN, type Drawing } from '../kit/drawing';
import { at, cel, clip, flat, glow, inked, line, repeat, rod, fade } from '../kit/marks';
import { INK, light, mix, PALETTE, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { barrel, blaze, flame, pennant, treasureChest } from '../props/trinkets';

const STONE = '#8d6b52';
const TIMBER = '#5e3519';
const WAINSCOT = 505;
const FLOOR = 585;
const COURSE = 46;
const POSTS = [36, 1244];
const BUNTING = [PALETTE.red, PALETTE.gold, PALETTE.blue, '#3f9c4a'];

function masonry(): string {
  const random = seeded(19);
  const course = (row: number): string => {
    let stones = '';
    for (let x = -random() * 90; x < SCREEN.width;) {
      const width = 74 + random() * 60;
      const tone = mix(STONE, random() < 0.5 ? '#a37c58' : '#735748', random() * 0.7);
      stones +=
        flat(box(x + 2, row * COURSE + 2, width - 4, COURSE - 4, 7), tone) +
        line(`M${x + 10} ${row * COURSE + 6}h${width * 0.5}`, light(tone, 0.14), 2.5);
      x += width;
    }
    return stones;
  };
  return flat(box(0, 0, SCREEN.width, FLOOR), shade(STONE, 0.4)) + repeat(11, course);
}

function wainscot(): string {
  const panel = (index: number): string =>
    inked(box(index * 108 + 6, WAINSCOT + 22, 88, 48, 4), shade(PALETTE.woodDark, 0.15), 1.5);
  return (
    flat(box(0, WAINSCOT, SCREEN.width, FLOOR - WAINSCOT), PALETTE.woodDark) +
    repeat(12, panel) +
    cel(box(-9, WAINSCOT - 4, SCREEN.width + 18, 15), PALETTE.wood, 3, '', { outline: 2.5 })
  );
}

function floor(): string {
  const seam = (index: number): string =>
    line(`M${index * 72 - 8} ${FLOOR}L${(index * 72 - 648) * 1.5 + 640} 720`, TIMBER, 2);
  const carpet = `M430 ${FLOOR}H850L960 722H320Z`;
  return (
    inked(box(-9, FLOOR, SCREEN.width + 18, 150), '#9a6230', 3) +
    repeat(19, seam) +
    inked(carpet, '#a82a26', 2.5) +
    line(`M450 ${FLOOR + 2}L348 722M830 ${FLOOR + 2}L932 722`, PALETTE.gold, 4)
  );
}

function hearth(): string {
  const mouth = 'M-84 0V-70Q-84-122 0-122T84-70V0Z';
  const logs = rod('M-50-8L40-20M-38-22L52-7', TIMBER, 13);
  const fire =
    at(-30, -16, blaze(), -8, 2.6) + at(32, -16, blaze(), 9, 2.4) + at(0, -12, blaze(), 0, 4);
  return (
    cel(box(-126, -150, 252, 152, 6), '#b39c82', 6, '', { outline: 3 }) +
    line(
      'M-126-50H-84M-126-100H-76M126-50H84M126-100H76M-40-150l6 32M40-150l-6 32',
      shade('#b39c82', 0.45),
      2.5,
    ) +
    inked(mouth, '#2a1512', 3) +
    clip(mouth, glow(0, -30, 120, 'fire') + fire + logs) +
    cel(box(-146, -170, 292, 22, 4), PALETTE.wood, 4, '', { outline: 3 })
  );
}

function post(x: number): string {
  const sconce = rod('M0 26V0', PALETTE.iron, 5) + inked('M-13-4H13L7 10H-7Z', PALETTE.iron, 2);
  return (
    cel(
      box(x - 24, -9, 48, FLOOR + 20),
      TIMBER,
      5,
      line(`M${x - 8} 60v170m14 90v200`, shade(TIMBER), 2),
      { outline: 3 },
    ) +
    fade(0.7, glow(x, 270, 120, 'gold')) +
    at(x, 290, at(0, -2, flame(), 0, 2.8) + sconce)
  );
}

function rafters(): string {
  const flag = (index: number): string =>
    at(
      index * 58 + 31,
      26,
      pennant(BUNTING[index % BUNTING.length] ?? PALETTE.red),
      0,
      2.6,
      1.5 + (index % 2) * 0.4,
    );
  return repeat(22, flag) + cel(box(-9, -9, SCREEN.width + 18, 40), TIMBER, 5, '', { outline: 3 });
}

function sleepingDog(): string {
  const coat = '#e0b070';
  return (
    cel('M-38 0Q-44-30-8-30T30 0Z', coat, 4, flat(ellipse(-14, -26, 14, 10), '#8a5a2c'), {
      outline: 2,
    }) +
    rod('M-38-4Q-56-2-46 4H-26', coat, 5) +
    cel('M14-4Q12-26 32-22Q40-20 44-12L54-8Q56 2 44 2H20Z', coat, 3, '', { outline: 2 }) +
    inked('M22-22Q12-18 16-4Q28-6 28-20Z', '#8a5a2c', 1.5) +
    line('M33-12q3 3 6 0', INK, 1.6) +
    flat(ellipse(53, -6, 3), INK)
  );
}

/** A timbered hall with the fire lit. It has no windows, since pictures hang all over its wall. */
export function greatHallArt(): Drawing {
  const markup =
    masonry() +
    wainscot() +
    floor() +
    fade(0.45, glow(640, 470, 520, 'fire', 380)) +
    at(640, FLOOR + 6, hearth()) +
    POSTS.map(post).join('') +
    rafters() +
    at(120, 622, barrel(), 0, 4.4) +
    at(1150, 590, treasureChest(), 0, 2.6) +
    at(900, 622, sleepingDog(), 0, -1) +
    `<rect width="${SCREEN.width}" height="${SCREEN.height}" fill="url(#vignette)"/>`;
  return { markup, bounds: SCREEN };
}

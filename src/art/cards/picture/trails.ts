import type { Hue, Trail } from '../../../content/pictures/picture';
import { ARROW, dagger } from '../../heroes/weapons';
import { at, contour, fade, flat, line, repeat, rod } from '../../kit/marks';
import { light, shade } from '../../kit/palette';
import { ellipse, polyline, type Point } from '../../kit/paths';
import { seeded } from '../../kit/scatter';
import { twinkle } from '../../props/trinkets';
import { cut, glowing, slashArc, SNOWFLAKE, toned } from './strokes';
import { BOULDER } from './things';

const COMET =
  'M22 0Q22 22-2 24Q-26 26-52 30Q-40 22-40 17Q-66 20-92 14Q-72 11-68 5Q-98 4-124-4Q-92-6-74-11Q-84-16-98-22Q-62-17-44-20Q-48-26-58-31Q-26-27-2-24Q22-22 22 0Z';
const SHARDS = 'M0 0L70-44L66-32L104-50L92-26L122-22L100-6L126 8L98 16L112 42L72 28L76 42Z';
const BILLOW =
  'M0 0L62-28Q66-48 86-40Q108-48 110-26Q130-18 118 0Q130 20 108 26Q106 48 84 38Q66 46 60 26Z';

function tail(length: number, half: number, colour: string): string {
  const wedge = (width: number): string =>
    `M0 0L${length - 22} ${-width}L${length + width - 6} 0L${length - 22} ${width}Z`;
  return flat(wedge(half), colour) + flat(wedge(half / 2), '#fff');
}

function arrow(length: number, colour: string, half = 12): string {
  return tail(length, half, colour) + at(length - 24, 0, contour(ARROW), 0, 2.1);
}

function fan(draw: (index: number) => string): string {
  return repeat(3, (index) => at(0, 0, draw(index), (index - 1) * 19));
}

function comet(length: number, colour: string): string {
  return at(
    length - 14,
    0,
    at(0, 0, flat(COMET, shade(colour, 0.15)), 0, 1.15) + toned(COMET, colour),
    0,
    Math.max(0.7, length / 140),
    0.9,
  );
}

function streaks(length: number, colour: string): string {
  const scatter = seeded(7);
  return repeat(7, (index) => {
    const y = (index - 3) * 12;
    const [start, end] = [scatter() * length * 0.3, length * (0.7 + scatter() * 0.3)];
    const half = 1.4 + scatter() * 2;
    return flat(
      `M${start} ${y}L${end - 8} ${y - half}L${end} ${y}L${end - 8} ${y + half}Z`,
      colour,
      0.85,
    );
  });
}

function lightning(length: number, colour: string): string {
  const scatter = seeded(Math.round(length) * 977);
  const spine = Array.from({ length: 7 }, (_, index): Point => {
    const swing = index % 6 ? (index % 2 ? 1 : -1) * (6 + scatter() * 10) : 0;
    return [(length * index) / 6 + (index % 2 ? length * 0.09 : 0), swing];
  });
  const side = (width: number): Point[] =>
    spine.map(([x, y], index) => [x + width * (1 - index / 7) * 0.5, y + width * (1 - index / 7)]);
  const bolt = `${polyline([...side(7), ...side(-7).reverse()])}Z`;
  return fade(0.3, line(bolt, colour, 16)) + line(bolt, colour, 6) + flat(bolt, '#fff');
}

/** Each trail's own colour, and its drawing from the origin to the right. */
export const TRAILS: Readonly<
  Record<Trail, readonly [Hue, (length: number, colour: string) => string]>
> = {
  arrow: ['gold', arrow],
  arrows: [
    'gold',
    (length, colour) => fan((index) => arrow(length - (index % 2 ? 0 : 12), colour, 7)),
  ],
  knives: [
    'white',
    (length, colour) =>
      fan(() => tail(length - 16, 5, colour) + at(length - 34, 0, contour(dagger()), 90, 2.1)),
  ],
  cut: ['red', cut],
  streaks: ['white', streaks],
  lightning: ['gold', lightning],
  fireball: ['orange', comet],
  meteor: [
    'orange',
    (length, colour) => comet(length, colour) + at(length - 14, 0, BOULDER, 0, 1.45),
  ],
  orb: [
    'violet',
    (length, colour) =>
      tail(length, 15, colour) +
      at(
        length - 18,
        0,
        flat(ellipse(0, 0, 29), colour, 0.4) +
          toned(ellipse(0, 0, 22), colour) +
          twinkle(-24, -20, 8) +
          twinkle(-44, 16, 6),
      ),
  ],
  ray: [
    'gold',
    (length, colour) =>
      glowing(`M8 0H${length}`, colour, 26) + toned(ellipse(0, 0, 13, 22), colour),
  ],
  iceCone: [
    'ice',
    (length, colour) =>
      at(
        0,
        0,
        toned(SHARDS, colour) + at(36, -42, SNOWFLAKE, 10) + at(22, 32, SNOWFLAKE, 30, 0.8),
        0,
        length / 116,
      ),
  ],
  breath: ['orange', (length, colour) => at(0, 0, toned(BILLOW, colour), 0, length / 120)],
  wave: [
    'ice',
    (length, colour) =>
      repeat(3, (crest) =>
        slashArc(
          (length * (crest + 1)) / 3 - 30 - crest * 12,
          0,
          30 + crest * 12,
          [-75, 70],
          colour,
          1,
          0.36,
        ),
      ),
  ],
  chain: [
    'steel',
    (length, colour) =>
      repeat(Math.round(length / 14), (link) =>
        rod(
          link % 2 ? `M${link * 14 - 7} 0h14` : ellipse(link * 14, 0, 10, 6),
          link % 2 ? light(colour) : colour,
          3.6,
        ),
      ),
  ],
  lob: [
    'gold',
    (length, colour) => {
      const arc = (width: number): string =>
        `M0 0Q${length / 2} ${-length * 0.7} ${length + width} 0H${length - width}Q${length / 2} ${width - length * 0.66} 0 0Z`;
      return flat(arc(12), colour) + flat(arc(5), '#fff');
    },
  ],
  drain: [
    'red',
    (length, colour) =>
      [26, -26]
        .map((swing) =>
          glowing(`M0 0Q${length / 4} ${swing} ${length / 2} 0T${length} 0`, colour, 8),
        )
        .join('') + at(length, 0, toned(ellipse(0, 0, 12), colour)),
  ],
};

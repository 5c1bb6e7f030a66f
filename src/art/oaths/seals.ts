import { BOONS, OATHS } from '../../content/oaths';
import { centred, drawnById, type Drawing } from '../kit/drawing';
import { at, cel, flat, line } from '../kit/marks';
import { glyphPath } from '../kit/namedGlyphs';
import { light, PALETTE, shade } from '../kit/palette';
import { ellipse, rounded, star, type Point } from '../kit/paths';
import { seeded } from '../kit/scatter';

const SIZE = 144;
const RIBBONS = 'M-30 10L-52 60L-33 56L-24 70L0 20ZM30 10L52 60L33 56L24 70L0 20Z';
const STAMP = ellipse(0, 0, 42);
const LOBES = 22;

/** No two drops of wax spread alike. */
function puddle(seed: number): string {
  const scatter = seeded(seed);
  const points = Array.from({ length: LOBES }, (_, index): Point => {
    const angle = (2 * Math.PI * index) / LOBES;
    const reach = index % 2 === 0 ? 57 + 7 * scatter() : 52 + 3 * scatter();
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
  return rounded(points);
}

/** A glyph that stands proud of what it is pressed into. */
function relief(path: string, ground: string, face: string): string {
  const placed = (offset: number, colour: string): string =>
    at(offset - 32, offset - 32, flat(path, colour), 0, 64 / 512);
  return placed(2, shade(ground, 0.6)) + placed(0, face);
}

function seal(wax: string, seed: number, mark: string): Drawing {
  const ribbons = cel(RIBBONS, PALETTE.bone, 3, '', { outline: 3 });
  const body = cel(puddle(seed), wax, 5, '', { outline: 3 });
  const rim = at(1.5, 2, line(STAMP, light(wax, 0.35), 4)) + line(STAMP, shade(wax, 0.5), 3.5);
  return centred(ribbons + at(0, -5, body + flat(STAMP, shade(wax, 0.18)) + rim + mark), SIZE);
}

export const oathSeal = drawnById('oath', OATHS, ({ glyph, wax }, id) => {
  const seed = 1 + OATHS.findIndex((oath) => oath.id === id);
  return seal(wax, 97 * seed, relief(glyphPath(glyph), wax, light(wax, 0.85)));
});

const PLAIN_WAX = '#c8322a';

/** Stands for oaths in general, and has room for a rank. */
export const BLANK_SEAL: Drawing = seal(PLAIN_WAX, 7, '');

/** A boon is not sworn to, so it is a sun and no seal. */
export const boonSun = drawnById('boon', BOONS, ({ glyph }) => {
  const rays = cel(star(0, 0, 68, 52, 14), PALETTE.gold, 4, '', { outline: 3 });
  const disc = flat(STAMP, '#fff3c4') + line(STAMP, shade(PALETTE.gold, 0.4), 3.5);
  return centred(rays + disc + at(-30, -30, flat(glyphPath(glyph), '#8c4a16'), 0, 60 / 512), SIZE);
});

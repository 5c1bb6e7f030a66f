import { centred, memoise, SCREEN, standing, type Drawing } from '../kit/drawing';
import { at, cel, flat, glow, mirrored, repeat } from '../kit/marks';
import { INK, mix, SHADOW_TONE } from '../kit/palette';
import { box, ellipse, puff } from '../kit/paths';
import { seeded } from '../kit/scatter';

const SUN = { x: 690, y: 372 };
const DAWN = ['#3f9be0', '#54aee8', '#72c2ec', '#9ad6ea', '#c8e6d8', '#f3ecb8', '#ffe392'];

/** Rings of dawn spreading from a low sun. */
export const sky = memoise((): Drawing => {
  const rings = DAWN.map((colour, ring) => {
    const reach = (DAWN.length - ring) / DAWN.length;
    return flat(ellipse(SUN.x, SUN.y + 30, 120 + reach * 1100, 50 + reach * 480), colour);
  });
  const rays = repeat(11, (ray) =>
    at(SUN.x, SUN.y, flat('M0 0L-70-900H70Z', '#fffbd0', 0.13), ray * 18 - 88),
  );
  const sun = glow(SUN.x, SUN.y, 150, 'gold') + flat(ellipse(SUN.x, SUN.y, 64), '#fffbe0');
  return {
    markup: flat(box(0, 0, 1280, 480), '#3f9be0') + rings.join('') + rays + sun,
    bounds: SCREEN,
  };
});

function cloudBank(seed: number, width: number, colour: string, dark: string): string {
  const scatter = seeded(seed * 613 + 11);
  const lump = (x: number, y: number, size: number): string =>
    cel(puff(x * width, y * width, size * width, size * width * 0.48, scatter, 10), colour, 7, '', {
      outline: 0,
      dark,
      slant: 0.2,
    });
  return (
    lump(0.02, -0.07, 0.26) + lump(-0.24, 0.02, 0.2) + lump(0.25, 0.03, 0.19) + lump(0, 0.05, 0.2)
  );
}

export const cloud = memoise((seed: number): Drawing =>
  standing(cloudBank(seed, 220, '#ffffff', '#cfe4f7'), 120, 60, 50),
);

/** The storm clouds over the Demon King's castle. */
export const storm = memoise((): Drawing => {
  const tier = (seed: number, x: number, y: number, width: number, depth: number): string =>
    at(
      x,
      y,
      cloudBank(
        seed,
        width,
        mix('#7a4ea3', SHADOW_TONE, depth),
        mix('#c2467c', SHADOW_TONE, depth),
      ),
    );
  const markup =
    tier(1, 130, 190, 420, 0.1) +
    tier(2, -70, 130, 360, 0.05) +
    tier(3, 130, 70, 480, 0.35) +
    tier(4, -130, 10, 420, 0.3) +
    tier(5, 80, -30, 600, 0.6);
  return { markup, bounds: { x: -360, y: -40, width: 720, height: 340 } };
});

export const hellGlow = memoise((): Drawing => centred(glow(0, 0, 190, 'fire'), 380));

export const distantBat = memoise((): Drawing => {
  const wing = 'M0-2Q7-12 19-8Q14-5 14 0Q9-3 7 3Q3 0 0 5Z';
  return centred(mirrored(flat(wing, INK) + flat('M0-3L3-8L3.5 0Z', INK)), 42);
});

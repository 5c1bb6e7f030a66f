import type { Rim, Scheme } from '../../content/pieces';
import { DEEDS } from '../../content/renown/deeds';
import { SCARS } from '../../content/renown/scars';
import { TRAITS } from '../../content/renown/traits';
import { artFor, centred, drawnById, type Drawing } from '../kit/drawing';
import { at, cel, clip, flat, line, repeat } from '../kit/marks';
import { drawIcon } from '../kit/namedGlyphs';
import { INK, light, PALETTE, shade } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';

// A medal says three things: its outline is its deed, its metal which of the deed's three it is,
// and its face the trait.

const SIZE = 144;
const FACE = ellipse(0, 0, 44);
const METALS = [PALETTE.gold, '#d5e2ee', '#dd8a44'];

function lobes(count: number, reach: number, radius: number): string {
  const point = (index: number): string => {
    const angle = (2 * Math.PI * index) / count;
    return `${(reach * Math.cos(angle)).toFixed(1)} ${(reach * Math.sin(angle)).toFixed(1)}`;
  };
  return `M${point(0)}${repeat(count, (index) => `A${radius} ${radius} 0 0 1 ${point(index + 1)}`)}Z`;
}

const RIMS: Readonly<Record<Rim, string>> = {
  shield: 'M-56-56Q0-68 56-56V8Q54 48 0 68Q-54 48-56 8Z',
  tomb: 'M-54 52V-8Q-54-64 0-64T54-8V52H62V64H-62V52Z',
  compass:
    'M0-69L20-50Q42-42 50-20L69 0L50 20Q42 42 20 50L0 69L-20 50Q-42 42-50 20L-69 0L-50-20Q-42-42-20-50Z',
  crown: 'M-52 56L-64-56L-28-42L0-68L28-42L64-56L52 56Q0 66-52 56Z',
  heart: 'M0-48Q30-76 58-48Q84-2 0 68Q-84-2-58-48Q-30-76 0-48Z',
  cog: 'M-12-66H12L15-53L27-48L38-55L55-38L48-27L53-15L66-12V12L53 15L48 27L55 38L38 55L27 48L15 53L12 66H-12L-15 53L-27 48L-38 55L-55 38L-48 27L-53 15L-66 12V-12L-53-15L-48-27L-55-38L-38-55L-27-48L-15-53Z',
  house: 'M0-69L68-20H54V58H-54V-20H-68Z',
  square: box(-56, -56, 112, 112, 8),
  flame:
    'M0 62Q-60 60-60 0Q-62-28-46-54L-32-44Q-18-52 0-70Q16-52 30-44L48-58Q62-28 60 0Q60 60 0 62Z',
  arrow: 'M-66-54H30L69 0L30 54H-66L-52 0Z',
  sun: star(0, 0, 64, 55, 16),
  wheel: ellipse(0, 0, 60),
  saw: star(0, 0, 68, 50, 8),
  diamond: 'M0-70L70 0L0 70L-70 0Z',
  flask: 'M-24-68H24V-56H18V-50Q58-36 58 6Q56 60 0 60T-58 6Q-58-36-18-50V-56H-24Z',
  tower: 'M-54 60V-64H-30V-52H-12V-64H12V-52H30V-64H54V60Z',
  burst: star(0, 0, 70, 48, 12),
  flower: lobes(6, 50, 27),
  wings:
    'M0-54Q24-54 36-42L69-52Q70-30 58-22L68-18Q66 0 54 4Q50 52 0 56Q-50 52-54 4Q-66 0-68-18L-58-22Q-70-30-69-52L-36-42Q-24-54 0-54Z',
  triangle: 'M-69-52H69L44 30L0 69L-44 30Z',
  cloud: lobes(11, 54, 17),
  hexagon: 'M0-66L56-34V34L0 66L-56 34V-34Z',
};

/** The cloth of a trait's banner, and the enamel of its medal. */
const CLOTHS: Readonly<Record<Scheme, string>> = {
  red: '#c8322a',
  orange: '#c9641a',
  gold: '#b8860f',
  green: '#237a4c',
  venom: '#5c8f1e',
  teal: '#17838c',
  blue: '#2a66c4',
  violet: '#6236ad',
  pink: '#c23f86',
  slate: '#4d5768',
  dusk: '#3b2a66',
};

function emblem({ markup }: Drawing, size: number): string {
  return at(-size / 2, -size / 2, markup, 0, size / 512);
}

function medal(rim: string, metal: string, enamel: string, picture: string): Drawing {
  const rays = repeat(8, (ray) => at(0, 0, flat('M0 0L-10-50H10Z', light(enamel, 0.22)), ray * 45));
  const face = flat(FACE, shade(enamel, 0.12)) + clip(FACE, rays) + line(FACE, INK, 3);
  const shadow = at(1, 2, flat(rim, '#120a14', 0.35));
  return centred(shadow + cel(rim, metal, 4, '', { outline: 3 }) + face + picture, SIZE);
}

export const clothOf = drawnById('trait', TRAITS, ({ scheme }) => CLOTHS[scheme]);

const SETTINGS = Object.fromEntries(
  DEEDS.flatMap(({ art, traits }) =>
    traits.map((id, place) => [id, { rim: RIMS[art.rim], metal: METALS[place] ?? PALETTE.gold }]),
  ),
);

export const traitMedal = drawnById('trait', TRAITS, (art, id) => {
  const { rim, metal } = artFor(SETTINGS, 'medal', id);
  return medal(rim, metal, CLOTHS[art.scheme], emblem(drawIcon(art), 72));
});

/** The blank of a deed's medals, before a trait is struck on it. */
export const deedMedal = drawnById('deed', DEEDS, ({ rim }) =>
  medal(
    RIMS[rim],
    PALETTE.stone,
    CLOTHS.slate,
    cel(star(0, 0, 28, 13, 5), PALETTE.gold, 3, '', { outline: 3 }),
  ),
);

const PATCH = 'M-54-50L-6-58L52-52L58 0L52 54L0 58L-52 52L-58 4Z';

/** A scar is no honour: it is a patch, stitched on. */
export const scarBadge = drawnById('scar', SCARS, (art) => {
  const stitches = at(0, 0, line(PATCH, PALETTE.paper, 4, 'stroke-dasharray="10 10"'), 0, 0.86);
  const patch = cel(PATCH, '#6e3038', 4, stitches, { outline: 3 });
  return centred(patch + emblem(drawIcon(art), 76), SIZE);
});

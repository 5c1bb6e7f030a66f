import { EVENTS } from '../../content/expedition/events';
import type { EventArt, SkyName } from '../../content/pieces';
import type { Land } from '../../rules/battle/fieldMap';
import { hashOf } from '../../rules/core/hash';
import { artFor, drawnById, type Bounds, type Drawing } from '../kit/drawing';
import { at, scaled } from '../kit/marks';
import { seeded, type Scatter } from '../kit/scatter';
import { landProps } from '../props/landProps';
import { fill, pickFrom } from '../terrain/ground';
import { LAND_LOOKS } from '../terrain/landLooks';
import { BARGAINS } from './bargains';
import { BEASTS } from './beasts';
import { CHALLENGES } from './challenges';
import { LOCALS } from './locals';
import { MEETINGS } from './meetings';
import { SEQUELS } from './sequels';
import { distance, plain, SKIES } from './skies';
import { STRANGERS } from './strangers';
import { WATERS } from './waters';
import { WONDERS } from './wonders';

const PICTURE: Bounds = { x: 0, y: 0, width: 400, height: 300 };
const HORIZON = 166;
/** The distance is drawn for a whole screen, and shrunk by this much to fit. */
const DISTANCE_SCALE = 0.58;
const CENTREPIECE_SCALE = 2.6;

/** How the hour scales the scenery's red, green and blue. The centrepiece stays lit. */
const TINTS: Partial<Record<SkyName, readonly [number, number, number]>> = {
  dusk: [1, 0.84, 0.88],
  night: [0.36, 0.48, 0.9],
};

const CENTREPIECES = {
  ...BARGAINS,
  ...CHALLENGES,
  ...SEQUELS,
  ...BEASTS,
  ...LOCALS,
  ...MEETINGS,
  ...STRANGERS,
  ...WATERS,
  ...WONDERS,
};

function surroundings(land: Land, scatter: Scatter): string {
  const { trees, conifers, plants } = landProps(land);
  const side = (): string =>
    at(-138, 172, pickFrom(conifers, scatter), 0, 1.3) +
    at(-196, 196, pickFrom(trees, scatter), 0, 2.3) +
    at(-188, 304, pickFrom(plants, scatter), 0, 2.4);
  return at(PICTURE.width / 2, 0, side() + at(0, 0, side(), 0, -1));
}

function inLightOf(sky: SkyName, markup: string): string {
  const tint = TINTS[sky];
  if (!tint) return markup;
  const [red, green, blue] = tint;
  const matrix = `<feColorMatrix values="${red} 0 0 0 0 0 ${green} 0 0 0 0 0 ${blue} 0 0.06 0 0 0 1 0"/>`;
  return `<filter id="${sky}" color-interpolation-filters="sRGB">${matrix}</filter><g filter="url(#${sky})">${markup}</g>`;
}

/** A centrepiece in its land, 400 by 300. The id decides the scenery. */
export function paintEvent({ land, sky }: EventArt, id: string, centrepiece: string): Drawing {
  const scatter = seeded(parseInt(hashOf(id).slice(-8), 16));
  const foreground =
    plain({ ...PICTURE, y: HORIZON, height: PICTURE.height - HORIZON }, LAND_LOOKS[land], scatter) +
    surroundings(land, scatter);
  const markup =
    scaled(
      DISTANCE_SCALE,
      distance(SKIES[sky], PICTURE.width / DISTANCE_SCALE, HORIZON / DISTANCE_SCALE, scatter),
    ) +
    inLightOf(sky, foreground) +
    at(PICTURE.width / 2, 236, centrepiece, 0, CENTREPIECE_SCALE) +
    fill(PICTURE, 'url(#vignette)');
  return { markup, bounds: PICTURE };
}

/** An event's illustration. */
export const eventArt = drawnById('event', EVENTS, (art, id): Drawing =>
  paintEvent(art, id, artFor(CENTREPIECES, 'centrepiece', art.centrepiece)()),
);

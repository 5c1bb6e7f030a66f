import type { Land } from '../../rules/battle/fieldMap';
import { artFor, memoise, type Bounds, type Drawing } from '../kit/drawing';
import { at, scaled } from '../kit/marks';
import { seeded, type Scatter } from '../kit/scatter';
import { landProps } from '../props/landProps';
import { fill, pickFrom } from '../terrain/ground';
import { LAND_LOOKS } from '../terrain/landLooks';
import { BEASTS } from './beasts';
import { LOCALS } from './locals';
import { MEETINGS } from './meetings';
import { distance, plain, SKIES } from './skies';
import { STRANGERS } from './strangers';
import { WATERS } from './waters';
import { WONDERS } from './wonders';

interface Setting {
  land: Land;
  sky: keyof typeof SKIES;
  centrepiece: () => string;
}

const PICTURE: Bounds = { x: 0, y: 0, width: 400, height: 300 };
const HORIZON = 166;
/** The distance is drawn for a whole screen, and shrunk by this much to fit. */
const DISTANCE_SCALE = 0.58;
const CENTREPIECE_SCALE = 2.6;

/** How the hour scales the scenery's red, green and blue. The centrepiece stays lit. */
const TINTS: Partial<Record<Setting['sky'], readonly [number, number, number]>> = {
  dusk: [1, 0.84, 0.88],
  night: [0.36, 0.48, 0.9],
};

const SETTINGS: Readonly<Record<string, Setting>> = {
  wandering_hero: { land: 'forest', sky: 'dusk', centrepiece: MEETINGS.wanderingHero },
  old_shrine: { land: 'forest', sky: 'dusk', centrepiece: WONDERS.oldShrine },
  gambling_goblin: { land: 'forest', sky: 'night', centrepiece: MEETINGS.gamblingGoblin },
  broken_bridge: { land: 'forest', sky: 'forest', centrepiece: WATERS.brokenBridge },
  hot_spring: { land: 'frost', sky: 'frost', centrepiece: WATERS.hotSpring },
  cursed_chest: { land: 'ash', sky: 'night', centrepiece: WONDERS.cursedChest },
  travelling_smith: { land: 'forest', sky: 'forest', centrepiece: MEETINGS.travellingSmith },
  sword_in_stone: { land: 'forest', sky: 'forest', centrepiece: WONDERS.swordInStone },
  mushroom_ring: { land: 'forest', sky: 'night', centrepiece: WONDERS.mushroomRing },
  tax_collector: { land: 'forest', sky: 'forest', centrepiece: MEETINGS.tollBooth },
  old_master: { land: 'forest', sky: 'dusk', centrepiece: MEETINGS.masterOnHisRock },
  phoenix_nest: { land: 'ash', sky: 'ash', centrepiece: WONDERS.phoenixNest },
  ballad_monger: { land: 'forest', sky: 'dusk', centrepiece: STRANGERS.bard },
  prophecy_booth: { land: 'forest', sky: 'night', centrepiece: STRANGERS.seersBooth },
  pond_spirit: { land: 'forest', sky: 'forest', centrepiece: STRANGERS.pondSpirit },
  empty_plinth: { land: 'forest', sky: 'forest', centrepiece: STRANGERS.headlessStatue },
  saucepan_knight: { land: 'forest', sky: 'forest', centrepiece: STRANGERS.saucepanKnight },
  bear_and_hive: { land: 'forest', sky: 'dusk', centrepiece: BEASTS.bearAndHive },
  frozen_champion: { land: 'frost', sky: 'night', centrepiece: LOCALS.frozenChampion },
  troll_kitchen: { land: 'frost', sky: 'dusk', centrepiece: LOCALS.trollKitchen },
  penguin_slope: { land: 'frost', sky: 'frost', centrepiece: BEASTS.penguinSlope },
  imp_contract: { land: 'ash', sky: 'night', centrepiece: LOCALS.impContract },
  dragon_bank: { land: 'ash', sky: 'ash', centrepiece: BEASTS.dragonOnDeposits },
  minion_strike: { land: 'ash', sky: 'ash', centrepiece: LOCALS.minionStrike },
};

export const EVENT_ART_IDS = Object.keys(SETTINGS);

function surroundings(land: Land, scatter: Scatter): string {
  const { trees, conifers, plants } = landProps(land);
  const side = (): string =>
    at(-138, 172, pickFrom(conifers, scatter), 0, 1.3) +
    at(-196, 196, pickFrom(trees, scatter), 0, 2.3) +
    at(-188, 304, pickFrom(plants, scatter), 0, 2.4);
  return at(PICTURE.width / 2, 0, side() + at(0, 0, side(), 0, -1));
}

function inLightOf(sky: Setting['sky'], markup: string): string {
  const tint = TINTS[sky];
  if (!tint) return markup;
  const [red, green, blue] = tint;
  const matrix = `<feColorMatrix values="${red} 0 0 0 0 0 ${green} 0 0 0 0 0 ${blue} 0 0.06 0 0 0 1 0"/>`;
  return `<filter id="${sky}" color-interpolation-filters="sRGB">${matrix}</filter><g filter="url(#${sky})">${markup}</g>`;
}

/** An event's illustration, 400 by 300. */
export const eventArt = memoise((id: string): Drawing => {
  const { land, sky, centrepiece } = artFor(SETTINGS, 'event', id);
  const scatter = seeded((EVENT_ART_IDS.indexOf(id) + 1) * 104729);
  const foreground =
    plain({ ...PICTURE, y: HORIZON, height: PICTURE.height - HORIZON }, LAND_LOOKS[land], scatter) +
    surroundings(land, scatter);
  const markup =
    scaled(
      DISTANCE_SCALE,
      distance(SKIES[sky], PICTURE.width / DISTANCE_SCALE, HORIZON / DISTANCE_SCALE, scatter),
    ) +
    inLightOf(sky, foreground) +
    at(PICTURE.width / 2, 236, centrepiece(), 0, CENTREPIECE_SCALE) +
    fill(PICTURE, 'url(#vignette)');
  return { markup, bounds: PICTURE };
});

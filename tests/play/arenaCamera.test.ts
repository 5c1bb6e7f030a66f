import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { openingCamera, pixelOf, toScreen } from '../../src/play/battle/camera';
import { wagonTileOf } from '../../src/rules/battle/fieldMap';
import { centreOf, TILE_PIXELS } from '../../src/rules/core/geometry';

/** Down the screen: where the boss's bar and guard meter end, and where the hand begins. */
const BAR_FOOT = 124;
const HAND_TOP = 596;
const BOSS_HEIGHT = 170;

test('an arena opens with room for a boss at the top of the guard ring, and the ring above the hand', () => {
  const map = CATALOGUE.maps.arena_ogre_king!;
  const base = centreOf(wagonTileOf(map));
  const camera = openingCamera({ map, hasWagon: true, state: { base } });
  const { x, y } = pixelOf(base);
  const ring = CATALOGUE.battleTuning.guardRingTiles * TILE_PIXELS;
  expect(toScreen(camera, { x, y: y - ring - BOSS_HEIGHT }).y).toBeGreaterThan(BAR_FOOT);
  expect(toScreen(camera, { x, y: y + ring }).y).toBeLessThan(HAND_TOP);
});

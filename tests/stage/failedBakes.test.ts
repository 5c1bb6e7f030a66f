import { expect, it, vi } from 'vitest';
import { ICONS } from '../../src/art/icons/icons';
import { CATALOGUE } from '../../src/content/catalogue';
import { sceneryOf } from '../../src/stage/sprites/scenery';
import { bakeSprites, prepareStore } from '../../src/stage/sprites/spriteStore';

const failing = () => vi.fn(() => Promise.reject(new Error('Out of memory')));

it('paints a ground again after a failure', async () => {
  const map = Object.values(CATALOGUE.maps)[0]!;
  const rasterise = failing();
  await expect(sceneryOf(map, 1, rasterise)).rejects.toThrow();
  await expect(sceneryOf(map, 1, rasterise)).rejects.toThrow();
  expect(rasterise).toHaveBeenCalledTimes(2);
});

it('bakes a sprite that failed again for the next battle, and no sooner', async () => {
  const rasterise = failing();
  const bake = () => expect(bakeSprites([ICONS.star], rasterise)).rejects.toThrow();
  prepareStore(2);
  await bake();
  await bake();
  expect(rasterise).toHaveBeenCalledTimes(1);
  prepareStore(2);
  await bake();
  expect(rasterise).toHaveBeenCalledTimes(2);
});

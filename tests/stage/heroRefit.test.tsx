import { expect, it, vi } from 'vitest';
import { heroFigure } from '../../src/art/heroes/heroFigure';
import { CATALOGUE } from '../../src/content/catalogue';
import { createHero } from '../../src/rules/heroes/hero';
import type { SceneHero } from '../../src/scene/fieldUnits';
import { figureOf, refitCount } from '../../src/stage/sprites/looks';

it('keeps a hero’s old figure on the field until the new one is baked', async () => {
  const choice = { hero_display_name: 'Bram', race_id: 'dwarf', class_id: 'warrior' };
  const hero = createHero(CATALOGUE, 'bram', choice);
  const unit = { kind: 'hero', hero } as unknown as SceneHero;
  const bare = figureOf(unit);
  const refits = refitCount();

  const hammer = { item_id: 'storm_hammer', upgrade_level: 0, paid: 0 };
  hero.equipment = { ...hero.equipment, WEAPON: hammer };
  expect(figureOf(unit)).toBe(bare);

  await vi.waitFor(() => expect(refitCount()).toBe(refits + 1));
  expect(figureOf(unit)).toBe(heroFigure(hero));
  expect(figureOf(unit)).not.toBe(bare);
});

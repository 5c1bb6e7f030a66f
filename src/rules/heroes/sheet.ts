import { lookup } from '../core/table';
import type { Power } from '../effects/combatant';
import { sumModifiers, type Modifiers } from '../effects/modifiers';
import type { Origin } from '../effects/vocabulary';
import type { Hero, HeroCatalogue } from './definitions';
import { holdingsOf } from './equipment';
import { changesBetween, heroFiguresOf, type FigureChanges, type HeroFigures } from './figures';
import { NO_GROWTH } from './hero';
import { statsUnder } from './stats';

/** What one item, relic, buff or status does to a hero's figures. */
export interface SheetEntry {
  /** `crowd` is the attack gained from the enemies in range, and `growth` all gained for good. */
  readonly source: Origin | 'crowd' | 'growth';
  readonly changes: FigureChanges;
}

/** A hero's figures, and what makes them differ from those of its race, class and level. */
export interface HeroSheet {
  readonly figures: HeroFigures;
  readonly entries: readonly SheetEntry[];
}

/** Sources are applied one after another, so their entries add up to the whole difference. */
export function sheetOf(
  catalogue: HeroCatalogue,
  hero: Hero,
  others: readonly Power[] = [],
): HeroSheet {
  const figuresUnder = (modifiers: Modifiers): HeroFigures =>
    heroFiguresOf(statsUnder(catalogue, hero, modifiers));
  let modifiers = lookup(catalogue.classes, hero.class_id).modifiers;
  let figures = figuresUnder(modifiers);
  const entries: SheetEntry[] = [];
  if (Object.values(hero.bonus_growth).some(Boolean)) {
    const ungrown = statsUnder(catalogue, { ...hero, bonus_growth: NO_GROWTH }, modifiers);
    entries.push({ source: 'growth', changes: changesBetween(heroFiguresOf(ungrown), figures) });
  }
  for (const { origin, perks } of [...holdingsOf(catalogue, hero), ...others]) {
    if (!perks.modifiers) continue;
    const before = figures;
    modifiers = sumModifiers([modifiers, perks.modifiers]);
    figures = figuresUnder(modifiers);
    entries.push({ source: origin, changes: changesBetween(before, figures) });
  }
  return { figures, entries };
}

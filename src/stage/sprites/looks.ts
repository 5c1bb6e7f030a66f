import { badgeOf } from '../../art/effects/fieldMarks';
import { ENEMY_FIGURE_IDS, enemyFigure } from '../../art/enemies/enemyFigure';
import type { Figure } from '../../art/figure';
import { heroFigure } from '../../art/heroes/heroFigure';
import type { Drawing } from '../../art/kit/drawing';
import { mutationArt } from '../../art/mutations/mutationArt';
import { soldierFigure } from '../../art/soldiers/soldierFigure';
import type { Defender, Enemy, HeroUnit } from '../../rules/battle/units';

export type Fighter = Defender | Enemy;

// These are asked for every unit in every frame, so they are kept by plain id.
const figures = new Map<string, Figure>();

/** A boss's later phases are drawn as `<id>_2` and so on, where they look different. */
export function enemyLook(enemyId: string, phase: number): Figure {
  const id = phase === 0 ? enemyId : `${enemyId}_${phase + 1}`;
  const known = figures.get(id);
  if (known) return known;
  const isDrawn = phase === 0 || ENEMY_FIGURE_IDS.includes(id);
  const figure = isDrawn ? enemyFigure(id) : enemyLook(enemyId, phase - 1);
  figures.set(id, figure);
  return figure;
}

const heroLooks = new WeakMap<HeroUnit, Figure>();

function heroLook(unit: HeroUnit): Figure {
  const figure = heroLooks.get(unit) ?? heroFigure(unit.hero);
  heroLooks.set(unit, figure);
  return figure;
}

export function figureOf(unit: Fighter): Figure {
  if (unit.kind === 'enemy') return enemyLook(unit.defId, unit.phase);
  return unit.kind === 'hero' ? heroLook(unit) : soldierFigure(unit.defId);
}

const badges = new Map<string, Drawing>();

export function mutationBadge(id: string): Drawing {
  const badge = badges.get(id) ?? badgeOf(mutationArt(id));
  badges.set(id, badge);
  return badge;
}

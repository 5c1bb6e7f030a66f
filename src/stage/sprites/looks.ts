import { badgeOf } from '../../art/effects/fieldMarks';
import { enemyFigure } from '../../art/enemies/enemyFigure';
import type { Figure } from '../../art/figure';
import { heroFigure } from '../../art/heroes/heroFigure';
import type { Drawing } from '../../art/kit/drawing';
import { mutationArt } from '../../art/mutations/mutationArt';
import { soldierFigure } from '../../art/soldiers/soldierFigure';
import type { SceneFighter, SceneHero } from '../../scene/fieldUnits';

const heroLooks = new WeakMap<SceneHero, Figure>();

function heroLook(unit: SceneHero): Figure {
  const figure = heroLooks.get(unit) ?? heroFigure(unit.hero);
  heroLooks.set(unit, figure);
  return figure;
}

export function figureOf(unit: SceneFighter): Figure {
  if (unit.kind === 'enemy') return enemyFigure(unit.defId, unit.phase);
  return unit.kind === 'hero' ? heroLook(unit) : soldierFigure(unit.defId);
}

const badges = new Map<string, Drawing>();

export function mutationBadge(id: string): Drawing {
  const badge = badges.get(id) ?? badgeOf(mutationArt(id));
  badges.set(id, badge);
  return badge;
}

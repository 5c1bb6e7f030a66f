import { badgeOf } from '../../art/effects/fieldMarks';
import { enemyFigure } from '../../art/enemies/enemyFigure';
import type { Figure } from '../../art/figure';
import { heroFigure } from '../../art/heroes/heroFigure';
import type { Drawing } from '../../art/kit/drawing';
import { mutationArt } from '../../art/mutations/mutationArt';
import { soldierFigure } from '../../art/soldiers/soldierFigure';
import type { Defender, Enemy, HeroUnit } from '../../rules/battle/units';

export type Fighter = Defender | Enemy;

const heroLooks = new WeakMap<HeroUnit, Figure>();

function heroLook(unit: HeroUnit): Figure {
  const figure = heroLooks.get(unit) ?? heroFigure(unit.hero);
  heroLooks.set(unit, figure);
  return figure;
}

export function figureOf(unit: Fighter): Figure {
  if (unit.kind === 'enemy') return enemyFigure(unit.defId, unit.phase);
  return unit.kind === 'hero' ? heroLook(unit) : soldierFigure(unit.defId);
}

const badges = new Map<string, Drawing>();

export function mutationBadge(id: string): Drawing {
  const badge = badges.get(id) ?? badgeOf(mutationArt(id));
  badges.set(id, badge);
  return badge;
}

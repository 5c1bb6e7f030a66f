import { badgeOf } from '../../art/effects/fieldMarks';
import { enemyFigure } from '../../art/enemies/enemyFigure';
import type { Figure } from '../../art/figure';
import { heroFigure } from '../../art/heroes/heroFigure';
import type { Drawing } from '../../art/kit/drawing';
import { mutationArt } from '../../art/mutations/mutationArt';
import { soldierFigure } from '../../art/soldiers/soldierFigure';
import type { SceneEnemy, SceneFighter, SceneHero, SceneLook } from '../../scene/fieldUnits';
import { bakeSprites, framesOf } from './spriteStore';

/** The figure that a hero is shown as, and the parts of its record that were last looked at. */
interface Fitting extends Pick<SceneLook, 'level' | 'equipment' | 'scars'> {
  shown: Figure;
}

const fittings = new WeakMap<SceneHero, Fitting>();
let refits = 0;

/** Rises whenever a hero's figure changes, so that a paused field knows to paint again. */
export function refitCount(): number {
  return refits;
}

/** The old figure stays until every frame of the new one is baked, so that the hero never blinks. */
function refit(unit: SceneHero, before: Figure | undefined): Fitting {
  const { level, equipment, scars } = unit.hero;
  const wanted = heroFigure(unit.hero);
  const fitting = { level, equipment, scars, shown: before ?? wanted };
  fittings.set(unit, fitting);
  if (fitting.shown !== wanted) {
    bakeSprites(framesOf(wanted)).then(() => {
      fitting.shown = wanted;
      refits += 1;
    }, console.error);
  }
  return fitting;
}

function heroLook(unit: SceneHero): Figure {
  const { level, equipment, scars } = unit.hero;
  const last = fittings.get(unit);
  // The rules replace equipment and scars whole, so this check is all that most frames pay.
  const isCurrent =
    last && last.level === level && last.equipment === equipment && last.scars === scars;
  return (isCurrent ? last : refit(unit, last?.shown)).shown;
}

/** By id, and then by phase. A crowd asks thousands of times a frame. */
const enemyLooks = new Map<string, Figure[]>();

function enemyLook({ defId, phase }: SceneEnemy): Figure {
  const known = enemyLooks.get(defId);
  const phases = known ?? [];
  if (!known) enemyLooks.set(defId, phases);
  return (phases[phase] ??= enemyFigure(defId, phase));
}

export function figureOf(unit: SceneFighter): Figure {
  if (unit.kind === 'enemy') return enemyLook(unit);
  return unit.kind === 'hero' ? heroLook(unit) : soldierFigure(unit.defId);
}

const badges = new Map<string, Drawing>();

export function mutationBadge(id: string): Drawing {
  const badge = badges.get(id) ?? badgeOf(mutationArt(id));
  badges.set(id, badge);
  return badge;
}

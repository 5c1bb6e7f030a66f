import { shotArt } from '../art/effects/shotArt';
import { enemyFigure } from '../art/enemies/enemyFigure';
import { eventArt } from '../art/events/eventArt';
import { waysideArt } from '../art/events/waysideArt';
import { heroPortrait } from '../art/heroes/heroFigure';
import { itemArt } from '../art/items/itemArt';
import { potionArt } from '../art/potions/potionArt';
import { soldierFigure } from '../art/soldiers/soldierFigure';
import { towerArt } from '../art/towers/towerArt';
import { moduleIcon } from '../art/wagon/moduleArt';
import { valuesAt } from '../content/valuesAt';
import type { Catalogue } from '../rules/catalogue';
import { lookup } from '../rules/core/table';
import { swingArt } from '../art/effects/swingArt';
import { drawPicture } from './pictures';

const { keys } = Object;

function portrait(look: { race_id?: string; class_id?: string; job_id?: string }): void {
  heroPortrait({ race_id: 'human', class_id: 'warrior', job_id: null, ...look }, 'face');
}

function failures(kind: string, ids: readonly string[], draw: (id: string) => unknown): string[] {
  return ids.flatMap((id) => {
    try {
      draw(id);
      return [];
    } catch (error) {
      return `${kind}/${id} cannot be drawn: ${error instanceof Error ? error.message : String(error)}`;
    }
  });
}

/** Draws every piece that has a drawing of its own. The compiler sees that the rest name a glyph. */
export function missingDrawings(catalogue: Catalogue): string[] {
  const { enemies, jobs } = catalogue;
  function drawEachPhase(id: string): void {
    const { phases } = lookup(enemies, id);
    for (let phase = 0; phase <= phases.length; phase += 1) enemyFigure(id, phase);
  }
  return [
    ...failures('races', keys(catalogue.races), (race_id) => portrait({ race_id })),
    ...failures('classes', keys(catalogue.classes), (class_id) => portrait({ class_id })),
    ...failures('jobs', keys(jobs), (job_id) =>
      portrait({ class_id: lookup(jobs, job_id).classId, job_id }),
    ),
    ...failures('enemies', keys(enemies), drawEachPhase),
    ...failures('cards', keys(catalogue.cards), (id) => drawPicture(lookup(catalogue.cards, id))),
    ...failures('items', keys(catalogue.items), itemArt),
    ...failures('potions', keys(catalogue.potions), potionArt),
    ...failures('modules', keys(catalogue.modules), (module_id) =>
      moduleIcon({ module_id, level: 1 }),
    ),
    ...failures('towers', keys(catalogue.towers), towerArt),
    ...failures('soldiers', keys(catalogue.soldiers), soldierFigure),
    ...failures('events', keys(catalogue.events), eventArt),
    ...failures('waysides', keys(catalogue.waysides), waysideArt),
    ...failures('shots', [...new Set(valuesAt(catalogue, 'shot'))], shotArt),
    ...failures('swings', [...new Set(valuesAt(catalogue, 'swing'))], swingArt),
  ];
}

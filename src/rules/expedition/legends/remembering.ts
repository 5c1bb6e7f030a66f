// Which heroes become legends, which the Hall keeps, and which a new run takes along.
import { hashOf } from '../../core/hash';
import { drawWeighted, streamOf } from '../../core/random';
import { encounterAt } from '../battles';
import type { ExpeditionCatalogue } from '../definitions';
import { heroesOf } from '../party';
import { currentNode, pendingOf } from '../position';
import type { Expedition } from '../state';
import { byVictory, knownLegends, type Legend } from './legend';

const FAME = { trait: 6, scar: 3, victory: 20 };

function fameOf({ level, traits, scars, ending }: Legend): number {
  const victory = ending.defeat ? 0 : FAME.victory;
  return level + traits.length * FAME.trait + scars.length * FAME.scar + victory;
}

function isWorthASong({ ending, traits, job_id }: Legend): boolean {
  return !ending.defeat || traits.length > 0 || job_id !== null;
}

/**
 * The heroes of an ended run who won, or have a trait or a job, the most famous first. One who came
 * back keeps its id.
 */
export function legendsOf(catalogue: ExpeditionCatalogue, run: Expedition): Legend[] {
  const heroes = heroesOf(run);
  const place = {
    chapter_id: run.chapter_state.chapter_id,
    encounter_id: encounterAt(catalogue, run, currentNode(run)).id,
    defeat: pendingOf(run, 'run_result').defeat,
  };
  const legends = heroes.map((hero): Legend => {
    const { hero_display_name, race_id, class_id, job_id, level, equipment } = hero;
    const { traits, scars, deeds } = hero;
    const companions = heroes.filter((other) => other !== hero);
    return {
      legend_id: hero.legend_id ?? hashOf([run.run_state.run_id, hero.hero_id]),
      ...{ hero_display_name, race_id, class_id, job_id, level, equipment, traits, scars, deeds },
      deck: hero.deck.map(({ card_id, upgraded }) => ({ card_id, upgraded })),
      ending: { ...place, companions: companions.map((other) => other.hero_display_name) },
    };
  });
  return legends.filter(isWorthASong).toSorted((a, b) => fameOf(b) - fameOf(a));
}

/**
 * The Hall's legends with a run's added in front. Of one hero's two lives a victory is kept, or else
 * the more famous. Past the limit the fallen make way before any victor: those of earlier runs
 * first, and the least famous of them first.
 */
export function withNewLegends(
  catalogue: ExpeditionCatalogue,
  kept: readonly Legend[],
  added: readonly Legend[],
): Legend[] {
  const newest = added.map((legend) => {
    const before = kept.find(({ legend_id }) => legend_id === legend.legend_id);
    if (!before) return legend;
    const lead = byVictory(legend, before) || fameOf(before) - fameOf(legend);
    return lead > 0 ? before : legend;
  });
  const earlier = kept.filter(({ legend_id }) =>
    added.every((each) => each.legend_id !== legend_id),
  );
  const byFame = earlier.toSorted((a, b) => fameOf(b) - fameOf(a));
  const staying = [...newest, ...byFame]
    .toSorted(byVictory)
    .slice(0, catalogue.expeditionTuning.legends.kept);
  return [...newest, ...earlier].filter((legend) => staying.includes(legend));
}

/** The newest, who is freshest in the player's mind, and then others by lot, the famous likelier. */
export function legendsForRun(
  catalogue: ExpeditionCatalogue,
  kept: readonly Legend[],
  seed: string,
): Legend[] {
  const [newest, ...others] = knownLegends(catalogue, kept);
  if (!newest) return [];
  const count = catalogue.expeditionTuning.legends.perRun - 1;
  return [newest, ...drawWeighted(streamOf(seed, 'legends'), others, count, fameOf)];
}

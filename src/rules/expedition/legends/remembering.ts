// Which heroes become legends, which the Hall keeps, and which a new run takes along.
import { hashOf } from '../../core/hash';
import { lowestBy } from '../../core/numbers';
import { drawWeighted, streamOf } from '../../core/random';
import { encounterAt } from '../battles';
import type { ExpeditionCatalogue } from '../definitions';
import { heroesOf } from '../party';
import { currentNode, pendingOf } from '../position';
import type { Expedition } from '../state';
import { knownLegends, type Legend } from './legend';

const FAME = { trait: 6, scar: 3, victory: 20 };

function fameOf({ level, traits, scars, ending }: Legend): number {
  const victory = ending.defeat ? 0 : FAME.victory;
  return level + traits.length * FAME.trait + scars.length * FAME.scar + victory;
}

/** The heroes of a run that has ended, the most famous first. One who came back keeps its id. */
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
  return legends.toSorted((a, b) => fameOf(b) - fameOf(a));
}

/**
 * The Hall's legends with a run's added in front. Of one hero's two lives the more famous is kept,
 * and past the limit the least famous of the earlier runs make way.
 */
export function withNewLegends(
  catalogue: ExpeditionCatalogue,
  kept: readonly Legend[],
  added: readonly Legend[],
): Legend[] {
  const newest = added.map((legend) => {
    const before = kept.find(({ legend_id }) => legend_id === legend.legend_id);
    return before && fameOf(before) > fameOf(legend) ? before : legend;
  });
  let earlier = kept.filter(({ legend_id }) => added.every((each) => each.legend_id !== legend_id));
  while (
    earlier.length > 0 &&
    newest.length + earlier.length > catalogue.expeditionTuning.legends.kept
  ) {
    const faded = lowestBy(earlier.toReversed(), fameOf);
    earlier = earlier.filter((legend) => legend !== faded);
  }
  return [...newest, ...earlier];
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

import { plainCard } from '../cards/card';
import { createItem, equip } from '../heroes/equipment';
import type { ChapterDef, ExpeditionCatalogue } from './definitions';
import { changeHealth, enlist, heroesOf, newcomer, refreshParty } from './party';
import { required } from './position';
import type { ChapterState, Expedition } from './state';
import type { RunOrigin } from '../run/origin';
import { knownLegends, type Legend } from './legends/legend';

export function freshChapter(chapter: ChapterDef): ChapterState {
  return {
    chapter_id: chapter.id,
    world_graph: { nodes: [], edges: [] },
    current_node_id: null,
    visited_nodes: [],
    is_chapter_cleared: false,
  };
}

/** Rests the party, and brings it to the preparation of its next chapter. */
export function enterChapter(draft: Expedition, chapter: ChapterDef): void {
  const run = draft.run_state;
  for (const hero of heroesOf(draft)) changeHealth(hero, 100);
  run.core_state.current_health = run.core_state.max_health;
  run.chapter_index += 1;
  run.pending = { kind: 'prep' };
  draft.chapter_state = freshChapter(chapter);
}

/** A run at its first preparation, with a party that is ready to march as it stands. */
export function createExpedition(
  catalogue: ExpeditionCatalogue,
  seed: string,
  origin: RunOrigin = 'typed',
  legends: readonly Legend[] = [],
): Expedition {
  const tuning = catalogue.expeditionTuning;
  const expedition: Expedition = {
    run_state: {
      run_id: '',
      chapter_index: 0,
      gold: tuning.gold,
      party_state: {
        selected_count: 0,
        max_count: tuning.maxHeroes,
        heroes: [],
        tactics: tuning.tactics.map(plainCard),
      },
      core_state: { max_health: tuning.wagonHealth, current_health: tuning.wagonHealth },
      inventory_state: { items: [] },
      relics: [],
      relic_counters: {},
      potions: [],
      spare_potion: null,
      modules: [],
      seed,
      origin,
      daily: null,
      difficulty: 'normal',
      oaths: [],
      boon: null,
      pending: { kind: 'prep' },
      legends: origin === 'fresh' ? knownLegends(catalogue, legends) : [],
      seen_events: [],
      event_memories: [],
      seen_dares: [],
      failed_trials: [],
      job_won_here: false,
      cards_removed: 0,
      history: {
        route: [],
        damage_by_source: {},
        battles_won: 0,
        enemies_slain: 0,
        battle_seconds: 0,
      },
    },
    chapter_state: freshChapter(required(catalogue.chapters[0], 'chapter')),
  };
  tuning.party.forEach((choice, place) => {
    const hero = newcomer(catalogue, expedition, choice, 1);
    const itemId = tuning.startingItems[place];
    if (itemId) equip(catalogue, hero, createItem(itemId), []);
    enlist(expedition, hero);
  });
  refreshParty(catalogue, expedition);
  return expedition;
}

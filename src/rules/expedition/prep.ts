import { DIFFICULTIES } from '../core/difficulty';
import { hashOf } from '../core/hash';
import { streamOf } from '../core/random';
import { find, lookup } from '../core/table';
import { isTooLong } from '../core/typedText';
import { equip } from '../heroes/equipment';
import type { CommandRules } from './commandRule';
import type { ExpeditionRefusal } from './commands';
import { findHero, heroAtSpot, heroOf, itemAt, replaceItem, startingDeck } from './party';
import { isFirstPrep, required } from './position';
import type { Expedition, PendingKind } from './state';
import { generateMap } from './worldMap';
import { startingCursesOf, swearable, termsInForce } from '../run/oaths';

const REARRANGING: readonly PendingKind[] = ['prep', 'route', 'village'];

/** Whether equipment can change hands now. */
export function canRearrange({ run_state }: Expedition): boolean {
  return REARRANGING.includes(run_state.pending.kind);
}

/** Why the seed, the rules and the party can no longer be chosen. */
function whyTermsAreSet(expedition: Expedition): ExpeditionRefusal | null {
  if (!isFirstPrep(expedition)) return 'partyIsSet';
  return expedition.run_state.daily ? 'dayDecides' : null;
}

function textRefusal(text: string, what: 'name' | 'seed'): ExpeditionRefusal | null {
  if (text.trim() === '') return what === 'name' ? 'blankName' : 'blankSeed';
  return isTooLong(text) ? `${what}TooLong` : null;
}

export const PREP_RULES: CommandRules<
  | 'setSeed'
  | 'setDifficulty'
  | 'setOaths'
  | 'setHero'
  | 'renameHero'
  | 'placeHero'
  | 'equip'
  | 'unequip'
  | 'march'
> = {
  setSeed: {
    during: ['prep'],
    refusal: (_, expedition, { seed }) => whyTermsAreSet(expedition) ?? textRefusal(seed, 'seed'),
    apply(_, draft, { seed }) {
      draft.run_state.seed = seed;
      draft.run_state.origin = 'typed';
      draft.run_state.legends = [];
    },
  },
  setDifficulty: {
    during: ['prep'],
    refusal(_, expedition, { difficulty }) {
      return (
        whyTermsAreSet(expedition) ?? (DIFFICULTIES.includes(difficulty) ? null : 'noSuchChoice')
      );
    },
    apply(_, draft, { difficulty }) {
      draft.run_state.difficulty = difficulty;
    },
  },
  setOaths: {
    during: ['prep'],
    refusal(catalogue, expedition, { oaths }) {
      const areSound = swearable(catalogue, 'expedition', oaths).length === oaths.length;
      return whyTermsAreSet(expedition) ?? (areSound ? null : 'noSuchChoice');
    },
    apply(catalogue, draft, { oaths }) {
      draft.run_state.oaths = swearable(catalogue, 'expedition', oaths);
    },
  },
  setHero: {
    during: ['prep'],
    refusal(catalogue, expedition, { heroId, raceId, classId }) {
      const whySet = whyTermsAreSet(expedition);
      if (whySet) return whySet;
      if (!findHero(expedition, heroId)) return 'noSuchHero';
      const exists = find(catalogue.races, raceId) && find(catalogue.classes, classId);
      return exists ? null : 'noSuchChoice';
    },
    apply(catalogue, draft, { heroId, raceId, classId }) {
      const deck = startingDeck(catalogue, { race_id: raceId, class_id: classId });
      Object.assign(heroOf(draft, heroId), { race_id: raceId, class_id: classId, deck });
    },
  },
  renameHero: {
    during: ['prep'],
    refusal(_, expedition, { heroId, name }) {
      if (!isFirstPrep(expedition)) return 'partyIsSet';
      return findHero(expedition, heroId) ? textRefusal(name, 'name') : 'noSuchHero';
    },
    apply(_, draft, { heroId, name }) {
      heroOf(draft, heroId).hero_display_name = name;
    },
  },
  placeHero: {
    during: ['prep', 'route'],
    refusal(catalogue, expedition, { heroId, spot }) {
      if (!findHero(expedition, heroId)) return 'noSuchHero';
      return catalogue.expeditionTuning.formation[spot] ? null : 'noSuchChoice';
    },
    apply(catalogue, draft, { heroId, spot }) {
      const tile = required(catalogue.expeditionTuning.formation[spot], 'spot');
      const hero = heroOf(draft, heroId);
      const displaced = heroAtSpot(draft, tile);
      if (displaced) displaced.formation_tile = hero.formation_tile;
      hero.formation_tile = tile;
    },
  },
  equip: {
    during: REARRANGING,
    refusal(_, expedition, { heroId, from }) {
      if (!findHero(expedition, heroId)) return 'noSuchHero';
      return itemAt(expedition, from) ? null : 'noSuchItem';
    },
    apply(catalogue, draft, { heroId, from }) {
      const hero = heroOf(draft, heroId);
      const { type } = lookup(catalogue.items, required(itemAt(draft, from), 'item').item_id);
      if ('index' in from) {
        const item = replaceItem(draft, from, null);
        equip(catalogue, hero, item, draft.run_state.inventory_state.items);
      } else {
        // Two heroes trade what they wear.
        hero.equipment[type] = replaceItem(draft, from, hero.equipment[type]);
      }
    },
  },
  unequip: {
    during: REARRANGING,
    refusal: (_, expedition, { heroId, slot }) =>
      itemAt(expedition, { heroId, slot }) ? null : 'noSuchItem',
    apply(_, draft, { heroId, slot }) {
      draft.run_state.inventory_state.items.push(replaceItem(draft, { heroId, slot }, null));
    },
  },
  march: {
    during: ['prep'],
    apply(catalogue, draft, _, events) {
      const { run_state: run, chapter_state: chapter } = draft;
      if (isFirstPrep(draft)) {
        const terms = termsInForce(catalogue, 'expedition', run);
        run.party_state.tactics.push(...startingCursesOf(catalogue, terms));
        run.run_id = hashOf(run);
        events.push({ type: 'run_started', run_id: run.run_id, chapter_id: chapter.chapter_id });
      }
      const random = streamOf(run.seed, 'map', run.chapter_index);
      chapter.world_graph = generateMap(catalogue.expeditionTuning.map, random);
      chapter.current_node_id = required(chapter.world_graph.nodes[0], 'node').node_id;
      chapter.visited_nodes = [chapter.current_node_id];
      run.pending = { kind: 'route' };
    },
  },
};

import { sumOf } from '../core/numbers';
import { shuffled } from '../core/random';
import type { CommandRules } from './commandRule';
import type { ExpeditionCatalogue } from './definitions';
import { withLegend } from './legends/returning';
import { enlist, hasRoom, heroesOf, newcomer } from './party';
import { nodeStream, pendingOf, required } from './position';
import type { Expedition, RunHero } from './state';
import { closeVisit } from './visit';

export function recruitLevelOf(expedition: Expedition): number {
  const heroes = heroesOf(expedition);
  return Math.round(sumOf(heroes, (hero) => hero.level) / heroes.length);
}

/** Heroes at the party's mean level, each of a different class; those it lacks come first. */
export function candidatesOf(catalogue: ExpeditionCatalogue, expedition: Expedition): RunHero[] {
  const { recruitNames, rewards } = catalogue.expeditionTuning;
  const heroes = heroesOf(expedition);
  const random = nodeStream(expedition, 'recruits');
  const level = recruitLevelOf(expedition);
  const membersOf = (classId: string): number =>
    heroes.filter((hero) => hero.class_id === classId).length;
  const races = shuffled(random, Object.keys(catalogue.races));
  const names = shuffled(random, recruitNames).filter((name) =>
    heroes.every((hero) => hero.hero_display_name !== name),
  );
  const strangers = shuffled(random, Object.keys(catalogue.classes))
    .toSorted((a, b) => membersOf(a) - membersOf(b))
    .slice(0, rewards.recruitCandidates)
    .map((classId, index) => {
      const choice = {
        hero_display_name: required(names[index], 'name'),
        race_id: required(races[index % races.length], 'race'),
        class_id: classId,
      };
      return newcomer(catalogue, expedition, choice, level);
    });
  return withLegend(catalogue, expedition, strangers);
}

export const RECRUIT_RULES: CommandRules<'recruit'> = {
  recruit: {
    during: ['recruit'],
    refusal(catalogue, expedition, { candidate }) {
      if (candidate === null) return null;
      if (!hasRoom(expedition)) return 'partyFull';
      return candidatesOf(catalogue, expedition)[candidate] ? null : 'noSuchChoice';
    },
    apply(catalogue, draft, { candidate }, events) {
      const { visit } = pendingOf(draft, 'recruit');
      if (candidate !== null) {
        const hero = required(candidatesOf(catalogue, draft)[candidate], 'candidate');
        enlist(draft, hero);
        // The HP that a newcomer brings is not healing.
        visit.hp_before += hero.current_health;
        visit.granted_rewards.push({ kind: 'hero', hero_id: hero.hero_id });
      }
      closeVisit(catalogue, draft, visit, events);
    },
  },
};

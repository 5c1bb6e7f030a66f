import type { Catalogue } from '../rules/catalogue';
import type { Difficulty } from '../rules/core/difficulty';
import type { ExpeditionCommand } from '../rules/expedition/commands';
import { applyCommand } from '../rules/expedition/expedition';
import { createExpedition } from '../rules/expedition/newExpedition';
import { heroesOf } from '../rules/expedition/party';
import type { Expedition } from '../rules/expedition/state';
import type { TrialsRun } from '../rules/trials/definitions';
import type { ExpeditionChoiceType, ExpeditionEntry } from './replay';

interface SharedTerms {
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly oaths: readonly string[];
}

export interface SharedExpedition extends SharedTerms {
  readonly kind: 'expedition';
  readonly party: readonly {
    readonly name: string;
    readonly race: string;
    readonly class: string;
  }[];
}

export interface SharedClimb extends SharedTerms {
  readonly kind: 'trials';
  readonly class: string;
  /** Left out, the class's usual one. */
  readonly race?: string;
}

/** How a run set out: all that someone else needs to walk the same road. */
export type SharedRun =
  SharedExpedition | SharedClimb | { readonly kind: 'daily'; readonly date: string };

export function sharedRunOf(catalogue: Catalogue, run: Expedition | TrialsRun): SharedRun {
  if (!('run_state' in run)) {
    const { seed, difficulty, oaths } = run;
    return {
      kind: 'trials',
      seed,
      difficulty,
      oaths,
      class: run.class_id,
      ...(run.race_id && { race: run.race_id }),
    };
  }
  const { seed, difficulty, oaths, daily } = run.run_state;
  if (daily) return { kind: 'daily', date: daily.date };
  const party = heroesOf(run)
    .slice(0, catalogue.expeditionTuning.party.length)
    .map((hero) => ({ name: hero.hero_display_name, race: hero.race_id, class: hero.class_id }));
  return { kind: 'expedition', seed, difficulty, oaths, party };
}

/** A shared run at its first preparation, with the choices that made it so, for its log. */
export function prepareShared(
  catalogue: Catalogue,
  { seed, difficulty, oaths, party }: SharedExpedition,
): { expedition: Expedition; entries: ExpeditionEntry[] } {
  let expedition = createExpedition(catalogue, seed, 'link');
  const choices: ExpeditionCommand<ExpeditionChoiceType>[] = [
    { type: 'setDifficulty', difficulty },
    { type: 'setOaths', oaths },
  ];
  party.forEach((member, place) => {
    const heroId = heroesOf(expedition)[place]?.hero_id ?? '';
    choices.push({ type: 'setHero', heroId, raceId: member.race, classId: member.class });
    choices.push({ type: 'renameHero', heroId, name: member.name });
  });
  for (const choice of choices) {
    const outcome = applyCommand(catalogue, expedition, choice);
    if (!outcome.ok) throw new Error(`A shared run refused ${choice.type} (${outcome.reason})`);
    expedition = outcome.state;
  }
  return { expedition, entries: choices.map((choice) => ({ choice })) };
}

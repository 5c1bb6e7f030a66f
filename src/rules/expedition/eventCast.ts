// Who in the party can take an event's choice.
import type { ExpeditionCatalogue } from './definitions';
import type { EventChoice, EventEffect, EventKey } from './eventDefinitions';
import { ruleOfEffect } from './eventEffects';
import { standingHeroes } from './party';
import type { Expedition, RunHero } from './state';
import { fittedModule } from './wagonModules';

/** What opens a choice to this party. A module belongs to no hero. */
export interface Opener {
  readonly key: EventKey;
  readonly heroId: string | null;
}

export function effectsOf(choice: EventChoice): EventEffect[] {
  return choice.outcomes.flatMap((outcome) => outcome.effects);
}

function holds(hero: RunHero, { kind, id }: EventKey): boolean {
  if (kind === 'race') return hero.race_id === id;
  if (kind === 'job') return hero.job_id === id;
  return kind === 'trait' && hero.traits.includes(id);
}

/** A hero who is down opens nothing. */
export function openersOf(expedition: Expedition, { keys = [] }: EventChoice): Opener[] {
  return keys.flatMap((key): Opener[] => {
    if (key.kind === 'module')
      return fittedModule(expedition, key.id) ? [{ key, heroId: null }] : [];
    const holders = standingHeroes(expedition).filter((hero) => holds(hero, key));
    return holders.map(({ hero_id }) => ({ key, heroId: hero_id }));
  });
}

export function needsVolunteer(choice: EventChoice): boolean {
  return Boolean(choice.duel) || effectsOf(choice).some((each) => 'fits' in ruleOfEffect(each));
}

/** Those who could be put forward: standing, with the key, and with room for whatever may come. */
export function volunteersFor(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  choice: EventChoice,
): RunHero[] {
  if (!needsVolunteer(choice)) return [];
  const openers = openersOf(expedition, choice);
  const hasKey = ({ hero_id }: RunHero): boolean =>
    !choice.keys || openers.some(({ heroId }) => heroId === null || heroId === hero_id);
  const hasRoom = (hero: RunHero): boolean =>
    effectsOf(choice).every((each) => ruleOfEffect(each).fits?.(each, hero, catalogue) ?? true);
  return standingHeroes(expedition).filter((hero) => hasKey(hero) && hasRoom(hero));
}

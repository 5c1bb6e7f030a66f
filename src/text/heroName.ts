import { isStockName } from '../content/expedition/names';
import type { Hero } from '../rules/heroes/definitions';
import type { Translator } from './translator';

/** A name that the game gave is spelt in the player's language; one they typed stays as typed. */
export function heroName(text: Pick<Translator, 'phrase'>, name: string): string {
  return isStockName(name) ? text.phrase({ key: `stockName.${name}` }) : name;
}

/** Its job, or its class until it has one. */
export function jobOrClassName(
  { name }: Translator,
  hero: Pick<Hero, 'class_id' | 'job_id'>,
): string {
  return hero.job_id ? name('job', hero.job_id) : name('heroClass', hero.class_id);
}

/** A hero of Trials has no name, and goes by its job or class. */
export function duellistNameOf(
  text: Translator,
  hero: Pick<Hero, 'class_id' | 'job_id'> & { readonly name: string | null },
): string {
  return hero.name === null ? jobOrClassName(text, hero) : heroName(text, hero.name);
}

/** As in "Dwarf Warrior". */
export function raceAndClassName(
  text: Translator,
  hero: Pick<Hero, 'race_id' | 'class_id' | 'job_id'>,
): string {
  const race = text.name('race', hero.race_id);
  return text.t('sheet.heroKind', { race, calling: jobOrClassName(text, hero) });
}

/** A name, already in the player's language, with the epithet that the first trait gives. */
export function withEpithet(
  text: Translator,
  name: string,
  traits: readonly string[] = [],
): string {
  const [first] = traits;
  return first === undefined ? name : text.word('trait', first, 'epithet', { name });
}

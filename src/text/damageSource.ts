import type { Hero } from '../rules/heroes/definitions';
import { heroName } from './heroName';
import type { Translator } from './translator';

/** Names a source of damage, which is keyed `kind:id`. */
export function sourceName(text: Translator, source: string, heroes: readonly Hero[] = []): string {
  const [kind, id = ''] = source.split(':');
  const hero = heroes.find(({ hero_id }) => kind === 'hero' && hero_id === id);
  if (hero) return heroName(text, hero.hero_display_name);
  // A spell is named with the skills, and a summoned soldier strikes as a spell.
  const namespaces = kind === 'spell' ? ['skill', 'soldier', 'keyword'] : [kind, 'keyword'];
  const key = namespaces.map((each) => `${each}.${id}.name`).find((each) => text.has(each));
  return key ? text.phrase({ key }) : text.t('run.end.other');
}

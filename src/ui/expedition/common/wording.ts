import { CATALOGUE } from '../../../content/catalogue';
import { chapterOf } from '../../../rules/expedition/position';
import type { Expedition } from '../../../rules/expedition/state';
import type { Hero } from '../../../rules/heroes/definitions';
import { heroName } from '../../../text/heroName';
import type { Translator } from '../../../text/translator';
import { titleOf } from '../../duel/staging';

export function nameOf(text: Translator, hero: Hero): string {
  return heroName(text, hero.hero_display_name);
}

/** As in "Dwarf Warrior", with the job in place of the class once there is one. */
export function kindOf(text: Translator, hero: Hero): string {
  const race = text.name('race', hero.race_id);
  return text.t('run.heroKind', { race, calling: titleOf(text, hero) });
}

export function chapterTitleOf(text: Translator, run: Expedition): string {
  return text.t('run.chapter', {
    number: run.run_state.chapter_index + 1,
    name: text.name('chapter', chapterOf(CATALOGUE, run).id),
  });
}

export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : `${amount}`;
}

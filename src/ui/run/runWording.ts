import type { Catalogue } from '../../rules/catalogue';
import { chapterOf } from '../../rules/expedition/position';
import type { Expedition } from '../../rules/expedition/state';
import type { Hero } from '../../rules/heroes/definitions';
import { heroName, withEpithet } from '../../text/heroName';
import type { Translator } from '../../text/translator';

export function nameOf(text: Translator, hero: Hero): string {
  return heroName(text, hero.hero_display_name);
}

/** Where there is room for its epithet. */
export function fullNameOf(text: Translator, hero: Hero): string {
  return withEpithet(text, nameOf(text, hero), hero.traits);
}

export function chapterTitleOf(catalogue: Catalogue, text: Translator, run: Expedition): string {
  return text.t('run.chapter', {
    number: run.run_state.chapter_index + 1,
    name: text.name('chapter', chapterOf(catalogue, run).id),
  });
}

/** The endless road tells a story of its own about each land. */
export function chapterStoryOf(
  text: Translator,
  run: Expedition,
  part: 'opening' | 'ending',
): string {
  const id = run.chapter_state.chapter_id;
  const again = `endless.again.${id}.${part}`;
  if (run.run_state.endless && text.has(again)) return text.phrase({ key: again });
  return text.word('chapter', id, part);
}

export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : `${amount}`;
}

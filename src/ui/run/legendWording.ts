import type { Legend } from '../../rules/expedition/legends/legend';
import { heroName, withEpithet } from '../../text/heroName';
import type { Translator } from '../../text/translator';

export function legendNameOf(text: Translator, legend: Legend): string {
  return withEpithet(text, heroName(text, legend.hero_display_name), legend.traits);
}

function listOf(text: Translator, companions: readonly string[]): string {
  const names = companions.map((each) => heroName(text, each));
  const last = names.pop() ?? '';
  return names.length > 0 ? text.t('legend.and', { first: names.join(', '), last }) : last;
}

/** Where and how its road ended, and who was there. */
export function endingOf(text: Translator, { hero_display_name, ending }: Legend): string {
  const { chapter_id, encounter_id, defeat, companions } = ending;
  const isPlaceKnown =
    text.has(`chapter.${chapter_id}.name`) && text.has(`fieldEncounter.${encounter_id}.name`);
  const where = isPlaceKnown
    ? text.t(defeat ? 'legend.where' : 'legend.whereWon', {
        chapter: text.name('chapter', chapter_id),
        fight: text.name('fieldEncounter', encounter_id),
        wave: Math.max(1, defeat?.wave ?? 1),
      })
    : text.t('legend.somewhere');
  const names = listOf(text, companions);
  const name = heroName(text, hero_display_name);
  return `${where} ${text.t(`legend.ending.${defeat?.reason ?? 'won'}`, { name, names })}`;
}

import { faceOf, plainCard } from '../../../rules/cards/card';
import { describeCard } from '../../../rules/cards/cardText';
import type { Catalogue } from '../../../rules/catalogue';
import { lookup } from '../../../rules/core/table';
import type { EventDuel, EventEffect } from '../../../rules/expedition/eventDefinitions';
import type { ChoiceTerms } from '../../../rules/expedition/eventScenes';
import { SHADE } from '../../../rules/expedition/legends/definitions';
import type { Legend } from '../../../rules/expedition/legends/legend';
import { heroesOf, heroOf } from '../../../rules/expedition/party';
import { roadReader } from '../../../rules/expedition/roadReader';
import type { Expedition } from '../../../rules/expedition/state';
import { paragraphOf } from '../../../text/sentences';
import type { Translator } from '../../../text/translator';
import { perksTextOf } from '../../cards/wording';
import { traitTextOf } from '../../heroes/renownWording';
import { potionTextOf } from '../../potions/potionWording';
import { endingOf } from '../../run/legendWording';
import { nameOf } from '../../run/runWording';

type Note = readonly [term: string, words: string];

/** Who or what opens the choice, as in "Bram: Dwarf". */
export function openerWordsOf(
  text: Translator,
  run: Expedition,
  { openers }: ChoiceTerms,
): string | undefined {
  const [opener] = openers;
  if (!opener) return undefined;
  const key = text.name(opener.key.kind, opener.key.id);
  if (opener.heroId === null) return text.t('eventEffects.wagonOpens', { key });
  return text.t('eventEffects.heroOpens', { name: nameOf(text, heroOf(run, opener.heroId)), key });
}

export function refusalWordsOf(text: Translator, { refusal, keys = [] }: ChoiceTerms): string {
  if (refusal !== 'lacksKey') return refusal ? text.t(`runRefusal.${refusal}`) : '';
  const names = keys.map(({ kind, id }) => text.name(kind, id));
  const last = names.pop() ?? '';
  const oneOf =
    names.length > 0 ? text.t('eventEffects.orNeeds', { first: names.join(', '), last }) : last;
  return text.t('eventEffects.needs', { keys: oneOf });
}

export function duelTermsOf(
  catalogue: Catalogue,
  { t, name }: Translator,
  duel: EventDuel,
): string {
  const { encounterId, turnLimit, handicap, isUnaided } = duel;
  if (encounterId === SHADE) return t('legend.shade.duel');
  const foes = lookup(catalogue.encounters, encounterId).foes.map(({ id }) => name('enemy', id));
  const terms = [
    t('eventEffects.duel.against', { foes: foes.join(', ') }),
    turnLimit && t('eventEffects.duel.turnLimit', { turns: turnLimit }),
    handicap &&
      t('eventEffects.duel.handicap', {
        name: name('card', handicap.cardId),
        amount: handicap.count,
      }),
    isUnaided && t('eventEffects.duel.unaided'),
  ];
  return terms.filter(Boolean).join(' · ');
}

/** Recalls how a shade's road ended, in place of an event's own words. */
export function shadeWordsOf(
  text: Translator,
  run: Expedition,
  shade: Legend,
): { recalled: string; told: string } {
  const namesake = heroesOf(run).find((hero) => hero.hero_display_name === shade.hero_display_name);
  const told = [
    text.t(shade.ending.defeat ? 'legend.shade.fallen' : 'legend.shade.victor'),
    namesake && text.t('legend.shade.namesake', { name: nameOf(text, namesake) }),
  ];
  return { recalled: endingOf(text, shade), told: told.filter(Boolean).join(' ') };
}

/** What the traits, scars, curses and potions that a choice names would do. */
export function notesOf(
  catalogue: Catalogue,
  text: Translator,
  run: Expedition,
  { outcomes, duel }: ChoiceTerms,
): Note[] {
  function noteOn(effect: EventEffect | undefined): Note[] {
    switch (effect?.kind) {
      case 'trait':
        return [
          [
            text.name('trait', effect.id),
            paragraphOf(
              text,
              traitTextOf(catalogue, effect.id, 'field', roadReader(catalogue, run, null)),
            ),
          ],
        ];
      case 'scar': {
        const { gift, toll } = lookup(catalogue.scars, effect.id);
        return [
          [
            text.name('scar', effect.id),
            paragraphOf(
              text,
              [gift, toll].flatMap((perks) => perksTextOf(perks)),
            ),
          ],
        ];
      }
      case 'curse': {
        const face = faceOf(catalogue.cards, plainCard(effect.id));
        return [
          [
            text.name('card', effect.id),
            paragraphOf(text, describeCard(face, roadReader(catalogue, run, null))),
          ],
        ];
      }
      case 'potion':
        return [
          [
            text.name('potion', effect.id),
            paragraphOf(text, potionTextOf(catalogue, effect.id, 'field')),
          ],
        ];
      default:
        return [];
    }
  }
  const notes = outcomes.flatMap(({ effects }) => effects.flatMap(({ effect }) => noteOn(effect)));
  if (!duel) return notes;
  return [...notes, [text.t('eventEffects.duel.wounds'), text.t('eventEffects.duel.woundsNote')]];
}

import { clothOf, deedMedal, scarBadge, traitMedal } from '../../../art/renown/medals';
import type { Catalogue } from '../../../rules/catalogue';
import { phrase } from '../../../rules/core/phrase';
import { lookup } from '../../../rules/core/table';
import type { DeedDef, ScarDef } from '../../../rules/heroes/renown';
import type { Translator } from '../../../text/translator';
import { perksTextOf } from '../../cards/wording';
import { goalWordsOf, traitTextOf } from '../../heroes/renownWording';
import type { Entry } from '../entry';

const BACKDROP = '#3b2a55';

function deedEntry(catalogue: Catalogue, text: Translator, { id, goals, traits }: DeedDef): Entry {
  const { field, duel } = goals;
  const rises = [field, duel].some((goal) => goal?.perLevel ?? goal?.perTrait);
  const inTrials = duel && text.t('renown.inTrials', { goal: goalWordsOf(text, id, duel.least) });
  return {
    key: `deed.${id}`,
    group: text.name('deed', id),
    name: text.name('deed', id),
    tags: [text.t('renown.deed')],
    picture: () => ({ drawing: deedMedal(id), backdrop: BACKDROP }),
    description: field && `${goalWordsOf(text, id, field.least)}.`,
    passages: traits.map((traitId) => ({
      heading: text.name('trait', traitId),
      effects: traitTextOf(catalogue, traitId, 'field'),
      icon: traitMedal(traitId),
    })),
    note: [inTrials, rises && text.t('renown.goalRises'), text.t('renown.rule.field')]
      .filter(Boolean)
      .join(' '),
  };
}

function traitEntry(catalogue: Catalogue, text: Translator, id: string, deedId: string): Entry {
  const { perks, duelPerks } = lookup(catalogue.traits, id);
  const isSame = duelPerks === perks;
  const inField = {
    heading: text.t(isSame ? 'renown.inBoth' : 'renown.inField'),
    effects: traitTextOf(catalogue, id, 'field'),
  };
  const inDuels = {
    heading: text.t('renown.inDuels'),
    effects: traitTextOf(catalogue, id, 'duel'),
  };
  return {
    key: `trait.${id}`,
    group: text.name('deed', deedId),
    name: text.name('trait', id),
    tags: [text.t('renown.trait'), text.name('deed', deedId)],
    picture: () => ({ drawing: traitMedal(id), backdrop: clothOf(id) }),
    description: text.word('trait', id, 'epithet', { name: phrase('renown.someone') }),
    passages: duelPerks && !isSame ? [inField, inDuels] : [inField],
  };
}

function scarEntry(
  text: Translator,
  { id, gift, toll, worksInDuels, fromFalling }: ScarDef,
): Entry {
  return {
    key: `scar.${id}`,
    group: text.t('renown.scars'),
    name: text.name('scar', id),
    tags: [text.t('renown.scar'), text.t(worksInDuels ? 'renown.inBoth' : 'renown.inField')],
    picture: () => ({ drawing: scarBadge(id), backdrop: BACKDROP }),
    description: text.description('scar', id),
    passages: [
      { heading: text.t('renown.gift'), effects: perksTextOf(gift) },
      { heading: text.t('renown.toll'), effects: perksTextOf(toll) },
    ],
    note: text.t(fromFalling ? 'renown.fromFalling' : 'renown.fromEvents'),
  };
}

/** Each deed with its traits, from the commonest, and then the scars. */
export function renownEntries(catalogue: Catalogue, text: Translator): Entry[] {
  const deeds = Object.values(catalogue.deeds).toReversed();
  return [
    ...deeds.flatMap((deed) => [
      deedEntry(catalogue, text, deed),
      ...deed.traits.map((id) => traitEntry(catalogue, text, id, deed.id)),
    ]),
    ...Object.values(catalogue.scars).map((scar) => scarEntry(text, scar)),
  ];
}

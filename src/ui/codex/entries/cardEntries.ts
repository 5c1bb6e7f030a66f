import { cardArt } from '../../../art/cards/cardArt';
import { KIND_EMBLEMS, STATUS_EMBLEMS } from '../../../art/cards/emblems';
import { BATTLE_ICONS, STAT_ICONS } from '../../../art/icons/battleIcons';
import { ICONS } from '../../../art/icons/icons';
import type { Drawing } from '../../../art/kit/drawing';
import type { Catalogue } from '../../../rules/catalogue';
import { phrase, type Phrase } from '../../../rules/core/phrase';
import type { Translator } from '../../../text/translator';
import {
  explainKeyword,
  KEYWORDS,
  keywordsIn,
  printedTextOf,
  scalingNoteOf,
} from '../../cards/wording';
import type { Entry } from '../entry';

const KEYWORD_EMBLEMS: Readonly<Record<string, Drawing>> = {
  ...STATUS_EMBLEMS,
  block: STAT_ICONS.armour,
  wounded: ICONS.heart,
  direct: BATTLE_ICONS.target,
};

function ownerNameOf(catalogue: Catalogue, { t, name }: Translator, owner: string | null): string {
  if (owner === null) return t('codex.tactics');
  return name(owner in catalogue.jobs ? 'job' : 'heroClass', owner);
}

export function cardEntries(catalogue: Catalogue, text: Translator): Entry[] {
  const { t, name, description } = text;
  return Object.values(catalogue.cards).map(({ id, owner, kind, rarity }) => ({
    key: `card.${id}`,
    group: ownerNameOf(catalogue, text, owner),
    name: name('card', id),
    tags: [
      ownerNameOf(catalogue, text, owner),
      t(`sheet.rarity.${rarity}`),
      name('cardKind', kind),
    ],
    picture: () => cardArt(id),
    description: description('cardKind', kind),
    note: scalingNoteOf(text, printedTextOf(catalogue, { card_id: id, upgraded: false })),
    cards: [
      { caption: t('codex.plainCard'), card: { card_id: id, upgraded: false } },
      { caption: t('codex.upgradedCard'), card: { card_id: id, upgraded: true } },
    ],
  }));
}

function cardsUsing(catalogue: Catalogue, keyword: string): Phrase[] {
  const names = Object.keys(catalogue.cards)
    .filter((card_id) =>
      keywordsIn(printedTextOf(catalogue, { card_id, upgraded: false })).includes(keyword),
    )
    .map((id) => phrase(`card.${id}.name`));
  return names.length > 0 ? [phrase('codex.names', { names })] : [];
}

export function keywordEntries(catalogue: Catalogue, text: Translator): Entry[] {
  const { t, name, description } = text;
  const keywords = KEYWORDS.map((id): Entry => {
    const group = t(id in STATUS_EMBLEMS ? 'codex.status' : 'codex.keyword');
    return {
      key: `keyword.${id}`,
      group,
      name: name('keyword', id),
      tags: [group],
      picture: () => ({ drawing: KEYWORD_EMBLEMS[id], backdrop: '#3f6f8f' }),
      description: explainKeyword(text, id),
      passages: [{ heading: t('codex.usedBy'), effects: cardsUsing(catalogue, id) }],
    };
  });
  const kinds = Object.entries(KIND_EMBLEMS).map(([kind, drawing]): Entry => ({
    key: `cardKind.${kind}`,
    group: t('codex.cardKind'),
    name: name('cardKind', kind),
    tags: [t('codex.cardKind')],
    picture: () => ({ drawing, backdrop: '#b0632f' }),
    description: description('cardKind', kind),
  }));
  return [...keywords, ...kinds];
}

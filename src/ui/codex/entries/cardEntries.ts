import burningCard from 'virtual:glyph/card-burn';
import cardDiscard from 'virtual:glyph/card-discard';
import cardPickup from 'virtual:glyph/card-pickup';
import grab from 'virtual:glyph/grab';
import linkedRings from 'virtual:glyph/linked-rings';
import sprout from 'virtual:glyph/sprout';
import { cardArt } from '../../../art/cards/cardArt';
import { KIND_EMBLEMS, STATUS_EMBLEMS } from '../../../art/cards/emblems';
import { ANVIL_ART, X_STAR } from '../../../art/cards/frameArt';
import { BATTLE_ICONS, STAT_ICONS } from '../../../art/icons/battleIcons';
import { ICONS } from '../../../art/icons/icons';
import type { Drawing } from '../../../art/kit/drawing';
import { glyph } from '../../../art/kit/glyph';
import { printedIn } from '../../../play/printed';
import { FIELD_WORDING } from '../../../rules/battle/operations/fieldOperations';
import { canUpgrade, faceOf, plainCard } from '../../../rules/cards/card';
import { describeCard } from '../../../rules/cards/cardText';
import { withForce } from '../../../rules/cards/force';
import type { Catalogue } from '../../../rules/catalogue';
import { phrase, type Phrase } from '../../../rules/core/phrase';
import type { Reader } from '../../../rules/effects/operationRule';
import { scaleOf } from '../../../rules/effects/scaling';
import { createHero } from '../../../rules/heroes/hero';
import { statsOf } from '../../../rules/heroes/stats';
import type { Translator } from '../../../text/translator';
import {
  explainKeyword,
  KEYWORDS,
  keywordsIn,
  printedTextOf,
  scalingNoteOf,
} from '../../cards/wording';
import type { Entry, Passage } from '../entry';
import { waysOf, type ForgeWay } from '../../../rules/cards/forging';
import { howToDo } from '../../cards/featWording';

const KEYWORD_EMBLEMS: Readonly<Record<string, Drawing>> = {
  ...STATUS_EMBLEMS,
  block: STAT_ICONS.armour,
  wounded: ICONS.heart,
  direct: BATTLE_ICONS.target,
  exhaust: glyph(burningCard),
  retain: glyph(grab),
  innate: glyph(sprout),
  unplayable: ICONS.cross,
  costsX: X_STAR,
  discard: glyph(cardDiscard),
  made: glyph(cardPickup),
  duo: glyph(linkedRings),
};

function ownerNameOf(catalogue: Catalogue, { t, name }: Translator, owner: string | null): string {
  if (owner === null) return t('codex.tactics');
  return name(owner in catalogue.jobs ? 'job' : 'heroClass', owner);
}

/** Reads a card as a hero of the class would give it, on the first day. */
function newHeroReader(catalogue: Catalogue, classId: string): Reader {
  const hero = createHero(catalogue, classId, {
    race_id: 'human',
    class_id: classId,
    hero_display_name: '',
  });
  const { cardPower } = statsOf(catalogue, hero);
  return { ...FIELD_WORDING, scale: (what) => scaleOf(cardPower, {}, what) };
}

/** How a card is forged into others, or how it was made. */
function forgingPassages(catalogue: Catalogue, { t, name }: Translator, id: string): Passage[] {
  const { cards } = catalogue;
  const passage = (heading: string, { feat, goal }: Omit<ForgeWay, 'into'>): Passage => ({
    heading,
    icon: ANVIL_ART,
    effects: [phrase('forge.way', { how: howToDo(catalogue, feat), goal })],
  });
  const from = cards[id]?.forgedFrom;
  if (from) return [passage(t('forge.from', { name: name('card', from.cardId) }), from)];
  return waysOf(cards, id).map((way) =>
    passage(t('forge.into', { name: name('card', way.into) }), way),
  );
}

export function cardEntries(catalogue: Catalogue, text: Translator): Entry[] {
  const { t, name, description } = text;
  const inDuels = printedIn(catalogue, 'duel');
  const readers = new Map(
    Object.keys(catalogue.classes).map((id) => [id, newHeroReader(catalogue, id)]),
  );
  return Object.values(catalogue.cards).map((definition) => {
    const { id, owner, partner, comesFrom, kind, rarity } = definition;
    const plain = plainCard(id);
    const { frame = rarity, classIds: [classId] = [] } = inDuels.card(plain);
    const reader = readers.get(classId ?? '');
    const isForAnyone = owner === null && comesFrom !== undefined && comesFrom !== 'module';
    const holder = isForAnyone ? t('codex.anyone') : ownerNameOf(catalogue, text, owner);
    const group = partner ? t('codex.duos') : holder;
    const versions = [
      { caption: t('codex.plainCard'), card: plain },
      ...(canUpgrade(catalogue.cards, plain)
        ? [{ caption: t('codex.upgradedCard'), card: { ...plain, upgraded: true } }]
        : []),
    ];
    const facets = {
      owner: classId && !partner ? name('heroClass', classId) : group,
      frame: t(`codex.frame.${frame}`),
      kind: name('cardKind', kind),
    };
    const passages = versions.map(({ caption, card }) => ({
      heading: caption,
      effects: inDuels.card(card).effects,
    }));
    return {
      key: `card.${id}`,
      group,
      name: name('card', id),
      tags: [
        ...new Set([
          holder,
          ...(partner ? [name('heroClass', partner)] : []),
          facets.frame,
          facets.kind,
        ]),
      ],
      facets,
      passages: forgingPassages(catalogue, text, id),
      picture: () => cardArt(id),
      note: [
        description('cardKind', kind),
        scalingNoteOf(text, printedTextOf(catalogue, plain)) ?? '',
      ]
        .join(' ')
        .trim(),
      cards: versions.map((version) => ({
        ...version,
        inField:
          reader &&
          describeCard(
            withForce(faceOf(catalogue.cards, version.card), catalogue.expeditionTuning.cardForce),
            reader,
          ),
      })),
      forms: reader && [{ hostName: 'duel', passages }],
    };
  });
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

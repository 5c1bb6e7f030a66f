import { rollChance } from '../core/random';
import { createItem } from '../heroes/equipment';
import type { CommandRules } from './commandRule';
import type { ExpeditionCatalogue } from './definitions';
import { drawBossRelics, drawCards, drawItems, drawRelics, extraCardChance } from './loot';
import { hasRoom } from './party';
import { chapterOf, currentNode, localGold, nodeStream, pendingOf, required } from './position';
import { ruleOnRoad } from './roadRules';
import { ATTRIBUTES, type Expedition, type Prize } from './state';
import { revivableHeroes, termOnRoad } from './sworn';
import { closeVisit, grant } from './visit';
import { modulePrizesOf } from './wagonModules';

/** One of the three things on offer. The player takes one option of one offer. */
export interface Offer {
  readonly kind: 'card' | 'relic' | 'item' | 'module' | 'gold' | 'revival' | 'training';
  readonly options: readonly Prize[];
}

const OFFER_COUNT = 3;

function cardOffer(catalogue: ExpeditionCatalogue, expedition: Expedition): Offer {
  const chance = extraCardChance(catalogue, expedition);
  const extra = rollChance(nodeStream(expedition, 'extra card'), chance) ? 1 : 0;
  const count =
    catalogue.expeditionTuning.rewards.cardOptions +
    extra +
    ruleOnRoad(catalogue, expedition, 'extraCardOptions') -
    termOnRoad(catalogue, expedition, 'fewerCardOptions');
  const options = drawCards(catalogue, expedition, nodeStream(expedition, 'cards'), count);
  return { kind: 'card', options };
}

function relicOffer(catalogue: ExpeditionCatalogue, expedition: Expedition, count: number): Offer {
  const options = drawRelics(catalogue, expedition, nodeStream(expedition, 'relics'), count);
  return { kind: 'relic', options };
}

/** A chapter's last boss offers bosses' relics alone, and the one before it one among the usual. */
function hoardRelics(catalogue: ExpeditionCatalogue, expedition: Expedition): Prize[] {
  const { relicOptions, bossRelicOptions } = catalogue.expeditionTuning.rewards;
  const endsChapter = currentNode(expedition).flags.includes('ends_chapter');
  const random = nodeStream(expedition, 'boss relics');
  const own = drawBossRelics(catalogue, expedition, random, endsChapter ? bossRelicOptions : 1);
  const isEnough = endsChapter && own.length > 0;
  return [...relicOffer(catalogue, expedition, isEnough ? 0 : relicOptions).options, ...own];
}

/** Only an ordinary battle's spoils may be common. */
function itemOffer(catalogue: ExpeditionCatalogue, expedition: Expedition): Offer {
  const { common, ...better } = chapterOf(catalogue, expedition).itemRarity;
  const isPlain = currentNode(expedition).reward_profile === 'spoils';
  const weights = isPlain ? { common, ...better } : better;
  const items = drawItems(
    nodeStream(expedition, 'item'),
    Object.values(catalogue.items),
    1,
    weights,
  );
  return { kind: 'item', options: items.map(({ id }) => ({ kind: 'item', item: createItem(id) })) };
}

function goldOffer(catalogue: ExpeditionCatalogue, expedition: Expedition): Offer {
  const base = catalogue.expeditionTuning.rewards.gold[currentNode(expedition).reward_profile];
  const amount = localGold(catalogue, expedition, base);
  return { kind: 'gold', options: [{ kind: 'gold', amount }] };
}

/** Levels run out on the endless road, so heroes grow by this instead. */
function trainingOffer({ endlessTuning: { training: amount } }: ExpeditionCatalogue): Offer {
  const options = ATTRIBUTES.map((attribute): Prize => ({ kind: 'attribute', attribute, amount }));
  return { kind: 'training', options };
}

/** The last offer is gold, equipment or a boss's module. The others change the rules where they can. */
function victoryOffers(catalogue: ExpeditionCatalogue, expedition: Expedition): Offer[] {
  const { itemChance } = catalogue.expeditionTuning.rewards;
  const item = itemOffer(catalogue, expedition);
  const gold = goldOffer(catalogue, expedition);
  const isItem = rollChance(nodeStream(expedition, 'wealth'), itemChance);
  const [wealth, otherWealth] = isItem ? [item, gold] : [gold, item];
  const isHoard = currentNode(expedition).reward_profile === 'hoard';
  // Everyone is revived between chapters anyway.
  const endsChapter = currentNode(expedition).flags.includes('ends_chapter');
  const toRevive = endsChapter ? [] : revivableHeroes(catalogue, expedition);
  const byPriority: Offer[] = [
    {
      kind: 'revival',
      options: toRevive.map(({ hero_id }) => ({ kind: 'revival', hero_id })),
    },
    { kind: 'relic', options: isHoard ? hoardRelics(catalogue, expedition) : [] },
    cardOffer(catalogue, expedition),
    expedition.run_state.endless ? trainingOffer(catalogue) : otherWealth,
    gold,
    gold,
  ];
  const filled = byPriority.filter((offer) => offer.options.length > 0);
  const last: Offer = isHoard
    ? { kind: 'module', options: modulePrizesOf(catalogue, expedition) }
    : wealth;
  return [...filled.slice(0, OFFER_COUNT - 1), last];
}

/** The three offers of the pending reward or item node. Gold stands in for a pool that ran dry. */
export function offersOf(catalogue: ExpeditionCatalogue, expedition: Expedition): Offer[] {
  const pending = pendingOf(expedition, 'reward', 'item');
  const offers =
    pending.kind === 'reward'
      ? victoryOffers(catalogue, expedition)
      : [
          itemOffer(catalogue, expedition),
          cardOffer(catalogue, expedition),
          relicOffer(catalogue, expedition, 1),
        ];
  return offers.map((offer) =>
    offer.options.length > 0 ? offer : goldOffer(catalogue, expedition),
  );
}

export const OFFER_RULES: CommandRules<'claim'> = {
  claim: {
    during: ['reward', 'item'],
    refusal: (catalogue, expedition, { offer, option }) =>
      offersOf(catalogue, expedition)[offer]?.options[option] ? null : 'noSuchChoice',
    apply(catalogue, draft, { offer, option }, events) {
      const { visit } = pendingOf(draft, 'reward', 'item');
      const prize = required(offersOf(catalogue, draft)[offer]?.options[option], 'offer');
      grant(catalogue, draft, visit, prize);
      const isLastNode = currentNode(draft).flags.includes('ends_chapter');
      if (isLastNode && chapterOf(catalogue, draft).offersRecruit && hasRoom(draft)) {
        draft.run_state.pending = { kind: 'recruit', visit };
      } else {
        closeVisit(catalogue, draft, visit, events);
      }
    },
  },
};

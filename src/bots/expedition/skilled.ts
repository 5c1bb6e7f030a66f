import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import { potionPriceOf } from '../../rules/expedition/belt';
import type { ExpeditionCommand } from '../../rules/expedition/commands';
import { offersOf } from '../../rules/expedition/offers';
import { cardAt, heroesOf, heroOf, itemAt } from '../../rules/expedition/party';
import { pendingOf, required } from '../../rules/expedition/position';
import { candidatesOf } from '../../rules/expedition/recruit';
import { priceOf, repairAmount, stockOf, type Service } from '../../rules/expedition/village';
import { upgradedItem } from '../../rules/expedition/visit';
import { netPriceOf, nextLevelOf } from '../../rules/expedition/wainwright';
import { gainFrom } from '../battle/equipment';
import { traitAppraiser } from '../drafting/traitWorth';
import { worthOfEventChoice } from './eventWorth';
import { worthOfRoad } from './roads';
import { worthOfNode } from './routes';
import {
  healthWorth,
  WORTH,
  worthOfCard,
  worthOfGold,
  worthOfItem,
  worthOfModule,
  worthOfPrize,
  worthOfRepair,
  type Outlook,
} from './worth';
import { forgedCard } from '../../rules/cards/forging';

/** What costs nothing is done before the run moves on. */
const DO_FIRST = 100;
const NEVER = -DO_FIRST;
/** Under this, swapping an item is not worth the bother. */
const LEAST_GAIN = 0.005;
/** One card of many is seldom in the hand. */
const CARD_SHARE = 0.6;

function benefitOf(outlook: Outlook, service: Service): number {
  const { catalogue, expedition, without } = outlook;
  switch (service.type) {
    case 'healHero': {
      const hero = heroOf(expedition, service.heroId);
      return WORTH.heroHealth * healthWorth(hero.current_health / hero.max_health, 1);
    }
    case 'reviveHero':
      return WORTH.hero;
    case 'repairWagon':
      return worthOfRepair(outlook, repairAmount(catalogue, expedition));
    case 'buyItem':
      return worthOfItem(outlook, required(stockOf(catalogue, expedition)[service.index], 'item'));
    case 'upgradeItem': {
      const { place } = service;
      if ('index' in place || without === 'equipment') return 0;
      const item = upgradedItem(required(itemAt(expedition, place), 'item'));
      return gainFrom(catalogue, heroOf(expedition, place.heroId), item);
    }
    case 'upgradeCard': {
      const card = required(cardAt(expedition, service.place), 'card');
      return (
        CARD_SHARE *
        (worthOfCard(outlook, { ...card, upgraded: true }) - worthOfCard(outlook, card))
      );
    }
    case 'removeCard':
      return (
        -CARD_SHARE * worthOfCard(outlook, required(cardAt(expedition, service.place), 'card'))
      );
  }
}

/** A class that the party lacks is worth most. */
function worthOfRecruit({ catalogue, expedition }: Outlook, candidate: number | null): number {
  if (candidate === null) return NEVER;
  const classId = candidatesOf(catalogue, expedition)[candidate]?.class_id;
  return -sumOf(heroesOf(expedition), (hero) => Number(hero.class_id === classId));
}

/** How much the skilled bot wants to give a legal command. Jobs score alike, so that runs try them all. */
export function worthOfCommand(outlook: Outlook, command: ExpeditionCommand): number {
  const { catalogue, expedition, without } = outlook;
  switch (command.type) {
    case 'equip': {
      const item = required(itemAt(expedition, command.from), 'item');
      const gain = gainFrom(catalogue, heroOf(expedition, command.heroId), item);
      return gain > LEAST_GAIN && without !== 'equipment' ? DO_FIRST + gain : NEVER;
    }
    case 'sellItem':
      return 'index' in command.place ? DO_FIRST : NEVER;
    case 'buyModule': {
      const next = required(nextLevelOf(expedition, command.moduleId), 'module');
      // A trade-in is never taken for the change alone.
      const price = Math.max(1, netPriceOf(catalogue, expedition, next));
      return worthOfModule(outlook, next) - worthOfGold(outlook, price);
    }
    case 'buyPotion': {
      const { rarity } = lookup(catalogue.potions, command.potionId);
      const price = potionPriceOf(catalogue, expedition, command.potionId);
      return WORTH.potion[rarity] - worthOfGold(outlook, price);
    }
    case 'sellModule':
      return NEVER;
    case 'startTrial':
      return DO_FIRST;
    case 'chooseNode':
      return worthOfNode(outlook, command.nodeId);
    case 'takeRoad':
      return worthOfRoad(outlook, command.road);
    case 'keepPick': {
      const pick = pendingOf(expedition, 'reward').picks[command.pick ?? -1];
      return pick ? worthOfPrize(outlook, pick) : 0;
    }
    case 'claim': {
      const prize = offersOf(catalogue, expedition)[command.offer]?.options[command.option];
      return worthOfPrize(outlook, required(prize, 'offer'));
    }
    case 'chooseTrait': {
      if (command.traitId === null) return without === 'traits' ? Infinity : NEVER;
      const hero = heroOf(expedition, pendingOf(expedition, 'deed').hero_id);
      return traitAppraiser(catalogue, expedition, hero)(command.traitId);
    }
    case 'forgeCard': {
      const card = required(cardAt(expedition, command.place), 'card');
      const gain =
        worthOfCard(outlook, forgedCard(card, command.into)) - worthOfCard(outlook, card);
      return gain > 0 ? DO_FIRST + gain : NEVER;
    }
    case 'chooseEvent':
      return worthOfEventChoice(outlook, command);
    case 'recruit':
      return worthOfRecruit(outlook, command.candidate);
    case 'healHero':
    case 'reviveHero':
    case 'repairWagon':
    case 'buyItem':
    case 'upgradeItem':
    case 'upgradeCard':
    case 'removeCard':
      return (
        benefitOf(outlook, command) -
        worthOfGold(outlook, priceOf(catalogue, expedition, command) ?? 0)
      );
    default:
      return 0;
  }
}

import type { Battle } from '../../rules/battle/battle';
import { idOfPick } from '../../rules/battle/events';
import { cardInHand } from '../../rules/cards/piles';
import { phrase, type Phrase } from '../../rules/core/phrase';
import type { FieldCommand } from '../../rules/showdown/commands';

/** What a command is about to do, for someone watching. Those that the field shows have none. */
export function wordsFor({ state }: Battle, command: FieldCommand): Phrase | undefined {
  const key = `replay.order.${command.type}`;
  const naming = (kind: string, id: string): Phrase =>
    phrase(key, { name: phrase(`${kind}.${id}.name`) });
  switch (command.type) {
    case 'move':
    case 'chooseCard':
    case 'rally':
    case 'prioritise':
    case 'showdownMove':
    case 'endShowdown':
      return undefined;
    case 'playCard':
    case 'discard': {
      const card = cardInHand(state.piles, command.pileCardId);
      return card && naming('card', card.card_id);
    }
    case 'pick': {
      const offer = command.offer === null ? undefined : state.pick?.offers[command.offer];
      return offer && naming(offer.kind, idOfPick(offer));
    }
    case 'cast':
      return naming('skill', command.skillId);
    case 'usePotion':
      return naming('potion', state.potions[command.pocket] ?? '');
    case 'build':
    case 'upgrade':
      return naming('tower', command.towerId);
    case 'commission':
      return naming('commission', command.commissionId);
    case 'buyAbility':
      return naming('towerAbility', command.abilityId);
    default:
      return phrase(key);
  }
}

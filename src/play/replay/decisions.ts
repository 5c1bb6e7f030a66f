import type { Catalogue } from '../../rules/catalogue';
import { isStockName } from '../../content/expedition/names';
import type { ShownDecision } from '../../replay/rulebook';
import type { Decision } from '../../replay/steps';
import type { DeckCard } from '../../rules/cards/card';
import { phrase, type Phrase } from '../../rules/core/phrase';
import { WALK_ON } from '../../rules/expedition/eventScenes';
import { heroOf } from '../../rules/expedition/party';
import { chapterOf, currentNode } from '../../rules/expedition/position';
import type { Expedition, Reward, Scene } from '../../rules/expedition/state';
import type { Item } from '../../rules/heroes/definitions';
import { restHealing } from '../../rules/trials/ladder';
import type { Ware } from '../../rules/trials/definitions';
import { currentWay } from '../../rules/trials/ways';
import { waysideOf } from '../../rules/trials/wayside';

type DecisionOf<Kind> = Extract<Decision, { kind: Kind }>;

function decided(what: string, values?: Phrase['values']): Phrase {
  return phrase(`replay.decision.${what}`, values);
}

function nameOf(kind: string, id: string): Phrase {
  return phrase(`${kind}.${id}.name`);
}

function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : `${amount}`;
}

function cardName({ card_id, upgraded }: DeckCard): Phrase {
  const name = nameOf('card', card_id);
  return upgraded ? phrase('cards.upgraded', { name }) : name;
}

function itemName({ item_id, upgrade_level: level }: Item): Phrase {
  const name = nameOf('item', item_id);
  return level > 0 ? phrase('sheet.upgraded', { name, level }) : name;
}

function heroName(run: Expedition, heroId: string): Phrase | string {
  const name = heroOf(run, heroId).hero_display_name;
  return isStockName(name) ? phrase(`stockName.${name}`) : name;
}

/** Gold is told as one balance, and levels are earned rather than chosen. */
function rewardName(run: Expedition, reward: Reward): Phrase | [] {
  switch (reward.kind) {
    case 'gold':
    case 'level':
      return [];
    case 'card':
    case 'card_upgrade':
      return cardName({ ...reward, upgraded: reward.kind === 'card_upgrade' });
    case 'relic':
      return nameOf('relic', reward.relic_id);
    case 'potion':
      return nameOf('potion', reward.potion_id);
    case 'item':
    case 'item_upgrade':
      return itemName(reward.item);
    case 'hero':
      return decided('hero', { name: heroName(run, reward.hero_id) });
    case 'revival':
      return decided('revived', { name: heroName(run, reward.hero_id) });
    case 'module':
      return phrase('wagon.levelled', {
        name: nameOf('module', reward.module_id),
        level: reward.level,
      });
    case 'trait':
      return phrase('renown.gained', {
        name: heroName(run, reward.hero_id),
        what: nameOf('trait', reward.trait_id),
      });
    case 'scar':
      return phrase('renown.gained', {
        name: heroName(run, reward.hero_id),
        what: nameOf('scar', reward.scar_id),
      });
    case 'plating':
      return phrase('run.boon.plating');
    case 'attribute': {
      const name = phrase(`sheet.stat.${reward.attribute}`);
      return decided('attribute', { name, change: signed(reward.amount) });
    }
  }
}

function choiceMade({ event_id, choice_id }: Scene): Phrase {
  if (choice_id === WALK_ON.id) return phrase('run.event.walkOn');
  return phrase(`event.${event_id}.choices.${choice_id}`);
}

function stopLines({ run, result }: DecisionOf<'stop'>): Phrase[] {
  const { scene, granted_rewards, consumed_resources, gold_delta } = result;
  function listed(heading: 'gained' | 'lost', rewards: readonly Reward[]): Phrase[] {
    const things = rewards.flatMap((reward) => rewardName(run, reward));
    return things.length > 0 ? [decided(heading, { things })] : [];
  }
  return [
    ...(scene ? [choiceMade(scene)] : []),
    ...listed('gained', granted_rewards),
    ...listed('lost', consumed_resources),
    ...(gold_delta === 0 ? [] : [decided('gold', { change: signed(gold_delta) })]),
  ];
}

function placeOf({ run, result }: DecisionOf<'stop'>): ShownDecision['place'] {
  if (currentNode(run).flags.includes('fight')) return null;
  const { scene, result_type: nodeType } = result;
  return { nodeType, name: scene ? nameOf('event', scene.event_id) : nameOf('nodeType', nodeType) };
}

function wareName(ware: Ware): Phrase {
  if (ware.kind === 'removal') return phrase('trials.rest.removeCard');
  if (ware.kind === 'potion') return nameOf('potion', ware.potion_id);
  return ware.kind === 'card' ? cardName(ware) : nameOf('relic', ware.relic_id);
}

function choiceLine(catalogue: Catalogue, { run, choice }: DecisionOf<'choice'>): Phrase {
  switch (choice.type) {
    case 'takeTrait':
      return decided('take', { name: nameOf('trait', choice.traitId) });
    case 'forgeCard':
      return phrase('forge.made', { name: nameOf('card', choice.into) });
    case 'leaveAnvil':
      return phrase('forge.left');
    case 'chooseWay': {
      const { encounter } = currentWay(catalogue, { ...run, route: [...run.route, choice.lane] });
      return phrase('ladder.tookWay', { name: nameOf('encounter', encounter.id) });
    }
    case 'buy': {
      const ware = run.wares[choice.slot];
      return phrase('pedlar.bought', { name: ware ? wareName(ware) : '' });
    }
    case 'answer':
      return phrase(`wayside.${waysideOf(catalogue, run).id}.choices.${choice.choiceId}`);
    case 'moveOn':
      return phrase('ladder.moveOn');
    case 'chooseJob':
      return decided('job', { name: nameOf('job', choice.jobId) });
    case 'takeCard':
      return decided('take', { name: nameOf('card', choice.cardId) });
    case 'takeRelic':
      return decided('take', { name: nameOf('relic', choice.relicId) });
    case 'skipCard':
      return decided('skipCard');
    case 'skipRest':
      return phrase('trials.rest.skipRest');
    case 'heal':
      return decided('heal', { amount: restHealing(catalogue, run) });
    case 'upgradeCard':
    case 'removeCard': {
      const card = run.deck[choice.index];
      return decided(choice.type, { name: card ? cardName(card) : '' });
    }
  }
}

export function shownDecision(catalogue: Catalogue, decision: Decision): ShownDecision {
  if (decision.kind === 'stop') {
    return { kind: 'decision', place: placeOf(decision), lines: stopLines(decision) };
  }
  const line =
    decision.kind === 'job'
      ? decided('job', { name: nameOf('job', decision.jobId) })
      : choiceLine(catalogue, decision);
  return { kind: 'decision', place: null, lines: [line] };
}

export function chapterTitle(catalogue: Catalogue, run: Expedition): Phrase {
  const number = run.run_state.chapter_index + 1;
  return phrase('run.chapter', { number, name: nameOf('chapter', chapterOf(catalogue, run).id) });
}

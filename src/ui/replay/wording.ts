import type { Catalogue } from '../../rules/catalogue';
import type { Decision } from '../../replay/steps';
import { heroOf } from '../../rules/expedition/party';
import type { Expedition, Reward } from '../../rules/expedition/state';
import { restHealing } from '../../rules/trials/ladder';
import type { Translator } from '../../text/translator';
import { cardNameOf } from '../cards/wording';
import { nameOf, signed } from '../run/runWording';
import { choiceWordsOf } from '../run/sceneWording';
import { itemNameOf } from '../heroes/itemWording';

type DecisionOf<Kind> = Extract<Decision, { kind: Kind }>;

/** Gold is told as one balance, and levels are earned rather than chosen. */
function rewardName(text: Translator, run: Expedition, reward: Reward): string | [] {
  const { t, name } = text;
  switch (reward.kind) {
    case 'gold':
    case 'level':
      return [];
    case 'card':
    case 'card_upgrade':
      return cardNameOf(text, { ...reward, upgraded: reward.kind === 'card_upgrade' });
    case 'relic':
      return name('relic', reward.relic_id);
    case 'item':
    case 'item_upgrade':
      return itemNameOf(text, reward.item);
    case 'hero':
      return nameOf(text, heroOf(run, reward.hero_id));
    case 'revival':
      return t('replay.decision.revived', { name: nameOf(text, heroOf(run, reward.hero_id)) });
    case 'plating':
      return t('run.boon.plating');
    case 'attribute':
      return `${t(`sheet.stat.${reward.attribute}`)} ${signed(reward.amount)}`;
  }
}

function stopLines(text: Translator, { run, result }: DecisionOf<'stop'>): string[] {
  const { t } = text;
  const { scene, granted_rewards, consumed_resources, gold_delta } = result;
  function listed(heading: 'gained' | 'lost', rewards: readonly Reward[]): string[] {
    const names = rewards.flatMap((reward) => rewardName(text, run, reward));
    return names.length > 0 ? [t(`replay.decision.${heading}`, { things: names.join(', ') })] : [];
  }
  return [
    ...(scene ? [choiceWordsOf(text, scene.event_id, scene.choice_id)] : []),
    ...listed('gained', granted_rewards),
    ...listed('lost', consumed_resources),
    ...(gold_delta === 0 ? [] : [t('replay.decision.gold', { change: signed(gold_delta) })]),
  ];
}

function choiceLine(
  catalogue: Catalogue,
  text: Translator,
  { run, choice }: DecisionOf<'choice'>,
): string {
  const { t, name } = text;
  switch (choice.type) {
    case 'chooseJob':
      return t('replay.decision.job', { name: name('job', choice.jobId) });
    case 'takeCard':
      return t('replay.decision.take', { name: name('card', choice.cardId) });
    case 'takeRelic':
      return t('replay.decision.take', { name: name('relic', choice.relicId) });
    case 'skipCard':
      return t('replay.decision.skipCard');
    case 'skipRest':
      return t('trials.rest.skipRest');
    case 'heal':
      return t('replay.decision.heal', { amount: restHealing(catalogue, run) });
    default: {
      const card = run.deck[choice.index];
      return t(`replay.decision.${choice.type}`, { name: card ? cardNameOf(text, card) : '' });
    }
  }
}

export function decisionLines(
  catalogue: Catalogue,
  text: Translator,
  decision: Decision,
): string[] {
  switch (decision.kind) {
    case 'stop':
      return stopLines(text, decision);
    case 'job':
      return [text.t('replay.decision.job', { name: text.name('job', decision.jobId) })];
    case 'choice':
      return [choiceLine(catalogue, text, decision)];
  }
}

import { sumOf } from '../../rules/core/numbers';
import type { ExpeditionCommand } from '../../rules/expedition/commands';
import type { EventEffect } from '../../rules/expedition/eventDefinitions';
import { cursesOf } from '../../rules/expedition/lastingEffects';
import { pendingChoices } from '../../rules/expedition/eventScenes';
import { downedHeroes, findHero } from '../../rules/expedition/party';
import { localGold, required } from '../../rules/expedition/position';
import { lookup } from '../../rules/core/table';
import { healthWorth, WORTH, worthOfGold, worthOfRepair, worthOfRest, type Outlook } from './worth';

const LASTING = { scar: -0.02, trait: 0.18, curse: -0.15, module: 0.25 };

/** What the bot expects of a duel: its chance at full HP, and the share of HP that it costs. */
const DUEL = { chance: 0.85, wounds: 0.45 };

export function worthOfEffect(outlook: Outlook, effect: EventEffect): number {
  const { catalogue, expedition } = outlook;
  switch (effect.kind) {
    case 'gold':
      return worthOfGold(outlook, localGold(catalogue, expedition, effect.amount));
    case 'purse':
      return worthOfGold(outlook, (expedition.run_state.gold * effect.percent) / 100);
    case 'loseRelic':
      return -WORTH.relic;
    case 'heroHealth':
      return worthOfRest(outlook, effect.percent);
    case 'wagonHealth':
      return worthOfRepair(outlook, effect.amount);
    case 'item':
      return WORTH.item[effect.rarity];
    case 'loseItem':
      return -WORTH.item.rare;
    case 'upgradeItems':
    case 'upgradeCards':
      return WORTH.upgrade * effect.count;
    case 'attribute':
      return WORTH.attribute * effect.amount;
    case 'revive':
      return WORTH.hero * downedHeroes(expedition).length;
    case 'recruit':
      return WORTH.hero;
    case 'scar':
    case 'trait':
    case 'curse':
    case 'module':
      return LASTING[effect.kind];
    case 'liftCurses':
      return -LASTING.curse * cursesOf(catalogue, expedition).length;
    case 'potion':
      return WORTH.potion[lookup(catalogue.potions, effect.id).rarity];
    case 'card':
    case 'keepsake':
    case 'plating':
      return WORTH.level;
    case 'level':
    case 'relic':
      return WORTH[effect.kind];
  }
}

/** From the odds and costs that the scene shows, and for a duel the HP of whoever would fight it. */
export function worthOfEventChoice(
  outlook: Outlook,
  { choiceId, heroId = '' }: ExpeditionCommand<'chooseEvent'>,
): number {
  const { catalogue, expedition } = outlook;
  const choice = pendingChoices(catalogue, expedition).find(({ id }) => id === choiceId);
  const { cost, outcomes, duel } = required(choice, 'choice');
  const hero = findHero(expedition, heroId);
  const health = hero ? hero.current_health / hero.max_health : 1;
  const victory = DUEL.chance * health;
  const ends = outcomes.map(({ chance, effects }, index) => {
    const ofDuel = index === 0 ? victory : 1 - victory;
    return (duel ? ofDuel : chance / 100) * sumOf(effects, (each) => worthOfEffect(outlook, each));
  });
  const wounds = duel ? WORTH.heroHealth * healthWorth(health, -DUEL.wounds) : 0;
  return (
    worthOfEffect(outlook, { kind: 'gold', amount: -cost }) + wounds + sumOf(ends, (end) => end)
  );
}

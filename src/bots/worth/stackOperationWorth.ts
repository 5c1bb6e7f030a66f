import { STATUS_RULES, type Status } from '../../rules/effects/statuses';
import { usualStacks, type Build } from '../duel/build';
import { blowWorth, harmWorth } from './play';
import { statusWorthOf } from './statusWorth';
import type { WorthRules } from './worthRule';

/** All that these stacks will deal, if they lose one each time that they act. */
function totalFrom(stacks: number): number {
  return (stacks * (stacks + 1)) / 2;
}

function heldWorth(status: Status, build: Build): number {
  const uses = STATUS_RULES[status].attackPerStack ? build.hits : 1;
  return usualStacks(status, build) * statusWorthOf(status).inDuel * uses;
}

/** Each is worth only as much as the deck gives it to work on. */
export const STACK_OPERATION_WORTH: WorthRules<
  'double' | 'detonate' | 'spread' | 'quicken' | 'rob'
> = {
  double: {
    usual: ({ status }, company) => heldWorth(status, company),
    onEnemy({ status }, play, enemy) {
      const stacks = enemy.statuses[status];
      return harmWorth(play, enemy, totalFrom(2 * stacks) - totalFrom(stacks));
    },
    onHero: ({ status }, _, hero) => hero.statuses[status] * statusWorthOf(status).onHero,
  },
  detonate: {
    usual: ({ status, each }, company) => usualStacks(status, company) * (each - 1),
    onEnemy: ({ status, each }, play, enemy) =>
      blowWorth(play, enemy, enemy.statuses[status] * each, 'true'),
  },
  spread: {
    usual: ({ status }, company) => heldWorth(status, company) * (company.crowd - 0.7),
    onEnemy: ({ status }, _, enemy) => totalFrom(enemy.statuses[status]),
  },
  quicken: {
    usual: ({ times }, company) => times * usualStacks('poison', company) * 0.8,
    onEnemy: ({ times }, play, enemy) =>
      harmWorth(play, enemy, (times * enemy.statuses.poison) / 2),
  },
  rob: {
    usual: () => 2,
    inDuel: () => 7,
    onEnemy: (_, __, enemy) => (enemy.block > 0 ? 5 : 0) + 5 * enemy.statuses.strength,
  },
};

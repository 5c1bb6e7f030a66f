import { isFixture } from '../../rules/battle/units';
import { harmWorth, toPoints } from './play';
import type { WorthRules } from './worthRule';

/** For moving one enemy to where it is easier to hit. */
const DISPLACEMENT = 1.2;

export const WAGON_OPERATION_WORTH: WorthRules<'gather' | 'haul' | 'breach' | 'jam'> = {
  gather: { usual: () => 4, onEnemy: (_, play, enemy) => harmWorth(play, enemy, DISPLACEMENT) },
  haul: { usual: () => 2, onEnemy: (_, play, enemy) => harmWorth(play, enemy, DISPLACEMENT) },
  breach: {
    usual: ({ percent }) => percent / 25,
    onEnemy: ({ percent }, play, enemy) =>
      isFixture(enemy) ? toPoints(play, (enemy.maxHp * percent) / 100) : 0,
  },
  jam: { usual: () => 0 },
};

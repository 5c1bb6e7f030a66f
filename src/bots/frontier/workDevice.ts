import type { Battle } from '../../rules/battle/battle';
import { defOf } from '../../rules/battle/combat/qualities';
import { livingEnemies } from '../../rules/battle/combat/targeting';
import { aimRadiusOf } from '../../rules/battle/orders/aiming';
import { skillOf } from '../../rules/battle/skills';
import type { Enemy } from '../../rules/battle/units';
import { centreOf, fromPixels, isWithin } from '../../rules/core/geometry';
import { sumOf } from '../../rules/core/numbers';
import type { Operation } from '../../rules/effects/vocabulary';
import { ifLegal, type Policy } from '../battle/policy';

/** A device is kept until it would catch enemies with this much HP, before a stage scales it. */
const WORTH_WORKING = 90;
/** One with no area, which rouses the towers, waits for this many times as much on the field. */
const WHOLE_FIELD = 5;

function isTouched(battle: Battle, effects: readonly Operation[], enemy: Enemy): boolean {
  return !defOf(battle, enemy).flying || effects.some((effect) => !('onFoot' in effect));
}

export const workDevice: Policy = (battle) => {
  const { device } = battle.map;
  const command = device && ifLegal(battle, { type: 'cast', skillId: device.skillId });
  if (!device || !command) return undefined;
  const { effects } = skillOf(battle, device.skillId);
  const radius = fromPixels(aimRadiusOf(effects));
  const aim = centreOf(device.aim);
  const caught = livingEnemies(battle).filter(
    (enemy) => (radius === 0 || isWithin(enemy, aim, radius)) && isTouched(battle, effects, enemy),
  );
  const needed = radius === 0 ? WHOLE_FIELD * WORTH_WORKING : WORTH_WORKING;
  return sumOf(caught, (enemy) => defOf(battle, enemy).hp) >= needed ? command : undefined;
};

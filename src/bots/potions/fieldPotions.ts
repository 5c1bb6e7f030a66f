import type { Battle } from '../../rules/battle/battle';
import { isBoss } from '../../rules/battle/combat/qualities';
import type { BattleCommand } from '../../rules/battle/commands';
import { isAlive, type Combatant } from '../../rules/effects/combatant';
import { effectsOfPotion, potionIn, potionsLeftIn } from '../../rules/potions/potion';
import { bestAim } from '../battle/aims';
import { bestOf, ifLegal, type Policy } from '../battle/policy';

/** The share of its HP under which a hero, or the wagon, is in trouble. */
const TROUBLE_BELOW = 0.35;
/** In points: what a potion must do in a pinch, and to be spent only because the belt is full. */
const LEAST_WORTH = { pinch: 10, spare: 24 };

function isInTrouble(unit: Combatant): boolean {
  return isAlive(unit) && unit.hp < unit.maxHp * TROUBLE_BELOW;
}

function isPinched({ state }: Battle): boolean {
  return isInTrouble(state.base) || state.heroes.some(isInTrouble);
}

function carried({ state }: Battle): number {
  return state.phase === 'waveRunning' ? potionsLeftIn(state.potions).length : 0;
}

function bestUse(battle: Battle, least: number): BattleCommand | undefined {
  const { catalogue, state } = battle;
  const uses = state.potions.flatMap((_, pocket) => {
    const potion = potionIn(catalogue, state.potions, pocket);
    const aimed =
      potion && bestAim(battle, state.base, { effects: effectsOfPotion(potion, 'field') });
    return aimed ? { pocket, ...aimed } : [];
  });
  const best = bestOf(uses, least);
  return best && ifLegal(battle, { type: 'usePotion', pocket: best.pocket, ...best.aiming });
}

/** Saves potions for trouble and for bosses, but keeps a pocket free for the next one found. */
export const spendPotions: Policy = (battle) => {
  const count = carried(battle);
  if (count === 0) return undefined;
  const hasBoss = battle.state.enemies.some((enemy) => isAlive(enemy) && isBoss(battle, enemy));
  if (hasBoss || isPinched(battle)) return bestUse(battle, LEAST_WORTH.pinch);
  const isFull = count >= battle.catalogue.potionTuning.pockets;
  return isFull ? bestUse(battle, LEAST_WORTH.spare) : undefined;
};

/** Remembers the belt only in trouble, and then takes whatever comes first. */
export const spendPotionInPanic: Policy = (battle) => {
  if (carried(battle) === 0 || !isPinched(battle)) return undefined;
  const pocket = battle.state.potions.findIndex((id) => id !== null);
  return ifLegal(battle, { type: 'usePotion', pocket });
};

import { aimOf } from '../cards/card';
import type { Aim } from '../cards/playCard';
import type { Combatant } from '../effects/combatant';
import { settle } from '../effects/queue';
import { SHARED_OPERATIONS } from '../effects/sharedOperations';
import { potionIn, type PotionDef } from '../potions/potion';
import { pour } from '../potions/pour';
import type { DuelHost } from './host';

function isThrownAtFoe({ effects }: PotionDef): boolean {
  return aimOf(effects, SHARED_OPERATIONS) === 'foe';
}

/** It costs no energy, and is not a card that was played. */
export function spendPotion(host: DuelHost, pocket: number, aim: Aim<Combatant>): void {
  const { catalogue, state } = host;
  const potion = potionIn(catalogue, state.potions, pocket);
  if (!potion) return;
  const struck = isThrownAtFoe(potion) ? aim.target : undefined;
  host.emit({ type: 'potionUsed', potionId: potion.id, targetId: struck?.id ?? null });
  state.potions = state.potions.with(pocket, null);
  pour(host, potion.effects, [{ ...aim, origin: { kind: 'potion', id: potion.id } }]);
  settle(host);
}

import { enqueue } from '../../effects/queue';
import type { Origin } from '../../effects/vocabulary';
import { effectsOfPotion, potionIn } from '../../potions/potion';
import { lightAll } from '../features/blasts';
import { featuresLitBy, resolveAim } from './aiming';
import type { OrderRules } from './orderRule';

export const POTION_ORDERS: OrderRules<'usePotion'> = {
  usePotion(battle, command) {
    const { catalogue, state } = battle;
    const potion = potionIn(catalogue, state.potions, command.pocket);
    if (!potion) return 'noPotion';
    if (state.phase !== 'waveRunning') return 'potionMustWait';
    const effects = effectsOfPotion(potion, 'field');
    const aim = resolveAim(battle, state.base, effects, command);
    if (typeof aim === 'string') return aim;
    return () => {
      // One that is drunk acts from its drinker, and one that is thrown from the wagon.
      const source = aim.target ? state.base : (aim.ally ?? state.base);
      const origin: Origin = { kind: 'potion', id: potion.id };
      const aimed = { targetId: (aim.target ?? aim.ally)?.id ?? null, at: aim.point ?? null };
      state.potions = state.potions.with(command.pocket, null);
      battle.emit({ type: 'potionUsed', potionId: potion.id, sourceId: source.id, ...aimed });
      lightAll(featuresLitBy(battle, effects, aim));
      enqueue(battle, effects, { ...aim, source, origin });
    };
  },
};

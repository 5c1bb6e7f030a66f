import type { Origin } from '../../effects/vocabulary';
import { effectsOfPotion, potionIn } from '../../potions/potion';
import { arePotionsBarred, pour } from '../../potions/pour';
import { lightAll } from '../features/blasts';
import { standingHeroes } from '../party';
import { featuresLitBy, resolveAim } from './aiming';
import type { OrderRules } from './orderRule';

export const POTION_ORDERS: OrderRules<'usePotion'> = {
  usePotion(battle, command) {
    const { catalogue, state } = battle;
    const potion = potionIn(catalogue, state.potions, command.pocket);
    if (!potion) return 'noPotion';
    if (arePotionsBarred(battle)) return 'potionsBarred';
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
      const isShared = source.kind === 'hero' && battle.rule('potionsShared') > 0;
      const casts = isShared
        ? standingHeroes(battle).map((hero) => ({ source: hero, ally: hero, origin }))
        : [{ ...aim, source, origin }];
      pour(battle, effects, casts);
    };
  },
};

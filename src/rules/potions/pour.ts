import type { Combatant } from '../effects/combatant';
import type { Cast, EffectHost } from '../effects/host';
import { enqueue } from '../effects/queue';
import type { Operation } from '../effects/vocabulary';

export function arePotionsBarred<Unit extends Combatant>(host: EffectHost<Unit>): boolean {
  return host.rule('potionsBarred') > 0;
}

/** Queues what a potion does, in either host. Each cast is one who drinks it, or its one throw. */
export function pour<Unit extends Combatant>(
  host: EffectHost<Unit>,
  effects: readonly Operation[],
  casts: readonly Cast<Unit>[],
): void {
  const doses = host.rule('potionsTwice') ? [...casts, ...casts] : casts;
  host.cards.gainEnergy(host.rule('potionEnergy'));
  for (const cast of doses) enqueue(host, effects, cast);
}

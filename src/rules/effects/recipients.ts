import { pickOne } from '../core/random';
import { isAlive, type Combatant } from './combatant';
import type { Cast, EffectHost } from './host';
import type { Aimed, Recipient } from './vocabulary';

/** The living units that an operation reaches; `usual` applies when it names none. */
export function recipientsOf<Unit extends Combatant>(
  host: EffectHost<Unit>,
  cast: Cast<Unit>,
  { to, radius }: Aimed,
  usual: Recipient,
): readonly Unit[] {
  const who = to ?? usual;
  switch (who) {
    case 'self':
      return [cast.source].filter(isAlive);
    case 'ally':
      return [cast.ally ?? cast.source].filter(isAlive);
    case 'target':
      return cast.target ? [cast.target].filter(isAlive) : [];
    case 'randomFoe': {
      const foes = host.group(cast, 'aoe', radius);
      return foes.length > 0 ? [pickOne(host.random, foes)] : [];
    }
    case 'aoe':
    case 'splash':
    case 'allies':
      return host.group(cast, who, radius);
  }
}

/** Lets the screen show one effect for a blow at everyone. */
export function markArea<Unit extends Combatant>(
  host: EffectHost<Unit>,
  { source, origin }: Cast<Unit>,
  { to }: Aimed,
): void {
  if (to === 'aoe') host.emit({ type: 'areaStruck', sourceId: source.id, origin });
}

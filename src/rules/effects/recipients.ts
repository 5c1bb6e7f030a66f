import { pickOne } from '../core/random';
import { isAlive, type Combatant } from './combatant';
import { holdsOf, isAboutTarget } from './conditions';
import type { Cast, EffectHost } from './host';
import type { Aimed, Condition, Recipient } from './vocabulary';

/** The living units that an operation reaches; `usual` applies when it names none. */
export function recipientsOf<Unit extends Combatant>(
  host: EffectHost<Unit>,
  cast: Cast<Unit>,
  { to, radius, when }: Aimed & { readonly when?: Condition },
  usual: Recipient,
): readonly Unit[] {
  const who = to ?? usual;
  const { reached } = cast;
  if (reached && who === 'target') {
    const standing = reached.targets.filter(isAlive);
    return isAboutTarget(when)
      ? standing.filter((foe) => holdsOf(foe, when, cast, host))
      : standing;
  }
  const isGift = who === 'ally' || who === 'allies' || (who === 'self' && to === undefined);
  if (reached?.friends && isGift) return reached.friends.filter(isAlive);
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

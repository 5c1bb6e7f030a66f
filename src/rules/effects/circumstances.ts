import type { Combatant } from './combatant';
import type { Cast, EffectHost } from './host';
import type { Circumstance, Situation } from './vocabulary';

type Test = <Unit extends Combatant>(cast: Cast<Unit>, host: EffectHost<Unit>) => boolean;

/** This many enemies in range outnumber a hero. */
const CROWD = 3;

function ofSelf(situation: Situation): Test {
  return ({ source }, host) => host.is(source, situation);
}

function ofTarget(situation: Situation): Test {
  return ({ target }, host) => target !== undefined && host.is(target, situation);
}

export const CIRCUMSTANCES: Readonly<Record<Circumstance, Test>> = {
  selfAlone: ofSelf('alone'),
  selfAtRift: ofSelf('atRift'),
  selfByWagon: ofSelf('byWagon'),
  selfWalking: ofSelf('walking'),
  targetFlying: ofTarget('flying'),
  targetAtWagon: ofTarget('atWagon'),
  targetHeld: ofTarget('held'),
  selfUnhurt: ({ source }) => source.hp === source.maxHp,
  selfOutnumbered: (cast, host) => host.group(cast, 'aoe').length >= CROWD,
  selfOneOnOne: (cast, host) => host.group(cast, 'aoe').length === 1,
  handEmpty: (_, host) => host.cards.inHand() === 0,
  thirdCard: (_, host) => host.cards.playedThisTurn() === 2,
};

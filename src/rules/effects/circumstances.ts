import type { Combatant } from './combatant';
import type { Cast, EffectHost } from './host';

/** Where a unit stands and what it is doing, which only the field can say. */
export type Situation = 'alone' | 'atRift' | 'byWagon' | 'walking' | 'flying' | 'atWagon' | 'held';

type Test = <Unit extends Combatant>(cast: Cast<Unit>, host: EffectHost<Unit>) => boolean;

/** This many enemies in range outnumber a hero. */
const CROWD = 3;

function ofSelf(situation: Situation): Test {
  return ({ source }, host) => host.is(source, situation);
}

function ofTarget(situation: Situation): Test {
  return ({ target }, host) => target !== undefined && host.is(target, situation);
}

const TESTS = {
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
} satisfies Record<string, Test>;

export type Circumstance = keyof typeof TESTS;

/** The conditions that a player brings about by placing a hero, or by the order of its cards. */
export const CIRCUMSTANCES: Readonly<Record<Circumstance, Test>> = TESTS;

import type { Circumstance } from '../../rules/effects/vocabulary';

/** How often each holds for a bot, which does not play toward any of them. */
export const CIRCUMSTANCE_ODDS: Readonly<Record<Circumstance, number>> = {
  selfAlone: 0.35,
  selfAtRift: 0.35,
  selfByWagon: 0.5,
  selfWalking: 0.15,
  targetFlying: 0.15,
  targetAtWagon: 0.1,
  targetHeld: 0.5,
  selfUnhurt: 0.3,
  selfOutnumbered: 0.35,
  selfOneOnOne: 0.4,
  handEmpty: 0.05,
  thirdCard: 0.25,
};

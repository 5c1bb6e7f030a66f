// What a player is told of a grip. It is all worked out from the state.
import { fromPixels } from '../../core/geometry';
import { phrase, type Phrase } from '../../core/phrase';
import type { Battle } from '../battle';
import { ticksOf } from '../clock';
import type { Mark } from '../mark';
import { anchorOf, type Gripping } from './grips/gripRule';
import { grippingOf, ruleOf } from './grips/grips';

export function journeyTicksOf({ def }: Gripping): number {
  if (def.kind === 'toss') return ticksOf(def.flightSeconds);
  return def.kind === 'chain' ? ticksOf(def.seconds) : 0;
}

function isWarning(gripping: Gripping): boolean {
  const { grip, def } = gripping;
  const isInTheAir = def.kind === 'toss' && grip.heldTicks < journeyTicksOf(gripping);
  return grip.ticksToBite > 0 || isInTheAir;
}

function isCoughedUp({ grip, def }: Gripping): boolean {
  return def.kind === 'gulp' && grip.journey !== null;
}

export function callOf(gripping: Gripping): Phrase {
  const held = isCoughedUp(gripping) ? 'fetch' : 'call';
  return phrase(`grip.${gripping.def.kind}.${isWarning(gripping) ? 'warn' : held}`);
}

/** Of the warning, and then of the grip. */
export function percentLeftOf(gripping: Gripping): number {
  const { grip, def } = gripping;
  if (grip.ticksToBite > 0) return Math.ceil((100 * grip.ticksToBite) / ticksOf(def.warning));
  const anchor = anchorOf(gripping);
  return anchor ? Math.ceil((100 * anchor.hp) / anchor.maxHp) : (ruleOf(def).left?.(gripping) ?? 0);
}

/** In units: the ring that a hero should stand in, if there is one. */
function reachOf(gripping: Gripping): number | undefined {
  const { battle, def } = gripping;
  if (def.kind === 'rout') return fromPixels(def.reach);
  if (def.kind === 'flood') return fromPixels(def.dryRadius);
  const isWork = ruleOf(gripping.def).answer(gripping) === 'reach';
  if (!isWork || (def.kind === 'toss' && isWarning(gripping))) return undefined;
  return fromPixels(battle.catalogue.battleTuning.boss.workReach);
}

export function gripMarksOf(battle: Battle): Mark[] {
  const gripping = grippingOf(battle);
  if (!gripping || gripping.def.kind === 'thorns') return [];
  const own = gripping.def.kind === 'jam' ? 'valve' : 'gripSpot';
  const look = isCoughedUp(gripping) ? 'energyOrb' : own;
  return [{ ...gripping.grip.spot, look, reach: reachOf(gripping), isSought: true }];
}

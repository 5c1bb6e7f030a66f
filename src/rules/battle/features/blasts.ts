import { fromPixels, isWithin, nearestOnSegment, type Point } from '../../core/geometry';
import { percentOf } from '../../core/numbers';
import { dealHit } from '../../effects/hits';
import { enqueue } from '../../effects/queue';
import type { Operation } from '../../effects/vocabulary';
import type { Battle } from '../battle';
import { ticksOf } from '../clock';
import { livingDefenders, livingEnemies } from '../combat/targeting';
import { positionOf } from '../units';
import type { BlastDef, Feature } from './feature';
import { featureDefOf, isOnFeature } from './footing';

/** A burst with one of these looks lights what it reaches, whoever caused it. */
const VIOLENT_LOOKS: readonly string[] = ['shell', 'fire', 'meteor', 'quake'];
const BLOWS: readonly Operation['op'][] = ['attack', 'damage', 'strike', 'knockback'];

export function blastDamageOf({ setup }: Battle, blast: BlastDef): { foe: number; party: number } {
  const { hp, damage } = setup.enemyScale;
  return {
    foe: Math.max(1, percentOf(blast.damage, hp)),
    party: Math.max(1, percentOf(blast.damage, damage)),
  };
}

function readyBlasts(battle: Battle): Feature[] {
  return battle.state.features.filter(
    (feature) => feature.phase === 'ready' && featureDefOf(battle, feature).blast,
  );
}

function reachedFrom(battle: Battle, at: Point, radius: number): Feature[] {
  return readyBlasts(battle).filter(
    (feature) => isOnFeature(battle, feature, at) || isWithin(feature, at, radius),
  );
}

function isBlow(operation: Operation): boolean {
  if (operation.op === 'zone' || operation.op === 'telegraph') {
    return operation.effects?.some(isBlow) ?? false;
  }
  return BLOWS.includes(operation.op);
}

/** What a card would light, if it came down at `at` and covered `radius` pixels. */
export function featuresStruckBy(
  battle: Battle,
  effects: readonly Operation[],
  at: Point | undefined,
  radius: number,
): Feature[] {
  return at && effects.some(isBlow) ? reachedFrom(battle, at, fromPixels(radius)) : [];
}

/** What a card would light, if its shape covered those that `isCovered` says. */
export function featuresUnder(
  battle: Battle,
  effects: readonly Operation[],
  isCovered: (feature: Feature) => boolean,
): Feature[] {
  return effects.some(isBlow) ? readyBlasts(battle).filter(isCovered) : [];
}

function enter(feature: Feature, phase: Feature['phase']): void {
  feature.phase = phase;
  feature.ticks = 0;
}

export function lightAll(features: readonly Feature[]): void {
  for (const feature of features) enter(feature, 'lit');
}

/** An enemy that is thrown from `from` to `to` lights whatever it crashes through. */
export function crashThrough(battle: Battle, from: Point, to: Point): void {
  const isPassed = (feature: Feature): boolean =>
    isOnFeature(battle, feature, nearestOnSegment(feature, from, to));
  lightAll(readyBlasts(battle).filter(isPassed));
}

function goOff(battle: Battle, feature: Feature, blast: BlastDef): void {
  const radius = fromPixels(blast.radius);
  const damage = blastDamageOf(battle, blast);
  const cause = { source: battle.state.base, origin: { kind: 'feature', id: feature.id } } as const;
  enter(feature, 'spent');
  battle.emit({ type: 'burst', at: positionOf(feature), radius, look: blast.look });
  for (const target of [...livingEnemies(battle), ...livingDefenders(battle)]) {
    if (!isWithin(target, feature, radius)) continue;
    const base = damage[target.side];
    dealHit(battle, { ...cause, target, kind: 'effect', type: 'true', base, percents: [] });
    if (blast.stunSeconds === 0) continue;
    enqueue(battle, [{ op: 'stun', seconds: blast.stunSeconds }], { ...cause, target });
  }
}

/** A fuse burns at any time. The rest of the cycle runs on wave time, so waiting never pays. */
function advanceBlast(battle: Battle, feature: Feature, blast: BlastDef): void {
  if (feature.phase !== 'lit' && battle.state.phase !== 'waveRunning') return;
  feature.ticks += 1;
  const seconds = { ready: blast.patience, lit: blast.fuseSeconds, spent: blast.restSeconds };
  const due = seconds[feature.phase];
  if (due === undefined || feature.ticks < ticksOf(due)) return;
  if (feature.phase === 'lit') goOff(battle, feature, blast);
  else enter(feature, feature.phase === 'ready' ? 'lit' : 'ready');
}

/** Runs last in a tick, to hear all its bursts. One keg therefore lights the next. */
export function advanceBlasts(battle: Battle): void {
  const { features } = battle.state;
  if (features.length === 0) return;
  for (const feature of features) {
    const { blast } = featureDefOf(battle, feature);
    if (blast) advanceBlast(battle, feature, blast);
  }
  for (const event of battle.events) {
    if (event.type !== 'burst' || !VIOLENT_LOOKS.includes(event.look)) continue;
    lightAll(reachedFrom(battle, event.at, event.radius));
  }
}

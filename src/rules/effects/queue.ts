import { rollChance } from '../core/random';
import type { Combatant } from './combatant';
import { holds } from './conditions';
import type { Cast, EffectHost, EffectQueue, Listener } from './host';
import type { Moment, Operation, Origin, Perks } from './vocabulary';

/** Triggers that set each other off stop after this many links. */
const MAX_CHAIN = 4;
/** And however they branch, one settling runs no more jobs than this. */
const MAX_JOBS = 20_000;

export function createQueue<Unit extends Combatant>(): EffectQueue<Unit> {
  return { jobs: [], depth: 0 };
}

/** In a duo, the part that is the partner's acts from the partner. A lone hero plays both. */
export function castFor<Unit extends Combatant>(
  operation: Operation,
  cast: Cast<Unit>,
): Cast<Unit> {
  if (!operation.by || !cast.partner) return cast;
  return { ...cast, source: cast.partner, partner: cast.source, ally: undefined };
}

export function enqueue<Unit extends Combatant>(
  host: EffectHost<Unit>,
  operations: readonly Operation[],
  cast: Cast<Unit>,
): void {
  const { queue } = host;
  if (queue.depth >= MAX_CHAIN) return;
  for (const operation of operations) {
    if (queue.jobs.length >= MAX_JOBS) return;
    queue.jobs.push({ operation, cast: castFor(operation, cast), depth: queue.depth + 1 });
  }
}

/** Runs everything queued, first in first out, and whatever that sets off. */
export function settle<Unit extends Combatant>(host: EffectHost<Unit>): void {
  const { queue } = host;
  if (queue.jobs.length === 0) return;
  for (const { operation, cast, depth } of queue.jobs) {
    queue.depth = depth;
    if (holds(operation.when, cast, host)) host.perform(operation, cast);
  }
  queue.jobs.length = 0;
  queue.depth = 0;
}

function isDue<Unit extends Combatant>(
  host: EffectHost<Unit>,
  { trigger, key, counters }: Listener,
  cast: Cast<Unit>,
): boolean {
  const readyKey = `${key}:ready`;
  if (trigger.cooldown && host.milliseconds() < (counters[readyKey] ?? 0)) return false;
  if (!holds(trigger.when, cast, host)) return false;
  if (trigger.every) {
    counters[key] = ((counters[key] ?? 0) + 1) % trigger.every;
    if (counters[key] !== 0) return false;
  }
  if (trigger.chance !== undefined && !rollChance(host.random, trigger.chance)) return false;
  if (trigger.cooldown) counters[readyKey] = host.milliseconds() + trigger.cooldown * 1000;
  return true;
}

/** Queues the effects of every trigger that listens for this moment, or of these listeners alone. */
export function announce<Unit extends Combatant>(
  host: EffectHost<Unit>,
  moment: Moment,
  scene: Omit<Cast<Unit>, 'origin'>,
  listeners = host.listeners(moment, scene.source),
): void {
  for (const listener of listeners) {
    const cast = { origin: listener.origin, ...scene };
    if (!isDue(host, listener, cast)) continue;
    host.emit({ type: 'triggered', sourceId: cast.source.id, origin: cast.origin });
    enqueue(host, listener.trigger.effects, cast);
  }
}

/** The triggers among some perks that listen for a moment, keeping count in `counters`. */
export function listenersIn(
  holdings: readonly { readonly origin: Origin; readonly perks: Perks }[],
  moment: Moment,
  counters: Record<string, number>,
): Listener[] {
  const listeners: Listener[] = [];
  holdings.forEach(({ origin, perks }, position) => {
    perks.triggers?.forEach((trigger, index) => {
      if (trigger.on !== moment) return;
      const twins = holdings.slice(0, position).filter((held) => held.origin.id === origin.id);
      listeners.push({ origin, trigger, counters, key: `${origin.id}:${twins.length}:${index}` });
    });
  });
  return listeners;
}

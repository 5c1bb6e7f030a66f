import type { StatelyInspectionEvent } from '@statelyai/inspect';
import {
  isMachineSnapshot,
  StateMachine,
  type AnyActor,
  type AnyEventObject,
  type Snapshot,
} from 'xstate';
import { actorName } from '../flow/chart';
import { isFlowEvent } from '../flow/flowEvents';
import type { RootActor } from '../flow/rootMachine';
import { abridge } from './inspectorAbridge';

/** The release of `@statelyai/inspect` whose messages these are. */
const PROTOCOL_VERSION = '0.7.2';

/** A snapshot's message holds one of each, and stays under 50 kB. */
const CONTEXT_BYTES = 30_000;
const EVENT_BYTES = 16_000;

/** Fields of a context that are not the flow's state: services, content, logs and live fights. */
const LEFT_OUT = ['storage', 'modes', 'catalogue', 'log', 'replay', 'session', 'duel'];

type Header = Pick<StatelyInspectionEvent, '_version' | 'id' | 'createdAt' | 'sessionId'> & {
  rootId: string;
};

function describeEvent(event: AnyEventObject): AnyEventObject {
  const { type } = event;
  if ('error' in event) return { type, error: String(event.error) };
  // XState's own events carry an actor's input or output, which holds the catalogue.
  if (type.startsWith('xstate.')) return { type };
  return abridge(event, EVENT_BYTES) as AnyEventObject;
}

function describeSnapshot(snapshot: Snapshot<unknown>): Snapshot<unknown> {
  const { status, error } = snapshot;
  const described = { status, ...(status === 'error' && { error: String(error) }) };
  if (isMachineSnapshot(snapshot)) {
    const shown = Object.entries(snapshot.context).filter(([name]) => !LEFT_OUT.includes(name));
    Object.assign(described, {
      value: snapshot.value,
      context: abridge(Object.fromEntries(shown), CONTEXT_BYTES),
    });
  }
  return described as Snapshot<unknown>;
}

/**
 * Describes a flow that has not yet started, and every actor in it, in the messages of Stately's
 * inspector. The library's own conversion would copy the catalogue into each one, cut objects off
 * at ten fields, and wait for an idle moment that a battle may never leave.
 */
export function describeFlow(
  flow: RootActor,
  send: (message: StatelyInspectionEvent) => void,
): void {
  const announced = new WeakSet<AnyActor>();
  let count = 0;

  function headerOf({ sessionId }: AnyActor): Header {
    count += 1;
    const createdAt = String(Date.now());
    return {
      _version: PROTOCOL_VERSION,
      id: String(count),
      createdAt,
      rootId: flow.sessionId,
      sessionId,
    };
  }

  /** XState reports a new actor before it has a snapshot, so this waits for its first event. */
  function announce(actor: AnyActor): void {
    if (announced.has(actor)) return;
    announced.add(actor);
    const config = actor.logic instanceof StateMachine ? actor.logic.config : { id: actor.id };
    send({
      ...headerOf(actor),
      type: '@xstate.actor',
      name: actorName(actor),
      parentId: actor._parent?.sessionId,
      definition: JSON.stringify(config),
      snapshot: describeSnapshot(actor.getSnapshot()),
    });
  }

  function sendSnapshot(actor: AnyActor, event: AnyEventObject): void {
    const snapshot = describeSnapshot(actor.getSnapshot());
    send({ ...headerOf(actor), type: '@xstate.snapshot', event: describeEvent(event), snapshot });
  }

  function sendEvent(actor: AnyActor, event: AnyEventObject, senderId: string | undefined): void {
    // The root hears a flow event by listening to its mode, so XState knows of no sender.
    const sourceId = isFlowEvent(event.type)
      ? flow.getSnapshot().context.child?.sessionId
      : senderId;
    send({ ...headerOf(actor), type: '@xstate.event', event: describeEvent(event), sourceId });
    // XState reports no snapshot of an actor whose transition throws.
    queueMicrotask(() => {
      if (actor.getSnapshot().status === 'error') sendSnapshot(actor, event);
    });
  }

  flow.system.inspect((seen) => {
    if (seen.type !== '@xstate.event' && seen.type !== '@xstate.snapshot') return;
    const actor = seen.actorRef as AnyActor;
    announce(actor);
    if (seen.type === '@xstate.event') sendEvent(actor, seen.event, seen.sourceRef?.sessionId);
    else sendSnapshot(actor, seen.event);
  });
}

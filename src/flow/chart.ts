import {
  isMachineSnapshot,
  type AnyActorRef,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
} from 'xstate';
import type { ScreenMeta } from './screens';

export interface ChartState {
  id: string;
  key: string;
  screen: string | undefined;
  isFinal: boolean;
  /** Left the moment that it is entered, by a transition with no event. */
  isTransient: boolean;
  /** Entered with its parent, as every region of a parallel state is. */
  isInitial: boolean;
  /** Entering it is a save point. */
  saves: boolean;
  children: ChartState[];
}

export interface ChartTransition {
  from: string;
  /** The same as `from` for a transition that stays where it is. */
  to: string;
  label: string;
  /** Taking it is a save point. */
  saves: boolean;
}

/** A machine's shape as plain data, from which the inspector and the docs draw it. */
export interface Chart {
  root: ChartState;
  transitions: ChartTransition[];
}

/** A save point is an action whose name starts with `save`. */
function isSaveAction(name: string): boolean {
  return name.startsWith('save');
}

/** The name of an action or a guard. One written inline has none. */
function nameOf(reference: unknown): string {
  if (typeof reference === 'string') return reference;
  const isNamed = typeof reference === 'object' && reference !== null && 'type' in reference;
  return isNamed ? String(reference.type) : '';
}

/** XState's own events have long generated names, of which one word matters. */
export function eventLabel(type: string): string {
  return /^xstate\.(\w+)/.exec(type)?.[1] ?? type;
}

/** A machine's id, or the id that any other actor was given. */
export function actorName(actor: AnyActorRef): string {
  const snapshot: unknown = actor.getSnapshot();
  return isMachineSnapshot(snapshot) ? snapshot.machine.id : actor.id;
}

function describeState(node: AnyStateNode): ChartState {
  const meta: Partial<ScreenMeta> | undefined = node.meta;
  const { parent } = node;
  return {
    id: node.id,
    key: node.key,
    screen: meta?.screen,
    isFinal: node.type === 'final',
    isTransient: node.always !== undefined,
    isInitial:
      parent !== undefined && (parent.type === 'parallel' || parent.initial.target.includes(node)),
    saves: node.entry.map(nameOf).some(isSaveAction),
    children: Object.values(node.states).map(describeState),
  };
}

/** The transitions on one event, of which the first whose guard passes is taken. */
function describeChoice(choice: readonly AnyTransitionDefinition[]): ChartTransition[] {
  return choice.flatMap(({ source, target = [source], eventType, guard, actions }, index) => {
    const event = eventLabel(eventType);
    const condition = guard === undefined && index > 0 ? 'else' : nameOf(guard);
    const label = `${event} ${condition && `[${condition}]`}`.trim();
    const saves = actions.map(nameOf).some(isSaveAction);
    return target.map(({ id }) => ({ from: source.id, to: id, label, saves }));
  });
}

function transitionsFrom(node: AnyStateNode): ChartTransition[] {
  return [
    ...[...node.transitions.values(), node.always ?? []].flatMap(describeChoice),
    ...Object.values(node.states).flatMap(transitionsFrom),
  ];
}

/** Transitions that would be drawn on top of each other become one, with all of their labels. */
export function mergeParallel(transitions: readonly ChartTransition[]): ChartTransition[] {
  const merged = new Map<string, ChartTransition>();
  for (const transition of transitions) {
    const key = [transition.from, transition.to, transition.saves].join();
    const label = [merged.get(key)?.label, transition.label].filter(Boolean).join(', ');
    merged.set(key, { ...transition, label });
  }
  return [...merged.values()];
}

export function descendants(state: ChartState): ChartState[] {
  return state.children.flatMap((child) => [child, ...descendants(child)]);
}

export function chartOf(machine: AnyStateMachine): Chart {
  return { root: describeState(machine.root), transitions: transitionsFrom(machine.root) };
}

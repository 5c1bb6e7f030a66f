import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { ScreenMeta } from './screens';

export interface ChartState {
  id: string;
  key: string;
  screen: string | undefined;
  isFinal: boolean;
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
export function isSaveAction(name: string): boolean {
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

function describeState(node: AnyStateNode): ChartState {
  const meta: Partial<ScreenMeta> | undefined = node.meta;
  const { parent } = node;
  return {
    id: node.id,
    key: node.key,
    screen: meta?.screen,
    isFinal: node.type === 'final',
    isInitial:
      parent !== undefined && (parent.type === 'parallel' || parent.initial.target.includes(node)),
    saves: node.entry.map(nameOf).some(isSaveAction),
    children: Object.values(node.states).map(describeState),
  };
}

function describeTransition(transition: AnyTransitionDefinition): ChartTransition[] {
  const { source, target = [source], eventType, guard, actions } = transition;
  const condition = nameOf(guard);
  const label = `${eventLabel(eventType)} ${condition && `[${condition}]`}`.trim();
  const saves = actions.map(nameOf).some(isSaveAction);
  return target.map(({ id }) => ({ from: source.id, to: id, label, saves }));
}

function transitionsFrom(node: AnyStateNode): ChartTransition[] {
  const own = [...node.transitions.values(), node.always ?? []].flat();
  return [
    ...own.flatMap(describeTransition),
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

import {
  Graph,
  layout,
  type EdgeLabel,
  type GraphLabel,
  type NodeLabel,
  type Point,
} from '@dagrejs/dagre';
import {
  descendants,
  mergeParallel,
  type Chart,
  type ChartState,
  type ChartTransition,
} from '../../flow/chart';

export const LINE_HEIGHT = 13;
const LETTER_WIDTH = { state: 8, label: 6 };
const STATE_PADDING = 26;
export const STATE_HEIGHT = 28;

export interface PlacedState extends Point {
  state: ChartState;
  /** Transitions that stay in the state are listed inside it. */
  loops: ChartTransition[];
  width: number;
  height: number;
}

export interface PlacedTransition extends Point {
  transition: ChartTransition;
  lines: string[];
  points: Point[];
}

/** Each `x` and `y` is the centre of a state or of a transition's label. */
export interface ChartLayout {
  width: number;
  height: number;
  /** The box round each compound state. */
  groups: PlacedState[];
  states: PlacedState[];
  transitions: PlacedTransition[];
}

/** dagre cannot join edges to a box of boxes, so a compound state also has a node inside its box. */
export function layOutChart({ root, transitions }: Chart): ChartLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ compound: true, multigraph: true });
  graph.setGraph({ nodesep: 14, edgesep: 10, ranksep: 26, marginx: 10, marginy: 10 });

  const inner = descendants(root);
  const states = transitions.some(({ from }) => from === root.id) ? [root, ...inner] : inner;
  const compounds = inner.filter(({ children }) => children.length > 0);
  const groupOf = (state: ChartState): string => `${state.id} group`;
  const loopsOf = (id: string): ChartTransition[] =>
    transitions.filter(({ from, to }) => from === id && to === id);

  for (const { id, key } of states) {
    const loopWidths = loopsOf(id).map(({ label }) => label.length * LETTER_WIDTH.label);
    graph.setNode(id, {
      width: Math.max(key.length * LETTER_WIDTH.state, ...loopWidths) + STATE_PADDING,
      height: STATE_HEIGHT + loopWidths.length * LINE_HEIGHT,
    });
  }
  for (const state of compounds) graph.setNode(groupOf(state), { width: 0, height: 0 });
  for (const state of compounds) {
    graph.setParent(state.id, groupOf(state));
    for (const child of state.children) {
      graph.setParent(child.children.length > 0 ? groupOf(child) : child.id, groupOf(state));
    }
  }

  const entries = compounds.flatMap(({ id, children }) =>
    children
      .filter(({ isInitial }) => isInitial)
      .map((child) => ({ from: id, to: child.id, label: '', saves: false })),
  );
  const edges = mergeParallel([
    ...entries,
    ...transitions.filter(({ from, to }) => from !== to),
  ]).map((transition, index) => {
    const lines = transition.label.split(/,? /);
    const width = Math.max(...lines.map(({ length }) => length)) * LETTER_WIDTH.label;
    const label: EdgeLabel = { width, height: lines.length * LINE_HEIGHT, labelpos: 'c' };
    graph.setEdge(transition.from, transition.to, label, String(index));
    return { transition, lines, label };
  });

  layout(graph);

  function place(state: ChartState, node: string): PlacedState {
    const { x = 0, y = 0, width, height } = graph.node(node);
    return { state, loops: loopsOf(state.id), x, y, width, height };
  }

  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    groups: compounds.map((state) => place(state, groupOf(state))),
    states: states.map((state) => place(state, state.id)),
    transitions: edges.map(({ label: { x = 0, y = 0, points = [] }, ...edge }) => ({
      ...edge,
      x,
      y,
      points,
    })),
  };
}

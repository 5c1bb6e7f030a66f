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
import type { Size } from '../kit/frame';
import { crossingsAt, endAtBorder, startAtBorder, type Box } from './arrowPaths';
import { arrowsFrom, isEntrance, notesOf, type Note } from './stateNotes';

export const LINE_HEIGHT = 15;
export const NAME_HEIGHT = 28;
export const MARK_SIZE = 16;
/** Estimates for the fonts that `ChartView` sets, so that no text has to be measured. */
const LETTER_WIDTH = { name: 8.5, label: 6.6 };
const PADDING = 20;
const NAME_CLEARANCE = 12;
const SPACING = { nodesep: 20, edgesep: 16, marginx: 16, marginy: 28 };

/** Gaps between rows. A chart takes the widest at which it stays as flat as a window. */
const ROOMY_ROW_GAPS = [90, 70, 50, 36];
const LEAST_ROW_GAP = 26;
const WINDOW_SHAPE = 1.95;

/** A state with none inside it, or the notes of one that has. */
export interface PlacedState extends Box {
  state: ChartState;
  name: string | null;
  notes: Note[];
}

/** The border round a state that has others inside it. */
export interface PlacedGroup extends Box {
  state: ChartState;
  /** How far along the top border its name starts. */
  nameOffset: number;
}

/** Its box is its label's. */
export interface PlacedTransition extends Box {
  transition: ChartTransition;
  lines: string[];
  points: Point[];
}

export interface ChartLayout extends Size {
  groups: PlacedGroup[];
  states: PlacedState[];
  transitions: PlacedTransition[];
}

export function nameWidth(name: string): number {
  return name.length * LETTER_WIDTH.name + PADDING;
}

function labelSize({ lines, saves }: Note): Size {
  const letters = Math.max(...lines.map(({ length }) => length));
  return {
    width: letters * LETTER_WIDTH.label + (saves ? MARK_SIZE : 0),
    height: lines.length * LINE_HEIGHT,
  };
}

function stateSize(name: string | null, notes: readonly Note[]): Size {
  const sizes = notes.map(labelSize);
  const notesHeight = sizes.reduce((sum, { height }) => sum + height, 0);
  return {
    width: Math.max(nameWidth(name ?? ''), ...sizes.map(({ width }) => width + PADDING)),
    height: (name === null ? 0 : NAME_HEIGHT) + (notes.length > 0 ? notesHeight + 8 : 0),
  };
}

const groupId = (id: string): string => `${id} group`;

/** The first place on a group's top border where its name hides no arrow. */
function nameOffsetOf(name: string, border: Box, arrows: readonly PlacedTransition[]): number {
  const [left, top] = [border.x - border.width / 2, border.y - border.height / 2];
  const width = nameWidth(name);
  const crossings = arrows.flatMap(({ points }) => crossingsAt(top, points)).map((x) => x - left);
  const isClear = (offset: number): boolean =>
    offset + width <= border.width &&
    crossings.every(
      (x) => x < offset - NAME_CLEARANCE / 2 || x > offset + width + NAME_CLEARANCE / 2,
    );
  const offsets = [0, ...crossings.map((x) => x + NAME_CLEARANCE).filter((x) => x > 0)];
  return offsets.toSorted((a, b) => a - b).find(isClear) ?? 0;
}

function layOutRows(chart: Chart, anyState: string, ranksep: number): ChartLayout {
  const { root } = chart;
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ compound: true, multigraph: true });
  graph.setGraph({ ...SPACING, ranksep });

  const inner = descendants(root).filter((state) => !isEntrance(chart, state));
  const all = chart.transitions.some(({ from }) => from === root.id) ? [root, ...inner] : inner;
  const groups = inner.filter(({ children }) => children.length > 0);
  const boxes = all
    .map((state) => {
      const ownName = state === root ? anyState : state.key;
      return { state, name: groups.includes(state) ? null : ownName, notes: notesOf(chart, state) };
    })
    .filter(({ name, notes }) => name !== null || notes.length > 0);

  for (const { state, name, notes } of boxes)
    graph.setNode(state.id, { ...stateSize(name, notes) });
  for (const { id } of groups) graph.setNode(groupId(id), { width: 0, height: 0 });
  for (const { id, children } of groups) {
    if (graph.hasNode(id)) graph.setParent(id, groupId(id));
    for (const child of children) {
      graph.setParent(groups.includes(child) ? groupId(child.id) : child.id, groupId(id));
    }
  }

  const groupOf = (id: string): ChartState | undefined => groups.find((each) => each.id === id);

  /** dagre cannot join an edge to a group, so it goes to a box inside and is cut at the border. */
  function anchorOf(id: string): string {
    const first = groupOf(id)?.children.find(({ isInitial }) => isInitial);
    return first ? anchorOf(first.id) : id;
  }

  const arrows = mergeParallel(all.flatMap((state) => arrowsFrom(chart, state)));
  const edges = arrows.map((transition, index) => {
    const { from, to, saves } = transition;
    const lines = transition.label.split(/,? /);
    const label: EdgeLabel & Size = { ...labelSize({ lines, saves }), labelpos: 'c' };
    graph.setEdge(anchorOf(from), anchorOf(to), label, String(index));
    return { transition, lines, label };
  });

  // An edge that is not drawn keeps a group's notes under its first state.
  for (const { id } of groups) if (graph.hasNode(id)) graph.setEdge(anchorOf(id), id, {});

  layout(graph);

  function boxOf(node: string): Box {
    const { x = 0, y = 0, width, height } = graph.node(node);
    return { x, y, width, height };
  }

  /** A group of groups is raised, so that its name clears theirs. */
  function borderOf(state: ChartState): Box {
    const box = boxOf(groupId(state.id));
    const rise = state.children.some((child) => groups.includes(child)) ? NAME_HEIGHT / 2 : 0;
    return { ...box, y: box.y - rise / 2, height: box.height + rise };
  }

  function cutAtBorders({ from, to }: ChartTransition, points: Point[]): Point[] {
    const [source, target] = [groupOf(from), groupOf(to)];
    const started = source ? startAtBorder(borderOf(source), points) : points;
    return target ? endAtBorder(borderOf(target), started) : started;
  }

  const transitions = edges.map(({ transition, lines, label }) => {
    const { x = 0, y = 0, width, height, points = [] } = label;
    return { x, y, width, height, transition, lines, points: cutAtBorders(transition, points) };
  });
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    groups: groups.map((state) => {
      const border = borderOf(state);
      return { state, ...border, nameOffset: nameOffsetOf(state.key, border, transitions) };
    }),
    states: boxes.map((box) => ({ ...box, ...boxOf(box.state.id) })),
    transitions,
  };
}

/** An entrance has no arrows, so it stands to the right of them all. */
function withEntrance(chart: Chart, rows: ChartLayout): ChartLayout {
  const state = descendants(chart.root).find((each) => isEntrance(chart, each));
  if (!state) return rows;
  const notes = notesOf(chart, state);
  const { width, height } = stateSize(state.key, notes);
  const box = { x: rows.width + width / 2, y: SPACING.marginy + height / 2, width, height };
  return {
    ...rows,
    width: rows.width + width + SPACING.marginx,
    states: [...rows.states, { state, name: state.key, notes, ...box }],
  };
}

/** The root's own transitions are drawn from a state named `anyState`. */
export function layOutChart(chart: Chart, anyState: string): ChartLayout {
  const withGap = (gap: number): ChartLayout =>
    withEntrance(chart, layOutRows(chart, anyState, gap));
  const tightest = withGap(LEAST_ROW_GAP);
  const isFlat = ({ width, height }: Size): boolean => width / height >= WINDOW_SHAPE;
  if (!isFlat(tightest)) return tightest;
  return ROOMY_ROW_GAPS.map(withGap).find(isFlat) ?? tightest;
}

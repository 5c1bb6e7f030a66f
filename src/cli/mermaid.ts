import { mergeParallel, type Chart, type ChartState, type ChartTransition } from '../flow/chart';

const SAVE_MARK = '(SAVE)';

function identifier(id: string): string {
  return id.replaceAll(/\W/g, '_');
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function declare(state: ChartState): string[] {
  const id = identifier(state.id);
  const label = state.saves ? `${state.key} ${SAVE_MARK}` : state.key;
  const inside = state.children.flatMap(declare);
  return [
    `state "${label}" as ${id}`,
    ...(inside.length > 0 ? [`state ${id} {`, ...indent(inside), '}'] : []),
    ...(state.isInitial ? [`[*] --> ${id}`] : []),
    ...(state.isFinal ? [`${id} --> [*]`] : []),
  ];
}

function connect({ from, to, label, saves }: ChartTransition): string {
  const words = (saves ? `${label} ${SAVE_MARK}` : label).trim();
  return `${identifier(from)} --> ${identifier(to)}${words && `: ${words}`}`;
}

export function toMermaid({ root, transitions }: Chart): string {
  const hasGlobal = transitions.some(({ from }) => from === root.id);
  const body = [
    ...(hasGlobal ? [`state "any state" as ${identifier(root.id)}`] : []),
    ...root.children.flatMap(declare),
    ...mergeParallel(transitions).map(connect),
  ];
  return ['stateDiagram-v2', ...indent(body)].join('\n');
}

import clsx from 'clsx';
import { useId, useMemo, type ReactElement } from 'react';
import type { AnyMachineSnapshot } from 'xstate';
import { ICONS } from '../../art/icons/icons';
import { chartOf } from '../../flow/chart';
import { SvgArt } from '../kit/Art';
import {
  LINE_HEIGHT,
  STATE_HEIGHT,
  layOutChart,
  type PlacedState,
  type PlacedTransition,
} from './layOutChart';

export const SAVE_MARK = ICONS.chest;

function rectangle({ x, y, width, height }: PlacedState): Record<string, number> {
  return { x: x - width / 2, y: y - height / 2, width, height, rx: 7 };
}

function reveal(element: SVGElement | null): void {
  element?.scrollIntoView({ block: 'center', inline: 'center' });
}

function StateBox({ placed, isActive }: { placed: PlacedState; isActive: boolean }): ReactElement {
  const { state, loops, x, y, width, height } = placed;
  const nameY = y + (STATE_HEIGHT - height) / 2;
  const isInnermost = isActive && state.children.length === 0;
  return (
    <g
      ref={isInnermost ? reveal : undefined}
      data-state={state.key}
      data-save-point={state.saves || undefined}
      aria-current={isActive || undefined}
    >
      <rect
        {...rectangle(placed)}
        strokeWidth={state.isFinal ? 4 : 2}
        className={clsx('stroke-ink', isActive ? 'fill-select' : 'fill-bone')}
      />
      <text x={x} y={nameY} className="fill-ink text-[15px]">
        {state.key}
      </text>
      {loops.map(({ label, saves }, row) => {
        const rowY = nameY + (row + 1) * LINE_HEIGHT + 2;
        return (
          <g key={row} data-save-point={saves || undefined}>
            <text x={x} y={rowY} className="fill-umber text-xs">
              {label}
            </text>
            {saves && <SvgArt drawing={SAVE_MARK} size={16} at={{ x: x - width / 2, y: rowY }} />}
          </g>
        );
      })}
      {state.saves && (
        <SvgArt drawing={SAVE_MARK} size={22} at={{ x: x + width / 2, y: y - height / 2 }} />
      )}
    </g>
  );
}

function Arrow({ placed, head }: { placed: PlacedTransition; head: string }): ReactElement {
  const { transition, lines, points, x, y } = placed;
  const top = y - ((lines.length - 1) * LINE_HEIGHT) / 2;
  return (
    <g data-save-point={transition.saves || undefined}>
      <polyline
        points={points.map((point) => `${point.x},${point.y}`).join(' ')}
        markerEnd={`url(#${head})`}
        className={clsx('fill-none', transition.saves ? 'stroke-loss stroke-2' : 'stroke-faded')}
      />
      {lines.map((line, row) => (
        <text
          key={row}
          x={x}
          y={top + row * LINE_HEIGHT}
          paintOrder="stroke"
          className="fill-umber stroke-paper stroke-4 text-xs"
        >
          {line}
        </text>
      ))}
      {transition.saves && (
        <SvgArt drawing={SAVE_MARK} size={20} at={{ x, y: top - LINE_HEIGHT - 2 }} />
      )}
    </g>
  );
}

interface ChartViewProps {
  snapshot: AnyMachineSnapshot;
  /** Shrink to the panel instead of scrolling. */
  fit: boolean;
}

/** A machine's chart, with the states of the snapshot lit. */
export function ChartView({ snapshot, fit }: ChartViewProps): ReactElement {
  const { machine } = snapshot;
  const head = useId();
  const { width, height, groups, states, transitions } = useMemo(
    () => layOutChart(chartOf(machine)),
    [machine],
  );
  const active = new Set(snapshot._nodes.map(({ id }) => id));

  return (
    <svg
      role="img"
      aria-label={machine.id}
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      textAnchor="middle"
      strokeLinejoin="round"
      className={clsx(
        'm-auto flex-none [&_text]:[dominant-baseline:central]',
        fit && 'max-h-full max-w-full',
      )}
    >
      <marker
        id={head}
        viewBox="0 0 8 8"
        refX={8}
        refY={4}
        markerWidth={9}
        markerHeight={9}
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0L8 4L0 8Z" className="fill-umber" />
      </marker>
      {groups.map((group) => (
        <rect key={group.state.id} {...rectangle(group)} className="fill-umber/10 stroke-faded" />
      ))}
      {transitions.map((placed, index) => (
        <Arrow key={index} placed={placed} head={head} />
      ))}
      {states.map((placed) => (
        <StateBox key={placed.state.id} placed={placed} isActive={active.has(placed.state.id)} />
      ))}
    </svg>
  );
}

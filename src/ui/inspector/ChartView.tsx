import clsx from 'clsx';
import { useId, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { SvgArt } from '../kit/Art';
import { curveThrough, type Box } from './arrowPaths';
import {
  LINE_HEIGHT,
  MARK_SIZE,
  NAME_HEIGHT,
  nameWidth,
  type ChartLayout,
  type PlacedGroup,
  type PlacedState,
} from './layOutChart';
import type { Note } from './stateNotes';

export const SAVE_MARK = ICONS.chest;

function atCorner({ x, y, width, height }: Box): string {
  return `translate(${x - width / 2} ${y - height / 2})`;
}

function Label({ lines, saves, x, y }: Note & { x: number; y: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`} data-save-point={saves || undefined}>
      {saves && <SvgArt drawing={SAVE_MARK} size={MARK_SIZE} at={{ x: 6, y: LINE_HEIGHT / 2 }} />}
      {lines.map((line, row) => (
        <text key={row} x={saves ? MARK_SIZE : 0} y={(row + 0.5) * LINE_HEIGHT} fontSize={14}>
          {line}
        </text>
      ))}
    </g>
  );
}

/** A dot and an arrow, at the top left of a state that is entered with its parent. */
function InitialMark(): ReactElement {
  return (
    <g className="fill-ink stroke-ink">
      <circle cx={-10} cy={-3} r={3} />
      <path d="M-10 -3Q-10 10 -5 10" className="fill-none stroke-[1.5]" />
      <path d="M-6 7L-1 10L-6 13Z" />
    </g>
  );
}

function StateBox({ placed, isActive }: { placed: PlacedState; isActive: boolean }): ReactElement {
  const { state, name, notes, width, height } = placed;
  const isState = name !== null;
  const isLit = isState && isActive;
  const linesAbove = (index: number): number =>
    notes.slice(0, index).flatMap(({ lines }) => lines).length;
  const notesTop = isState ? NAME_HEIGHT : 4;
  return (
    <g
      transform={atCorner(placed)}
      data-state={isState ? state.key : undefined}
      aria-current={isLit || undefined}
    >
      <rect
        width={width}
        height={height}
        rx={7}
        strokeWidth={state.isFinal ? 4 : 2}
        strokeDasharray={state.isTransient ? '5 3' : undefined}
        className={clsx(isState && 'stroke-ink', isLit ? 'fill-select' : 'fill-cream')}
      />
      {isState && state.isInitial && <InitialMark />}
      <text x={width / 2} y={NAME_HEIGHT / 2} textAnchor="middle" className="fill-ink text-[17px]">
        {name}
      </text>
      {notes.map((note, index) => (
        <Label key={index} {...note} x={10} y={notesTop + linesAbove(index) * LINE_HEIGHT} />
      ))}
      {isState && state.saves && <Label lines={[]} saves x={width - 6} y={-6} />}
    </g>
  );
}

function GroupName({ placed, isActive }: { placed: PlacedGroup; isActive: boolean }): ReactElement {
  const { key, saves } = placed.state;
  const width = nameWidth(key);
  return (
    <g
      transform={`${atCorner(placed)} translate(${placed.nameOffset})`}
      data-state={key}
      aria-current={isActive || undefined}
    >
      <rect
        y={-12}
        width={width}
        height={22}
        rx={7}
        className={clsx('stroke-umber stroke-2', isActive ? 'fill-select' : 'fill-umber')}
      />
      <text
        x={width / 2}
        textAnchor="middle"
        className={clsx('text-[17px]', isActive ? 'fill-ink' : 'fill-cream')}
      >
        {key}
      </text>
      {saves && <Label lines={[]} saves x={width - 6} y={-16} />}
    </g>
  );
}

interface ChartViewProps {
  name: string;
  layout: ChartLayout;
  /** The ids of the active states. */
  active: ReadonlySet<string>;
}

/** A machine's chart, with its active states lit and the ways out of them drawn boldly. */
export function ChartView({ name, layout, active }: ChartViewProps): ReactElement {
  const head = useId();
  const { width, height, groups, states, transitions } = layout;
  return (
    <svg
      role="img"
      aria-label={name}
      width={width}
      height={height}
      strokeLinejoin="round"
      textRendering="geometricPrecision"
      className="overflow-visible fill-umber [&_text]:[dominant-baseline:central]"
    >
      <marker
        id={head}
        viewBox="0 0 8 8"
        refX={7}
        refY={4}
        markerWidth={10}
        markerHeight={10}
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0L8 4L0 8Z" />
      </marker>
      {groups.map((group) => (
        <rect
          key={group.state.id}
          transform={atCorner(group)}
          width={group.width}
          height={group.height}
          rx={7}
          className="fill-umber/8 stroke-umber stroke-2"
        />
      ))}
      {transitions.map(({ transition, points }, index) => (
        <path
          key={index}
          d={curveThrough(points)}
          markerEnd={`url(#${head})`}
          className={clsx(
            'fill-none',
            active.has(transition.from) ? 'stroke-gain stroke-3' : 'stroke-faded stroke-[1.5]',
          )}
        />
      ))}
      {transitions.map((placed, index) => (
        <g key={index} transform={atCorner(placed)}>
          <rect
            x={-3}
            width={placed.width + 6}
            height={placed.height}
            rx={5}
            className="fill-paper"
          />
          <Label lines={placed.lines} saves={placed.transition.saves} x={0} y={0} />
        </g>
      ))}
      {groups.map((placed) => (
        <GroupName key={placed.state.id} placed={placed} isActive={active.has(placed.state.id)} />
      ))}
      {states.map((placed) => (
        <StateBox key={placed.state.id} placed={placed} isActive={active.has(placed.state.id)} />
      ))}
    </svg>
  );
}

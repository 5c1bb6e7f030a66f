import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { Point } from '../../art/kit/paths';
import type { TrialsRun } from '../../rules/trials/definitions';
import {
  follow,
  ladderOf,
  offsetOf,
  waysAfter,
  type Ladder,
  type Way,
} from '../../rules/trials/ways';
import { Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import type { Size } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { useSize } from '../kit/useSize';
import { roadBetween } from '../scenery/roadBetween';
import { Roads, type Road, type RoadLook } from '../scenery/Roads';
import { notesOf, titleOf, WayMedal } from './WayMedal';

const LANES = 3;
const BOSS_SCALE = 1.6;
const SMALLEST_MEDAL = 44;
/** The chart warms from the foot of the ladder to the boss. */
const WASH = 'linear-gradient(90deg, #86b83a55, #86b83a22 30%, #8fd3fa44 58%, #dd3b2e44)';

interface Layout {
  medal: number;
  placeOf: (way: Way) => Point;
}

function layoutOf(ladder: Ladder, { width, height }: Size): Layout {
  const column = width / (ladder.length + 0.4);
  const row = height / LANES;
  const medal = Math.max(SMALLEST_MEDAL, Math.min(column * 0.62, row * 0.72));
  // Rungs sway a little where there is room, so that the roads do not make a grid.
  const sway = Math.max(0, row - medal * 1.2) / 3;
  return {
    medal,
    placeOf(way) {
      const isTop = way.rung === ladder.length - 1;
      const x = column * (way.rung + (isTop ? 0.75 : 0.55));
      const y = height / 2 + offsetOf(ladder, way) * row + Math.sin(way.rung * 1.9) * sway;
      return [x, y];
    },
  };
}

/** These ways and all that they lead to. */
function reachedFrom(ladder: Ladder, ways: readonly Way[]): Set<Way> {
  const reached = new Set(ways);
  for (const way of reached) for (const next of waysAfter(ladder, way)) reached.add(next);
  return reached;
}

interface LadderMapProps {
  run: TrialsRun;
  /** The lanes of the next rung that can be taken. */
  openLanes: readonly number[];
  selectedLane: number;
  onSelect: (lane: number) => void;
}

/** The whole climb: every way, the roads between them, and the route so far. */
export function LadderMap({
  run,
  openLanes,
  selectedLane,
  onSelect,
}: LadderMapProps): ReactElement {
  const ladder = ladderOf(useCatalogue(), run.seed);
  const text = useText();
  const [ref, size] = useSize();
  const { medal, placeOf } = layoutOf(ladder, size ?? { width: 0, height: 0 });
  const won = follow(ladder, run.route, run.duels_won);
  const open = (ladder[run.duels_won] ?? []).filter(({ lane }) => openLanes.includes(lane));
  const selected = open.filter(({ lane }) => lane === selectedLane);
  const ahead = reachedFrom(ladder, selected);

  function lookOf(from: Way, to: Way): RoadLook {
    if (!won.includes(from)) return 'plain';
    if (won.includes(to)) return 'walked';
    if (selected.includes(to)) return 'lit';
    return open.includes(to) ? 'open' : 'plain';
  }

  const roads = ladder.flat().flatMap((from) =>
    waysAfter(ladder, from).map((to): Road => ({
      points: roadBetween(placeOf(from), placeOf(to)),
      look: lookOf(from, to),
    })),
  );

  function medalOf(way: Way): ReactElement {
    const [left, top] = placeOf(way);
    const title = titleOf(text, way);
    const [isWon, isOpen, isSelected] = [won, open, selected].map((ways) => ways.includes(way));
    const isPassed = !isWon && !isOpen && !ahead.has(way);
    const face = (
      <WayMedal
        way={way}
        size={way.encounter.tier === 'boss' ? medal * BOSS_SCALE : medal}
        mark={isWon ? 'won' : undefined}
        className={clsx(
          isOpen && 'outline-4 compact:outline-3',
          isSelected ? 'outline-[#6fe03c]' : 'outline-white',
        )}
      />
    );
    const notes = `${notesOf(text, way)} — ${text.description('encounter', way.encounter.id)}`;
    return (
      <li key={`${way.rung}:${way.lane}`} className="absolute -translate-1/2" style={{ left, top }}>
        <Tooltip title={title} content={notes} side="right">
          {isOpen ? (
            <Pressable
              aria-label={title}
              aria-pressed={isSelected}
              onClick={() => onSelect(way.lane)}
              className={clsx('block rounded-full', isSelected && 'scale-112')}
            >
              {face}
            </Pressable>
          ) : (
            <span
              role="img"
              tabIndex={0}
              aria-label={isWon ? text.t('trials.cleared', { title }) : title}
              className={clsx(
                'block rounded-full',
                isPassed && 'contrast-50 grayscale-80 brightness-125',
              )}
            >
              {face}
            </span>
          )}
        </Tooltip>
      </li>
    );
  }

  return (
    <Panel surface="paper" className="min-h-0 w-full max-w-320 flex-1 p-2 compact:p-0.5">
      <div ref={ref} className="relative size-full rounded-lg" style={{ background: WASH }}>
        <svg aria-hidden className="absolute inset-0 size-full">
          <Roads roads={roads} />
        </svg>
        <ol aria-label={text.t('trials.ladder')}>{ladder.flat().map(medalOf)}</ol>
      </div>
    </Panel>
  );
}

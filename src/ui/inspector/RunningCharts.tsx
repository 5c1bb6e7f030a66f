import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { isMachineSnapshot, type AnyActorRef } from 'xstate';
import { chartOf, descendants } from '../../flow/chart';
import { Panel } from '../kit/Panel';
import { ChartView } from './ChartView';

/** A chart of at most this many states is always shown whole, and a larger one may scroll. */
const SMALL_CHART = 10;

interface RunningChartsProps {
  actor: AnyActorRef;
  fit: boolean;
}

/** An actor's chart, then the charts of the machines that run inside it. */
export function RunningCharts({ actor, fit }: RunningChartsProps): ReactElement | null {
  const snapshot = useSelector(actor, (current: unknown) => current);
  if (!isMachineSnapshot(snapshot)) return null;

  const stateCount = descendants(chartOf(snapshot.machine).root).length;
  const children: Record<string, AnyActorRef | undefined> = snapshot.children;
  return (
    <>
      <Panel
        surface="paper"
        tabIndex={0}
        className="flex min-h-0 basis-0 overflow-auto p-1.5"
        style={{ flexGrow: stateCount }}
      >
        <ChartView snapshot={snapshot} fit={fit || stateCount <= SMALL_CHART} />
      </Panel>
      {Object.values(children).map(
        (child) => child && <RunningCharts key={child.sessionId} actor={child} fit={fit} />,
      )}
    </>
  );
}

import { useSelector } from '@xstate/react';
import { useMemo, type ReactElement } from 'react';
import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import { chartOf } from '../../flow/chart';
import type { Translator } from '../../text/translator';
import { ChartView } from './ChartView';
import { layOutChart } from './layOutChart';
import { PanAndZoom } from './PanAndZoom';

/** A running machine's chart, which keeps its active state in view. */
export function LiveChart({ actor, t }: { actor: AnyActorRef; t: Translator['t'] }): ReactElement {
  const { machine, _nodes: nodes } = useSelector(actor, (snapshot: AnyMachineSnapshot) => snapshot);
  const anyState = t('inspector.anyState');
  const layout = useMemo(() => layOutChart(chartOf(machine), anyState), [machine, anyState]);
  const active = new Set(nodes.filter(({ parent }) => parent).map(({ id }) => id));
  const focus = layout.states.find(({ state, name }) => name !== null && active.has(state.id));
  return (
    <PanAndZoom size={layout} focus={focus} t={t}>
      <ChartView name={machine.id} layout={layout} active={active} />
    </PanAndZoom>
  );
}

import type { ReactElement } from 'react';
import { sumOf } from '../../../rules/core/numbers';
import { heroesOf } from '../../../rules/expedition/party';
import type { Expedition } from '../../../rules/expedition/state';
import { sourceName } from '../../../text/damageSource';
import { FitText } from '../../kit/FitText';
import { Gauge } from '../../kit/Gauge';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';

const BARS = 14;

/** The largest sources of damage, and the rest in one bar. */
export function DamageChart({ run }: { run: Expedition }): ReactElement {
  const text = useText();
  const ranked = Object.entries(run.run_state.history.damage_by_source)
    .map(([source, damage]) => ({ name: sourceName(text, source, heroesOf(run)), damage }))
    .toSorted((a, b) => b.damage - a.damage);
  const rest = ranked.slice(BARS - 1);
  const bars =
    rest.length > 1
      ? [
          ...ranked.slice(0, BARS - 1),
          { name: text.t('run.end.other'), damage: sumOf(rest, (each) => each.damage) },
        ]
      : ranked;
  const most = Math.max(...bars.map((bar) => bar.damage));
  return (
    <Panel
      surface="paper"
      tabIndex={0}
      className="flex-1 scrolls px-4 pt-2 compact:px-2 compact:pt-1 compact:pb-2"
    >
      <h2 className="text-lg text-loss compact:text-sm">{text.t('run.end.damage')}</h2>
      <ul className="grid auto-cols-fr grid-flow-col grid-rows-7 gap-x-4 gap-y-1 compact:grid-flow-row compact:grid-rows-none compact:gap-y-0.5">
        {bars.map(({ name, damage }, index) => (
          <li
            key={index}
            className="grid grid-cols-[3fr_2fr] items-center gap-1 text-[15px] leading-5 compact:text-sm"
          >
            <FitText>{name}</FitText>
            <Gauge label={name} value={damage} max={most} tone="red">
              {damage}
            </Gauge>
          </li>
        ))}
      </ul>
      {bars.length === 0 && <p className="text-faded">{text.t('run.end.noDamage')}</p>}
    </Panel>
  );
}

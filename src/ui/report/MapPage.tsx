import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { killsIn } from '../../kpi/heatmap';
import { wholeSeconds } from '../../play/battle/views/progressViews';
import { sumOf } from '../../rules/core/numbers';
import { Art } from '../kit/Art';
import { clockOf } from '../kit/clockOf';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import type { FoughtBattle } from './foughtBattle';
import { Heatmap } from './Heatmap';

function total(values: readonly number[]): number {
  return sumOf(values, (value) => value);
}

export function MapPage(battle: FoughtBattle): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  const { kpi, ticks } = battle.summary;
  const { used, possible } = kpi.EarlyCallUsageRate;
  const totals = [
    { icon: ICONS.skull, label: t('report.slain'), value: killsIn(kpi.EnemyDeathHeatmap) },
    {
      icon: ICONS.warning,
      label: t('report.leaked'),
      value: total(Object.values(kpi.EnemyLeakCountByType)),
    },
    {
      icon: ICONS.heart,
      label: t(`report.lost.${battle.defended}`),
      value: total(kpi.LifeLostPerWave) + (kpi.EarlierWaves?.livesLost ?? 0),
    },
    {
      icon: ICONS.coin,
      label: t('report.earned'),
      value: total(kpi.GoldIncomePerWave) + (kpi.EarlierWaves?.goldIncome ?? 0),
    },
    { icon: ICONS.flag, label: t('report.calledEarly'), value: `${used}/${possible}` },
    { icon: ICONS.swords, label: t('report.time'), value: clockOf(wholeSeconds(ticks)) },
  ];
  return (
    <div className="grid grid-cols-[1fr_230px] grid-rows-1 gap-4 compact:grid-cols-[1fr_190px] compact:gap-1.5">
      <Heatmap {...battle} />
      <Panel
        surface="paper"
        className="px-4 pt-2 pb-3 compact:px-2.5 compact:py-1 compact:text-[13px]/3.5"
      >
        <ul className="flex h-full flex-col justify-around">
          {totals.map(({ icon, label, value }) => (
            <li
              key={label}
              className="grid grid-cols-[40px_1fr] items-center gap-3 compact:grid-cols-[26px_1fr] compact:gap-2"
            >
              <Art drawing={icon} size={isCompact ? 26 : 40} className="justify-self-center" />
              <span>
                {label} <span className="block text-3xl text-ink compact:text-lg/5">{value}</span>
              </span>
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}

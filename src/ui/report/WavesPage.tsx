import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { PALETTE } from '../../art/kit/palette';
import { useText } from '../kit/services';
import type { FoughtBattle } from './foughtBattle';
import { Blank, Sheet } from './Sheet';

/** Past this many waves, figures are set smaller to keep apart. */
const ROOMY_WAVES = 8;

/** Leaves room above the tallest column for its figure. */
const TALLEST_PERCENT = 78;

interface ColumnsProps {
  /** `null` for a wave that was not cleared. */
  values: readonly (number | null)[];
  colour: string;
  /** The number of the first wave listed. */
  first: number;
}

function Columns({ values, colour, first }: ColumnsProps): ReactElement {
  const { t } = useText();
  if (values.length === 0) return <Blank>{t('report.noWaves')}</Blank>;
  const most = Math.max(1, ...values.map((value) => value ?? 0));
  return (
    <ol
      className={clsx(
        'flex flex-1 justify-center compact:min-h-22',
        values.length > ROOMY_WAVES && 'text-sm compact:text-xs',
      )}
    >
      {values.map((value, index) => (
        <li key={index} className="flex max-w-24 min-w-0 flex-1 flex-col text-center">
          <span className="sr-only">
            {t('report.wave', { number: first + index })}: {value ?? t('report.uncleared')}
          </span>
          <span aria-hidden className="flex flex-1 flex-col justify-end border-b-2 border-ink">
            {value ?? '–'}
            <span
              className="glossy mx-[12%] rounded-t-md border-2 border-b-0 border-ink"
              hidden={!value}
              style={{
                height: `${(TALLEST_PERCENT * (value ?? 0)) / most}%`,
                backgroundColor: colour,
              }}
            />
          </span>
          <span aria-hidden className="pt-0.5 text-sm text-faded compact:text-xs">
            {first + index}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function WavesPage({ defended, summary: { kpi } }: FoughtBattle): ReactElement {
  const { t } = useText();
  const first = (kpi.EarlierWaves?.count ?? 0) + 1;
  const fighting = [
    {
      title: t(`report.lost.${defended}`),
      icon: ICONS.heart,
      values: kpi.LifeLostPerWave,
      colour: PALETTE.red,
    },
    {
      title: t('report.clearTime'),
      icon: ICONS.swords,
      values: kpi.WaveClearTime,
      colour: PALETTE.blue,
    },
  ];
  const gold = [
    { title: t('report.earned'), values: kpi.GoldIncomePerWave, colour: PALETTE.gold },
    { title: t('report.spent'), values: kpi.GoldSpendPerWave, colour: PALETTE.wood },
    { title: t('report.unspent'), values: kpi.UnspentGoldAtWaveStart, colour: PALETTE.leaf },
  ];
  return (
    <div
      tabIndex={0}
      className="grid grid-flow-col grid-cols-2 grid-rows-[repeat(6,1fr)] gap-3 scrolls pb-0.5 compact:grid-flow-row compact:grid-cols-1 compact:grid-rows-none compact:gap-1.5"
    >
      {fighting.map(({ title, icon, ...columns }) => (
        <Sheet key={title} title={title} icon={icon} className="row-span-3 compact:row-auto">
          <Columns {...columns} first={first} />
        </Sheet>
      ))}
      {gold.map(({ title, ...columns }) => (
        <Sheet key={title} title={title} icon={ICONS.coin} className="row-span-2 compact:row-auto">
          <Columns {...columns} first={first} />
        </Sheet>
      ))}
    </div>
  );
}

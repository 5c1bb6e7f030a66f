import clsx from 'clsx';
import { useEffect, useState, type ReactElement } from 'react';
import { lookup } from '../../rules/core/table';
import type { Hero } from '../../rules/heroes/definitions';
import { bareStatsOf, statsOf, type HeroStats } from '../../rules/heroes/stats';
import { paragraphOf } from '../../text/sentences';
import { traitsTextOf } from '../cards/wording';
import { useCatalogue } from '../kit/catalogue';
import { Gauge } from '../kit/Gauge';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { Change } from './Change';
import { explainLevel, explainStat, SHOWN_STATS, type ShownStat } from './statHelp';

interface StatProps {
  stat: ShownStat;
  total: number;
  bare: number;
  help: string;
  onPointed?: (pointed: boolean) => void;
}

function Stat({ stat, total, bare, help, onPointed }: StatProps): ReactElement {
  const { t } = useText();
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const isPointed = isHovered || isFocused;
  useEffect(() => {
    if (!isPointed) return;
    onPointed?.(true);
    return () => onPointed?.(false);
  }, [isPointed, onPointed]);

  // Range is kept in tenths.
  const [unit, decimals] = stat === 'range' ? [10, 1] : [1, 0];
  const label = t(`sheet.stat.${stat}`);
  const content = (
    <>
      {help}
      {total !== bare && <span className="mt-1 block text-sm text-faded">{t('sheet.bonus')}</span>}
    </>
  );
  return (
    <Tooltip title={label} content={content} side={stat === 'range' ? 'right' : 'top'}>
      <li
        tabIndex={0}
        data-stat={stat}
        className="w-fit cursor-help rounded whitespace-nowrap"
        onPointerEnter={() => setHovered(true)}
        onPointerLeave={() => setHovered(false)}
        // A click also gives focus, which would otherwise outlast the pointer.
        onFocus={() => setFocused(!isHovered)}
        onBlur={() => setFocused(false)}
      >
        {label}: {(total / unit).toFixed(decimals)}
        <Change by={(total - bare) / unit} decimals={decimals} />
      </li>
    </Tooltip>
  );
}

function LevelRow({ hero }: { hero: Hero }): ReactElement {
  const catalogue = useCatalogue();
  const { t, phrase } = useText();
  const { level, current_exp: current, required_exp: required } = hero;
  const title = t('sheet.level', { level });
  const isCapped = required === 0;
  return (
    <Tooltip title={title} content={phrase(explainLevel(catalogue, hero))}>
      <div tabIndex={0} className="flex cursor-help items-center gap-3 rounded">
        <span className="text-[22px] leading-none whitespace-nowrap">{title}</span>
        <Gauge
          label={t('sheet.exp')}
          tone="blue"
          value={isCapped ? 1 : current}
          max={isCapped ? 1 : required}
          className="flex-1"
        >
          {isCapped ? t('sheet.maxLevel') : t('sheet.expOf', { current, required })}
        </Gauge>
      </div>
    </Tooltip>
  );
}

function Passive({ raceId }: { raceId: string }): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const race = text.name('race', raceId);
  const effect = paragraphOf(text, traitsTextOf(lookup(catalogue.races, raceId).passive));
  return (
    <Tooltip title={text.t('sheet.passive', { race })} content={effect}>
      <p
        tabIndex={0}
        className="cursor-help border-t-2 border-[#dfbf80] pt-0.75 text-[13px] leading-3.5 text-faded"
      >
        <span className="text-loss">{race}</span> {effect}
      </p>
    </Tooltip>
  );
}

interface StatSheetProps {
  hero: Hero;
  /** With relics and buffs. Without it, the hero's own stats with its equipment are shown. */
  stats?: HeroStats;
  /** Told when the Range label starts and stops being hovered or focused. Keep it stable. */
  onRangePointed?: (pointed: boolean) => void;
  className?: string;
}

/** Level, stats and race passive, on paper of at least 330×146. */
export function StatSheet({
  hero,
  stats: givenStats,
  onRangePointed,
  className,
}: StatSheetProps): ReactElement {
  const catalogue = useCatalogue();
  const { t, phrase } = useText();
  const stats = givenStats ?? statsOf(catalogue, hero);
  const bare = bareStatsOf(catalogue, hero);
  return (
    <Panel
      surface="paper"
      role="group"
      aria-label={t('sheet.title')}
      className={clsx(
        'flex min-w-0 flex-col justify-between gap-0.5 px-3.5 pt-2 pb-2.5',
        className,
      )}
    >
      <LevelRow hero={hero} />
      <ul className="grid flex-1 grid-cols-[5fr_6fr] content-evenly gap-x-2 text-lg leading-5.25">
        {SHOWN_STATS.map((stat) => (
          <Stat
            key={stat}
            stat={stat}
            total={stats[stat]}
            bare={bare[stat]}
            help={phrase(explainStat(catalogue, stat, hero, stats))}
            onPointed={stat === 'range' ? onRangePointed : undefined}
          />
        ))}
      </ul>
      <Passive raceId={hero.race_id} />
    </Panel>
  );
}

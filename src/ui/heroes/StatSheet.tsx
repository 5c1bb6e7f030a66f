import clsx from 'clsx';
import isEqual from 'fast-deep-equal';
import { memo, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import type { Hero } from '../../rules/heroes/definitions';
import { sheetOf, type HeroSheet, type SheetEntry } from '../../rules/heroes/sheet';
import { sourceName } from '../../text/damageSource';
import { paragraphOf } from '../../text/sentences';
import { perksTextOf } from '../cards/wording';
import { useCatalogue } from '../kit/catalogue';
import { Gauge } from '../kit/Gauge';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { Change, Difference } from './Change';
import { HERO_FORMATS } from './formats';
import { explainLevel, explainStat, SHOWN_STATS, type ShownStat } from './statHelp';

/** Names each thing that changes a stat, with its part of the bracket. */
function Sources({ stat, entries }: { stat: ShownStat; entries: SheetEntry[] }): ReactElement {
  const text = useText();
  return (
    <span className="mt-1.5 block border-t-2 border-[#dfbf80] pt-1.5">
      {entries.map(({ source, changes: { [stat]: by = 0 } }, index) => (
        <span key={index} className="flex justify-between gap-3">
          {typeof source === 'string'
            ? text.t(`sheet.${source}`)
            : sourceName(text, `${source.kind}:${source.id}`)}{' '}
          <Difference by={by}>{HERO_FORMATS[stat](Math.abs(by))}</Difference>
        </span>
      ))}
    </span>
  );
}

interface StatProps {
  stat: ShownStat;
  sheet: HeroSheet;
  help: string;
  onPointed?: (pointed: boolean) => void;
}

function Stat({ stat, sheet, help, onPointed }: StatProps): ReactElement {
  const { t } = useText();
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const isPointed = isHovered || isFocused;
  useEffect(() => {
    if (!isPointed) return;
    onPointed?.(true);
    return () => onPointed?.(false);
  }, [isPointed, onPointed]);

  const format = HERO_FORMATS[stat];
  const entries = sheet.entries.filter(({ changes }) => changes[stat] !== undefined);
  const label = t(`sheet.stat.${stat}`);
  const content = (
    <>
      {help}
      {entries.length > 0 && <Sources stat={stat} entries={entries} />}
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
        {label}: {format(sheet.figures[stat])}
        <Change by={sumOf(entries, ({ changes }) => changes[stat] ?? 0)} format={format} />
      </li>
    </Tooltip>
  );
}

/** Memoised, so that a gain of experience in battle does not render it. */
const SteadyStat = memo(Stat, isEqual);

function LevelRow({ hero, children }: { hero: Hero; children?: ReactNode }): ReactElement {
  const catalogue = useCatalogue();
  const { t, phrase } = useText();
  const { level, current_exp: current, required_exp: required } = hero;
  const title = t('sheet.level', { level });
  const isCapped = required === 0;
  return (
    <Tooltip
      title={title}
      content={
        <>
          {phrase(explainLevel(catalogue, hero))}
          {children}
        </>
      }
    >
      <div tabIndex={0} className="flex cursor-help items-center gap-3 rounded">
        <span className="text-[22px] leading-none whitespace-nowrap compact:text-base">
          {title}
        </span>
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
  const effect = paragraphOf(text, perksTextOf(lookup(catalogue.races, raceId).passive));
  return (
    <Tooltip title={text.t('sheet.passive', { race })} content={effect}>
      <p
        tabIndex={0}
        className="cursor-help border-t-2 border-[#dfbf80] pt-0.75 text-sm leading-3.5 text-faded compact:text-xs compact:leading-3.25"
      >
        <span className="text-loss">{race}</span> {effect}
      </p>
    </Tooltip>
  );
}

interface StatSheetProps {
  hero: Hero;
  /** With relics and buffs. Without it, the hero's own figures with its equipment are shown. */
  sheet?: HeroSheet;
  /** Told when the Range label starts and stops being hovered or focused. Keep it stable. */
  onRangePointed?: (pointed: boolean) => void;
  /** The race passive moves into the level's tooltip, so that the sheet fits 208×88. */
  isBrief?: boolean;
  className?: string;
}

/** Level, stats and race passive, on paper of at least 330×146, or 230×116 when compact. */
export function StatSheet(props: StatSheetProps): ReactElement {
  const catalogue = useCatalogue();
  const { t, phrase } = useText();
  const { hero, sheet = sheetOf(catalogue, hero), onRangePointed, isBrief, className } = props;
  const passive = <Passive raceId={hero.race_id} />;
  return (
    <Panel
      surface="paper"
      role="group"
      aria-label={t('sheet.title')}
      className={clsx(
        'flex min-w-0 flex-col justify-between gap-0.5 px-3.5 pt-2 pb-2.5 compact:px-2 compact:pt-1.5 compact:pb-2',
        className,
      )}
    >
      <LevelRow hero={hero}>{isBrief && passive}</LevelRow>
      <ul className="grid flex-1 grid-cols-[5fr_6fr] content-evenly gap-x-2 text-lg leading-5.25 compact:gap-x-1 compact:text-[13px] compact:leading-4">
        {SHOWN_STATS.map((stat) => (
          <SteadyStat
            key={stat}
            stat={stat}
            sheet={sheet}
            help={phrase(explainStat(catalogue, stat, hero, sheet.figures))}
            onPointed={stat === 'range' ? onRangePointed : undefined}
          />
        ))}
      </ul>
      {!isBrief && passive}
    </Panel>
  );
}

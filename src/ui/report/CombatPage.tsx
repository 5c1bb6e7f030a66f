import type { ComponentProps, ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import type { Counts } from '../../rules/battle/kpi';
import { sumOf } from '../../rules/core/numbers';
import { sourceName } from '../../text/damageSource';
import { Gauge } from '../kit/Gauge';
import { useText } from '../kit/services';
import type { FoughtBattle } from './foughtBattle';
import { Blank, Sheet } from './Sheet';

interface BarsProps {
  counts: Counts;
  nameOf: (key: string) => string;
  /** How many bars fit. Any more are counted together in the last. */
  room: number;
  tone: ComponentProps<typeof Gauge>['tone'];
  figureOf?: (count: number, key: string) => string;
  blank?: string;
}

function Bars({ counts, nameOf, room, tone, figureOf, blank = '' }: BarsProps): ReactElement {
  const { t } = useText();
  const bars = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([key, count]) => ({ key, name: nameOf(key), count }))
    .toSorted((a, b) => b.count - a.count);
  if (bars.length === 0) return <Blank>{blank}</Blank>;
  if (bars.length > room) {
    const count = sumOf(bars.splice(room - 1), (bar) => bar.count);
    bars.push({ key: '', name: t('run.end.other'), count });
  }
  const most = Math.max(...bars.map((bar) => bar.count));
  return (
    <ul className="grid gap-1">
      {bars.map(({ key, name, count }) => (
        <li key={key} className="grid grid-cols-[190px_1fr] compact:grid-cols-2 items-center gap-1">
          <span className="leading-[1.1] wrap-anywhere">{name}</span>
          <Gauge label={name} value={count} max={most} tone={tone}>
            {figureOf?.(count, key) ?? count}
          </Gauge>
        </li>
      ))}
    </ul>
  );
}

export function CombatPage({ summary: { kpi, heroes } }: FoughtBattle): ReactElement {
  const text = useText();
  const { t, name } = text;
  const damage = sumOf(Object.values(kpi.DamageBySource), (dealt) => dealt);
  const hasCasts = Object.keys(kpi.HeroSkillUsageRate).length > 0;

  function builtAndSold(built: number, kind: string): string {
    const sold = kpi.TowerSellRateByType[kind];
    return sold ? t('report.sold', { built, sold }) : String(built);
  }

  return (
    <div tabIndex={0} className="grid grid-cols-2 gap-3 scrolls pb-0.5 compact:gap-1.5">
      <Sheet title={t('run.end.damage')} icon={ICONS.swords}>
        <Bars
          counts={kpi.DamageBySource}
          nameOf={(source) => sourceName(text, source, heroes)}
          figureOf={(dealt) => `${dealt} (${Math.round((100 * dealt) / damage)}%)`}
          room={17}
          tone="red"
          blank={t('run.end.noDamage')}
        />
      </Sheet>
      <div className="flex flex-col gap-3 *:flex-auto compact:gap-1.5">
        <Sheet title={t('report.towers')} icon={ICONS.shield}>
          <Bars
            counts={kpi.TowerBuildRateByType}
            nameOf={(kind) => text.phrase({ key: `codex.towerKind.${kind}` })}
            figureOf={builtAndSold}
            room={4}
            tone="blue"
            blank={t('report.noTowers')}
          />
        </Sheet>
        <Sheet title={t('report.leaks')} icon={ICONS.warning}>
          <Bars
            counts={kpi.EnemyLeakCountByType}
            nameOf={(id) => name('enemy', id)}
            room={hasCasts ? 4 : 10}
            tone="gold"
            blank={t('report.noLeaks')}
          />
        </Sheet>
        {hasCasts && (
          <Sheet title={t('report.skills')} icon={ICONS.star}>
            <Bars
              counts={kpi.HeroSkillUsageRate}
              nameOf={(id) => name('skill', id)}
              room={4}
              tone="violet"
            />
          </Sheet>
        )}
      </div>
    </div>
  );
}

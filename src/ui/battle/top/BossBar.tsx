import clsx from 'clsx';
import { memo, useCallback, type ReactElement } from 'react';
import type { FieldSource } from '../../../play/battle/fieldSource';
import { bossView, type BossView } from '../../../play/battle/views/bossView';
import { lookup } from '../../../rules/core/table';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { PowerBadges } from '../boss/PowerBadges';
import { useSlice } from '../useSession';

function useBoss(source: FieldSource): BossView | null {
  return useSlice(
    source,
    useCallback(() => bossView(source.scene), [source]),
  );
}

/** Memoised, so that hits on the boss do not render them. */
const SteadyBadges = memo(PowerBadges);

function pipLook(index: number, phase: number): string {
  if (index < phase) return 'border-ink bg-[#6b5f7d]';
  return index === phase ? 'border-gold bg-[#ff4a3a]' : 'border-gold bg-[#1d1228]';
}

/** The boss's name, and a pip for each phase with the present one lit. */
function Title({ enemyId, phase }: Pick<BossView, 'enemyId' | 'phase'>): ReactElement {
  const { t, name } = useText();
  const count = lookup(useCatalogue().enemies, enemyId).phases.length + 1;
  return (
    <>
      <span className="ink whitespace-nowrap">{name('enemy', enemyId)}</span>
      {count > 1 && (
        <span
          role="img"
          aria-label={t('hud.bossPhase', { phase: phase + 1, phases: count })}
          className="flex gap-2.5 compact:gap-1.5"
        >
          {Array.from({ length: count }, (_, index) => (
            <span
              key={index}
              className={clsx('size-4 rotate-45 border-2 compact:size-2.5', pipLook(index, phase))}
            />
          ))}
        </span>
      )}
    </>
  );
}

/** The plate that stands on the bar, in the middle of a roomy top row. */
export function BossPlate({ source }: { source: FieldSource }): ReactElement | null {
  const boss = useBoss(source);
  return (
    boss && (
      <div className="boss-frame -mb-2 flex h-12 animate-pop items-center gap-4 self-end rounded-t-2xl px-7 text-2xl compact:hidden">
        <Title {...boss} />
      </div>
    )
  );
}

/** A boss's health across the whole screen, with a notch where each later phase begins. */
export function BossBar({ source }: { source: FieldSource }): ReactElement | null {
  const catalogue = useCatalogue();
  const { t, name } = useText();
  const boss = useBoss(source);
  if (!boss) return null;
  const { enemyId, hp, maxHp } = boss;
  return (
    <div className="hud-layer boss-frame relative mx-2.5 mt-1 flex h-8.5 flex-none animate-pop items-center gap-2 rounded-xl p-0.75 compact:mx-1 compact:mt-0.5 compact:h-6.5 compact:border-2">
      <div className="hidden items-center gap-2 pl-1.5 text-[13px] leading-none compact:flex">
        <Title {...boss} />
      </div>
      <div
        role="meter"
        aria-label={name('enemy', enemyId)}
        aria-valuemin={0}
        aria-valuemax={maxHp}
        aria-valuenow={hp}
        className="relative h-full flex-1 overflow-hidden rounded-md bg-well contain-paint"
      >
        <div
          className="boss-bar-trail absolute inset-0 origin-left bg-[#fff3dc]"
          style={{ scale: `${hp / maxHp} 1` }}
        />
        <div
          className="glossy relative h-full origin-left bg-[#e5283c]"
          style={{ scale: `${hp / maxHp} 1` }}
        />
        {lookup(catalogue.enemies, enemyId).phases.map(({ belowPercent }) => (
          <span
            key={belowPercent}
            className="absolute inset-y-0 w-1.5 -translate-x-1/2 border-x-2 border-ink bg-gold"
            style={{ left: `${belowPercent}%` }}
          />
        ))}
        <span className="ink absolute inset-0 flex items-center pl-2.5 text-lg leading-none compact:text-xs">
          {t('hud.bossHp', { hp, maxHp })}
        </span>
      </div>
      <SteadyBadges source={source} enemyId={enemyId} />
    </div>
  );
}

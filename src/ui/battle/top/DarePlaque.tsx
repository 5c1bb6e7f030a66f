import clsx from 'clsx';
import { useCallback, type ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import type { FieldSource } from '../../../play/battle/fieldSource';
import type { SceneDare } from '../../../scene/field';
import { DarePrize, DarePrizeEffects } from '../../cards/DarePrize';
import { Art } from '../../kit/Art';
import { clockOf } from '../../kit/clockOf';
import { useFrame } from '../../kit/frame';
import { Gauge } from '../../kit/Gauge';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { useSlice } from '../useSession';
import { useGlance } from './useGlance';

const SEALS = { open: ICONS.star, won: ICONS.tick, lost: ICONS.cross };

/** A count to reach fills the bar. An allowance drains it. */
function Progress({ sense, count, amount, secondsLeft }: SceneDare): ReactElement {
  const { t } = useText();
  const isAllowance = sense === 'keep';
  const left = amount - count;
  const figure = isAllowance
    ? t(amount === 0 ? 'dares.clean' : 'dares.left', { amount: left })
    : `${count}/${amount}`;
  return (
    <div className="flex items-center gap-1.5 compact:gap-1">
      <Gauge
        thin
        label={t('dares.progress')}
        tone={isAllowance ? 'green' : 'gold'}
        value={isAllowance ? left + 1 : count}
        max={isAllowance ? amount + 1 : amount}
        className="min-w-6 flex-1"
      />
      <span key={count} className="animate-pop whitespace-nowrap">
        {figure}
      </span>
      {secondsLeft !== null && <span className="text-loss">{clockOf(secondsLeft)}</span>}
    </div>
  );
}

function Plaque({ dare }: { dare: SceneDare }): ReactElement {
  const { t, phrase } = useText();
  const { status, says, saysBriefly, prize, isBegun } = dare;
  // A phone has no field to spare, so there the tooltip alone holds whatever is not news.
  const { isCompact } = useFrame();
  const [isTapped, tap] = useGlance();
  const task = isCompact && isBegun ? saysBriefly : says;
  const showsPrize = !isCompact && (status === 'won' || !isBegun);
  const terms = (
    <>
      <span className="mb-1 block text-loss">
        <DarePrize prize={prize} />
      </span>
      <DarePrizeEffects prize={prize} />
    </>
  );
  return (
    <Tooltip title={phrase(says)} content={terms} side="left" isPinned={isTapped}>
      <div
        key={status}
        role="group"
        tabIndex={0}
        aria-label={t('dares.title')}
        onClick={isCompact ? tap : undefined}
        className={clsx(
          'paper pointer-events-auto flex max-w-66 animate-pop items-center gap-2 px-2.5 pt-1 pb-2 text-[15px] leading-4.5',
          'compact:max-w-36 compact:gap-1 compact:px-1.5 compact:pt-0.5 compact:pb-1 compact:text-xs compact:leading-3.25',
          status === 'won' && 'outline-3 outline-gold',
        )}
      >
        <Art
          drawing={SEALS[status]}
          size={30}
          className={clsx('compact:size-4!', status === 'open' && 'compact:hidden')}
        />
        <div className="grid min-w-0 flex-1 gap-0.5 compact:gap-0">
          <p>
            <span className={status === 'won' ? 'text-gain' : 'text-loss'}>
              {t(`dares.status.${status}`)}
            </span>{' '}
            {status === 'open' && task && phrase(task)}
          </p>
          {status === 'open' && isBegun && <Progress {...dare} />}
          {showsPrize && <DarePrize prize={prize} />}
        </div>
      </div>
    </Tooltip>
  );
}

/** The battle's dare: its terms and prize beforehand, then its progress, then how it went. */
export function DarePlaque({ source }: { source: FieldSource }): ReactElement | null {
  const dare = useSlice(
    source,
    useCallback(() => source.scene.dare?.() ?? null, [source]),
  );
  return dare && <Plaque dare={dare} />;
}

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import type { Speed } from '../../../play/battle/session';
import type { SceneRound } from '../../../scene/panels';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { clockOf } from '../../kit/clockOf';
import { useActions } from '../../kit/input/actions';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { useKeyedLabel } from './useKeyedLabel';

const SPEEDS = [1, 2] as const;
const URGENT_SECONDS = 10;
const SQUARE = 'size-11 min-h-0 flex-none px-0';

type RoundPhase = SceneRound['phase'];

const DEADLINES: readonly RoundPhase[] = ['waveRunning', 'hordeDue', 'hordeNear'];
/** Their labels say what is coming, so a pause does not replace them. */
const ARRIVALS: readonly RoundPhase[] = ['waveDue', 'hordeDue', 'hordeNear'];

export function RoundTimer({
  phase,
  seconds,
  isPaused,
}: SceneRound & { isPaused: boolean }): ReactElement {
  const { t } = useText();
  const isUrgent = DEADLINES.includes(phase) && seconds !== null && seconds <= URGENT_SECONDS;
  const hasRunOut = isUrgent && seconds === 0;
  const isCounting = seconds !== null && phase !== 'result' && !hasRunOut;
  const outcome = phase === 'hordeNear' ? 'caught' : 'enraged';
  const label = t(`hud.round.${hasRunOut ? outcome : phase}`);
  const keepsLabel = ARRIVALS.includes(phase);
  return (
    <Tooltip content={t(`hud.roundHelp.${phase}`)} side="bottom">
      <Panel
        role="timer"
        tabIndex={0}
        className="ink pointer-events-auto relative flex h-12 min-w-37 flex-none items-center justify-center gap-1.5 px-3 whitespace-nowrap compact:h-11 compact:min-w-17 compact:flex-col compact:gap-0 compact:px-2"
      >
        <span
          className={clsx(
            hasRunOut ? 'text-bad' : 'text-gold',
            'leading-none',
            isCounting ? 'compact:text-xs' : 'text-xl compact:text-sm',
          )}
        >
          {isPaused && !keepsLabel ? t('hud.paused') : label}
        </span>
        {isCounting && (
          <span
            className={clsx(
              'w-15 text-[22px] leading-none compact:w-auto compact:text-sm',
              isUrgent && 'text-bad',
            )}
          >
            {clockOf(seconds).padStart('00:00'.length, '0')}
          </span>
        )}
        {isPaused && keepsLabel && (
          <span className="absolute -bottom-3 left-1/2 -translate-x-1/2 rounded-full border-2 border-ink bg-umber p-0.5 compact:-bottom-3.5">
            <Art drawing={ICONS.pause} size={14} label={t('hud.paused')} />
          </span>
        )}
      </Panel>
    </Tooltip>
  );
}

interface ClockButtonsProps {
  isPaused: boolean;
  speed: Speed;
  onPause: (isPaused: boolean) => void;
  onSpeed: (speed: Speed) => void;
}

/** Pause and the speeds are one control: exactly one of them is lit. */
export function ClockButtons({
  isPaused,
  speed,
  onPause,
  onSpeed,
}: ClockButtonsProps): ReactElement {
  const { t } = useText();
  const keyed = useKeyedLabel();

  function runAt(chosen: Speed): void {
    onSpeed(chosen);
    onPause(false);
  }

  useActions({ pause: () => onPause(!isPaused), speed: () => runAt(speed === 1 ? 2 : 1) });
  return (
    <div className="pointer-events-auto flex gap-1 compact:gap-0.5">
      <Tooltip title={keyed(t('hud.pause'), 'pause')} side="bottom">
        <Button
          size="small"
          icon={isPaused ? ICONS.play : ICONS.pause}
          aria-label={t('hud.pause')}
          aria-pressed={isPaused}
          onClick={() => onPause(!isPaused)}
          className={SQUARE}
        />
      </Tooltip>
      {SPEEDS.map((each) => (
        <Tooltip key={each} title={keyed(t('hud.speedHelp'), 'speed')} side="bottom">
          <Button
            aria-pressed={!isPaused && each === speed}
            onClick={() => runAt(each)}
            className={SQUARE}
          >
            {t('hud.speed', { speed: each })}
          </Button>
        </Tooltip>
      ))}
    </div>
  );
}

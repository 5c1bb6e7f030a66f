import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import type { Moment } from '../../replay/bookmark';
import { BackButton } from '../kit/BackButton';
import { BarButton, BottomBar } from '../kit/BottomBar';
import { Button } from '../kit/Button';
import { Choice } from '../kit/Choice';
import { useFrame } from '../kit/frame';
import { useActions } from '../kit/input/actions';
import { useText } from '../kit/services';
import { IconButton } from '../kit/IconButton';
import { REPLAY_ICONS } from './icons';
import { SeekBar, type Track } from './SeekBar';
import { TakeOverButton, type TakeOver } from './TakeOverButton';

const SPEEDS = [1, 2, 4, 8] as const;

export type Speed = (typeof SPEEDS)[number];

/** Where the fight on the screen has got to, and how to take it elsewhere. */
export interface Playhead extends Track {
  readonly isOver: boolean;
  /** Exactly what is on the screen. */
  readonly moment: () => Moment;
}

/** What the viewer hands to whatever shows a fight. */
export interface WatchProps<Fight> {
  fight: Fight;
  /** Where it opens, if not at its start. */
  start?: Moment;
  /** In times real time; 0 while paused. */
  pace: number;
  number: number;
  total: number;
  onPlayhead: (playhead: Playhead) => void;
}

interface ControlsProps {
  playhead: Playhead | null;
  isPaused: boolean;
  speed: Speed;
  onPause: (isPaused: boolean) => void;
  onSpeed: (speed: Speed) => void;
  /** Given once the replay has ended. */
  onAgain?: () => void;
  /** Given if there is more than one. */
  fights?: { index: number; count: number; onShow: (index: number) => void; onList: () => void };
  takeOver: TakeOver;
  onBack: () => void;
}

export function Controls(props: ControlsProps): ReactElement {
  const { playhead, isPaused, speed, onPause, onSpeed, onAgain, fights, takeOver, onBack } = props;
  const { t } = useText();
  const { isCompact } = useFrame();
  const playOrPause = onAgain ?? (() => onPause(!isPaused));
  const pausing = isPaused ? 'play' : 'pause';

  function runAt(chosen: Speed): void {
    onSpeed(chosen);
    onPause(false);
  }

  function speedUp(): void {
    runAt(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? SPEEDS[0]);
  }

  useActions({
    pause: playOrPause,
    speed: speedUp,
  });
  return (
    <section aria-label={t('replay.controls')}>
      <BottomBar>
        <BackButton onClick={onBack} className="mr-2 h-13! flex-none compact:mr-0 compact:h-11!" />
        {fights && (
          <IconButton
            data-repeatable
            label={t('replay.previous')}
            icon={REPLAY_ICONS.previous}
            disabled={fights.index === 0}
            onClick={() => fights.onShow(fights.index - 1)}
          />
        )}
        <IconButton
          data-repeatable
          tone="green"
          label={t(`replay.${onAgain ? 'again' : pausing}`)}
          icon={onAgain ? REPLAY_ICONS.again : ICONS[pausing]}
          onClick={() => playOrPause()}
        />
        {fights && (
          <IconButton
            data-repeatable
            label={t('replay.next')}
            icon={REPLAY_ICONS.next}
            disabled={fights.index + 1 === fights.count}
            onClick={() => fights.onShow(fights.index + 1)}
          />
        )}
        <div className="flex flex-1 items-center gap-3 pl-3 compact:gap-1 compact:pl-1">
          {playhead && <SeekBar {...playhead} />}
        </div>
        {isCompact ? (
          <Button
            data-repeatable
            tone="gold"
            aria-label={`${t('replay.speed')} ${t('hud.speed', { speed })}`}
            onClick={speedUp}
            className="w-12 px-0"
          >
            {t('hud.speed', { speed })}
          </Button>
        ) : (
          <Choice
            label={t('replay.speed')}
            size="medium"
            options={SPEEDS.map((each) => ({
              value: `${each}`,
              label: t('hud.speed', { speed: each }),
            }))}
            value={isPaused ? null : `${speed}`}
            onChange={(value) => runAt(SPEEDS.find((each) => `${each}` === value) ?? speed)}
            className="w-58 *:px-0"
          />
        )}
        {fights && (
          <BarButton
            isLesser
            tone="wood"
            icon={REPLAY_ICONS.contents}
            onClick={() => fights.onList()}
            className="ml-2 compact:ml-0"
          >
            {t('replay.contents')}
          </BarButton>
        )}
        <TakeOverButton {...takeOver} />
      </BottomBar>
    </section>
  );
}

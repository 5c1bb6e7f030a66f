import { use, useState, type ReactElement } from 'react';
import type { LogGap, Replay } from '../../replay/replay';
import { replayText } from '../../save/replayFile';
import { Button, type ButtonProps } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { download } from '../kit/download';
import { useNotify } from '../kit/Notices';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { REPLAY_ICONS } from './icons';
import { WatchContext } from './watch';

type Look = Pick<ButtonProps, 'size' | 'tone' | 'className'>;

interface PairProps extends Look {
  onWatch: () => void;
  onSave: () => void;
}

function Pair({ onWatch, onSave, ...look }: PairProps): ReactElement {
  const { t } = useText();
  return (
    <>
      <Button {...look} icon={REPLAY_ICONS.watch} onClick={() => onWatch()}>
        {t('replay.watch')}
      </Button>
      <Button {...look} icon={REPLAY_ICONS.save} onClick={() => onSave()}>
        {t('replay.save')}
      </Button>
    </>
  );
}

/** The two buttons of a result screen. */
export function ReplayButtons({ replay, ...look }: Look & { replay: Replay }): ReactElement {
  const { t } = useText();
  const notify = useNotify();
  const watch = use(WatchContext);
  function save(): void {
    download(`heroes-are-made-${replay.kind}-${replay.hash.slice(0, 8)}.json`, replayText(replay));
    notify(t('replay.saved'));
  }
  return <Pair {...look} onWatch={() => watch?.(replay)} onSave={save} />;
}

export interface RunReplays {
  /** Or why there is none. */
  run: Replay | LogGap;
  battle?: Replay | null;
}

/** The same at the end of a run, where there may be two replays to choose from, or none. */
export function RunReplayButtons({ run, battle, ...look }: Look & RunReplays): ReactElement {
  const { t } = useText();
  const [isChoosing, setChoosing] = useState(false);
  if (typeof run !== 'string' && !battle) return <ReplayButtons replay={run} {...look} />;

  function rowOf(subject: 'run' | 'battle', replay: Replay | LogGap): ReactElement {
    const heading = t(`replay.subject.${subject}`);
    return (
      <Panel
        surface="paper"
        role="group"
        aria-label={heading}
        className="flex items-center gap-3 px-5 pt-3 pb-4"
      >
        <h2 className="w-48 flex-none grow text-2xl text-ink">{heading}</h2>
        {typeof replay === 'string' ? (
          <p className="text-lg leading-6 text-loss">{t(`replay.gap.${replay}`)}</p>
        ) : (
          <ReplayButtons replay={replay} />
        )}
      </Panel>
    );
  }

  const choose = (): void => setChoosing(true);
  return (
    <>
      <Pair {...look} onWatch={choose} onSave={choose} />
      {isChoosing && (
        <Dialog title={t('replay.title')} onClose={() => setChoosing(false)} className="w-180">
          <div className="grid gap-3">
            {rowOf('run', run)}
            {battle && rowOf('battle', battle)}
          </div>
        </Dialog>
      )}
    </>
  );
}

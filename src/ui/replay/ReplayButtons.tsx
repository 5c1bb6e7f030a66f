import { use, useState, type ReactElement } from 'react';
import type { LogGap } from '../../replay/replay';
import type { SavedReplay } from '../../replay/savedReplay';
import { replayText } from '../../save/replayFile';
import { Button, type ButtonProps } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { download } from '../kit/download';
import { useNotify } from '../kit/Notices';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { IconButton } from '../kit/IconButton';
import { REPLAY_ICONS } from './icons';
import { WatchContext } from './watch';

interface Look {
  size?: ButtonProps['size'];
  /** Only their icons, where a screen has no more room. */
  isWordless?: boolean;
}

interface PairProps extends Look {
  onWatch: () => void;
  onSave: () => void;
}

function Pair({ onWatch, onSave, size, isWordless }: PairProps): ReactElement[] {
  const { t } = useText();
  const actions = [
    ['watch', onWatch],
    ['save', onSave],
  ] as const;
  return actions.map(([action, act]) => {
    const label = t(`replay.${action}`);
    const button = {
      size,
      tone: 'wood',
      icon: REPLAY_ICONS[action],
      onClick: () => act(),
    } as const;
    return isWordless ? (
      <IconButton key={action} {...button} label={label} className="w-11 px-0" />
    ) : (
      <Button key={action} {...button}>
        {label}
      </Button>
    );
  });
}

/** The two buttons of a result screen. */
export function ReplayButtons({ replay, ...look }: Look & { replay: SavedReplay }): ReactElement {
  const { t } = useText();
  const notify = useNotify();
  const watch = use(WatchContext);
  function save(): void {
    download(`heroes-are-made-${replay.kind}-${replay.hash.slice(0, 8)}.json`, replayText(replay));
    notify(t('replay.saved'));
  }
  return <Pair {...look} onWatch={() => watch?.(replay)} onSave={save} />;
}

interface RunReplays {
  /** Or why there is none. */
  run: SavedReplay | LogGap;
  battle?: SavedReplay | null;
}

/** The same at the end of a run, where there may be two replays to choose from, or none. */
function RunPair({ run, battle, ...look }: Look & RunReplays): ReactElement {
  const { t } = useText();
  const [isChoosing, setChoosing] = useState(false);
  if (typeof run !== 'string' && !battle) return <ReplayButtons replay={run} {...look} />;

  function rowOf(subject: 'run' | 'battle', replay: SavedReplay | LogGap): ReactElement {
    const heading = t(`replay.subject.${subject}`);
    return (
      <Panel
        surface="paper"
        role="group"
        aria-label={heading}
        className="flex items-center gap-3 px-5 pt-3 pb-4 compact:gap-2 compact:px-3"
      >
        <h2 className="w-48 flex-none grow text-2xl text-ink compact:w-32 compact:text-lg">
          {heading}
        </h2>
        {typeof replay === 'string' ? (
          <p className="text-lg leading-6 compact:text-sm text-loss">{t(`replay.gap.${replay}`)}</p>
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

/** After a defeat the two give up their words to a third, which opens the last fight before it turned. */
export function RunReplayButtons({
  isLost,
  ...props
}: Look & RunReplays & { isLost?: boolean }): ReactElement {
  const { t } = useText();
  const watch = use(WatchContext);
  const { run, battle, size, isWordless } = props;
  const lost = battle ?? run;
  if (!isLost || typeof lost === 'string') return <RunPair {...props} />;
  const label = t('practice.whatIf');
  const button = {
    size,
    tone: 'gold',
    icon: REPLAY_ICONS.whatIf,
    onClick: () => watch?.(lost, 'turningPoint'),
  } as const;
  return (
    <>
      <RunPair {...props} isWordless />
      {isWordless ? (
        <Button
          {...button}
          aria-label={label}
          className="h-11 flex-none flex-col gap-0 px-1.5! text-xs/3! [&>img]:size-5!"
        >
          {t('practice.whatIfBriefly')}
        </Button>
      ) : (
        <Button {...button}>{label}</Button>
      )}
    </>
  );
}

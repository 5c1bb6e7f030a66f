import clsx from 'clsx';
import { use, useState, type DragEvent, type ReactElement } from 'react';
import { playSound } from '../../audio/sound';
import { openReplayFile } from '../../play/replay/openReplay';
import { refuse } from '../../rules/core/outcome';
import { Art } from '../kit/Art';
import { FileButton } from '../kit/FileButton';
import { Panel } from '../kit/Panel';
import { ServicesContext, useProvided, useText } from '../kit/services';
import { REPLAY_ICONS } from './icons';
import { Refusal, type RefusalProps } from './Refusal';
import { WatchContext } from './watch';

/** Takes a file, chosen or dropped, and either shows it or says why it cannot. */
export function Opener(): ReactElement {
  const { t } = useText();
  const { loadRulebook } = useProvided(ServicesContext);
  const watch = use(WatchContext);
  const [refusal, setRefusal] = useState<RefusalProps | null>(null);

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    setRefusal(null);
    const reading = await loadRulebook().then(
      (live) => openReplayFile(file, live),
      () => refuse('rules_not_fetched'),
    );
    if (reading.ok) return watch?.(reading.replay.saved);
    playSound('refuse');
    setRefusal({ fault: reading.reason, fileName: file.name });
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    void open(event.dataTransfer.files[0]);
  }

  return (
    <div
      className="flex min-h-0 w-170 max-w-full flex-col gap-3 compact:gap-2"
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
    >
      <div className={clsx('flex gap-3 compact:gap-2', refusal && 'compact:not-tall:hidden')}>
        <span className="rays grid w-48 flex-none compact:w-36 place-items-center [--rays:#4b3560]">
          <Art drawing={REPLAY_ICONS.watch} size={130} className="animate-bob" />
        </span>
        <Panel
          surface="paper"
          className="grid min-h-44 content-center gap-2 px-6 pt-4 pb-5 compact:min-h-36 compact:px-4 compact:pt-2 compact:pb-3 compact:text-sm"
        >
          <p className="text-xl compact:text-base">{t('replay.about')}</p>
          <p className="text-faded">{t('replay.safe')}</p>
        </Panel>
      </div>
      {refusal && <Refusal {...refusal} />}
      <div className="grid justify-items-center gap-1.5 pt-2 compact:pt-0">
        <FileButton
          tone="green"
          size="large"
          label={t('replay.open')}
          onFile={(file) => void open(file)}
          className="w-80"
        >
          {t('replay.open')}
        </FileButton>
        <p className="ink text-cream compact:text-sm">{t('replay.drop')}</p>
      </div>
    </div>
  );
}

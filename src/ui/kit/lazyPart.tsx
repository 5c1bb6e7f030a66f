import { useEffect, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { Button } from './Button';
import { useHoldFade } from './frame';
import { Panel } from './Panel';
import { useText } from './services';

function Unloaded({ onRetry }: { onRetry: () => void }): ReactElement {
  const { t } = useText();
  return (
    <div className="grid size-full min-h-0 place-items-center">
      <Panel role="alert" surface="paper" className="w-130 px-6 pt-5 pb-6 text-center text-xl">
        {t('common.unloaded.body')}
        <div className="mt-4 grid grid-cols-2 gap-4">
          {/* Some browsers remember a failed download until the page is loaded again. */}
          <Button onClick={() => location.reload()}>{t('common.crash.reload')}</Button>
          <Button tone="green" onClick={onRetry}>
            {t('common.unloaded.retry')}
          </Button>
        </div>
      </Panel>
    </div>
  );
}

/** A component whose code is fetched when it is first shown, and again on request if that fails. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  whileWaiting: ReactNode = null,
): ComponentType<Props> {
  type Download = { Part: ComponentType<Props> } | 'waiting' | 'failed';
  let arrived: Download | undefined;

  return function LazyPart(props) {
    const [download, setDownload] = useState<Download>(arrived ?? 'waiting');
    useHoldFade(download === 'waiting');

    useEffect(() => {
      if (download !== 'waiting') return;
      load().then(
        (Part) => {
          arrived = { Part };
          setDownload(arrived);
        },
        () => setDownload('failed'),
      );
    }, [download]);

    if (download === 'waiting') return whileWaiting;
    if (download === 'failed') return <Unloaded onRetry={() => setDownload('waiting')} />;
    return <download.Part {...props} />;
  };
}

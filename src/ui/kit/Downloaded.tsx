import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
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

interface DownloadedProps<Value> {
  /** Must be the same function on every render: what it fetched is remembered by it. */
  load: () => Promise<Value>;
  whileWaiting?: ReactNode;
  children: (value: Value) => ReactNode;
}

type Download<Value> = { value: Value } | 'waiting' | 'failed';

const arrived = new WeakMap<() => Promise<unknown>, Download<unknown>>();

/** Shows something once it has been fetched, and offers to try again if that fails. */
export function Downloaded<Value>({
  load,
  whileWaiting,
  children,
}: DownloadedProps<Value>): ReactNode {
  const [download, setDownload] = useState((arrived.get(load) ?? 'waiting') as Download<Value>);
  useHoldFade(download === 'waiting');

  useEffect(() => {
    if (download !== 'waiting') return;
    load().then(
      (value) => {
        arrived.set(load, { value });
        setDownload({ value });
      },
      () => setDownload('failed'),
    );
  }, [download, load]);

  if (download === 'waiting') return whileWaiting;
  if (download === 'failed') return <Unloaded onRetry={() => setDownload('waiting')} />;
  return children(download.value);
}

import { lazy, Suspense, type ReactElement } from 'react';
import { useHoldFade } from '../kit/frame';
import { useText } from '../kit/services';

const Codex = lazy(async () => ({ default: (await import('./Codex')).Codex }));

function Opening(): ReactElement {
  const { t } = useText();
  useHoldFade(true);
  return (
    <p role="status" className="ink m-auto text-2xl text-cream">
      {t('codex.opening')}
    </p>
  );
}

/** The book needs the whole catalogue, so it is fetched only when it is opened. */
export function LazyCodex(): ReactElement {
  return (
    <div className="flex h-143 w-265 flex-col">
      <Suspense fallback={<Opening />}>
        <Codex />
      </Suspense>
    </div>
  );
}

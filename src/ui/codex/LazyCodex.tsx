import type { ReactElement } from 'react';
import { lazyPart } from '../kit/lazyPart';
import { useText } from '../kit/services';
import { WithCatalogue } from '../kit/WithCatalogue';

const Codex = lazyPart(async () => (await import('./Codex')).Codex, <Opening />);

function Opening(): ReactElement {
  const { t } = useText();
  return (
    <p role="status" className="ink m-auto text-2xl text-cream">
      {t('codex.opening')}
    </p>
  );
}

/** The book needs the whole catalogue, so it is fetched only when it is opened. */
export function LazyCodex(): ReactElement {
  return (
    <div className="flex h-[max(572px,80cqh)] min-h-0 w-265 max-w-full flex-col">
      <WithCatalogue whileWaiting={<Opening />}>
        <Codex />
      </WithCatalogue>
    </div>
  );
}

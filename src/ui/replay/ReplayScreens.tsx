import { lazy, Suspense, type ReactElement } from 'react';
import type { Replay } from '../../replay/replay';
import { useHoldFade } from '../kit/frame';
import { useText } from '../kit/services';
import { MenuPage } from '../menu/MenuPage';

// Both need the catalogue and the rules, which the title does without.
const Opener = lazy(async () => ({ default: (await import('./Opener')).Opener }));
const Viewer = lazy(async () => ({ default: (await import('./Viewer')).Viewer }));

function Curtain(): null {
  useHoldFade(true);
  return null;
}

export function ReplaysScreen({ onBack }: { onBack: () => void }): ReactElement {
  const { t } = useText();
  return (
    <MenuPage title={t('replay.title')} onBack={onBack}>
      <Suspense fallback={<Curtain />}>
        <Opener />
      </Suspense>
    </MenuPage>
  );
}

export function ViewerScreen(props: { replay: Replay; onBack: () => void }): ReactElement {
  return (
    <Suspense fallback={<Curtain />}>
      <Viewer {...props} />
    </Suspense>
  );
}

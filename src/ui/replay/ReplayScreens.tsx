import type { ReactElement } from 'react';
import { lazyPart } from '../kit/lazyPart';
import { useText } from '../kit/services';
import { MenuPage } from '../kit/MenuPage';

// These need the catalogue and the rules, which the title does without.
const Opener = lazyPart(async () => (await import('./Opener')).Opener);
export const ViewerScreen = lazyPart(async () => (await import('./Viewer')).Viewer);
export const PracticeScreen = lazyPart(async () => (await import('./Practice')).Practice);

export function ReplaysScreen({ onBack }: { onBack: () => void }): ReactElement {
  const { t } = useText();
  return (
    <MenuPage title={t('replay.title')} onBack={onBack}>
      <Opener />
    </MenuPage>
  );
}

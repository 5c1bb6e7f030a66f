import type { ReactElement } from 'react';
import { lazyPart } from '../kit/lazyPart';
import { WithCatalogue } from '../kit/WithCatalogue';

// It shows every mode's results, which the title does without.
const Hall = lazyPart(async () => (await import('./Hall')).Hall);

export function HallScreen({ onBack }: { onBack: () => void }): ReactElement {
  return (
    <WithCatalogue>
      <Hall onBack={onBack} />
    </WithCatalogue>
  );
}

import type { ReactElement } from 'react';
import { HALL_DOOR, type OpenRun } from '../../flow/hall/place';
import { lazyPart } from '../kit/lazyPart';
import { WithCatalogue } from '../kit/WithCatalogue';

// They need the catalogue and every mode's result screen, which the title does without.
const Hall = lazyPart(async () => (await import('./Hall')).Hall);
const PastRun = lazyPart(async () => (await import('./PastRun')).PastRun);

interface HallScreenProps {
  /** The run that is open, or that was last. */
  opened: OpenRun | null;
  isReading: boolean;
  send: (event: OpenRun | { type: 'back' }) => void;
}

export function HallScreen({ opened, isReading, send }: HallScreenProps): ReactElement {
  const back = (): void => send({ type: 'back' });
  return (
    <WithCatalogue>
      {isReading && opened ? (
        <PastRun runId={opened.runId} onBack={back} />
      ) : (
        <Hall start={opened?.from ?? HALL_DOOR} onOpen={send} onBack={back} />
      )}
    </WithCatalogue>
  );
}

import type { ReactElement } from 'react';
import { chapterOf } from '../../../rules/expedition/position';
import { AnvilPanel } from '../../cards/AnvilPanel';
import { BackButton } from '../../kit/BackButton';
import { useCatalogue } from '../../kit/catalogue';
import type { RunScreenProps } from '../common/runProps';
import { useAnvil } from '../common/useAnvil';

export function AnvilScreen({ run, send, onMainMenu }: RunScreenProps): ReactElement {
  return (
    <>
      <AnvilPanel
        {...useAnvil({ run, send })}
        land={chapterOf(useCatalogue(), run).land}
        onLeave={() => send({ type: 'leaveAnvil' })}
      />
      <BackButton onClick={() => onMainMenu()} />
    </>
  );
}

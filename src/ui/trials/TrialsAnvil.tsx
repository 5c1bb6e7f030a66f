import type { ReactElement } from 'react';
import { runOf } from '../../flow/trials/trialsSetup';
import { wayJustWon } from '../../rules/trials/ways';
import { AnvilPanel } from '../cards/AnvilPanel';
import { BackButton } from '../kit/BackButton';
import { useCatalogue } from '../kit/catalogue';
import type { TrialsProps } from './trialsProps';
import { useAnvil } from './useAnvil';

export function TrialsAnvil(props: TrialsProps): ReactElement {
  const { snapshot, send } = props;
  return (
    <>
      <AnvilPanel
        {...useAnvil(props)}
        land={wayJustWon(useCatalogue(), runOf(snapshot.context)).encounter.land}
        onLeave={() => send({ type: 'choose', command: { type: 'leaveAnvil' } })}
      />
      <BackButton onClick={() => send({ type: 'back' })} />
    </>
  );
}

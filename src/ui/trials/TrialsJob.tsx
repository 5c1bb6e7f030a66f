import type { ReactElement } from 'react';
import { runOf } from '../../flow/trials/trialsSetup';
import { heroOf } from '../../rules/trials/ladder';
import { JobScreen } from '../duel/JobScreen';
import { BackButton } from '../kit/BackButton';
import { useCatalogue } from '../kit/catalogue';
import type { TrialsProps } from './trialsProps';

export function TrialsJob({ snapshot: { context }, send }: TrialsProps): ReactElement {
  const catalogue = useCatalogue();
  return (
    <>
      <JobScreen
        hero={heroOf(catalogue, runOf(context))}
        hasField={false}
        onChoose={(jobId) => send({ type: 'choose', command: { type: 'chooseJob', jobId } })}
      />
      <BackButton onClick={() => send({ type: 'back' })} />
    </>
  );
}

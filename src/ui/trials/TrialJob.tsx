import type { ReactElement } from 'react';
import { CATALOGUE } from '../../content/catalogue';
import { runOf } from '../../flow/trials/trialsSetup';
import { heroOf } from '../../rules/trials/ladder';
import { JobScreen } from '../duel/JobScreen';
import { BackButton } from '../kit/BackButton';
import type { TrialsProps } from './trialsProps';

export function TrialJob({ snapshot: { context }, send }: TrialsProps): ReactElement {
  return (
    <>
      <JobScreen
        hero={heroOf(CATALOGUE, runOf(context))}
        onChoose={(jobId) => send({ type: 'choose', command: { type: 'chooseJob', jobId } })}
      />
      <BackButton onClick={() => send({ type: 'back' })} />
    </>
  );
}

import type { ReactElement } from 'react';
import { CATALOGUE } from '../../content/catalogue';
import { runOf } from '../../flow/trials/trialsSetup';
import { heroOf } from '../../rules/trials/ladder';
import { DuelScreen } from '../duel/DuelScreen';
import { JobScreen } from '../duel/JobScreen';
import { BackButton } from '../kit/BackButton';
import { useText } from '../kit/services';
import type { TrialsProps } from './RunFrame';

export function TrialDuel({ snapshot: { context }, send }: TrialsProps): ReactElement | null {
  const { t } = useText();
  const title = t('trials.duelOf', {
    number: runOf(context).duels_won + 1,
    total: CATALOGUE.trialsTuning.ladder.length,
  });
  return (
    context.session && (
      <DuelScreen
        session={context.session}
        title={title}
        onDone={() => send({ type: 'duel_over' })}
        onLeave={() => send({ type: 'back' })}
      />
    )
  );
}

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

import type { ReactElement } from 'react';
import { CATALOGUE } from '../../content/catalogue';
import { runOf } from '../../flow/trials/trialsSetup';
import { DuelScreen } from '../duel/DuelScreen';
import { useText } from '../kit/services';
import type { TrialsProps } from './trialsProps';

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

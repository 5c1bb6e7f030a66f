import type { ReactElement } from 'react';
import { HOURS } from '../../art/events/sceneArt';
import { runOf } from '../../flow/trials/trialsSetup';
import { DuelScreen } from '../duel/DuelScreen';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import type { TrialsProps } from './trialsProps';

export function TrialsDuel({ snapshot: { context }, send }: TrialsProps): ReactElement | null {
  const catalogue = useCatalogue();
  const { t } = useText();
  const title = t('trials.duelOf', {
    number: runOf(context).duels_won + 1,
    total: catalogue.trialsTuning.ladder.length,
  });
  return (
    context.session && (
      <DuelScreen
        session={context.session}
        title={title}
        hour={HOURS[runOf(context).duels_won % HOURS.length]}
        onDone={() => send({ type: 'duel_over' })}
        onLeave={() => send({ type: 'back' })}
      />
    )
  );
}

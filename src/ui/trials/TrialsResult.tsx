import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { wholeReplayOf } from '../../flow/runLog';
import { runOf } from '../../flow/trials/trialsSetup';
import { trialsReplay } from '../../replay/recording';
import { currentEncounter, heroOf } from '../../rules/trials/ladder';
import { DeckSpread } from '../cards/DeckSpread';
import { HeroPlinth } from '../heroes/HeroPlinth';
import { BarButton } from '../kit/BottomBar';
import { useCatalogue } from '../kit/catalogue';
import { FitText } from '../kit/FitText';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { RunReplayButtons } from '../replay/ReplayButtons';
import { ClimbFrame } from './ClimbFrame';
import { Ladder } from './Ladder';
import type { TrialsProps } from './trialsProps';

export function TrialsResult(props: TrialsProps): ReactElement {
  const catalogue = useCatalogue();
  const { snapshot, send } = props;
  const { t, name } = useText();
  const run = runOf(snapshot.context);
  const { rulesHash, log } = snapshot.context;
  const ending = run.pending === 'won' ? 'won' : 'lost';
  const actions = (
    <BarButton
      icon={ICONS.swords}
      tone="green"
      onClick={() => send({ type: 'again' })}
      className="min-w-52"
    >
      {t('trials.result.again')}
    </BarButton>
  );
  return (
    <ClimbFrame {...props} title={t(`trials.result.${ending}`)} actions={actions}>
      <div className="absolute -top-19 right-3 flex gap-2">
        <RunReplayButtons
          run={wholeReplayOf(rulesHash, log, (entries) => trialsReplay(run, entries))}
          size="small"
        />
      </div>
      <Ladder run={run} />
      <Panel className="flex h-88 w-290 gap-5 p-5">
        <div className="flex w-80 flex-none flex-col gap-3">
          <HeroPlinth
            look={heroOf(catalogue, run)}
            isLit={ending === 'won'}
            scale={2.2}
            className="flex-1"
          />
          <Panel surface="paper" className="px-4 pt-2 pb-3 text-lg">
            <FitText className="text-xl text-ink">
              {t(`trials.result.${ending}At`, {
                encounter: name('encounter', currentEncounter(catalogue, run).id),
              })}
            </FitText>
            <p>
              {t('trials.result.duels', {
                won: run.duels_won,
                total: catalogue.trialsTuning.ladder.length,
              })}
            </p>
            <p>{t('trials.result.turns', { turns: run.turns_taken })}</p>
            <FitText className="select-text">{t('trials.result.seed', { seed: run.seed })}</FitText>
          </Panel>
        </div>
        <Panel surface="well" className="grid flex-1 items-center overflow-y-auto p-5">
          <DeckSpread deck={run.deck} size="hand" />
        </Panel>
      </Panel>
    </ClimbFrame>
  );
}

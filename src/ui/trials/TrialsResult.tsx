import type { ReactElement, ReactNode } from 'react';
import { ICONS } from '../../art/icons/icons';
import { wholeReplayOf } from '../../flow/runLog';
import { runOf } from '../../flow/trials/trialsSetup';
import { trialsReplay } from '../../replay/recording';
import type { TrialsRun } from '../../rules/trials/definitions';
import { heroOf } from '../../rules/trials/ladder';
import { currentWay } from '../../rules/trials/ways';
import { DeckSpread } from '../cards/DeckSpread';
import { FittedPlinth } from '../heroes/FittedPlinth';
import { BarButton } from '../kit/BottomBar';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { OathSeals } from '../oaths/OathSeals';
import { RunReplayButtons } from '../replay/ReplayButtons';
import { AgainstLink } from '../score/AgainstLink';
import { ScorePlaque } from '../score/ScorePlaque';
import { ClimbPage } from './ClimbFrame';
import { RouteTaken } from './RouteTaken';
import type { TrialsProps } from './trialsProps';

export function TrialsResult(props: TrialsProps): ReactElement {
  const { snapshot, send } = props;
  const { t } = useText();
  const { isCompact } = useFrame();
  const run = runOf(snapshot.context);
  const { rulesHash, log } = snapshot.context;
  const actions = (
    <BarButton
      icon={ICONS.swords}
      tone="green"
      onClick={() => send({ type: 'again' })}
      className="min-w-52 compact:min-w-28 compact:wide:min-w-40"
    >
      {t('trials.result.again')}
    </BarButton>
  );
  const replayButtons = (
    <RunReplayButtons
      isLost={run.pending === 'lost'}
      run={wholeReplayOf(rulesHash, log, (entries) => trialsReplay(run, entries))}
      size="small"
      isWordless={isCompact}
    />
  );
  const back = (): void => send({ type: 'back' });
  return <ClimbResult run={run} replays={replayButtons} actions={actions} onBack={back} />;
}

interface ClimbResultProps {
  run: TrialsRun;
  replays: ReactNode;
  actions: ReactNode;
  onBack: () => void;
}

/** How a climb went, as it is shown at its end and again in the Hall. */
export function ClimbResult({ run, replays, actions, onBack }: ClimbResultProps): ReactElement {
  const catalogue = useCatalogue();
  const { t, name } = useText();
  const ending = run.pending === 'won' ? 'won' : 'lost';
  return (
    <ClimbPage
      run={run}
      onBack={onBack}
      title={t(`trials.result.${ending}`)}
      actions={actions}
      corner={
        <>
          {replays}
          <ScorePlaque finished={{ mode: 'trials', run }} />
        </>
      }
    >
      <RouteTaken run={run} />
      <Panel className="flex max-h-120 min-h-0 w-full max-w-290 flex-1 gap-5 p-5 compact:gap-1.5 compact:p-2.5">
        <div className="flex w-80 flex-none flex-col gap-3 compact:w-70 compact:flex-row compact:gap-1.5 compact:tall:flex-col">
          <FittedPlinth
            look={heroOf(catalogue, run)}
            isLit={ending === 'won'}
            className="min-w-24 flex-1"
          />
          <Panel
            surface="paper"
            className="content-center px-4 pt-2 pb-3 text-lg wrap-anywhere compact:px-2.5 compact:text-sm"
          >
            <p className="text-xl text-ink compact:text-base compact:leading-5">
              {t(`trials.result.${ending}At`, {
                encounter: name('encounter', currentWay(catalogue, run).encounter.id),
              })}
            </p>
            <p>
              {t('trials.result.duels', {
                won: run.duels_won,
                total: catalogue.trialsTuning.ladder.length,
              })}
            </p>
            <p>{t('trials.result.turns', { turns: run.turns_taken })}</p>
            <AgainstLink finished={{ mode: 'trials', run }} />
            <OathSeals oaths={run.oaths} />
            <p className="select-text">{t('trials.result.seed', { seed: run.seed })}</p>
          </Panel>
        </div>
        <Panel
          surface="well"
          className="grid flex-1 items-center overflow-y-auto p-5 compact:p-2.5"
        >
          <DeckSpread deck={run.deck} size="hand" />
        </Panel>
      </Panel>
    </ClimbPage>
  );
}

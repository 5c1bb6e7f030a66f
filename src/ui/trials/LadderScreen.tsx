import { useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { runOf } from '../../flow/trials/trialsSetup';
import { currentEncounter, heroOf } from '../../rules/trials/ladder';
import { BarButton } from '../kit/BottomBar';
import { useCatalogue } from '../kit/catalogue';
import { Confirm } from '../kit/Dialog';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { ClimbFrame } from './ClimbFrame';
import { Ladder } from './Ladder';
import { Lineup } from './Lineup';
import type { TrialsProps } from './trialsProps';

/** A narrower bar has no room for every button's words beside a long job name and two relics. */
const WORDY_BAR_WIDTH = 720;

export function LadderScreen(props: TrialsProps): ReactElement {
  const catalogue = useCatalogue();
  const { snapshot, send } = props;
  const { t, name, description } = useText();
  const isNarrow = useFrame().width < WORDY_BAR_WIDTH;
  const [isAsking, setAsking] = useState(false);
  const run = runOf(snapshot.context);
  const encounter = currentEncounter(catalogue, run);
  const title = t('trials.duelOf', {
    number: run.duels_won + 1,
    total: catalogue.trialsTuning.ladder.length,
  });

  function abandon(): void {
    setAsking(false);
    send({ type: 'abandon' });
  }

  const actions = (
    <>
      <BarButton icon={ICONS.flag} isLesser={isNarrow} onClick={() => setAsking(true)}>
        {t('trials.abandon')}
      </BarButton>
      <BarButton
        icon={ICONS.swords}
        tone="green"
        onClick={() => send({ type: 'fight' })}
        className="min-w-52 compact:min-w-28 compact:wide:min-w-40"
      >
        {t('trials.fight')}
      </BarButton>
    </>
  );
  return (
    <ClimbFrame {...props} title={title} actions={actions} isDimmed={false}>
      <Ladder run={run} />
      <Lineup hero={heroOf(catalogue, run)} foes={encounter.foes} />
      <Panel
        surface="paper"
        className="z-1 max-w-200 px-8 pt-2.5 pb-4 text-center text-lg compact:px-4 compact:pt-1 compact:pb-2 compact:text-sm compact:leading-4"
      >
        <h2 className="text-2xl text-ink compact:text-base compact:leading-5">
          {name('encounter', encounter.id)}
        </h2>
        {description('encounter', encounter.id)}
      </Panel>
      {isAsking && (
        <Confirm
          title={t('trials.abandon')}
          confirmLabel={t('trials.abandon')}
          onConfirm={abandon}
          onCancel={() => setAsking(false)}
        >
          {t('trials.abandonWarning')}
        </Confirm>
      )}
    </ClimbFrame>
  );
}

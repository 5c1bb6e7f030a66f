import { useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { runOf } from '../../flow/trials/trialsSetup';
import { currentWay, openWays } from '../../rules/trials/ways';
import { BarButton } from '../kit/BottomBar';
import { useCatalogue } from '../kit/catalogue';
import { Confirm } from '../kit/Dialog';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { ClimbFrame } from './ClimbFrame';
import { LadderMap } from './LadderMap';
import type { TrialsProps } from './trialsProps';
import { WayBriefing } from './WayBriefing';

/** A narrower bar has no room for every button's words beside a long job name and two relics. */
const WORDY_BAR_WIDTH = 720;

export function LadderScreen(props: TrialsProps): ReactElement {
  const catalogue = useCatalogue();
  const { snapshot, send } = props;
  const { t } = useText();
  const isNarrow = useFrame().width < WORDY_BAR_WIDTH;
  const [isAsking, setAsking] = useState(false);
  const run = runOf(snapshot.context);
  const [pickedLane, setPickedLane] = useState<number>();
  const open = openWays(catalogue, run);
  const way = open.find(({ lane }) => lane === pickedLane) ?? currentWay(catalogue, run);
  const openLanes = open.length > 0 ? open.map(({ lane }) => lane) : [way.lane];
  const title = t('trials.duelOf', {
    number: run.duels_won + 1,
    total: catalogue.trialsTuning.ladder.length,
  });

  function fight(): void {
    if (open.length > 0) send({ type: 'choose', command: { type: 'chooseWay', lane: way.lane } });
    send({ type: 'fight' });
  }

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
        onClick={() => fight()}
        className="min-w-52 compact:min-w-28 compact:wide:min-w-40"
      >
        {t('trials.fight')}
      </BarButton>
    </>
  );
  return (
    <ClimbFrame {...props} title={title} actions={actions} isDimmed={false}>
      <div className="flex size-full flex-col items-center gap-2 px-3 compact:gap-0.5 compact:px-0">
        <LadderMap
          run={run}
          openLanes={openLanes}
          selectedLane={way.lane}
          onSelect={setPickedLane}
        />
        <WayBriefing way={way} />
      </div>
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

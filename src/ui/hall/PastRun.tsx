import type { ReactElement } from 'react';
import { greatHallArt } from '../../art/hall/greatHall';
import { ICONS } from '../../art/icons/icons';
import { loadProgress } from '../../flow/frontier/saves';
import { battleSetupOf } from '../../rules/expedition/battles';
import { isWon, type FinishedRun } from '../../rules/hall/finishedRun';
import type { OpenedRun } from '../../save/hall/history';
import { HostNameContext } from '../cards/hostName';
import { RunResultScreen } from '../expedition/result/RunResultScreen';
import { StageResultBoard } from '../frontier/StageResultScreen';
import '../frontier/frontier.css';
import { BarButton } from '../kit/BottomBar';
import { useCatalogue } from '../kit/catalogue';
import { useFrame, useHoldFade } from '../kit/frame';
import { MenuPage } from '../kit/MenuPage';
import { Panel } from '../kit/Panel';
import { useStorage, useText } from '../kit/services';
import { RunReplayButtons } from '../replay/ReplayButtons';
import { ReportButton } from '../report/ReportButton';
import { BakedBackdrop } from '../scenery/BakedBackdrop';
import { RecordedContext, useFromHistory } from '../score/useHistory';
import { ClimbResult } from '../trials/TrialsResult';
import { PinButton } from './PinButton';

interface ResultProps {
  run: OpenedRun;
  finished: FinishedRun;
  onBack: () => void;
}

function Result({ run, finished, onBack }: ResultProps): ReactElement {
  const catalogue = useCatalogue();
  const storage = useStorage();
  const { t } = useText();
  const { isCompact } = useFrame();
  const pin = <PinButton run={run} />;
  const replays = run.replay && (
    <RunReplayButtons
      run={run.replay}
      isLost={!isWon(finished)}
      size="small"
      isWordless={isCompact}
    />
  );
  if (finished.mode === 'trials') {
    return (
      <HostNameContext value="duel">
        <ClimbResult run={finished.run} replays={replays} actions={pin} onBack={onBack} />
      </HostNameContext>
    );
  }
  if (finished.mode === 'frontier') {
    const actions = (
      <>
        <BarButton icon={ICONS.back} onClick={() => onBack()}>
          {t('common.back')}
        </BarButton>
        {pin}
      </>
    );
    return (
      <StageResultBoard
        result={finished}
        progress={{ ...loadProgress(storage, catalogue), unseen: null }}
        replays={replays}
        actions={actions}
        onBack={onBack}
      />
    );
  }
  const { summary } = finished;
  const report = summary && (
    <ReportButton
      size="small"
      isWordless={isCompact}
      battle={{ mapId: battleSetupOf(catalogue, finished.run).mapId, defended: 'wagon', summary }}
    />
  );
  return (
    <RunResultScreen
      run={finished.run}
      leaks={summary?.kpi.EnemyLeakCountByType}
      replays={replays}
      report={report}
      onMainMenu={onBack}
      backLabel={t('common.back')}
      actions={pin}
    />
  );
}

/** A run from the history, on the result screen that it ended with. */
export function PastRun({
  runId,
  onBack,
}: {
  runId: string;
  onBack: () => void;
}): ReactElement | null {
  const { t } = useText();
  const run = useFromHistory(runId, (history) => history.open(runId));
  useHoldFade(run === undefined);
  if (run === undefined) return null;
  if (!run?.finished) {
    return (
      <>
        <BakedBackdrop id="hall" paint={greatHallArt} className="-z-1" />
        <MenuPage title={t('menu.hall')} onBack={onBack} className="w-130">
          <Panel surface="paper" role="alert" className="px-6 pt-5 pb-6 text-center text-xl">
            {t(run ? 'hall.unreadable' : 'hall.gone')}
          </Panel>
        </MenuPage>
      </>
    );
  }
  return (
    <RecordedContext value={run.entry}>
      <Result run={run} finished={run.finished} onBack={onBack} />
    </RecordedContext>
  );
}

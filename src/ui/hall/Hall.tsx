import { useState, type ReactElement } from 'react';
import { greatHallArt } from '../../art/hall/greatHall';
import type { HallPlace, OpenRun } from '../../flow/hall/place';
import { NO_TOTALS } from '../../rules/hall/totals';
import { BackButton } from '../kit/BackButton';
import { Banner } from '../kit/Banner';
import { BottomBar } from '../kit/BottomBar';
import { Choice } from '../kit/Choice';
import { useFrame, useHoldFade } from '../kit/frame';
import { Page } from '../kit/Page';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { useHistoryTrouble } from '../kit/showcase';
import { BakedBackdrop } from '../scenery/BakedBackdrop';
import { latestTotals, useFromHistory } from '../score/useHistory';
import './hall.css';
import { HALL_TABS } from './tabs';
import { VisitContext, type Visit } from './visit';

interface HallProps {
  start: HallPlace;
  onOpen: (event: OpenRun) => void;
  onBack: () => void;
}

export function Hall({ start, onOpen, onBack }: HallProps): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  const [place, setPlace] = useState(start);
  const totals = useFromHistory('totals', latestTotals);
  const trouble = useHistoryTrouble();
  useHoldFade(totals === undefined);
  const tab = HALL_TABS.find(({ id }) => id === place.tab);
  const visit: Visit = {
    totals: totals ?? NO_TOTALS,
    place,
    moveTo: (change) => setPlace({ ...place, ...change }),
    openRun: (runId) => onOpen({ type: 'open_run', runId, from: place }),
  };
  const tabs = (
    <BottomBar>
      <Choice
        label={t('menu.hall')}
        options={HALL_TABS.map(({ id, label, icon }) => ({ value: id, label: t(label), icon }))}
        value={place.tab}
        onChange={(id) => visit.moveTo({ tab: id })}
        size={isCompact ? 'small' : 'medium'}
        className="mx-auto w-full max-w-240 gap-3 compact:gap-1.5"
      />
    </BottomBar>
  );
  return (
    <VisitContext value={visit}>
      <BakedBackdrop id="hall" paint={greatHallArt} className="-z-1" />
      <Page
        start={<BackButton onClick={onBack} className="" />}
        heading={
          <Banner width={300} className="">
            {t('menu.hall')}
          </Banner>
        }
        footer={tabs}
        className="flex flex-col gap-2 px-10 pb-3 compact:gap-1 compact:px-2 compact:pb-1"
      >
        {trouble && (
          <Panel
            surface="paper"
            role="alert"
            className="px-4 pt-1.5 pb-2.5 text-center text-loss compact:text-xs"
          >
            {t(`saves.hall.${trouble}`)}
          </Panel>
        )}
        {tab && totals !== undefined && <tab.Body />}
      </Page>
    </VisitContext>
  );
}

import { useEffect, useState, type ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import { DIFFICULTIES } from '../../../rules/core/difficulty';
import type { ExpeditionRefusal } from '../../../rules/expedition/commands';
import { isFirstPrep } from '../../../rules/expedition/position';
import type { Expedition } from '../../../rules/expedition/state';
import { BackButton } from '../../kit/BackButton';
import { Banner } from '../../kit/Banner';
import { BottomBar } from '../../kit/BottomBar';
import { useCatalogue } from '../../kit/catalogue';
import { Choice } from '../../kit/Choice';
import { useFrame } from '../../kit/frame';
import { useNotify } from '../../kit/Notices';
import { Page } from '../../kit/Page';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { OathsButton } from '../../oaths/OathsButton';
import { ShareButton } from '../../oaths/ShareButton';
import { OnwardButton, PanelButton } from '../common/barButtons';
import { RUN_ICONS } from '../common/icons';
import { OrderField } from '../common/OrderField';
import type { RunProps, RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { SpareCount } from '../common/SpareCount';
import { chapterStoryOf, chapterTitleOf } from '../../run/runWording';
import { EquipmentPanel } from '../party/EquipmentPanel';
import { FormationPanel } from '../party/FormationPanel';

const TABS = [
  { id: 'formation', icon: RUN_ICONS.party, Content: FormationPanel },
  { id: 'equipment', icon: RUN_ICONS.equipment, Content: EquipmentPanel },
] as const;

function RunTerms({ run, send }: RunProps): ReactElement {
  const { t } = useText();
  return (
    <>
      <span className="ink text-lg whitespace-nowrap text-cream compact:text-xs">
        {t('run.seed')}
      </span>
      <OrderField
        run={run}
        send={send}
        label={t('run.seed')}
        value={run.run_state.seed}
        orderFor={(seed) => ({ type: 'setSeed', seed })}
        className="w-52 min-w-0"
      />
      <Choice
        label={t('run.difficulty.title')}
        options={DIFFICULTIES.map((value) => ({ value, label: t(`run.difficulty.${value}`) }))}
        value={run.run_state.difficulty}
        onChange={(difficulty) => send({ type: 'setDifficulty', difficulty })}
        className="ml-3 h-11 w-68 flex-none compact:ml-0 compact:w-auto compact:gap-0.5"
      />
    </>
  );
}

/** The chapter's title and its opening words. A compact frame has them on one sheet. */
function Opening({ run }: { run: Expedition }): ReactElement {
  const text = useText();
  const title = chapterTitleOf(useCatalogue(), text, run);
  const story = chapterStoryOf(text, run, 'opening');
  if (useFrame().isCompact) {
    return (
      <Panel
        surface="paper"
        className="px-2 pt-1 pb-1.5 text-center text-xs leading-3.25 tall:text-sm tall:leading-4.5"
      >
        <h1 className="text-sm leading-4 text-loss tall:text-lg tall:leading-6">{title}</h1>
        {story}
      </Panel>
    );
  }
  return (
    <div className="grid justify-items-center">
      <Banner width={440} className="relative -mb-3">
        {title}
      </Banner>
      <Panel
        surface="paper"
        className="grid h-18 w-264 place-items-center px-6 pt-1.5 pb-1 text-center text-lg leading-5.5 text-balance"
      >
        {story}
      </Panel>
    </div>
  );
}

interface PrepScreenProps extends RunScreenProps {
  /** Why the seed in the page's address was not taken. */
  seedRefusal?: ExpeditionRefusal | null;
}

export function PrepScreen({ run, send, onMainMenu, seedRefusal }: PrepScreenProps): ReactElement {
  const { t } = useText();
  const notify = useNotify();
  const [tab, setTab] = useState<(typeof TABS)[number]>(TABS[0]);
  const [heroId, setHeroId] = useState<string | null>(null);
  const isFirst = isFirstPrep(run);
  const { daily, oaths } = run.run_state;
  const isOpenToChange = isFirst && !daily;
  const dailyTitle = daily?.is_practice ? 'daily.practiceOf' : 'daily.roadOf';

  useEffect(() => {
    if (seedRefusal && isFirst) notify(t(`runRefusal.${seedRefusal}`));
  }, [seedRefusal, isFirst, notify, t]);

  const bar = (
    <BottomBar>
      {TABS.map((each) => (
        <PanelButton
          key={each.id}
          icon={each.icon}
          aria-pressed={each === tab}
          onClick={() => setTab(each)}
        >
          {t(`run.prep.${each.id}`)}
          {each.id === 'equipment' && <SpareCount run={run} />}
        </PanelButton>
      ))}
      <div className="flex min-w-0 flex-1 items-center justify-center gap-2 compact:gap-1">
        {isOpenToChange ? (
          <RunTerms run={run} send={send} />
        ) : (
          <p className="ink text-center text-lg text-cream compact:text-sm">
            {isFirst && daily ? t(dailyTitle, { date: daily.date }) : t('run.prep.rested')}
          </p>
        )}
      </div>
      <OnwardButton icon={ICONS.flag} onClick={() => send({ type: 'march' })}>
        {t('run.prep.march')}
      </OnwardButton>
    </BottomBar>
  );
  return (
    <>
      <Scenery run={run} />
      <Page
        start={<BackButton onClick={() => onMainMenu()} className="flex-none" />}
        heading={<Opening run={run} />}
        end={
          isOpenToChange ? (
            <OathsButton
              mode="expedition"
              oaths={oaths}
              onChange={(sworn) => send({ type: 'setOaths', oaths: sworn })}
            />
          ) : (
            <ShareButton run={run} />
          )
        }
        footer={bar}
        className="flex items-center justify-center px-4 py-1 compact:px-1.5 compact:py-0.5"
      >
        <Panel className="flex h-full max-h-120 w-full max-w-305 flex-col p-4 compact:p-2.5">
          <tab.Content run={run} send={send} heroId={heroId} onHero={setHeroId} />
        </Panel>
      </Page>
    </>
  );
}

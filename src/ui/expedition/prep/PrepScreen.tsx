import { useEffect, useState, type ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import { DIFFICULTIES } from '../../../rules/core/difficulty';
import type { ExpeditionRefusal } from '../../../rules/expedition/commands';
import { isFirstPrep } from '../../../rules/expedition/position';
import { BackButton } from '../../kit/BackButton';
import { Banner } from '../../kit/Banner';
import { BarButton, BottomBar } from '../../kit/BottomBar';
import { useCatalogue } from '../../kit/catalogue';
import { Choice } from '../../kit/Choice';
import { useNotify } from '../../kit/Notices';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { RUN_ICONS } from '../common/icons';
import { OrderField } from '../common/OrderField';
import { OnwardButton } from '../common/RunFrame';
import type { RunProps, RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { SpareCount } from '../common/SpareCount';
import { chapterTitleOf } from '../../run/runWording';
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
      <span className="ink text-lg text-cream">{t('run.seed')}</span>
      <OrderField
        run={run}
        send={send}
        label={t('run.seed')}
        value={run.run_state.seed}
        orderFor={(seed) => ({ type: 'setSeed', seed })}
        className="w-52"
      />
      <Choice
        label={t('run.difficulty.title')}
        options={DIFFICULTIES.map((value) => ({ value, label: t(`run.difficulty.${value}`) }))}
        value={run.run_state.difficulty}
        onChange={(difficulty) => send({ type: 'setDifficulty', difficulty })}
        className="ml-3 h-11 w-68"
      />
    </>
  );
}

interface PrepScreenProps extends RunScreenProps {
  /** Why the seed in the page's address was not taken. */
  seedRefusal?: ExpeditionRefusal | null;
}

export function PrepScreen({ run, send, onMainMenu, seedRefusal }: PrepScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t } = text;
  const notify = useNotify();
  const [tab, setTab] = useState<(typeof TABS)[number]>(TABS[0]);
  const [heroId, setHeroId] = useState<string | null>(null);
  const isFirst = isFirstPrep(run);

  useEffect(() => {
    if (seedRefusal && isFirst) notify(t(`runRefusal.${seedRefusal}`));
  }, [seedRefusal, isFirst, notify, t]);

  return (
    <>
      <Scenery run={run} />
      <Panel
        surface="paper"
        className="absolute inset-x-28 top-20 grid h-18 place-items-center px-6 pt-1.5 pb-1 text-center text-lg leading-5.5 text-balance"
      >
        {text.word('chapter', run.chapter_state.chapter_id, 'opening')}
      </Panel>
      <Banner width={440}>{chapterTitleOf(catalogue, text, run)}</Banner>
      <BackButton onClick={() => onMainMenu()} />
      <Panel className="absolute top-39 left-1/2 -translate-x-1/2 p-4">
        <tab.Content run={run} send={send} heroId={heroId} onHero={setHeroId} />
      </Panel>
      <BottomBar>
        {TABS.map((each) => (
          <BarButton
            key={each.id}
            icon={each.icon}
            aria-pressed={each === tab}
            onClick={() => setTab(each)}
            className="relative"
          >
            {t(`run.prep.${each.id}`)}
            {each.id === 'equipment' && <SpareCount run={run} />}
          </BarButton>
        ))}
        <div className="flex flex-1 items-center justify-center gap-2">
          {isFirst ? (
            <RunTerms run={run} send={send} />
          ) : (
            <p className="ink text-lg text-cream">{t('run.prep.rested')}</p>
          )}
        </div>
        <OnwardButton icon={ICONS.flag} onClick={() => send({ type: 'march' })}>
          {t('run.prep.march')}
        </OnwardButton>
      </BottomBar>
    </>
  );
}

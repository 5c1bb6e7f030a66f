import { useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { heroFigure } from '../../../art/heroes/heroFigure';
import { ICONS } from '../../../art/icons/icons';
import type { Counts } from '../../../rules/battle/kpi';
import { heroesOf, ownedCards } from '../../../rules/expedition/party';
import { pendingOf } from '../../../rules/expedition/position';
import type { Expedition, RunHero } from '../../../rules/expedition/state';
import { raceAndClassName } from '../../../text/heroName';
import { DeckSpread } from '../../cards/DeckSpread';
import { RelicBar } from '../../cards/Relics';
import { BottomBar } from '../../kit/BottomBar';
import { Choice } from '../../kit/Choice';
import { FitText } from '../../kit/FitText';
import { useFrame } from '../../kit/frame';
import { Page } from '../../kit/Page';
import { Panel } from '../../kit/Panel';
import { Puppet } from '../../kit/Puppet';
import { useText } from '../../kit/services';
import { ShareButton } from '../../oaths/ShareButton';
import { WeekSoFar } from '../../oaths/Week';
import { ScorePlaque } from '../../score/ScorePlaque';
import { inTurn } from '../common/dealt';
import { MainMenuButton, OnwardButton } from '../common/barButtons';
import { RUN_ICONS } from '../common/icons';
import { RelicsButton } from '../common/RelicsButton';
import { RunBanner } from '../common/RunBanner';
import { Scenery } from '../common/Scenery';
import { nameOf } from '../../run/runWording';
import { HardshipsButton } from '../endless/Hardships';
import { Confetti } from './Confetti';
import { DamageChart } from './DamageChart';
import { HeroStories } from './HeroStories';
import { RunStory } from './RunStory';

const MOURNING = '#5d6677';

const TABS = ['party', 'stories', 'deck', 'damage'] as const;
/** A roomy frame always shows the party, and the deck and the damage together. */
const ROOMY_TABS = ['stories', 'deck'] as const;

function Veteran({
  hero,
  turn,
  isVictor,
}: {
  hero: RunHero;
  turn: number;
  isVictor: boolean;
}): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  return (
    <li className="dealt flex min-w-0 flex-1 flex-col text-center" style={inTurn(turn)}>
      <span
        className="rays relative flex-1 overflow-hidden"
        style={{ '--rays': isVictor ? '#e8a21f' : MOURNING } as CSSProperties}
      >
        <span className="ink absolute top-1 left-2 text-lg text-cream compact:left-1 compact:text-xs">
          {text.t('sheet.level', { level: hero.level })}
        </span>
        <span className="absolute bottom-6 left-[47%]">
          <Puppet
            figure={heroFigure(hero)}
            scale={isCompact ? 1.25 : 2.2}
            animation={hero.is_dead && !isVictor ? 'death' : 'idle'}
          />
        </span>
      </span>
      <FitText className="ink text-xl text-gold compact:text-base">{nameOf(text, hero)}</FitText>
      <span className="ink h-9 text-[15px] leading-4.5 text-cream compact:h-7 compact:text-xs compact:leading-3.25">
        {raceAndClassName(text, hero)}
      </span>
    </li>
  );
}

interface RunResultScreenProps {
  run: Expedition;
  /** The enemies that reached the wagon in the last battle, by id. */
  leaks?: Counts;
  /** For how long the horde attacked in it, if it came. */
  hordeSeconds?: number;
  onMainMenu: () => void;
  /** Given only where the endless road is open. */
  onWalkOn?: () => void;
  onNewRun?: () => void;
  /** The Hall's own buttons, and its name for the way back. */
  actions?: ReactNode;
  backLabel?: string;
  /** Buttons for the top corners. */
  replays?: ReactNode;
  report?: ReactNode;
}

/** The story of a run: who went, by which road, with what, and how it ended. */
export function RunResultScreen(props: RunResultScreenProps): ReactElement {
  const { run, leaks, hordeSeconds, onMainMenu, onNewRun, replays, report } = props;
  const { t } = useText();
  const { isCompact } = useFrame();
  const { relics, daily } = run.run_state;
  const isCleared = pendingOf(run, 'run_result').defeat === null;
  const [tab, setTab] = useState<(typeof TABS)[number]>(isCleared ? 'party' : 'stories');
  const roomyTab = tab === 'party' || tab === 'stories' ? 'stories' : 'deck';
  const title = isCleared ? 'run.end.cleared' : 'run.end.failed';
  const isMourned = !isCleared && !run.run_state.endless;
  const parts = {
    party: (
      <ul aria-label={t('run.party')} className="flex min-w-0 flex-1 gap-2 compact:gap-1">
        {heroesOf(run).map((hero, turn) => (
          <Veteran key={hero.hero_id} hero={hero} turn={turn} isVictor={isCleared} />
        ))}
      </ul>
    ),
    deck: (
      <Panel
        surface="well"
        role="group"
        aria-label={t('run.deck')}
        className="grid flex-1 scrolls items-center p-3 compact:p-2"
      >
        <DeckSpread deck={ownedCards(run).map(({ card }) => card)} size="token" />
      </Panel>
    ),
    stories: <HeroStories run={run} />,
    damage: <DamageChart run={run} />,
  };
  const week = daily && <WeekSoFar day={daily.date} />;
  const bar = (
    <BottomBar>
      <MainMenuButton onClick={onMainMenu} label={props.backLabel} />
      <ShareButton run={run} isWorded />
      <RelicsButton relics={relics} />
      {!isCompact && (
        <Choice
          label={t('run.end.details')}
          options={ROOMY_TABS.map((value) => ({ value, label: t(`run.end.tab.${value}`) }))}
          value={roomyTab}
          onChange={setTab}
          className="h-11 flex-none"
        />
      )}
      <div className="flex-1">
        {!isCompact && <RelicBar relics={relics} size={28} className="justify-center" />}
      </div>
      <HardshipsButton run={run} />
      {props.onWalkOn && (
        <OnwardButton tone="gold" icon={RUN_ICONS.crossroads} onClick={() => props.onWalkOn?.()}>
          {t('endless.walkOn')}
        </OnwardButton>
      )}
      {props.actions}
      {onNewRun && (
        <OnwardButton icon={ICONS.flag} onClick={() => onNewRun()}>
          {t(daily ? 'daily.practise' : 'menu.newExpedition')}
        </OnwardButton>
      )}
    </BottomBar>
  );
  const heading = (
    <RunBanner colour={isMourned ? MOURNING : undefined}>
      {daily
        ? t('daily.roadOf', { date: daily.date })
        : t(run.run_state.endless ? 'endless.ended' : title)}
    </RunBanner>
  );
  return (
    <>
      <Scenery run={run} isDimmed={!isCleared} />
      <Page
        start={replays}
        heading={heading}
        end={
          <>
            {report}
            <ScorePlaque finished={{ mode: 'expedition', run, summary: null }} />
          </>
        }
        footer={bar}
        className="flex items-center justify-center px-10 pb-1 compact:px-1.5 compact:pt-1"
      >
        {isCompact ? (
          <Panel className="grid size-full max-h-112 grid-cols-2 grid-rows-1 gap-1.5 p-2.5">
            <div className="grid min-h-0 min-w-0 auto-rows-auto grid-rows-[minmax(0,1fr)] gap-y-1">
              <RunStory run={run} leaks={leaks} hordeSeconds={hordeSeconds} />
              {week}
            </div>
            <div className="flex min-w-0 flex-col gap-1">
              <Choice
                label={t('run.end.details')}
                options={TABS.map((value) => ({ value, label: t(`run.end.tab.${value}`) }))}
                value={tab}
                onChange={setTab}
              />
              {parts[tab]}
            </div>
          </Panel>
        ) : (
          <Panel className="grid size-full max-h-150 max-w-330 grid-cols-2 grid-rows-[minmax(0,1fr)_224px] gap-x-4 gap-y-2 px-5 py-4">
            {parts.party}
            <RunStory run={run} leaks={leaks} hordeSeconds={hordeSeconds} />
            {roomyTab === 'stories' ? (
              <div className="col-span-2 flex gap-4">
                {parts.stories}
                {week && <div className="grid w-96 flex-none content-center">{week}</div>}
              </div>
            ) : (
              <>
                {parts.deck}
                {parts.damage}
              </>
            )}
          </Panel>
        )}
      </Page>
      {isCleared && <Confetti />}
    </>
  );
}

import { useCallback, type ComponentType, type ReactElement } from 'react';
import { sessionOf } from '../../flow/battle/battleMachine';
import type { expeditionMachine } from '../../flow/expedition/expeditionMachine';
import { wholeReplayOf } from '../../flow/runLog';
import { expeditionReplay } from '../../replay/recording';
import { battleSetupOf } from '../../rules/expedition/battles';
import { battlesAhead } from '../../rules/expedition/battlesAhead';
import { canWalkOn } from '../../rules/expedition/endless/crossroads';
import { heroOnJobTrial } from '../../rules/expedition/jobs';
import { heroesOf } from '../../rules/expedition/party';
import { chapterOf, pendingOf } from '../../rules/expedition/position';
import type { PendingKind } from '../../rules/expedition/state';
import { BakeAhead } from '../battle/ahead/BakeAhead';
import { HoldersContext } from '../cards/holders';
import { JobScreen } from '../duel/JobScreen';
import { BackButton } from '../kit/BackButton';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { lazyPart } from '../kit/lazyPart';
import type { ScreenProps } from '../kit/modeScreens';
import { useText } from '../kit/services';
import { useMusic } from '../kit/useMusic';
import { ReplayButtons, RunReplayButtons } from '../replay/ReplayButtons';
import { ReportButton } from '../report/ReportButton';
import type { RunScreenProps } from './common/runProps';
import { nameOf } from '../run/runWording';
import { CrossroadsScreen } from './endless/CrossroadsScreen';
import { EventScreen } from './event/EventScreen';
import { MapScreen } from './map/MapScreen';
import { PrepScreen } from './prep/PrepScreen';
import { ChapterResultScreen } from './result/ChapterResultScreen';
import { NodeResultScreen } from './result/NodeResultScreen';
import { RunResultScreen } from './result/RunResultScreen';
import { DeedScreen } from './reward/DeedScreen';
import { RecruitScreen } from './reward/RecruitScreen';
import { RewardScreen } from './reward/RewardScreen';
import { SpoilsScreen } from './reward/SpoilsScreen';
import { VillageScreen } from './village/VillageScreen';
import { AnvilScreen } from './reward/AnvilScreen';

type Props = ScreenProps<typeof expeditionMachine>;

const BattleScreen = lazyPart(async () => (await import('../battle/BattleScreen')).BattleScreen);
const DuelScreen = lazyPart(async () => (await import('../duel/DuelScreen')).DuelScreen);

const STOPS: Partial<Record<PendingKind, ComponentType<RunScreenProps>>> = {
  route: MapScreen,
  deed: DeedScreen,
  anvil: AnvilScreen,
  reward: SpoilsScreen,
  item: RewardScreen,
  village: VillageScreen,
  event: EventScreen,
  recruit: RecruitScreen,
  node_result: NodeResultScreen,
  chapter_result: ChapterResultScreen,
  crossroads: CrossroadsScreen,
};

function runPropsOf({ snapshot, send }: Props): RunScreenProps {
  return { run: snapshot.context.expedition, send, onMainMenu: () => send({ type: 'suspend' }) };
}

function useLandMusic({ expedition }: Props['snapshot']['context']): void {
  const catalogue = useCatalogue();
  useMusic(`${chapterOf(catalogue, expedition).land}Map`);
}

/** The run stands at the latest battle's node until its reward is taken, and at its end. */
function LastReport({
  snapshot,
  isWordless,
}: Props & { isWordless?: boolean }): ReactElement | null {
  const catalogue = useCatalogue();
  const { expedition, summary } = snapshot.context;
  if (!summary) return null;
  const { mapId } = battleSetupOf(catalogue, expedition);
  return (
    <ReportButton
      isWordless={isWordless}
      size="small"
      battle={{ mapId, defended: 'wagon', summary }}
    />
  );
}

export function Prep(props: Props): ReactElement {
  useLandMusic(props.snapshot.context);
  const catalogue = useCatalogue();
  const { expedition } = props.snapshot.context;
  const foresee = useCallback(() => battlesAhead(catalogue, expedition), [catalogue, expedition]);
  return (
    <>
      <PrepScreen {...runPropsOf(props)} seedRefusal={props.snapshot.context.seedRefusal} />
      <BakeAhead foresee={foresee} />
    </>
  );
}

/** The map, or whatever the run is waiting for at a node. */
export function OnTheRoad(props: Props): ReactElement | null {
  useLandMusic(props.snapshot.context);
  const { kind } = props.snapshot.context.expedition.run_state.pending;
  const { last_battle } = props.snapshot.context.log;
  const Stop = STOPS[kind];
  if (!Stop) return null;
  const records = last_battle && (kind === 'reward' || kind === 'node_result') && (
    <>
      {kind === 'reward' && <LastReport {...props} isWordless />}
      <ReplayButtons replay={last_battle} size="small" isWordless />
    </>
  );
  return (
    <HoldersContext value={heroesOf(props.snapshot.context.expedition)}>
      <Stop {...runPropsOf(props)} records={records} />
    </HoldersContext>
  );
}

export function Battle({ snapshot, send }: Props): ReactElement | null {
  const { battle } = snapshot.children;
  return battle ? (
    <HoldersContext value={heroesOf(snapshot.context.expedition)}>
      <BattleScreen session={sessionOf(battle)} onSuspend={() => send({ type: 'suspend' })} />
    </HoldersContext>
  ) : null;
}

/** A job trial, or an event's duel, which is fought in the chapter's own land. */
export function Duel({ snapshot: { context }, send }: Props): ReactElement | null {
  const catalogue = useCatalogue();
  const { t, name } = useText();
  const { pending } = context.expedition.run_state;
  const eventId = pending.kind === 'event_duel' ? pending.event_id : undefined;
  return (
    context.duel && (
      <DuelScreen
        session={context.duel}
        title={eventId ? name('event', eventId) : t('run.trial.title')}
        land={eventId ? chapterOf(catalogue, context.expedition).land : undefined}
        onDone={() => send({ type: 'duel_done' })}
        onLeave={() => send({ type: 'suspend' })}
      />
    )
  );
}

export function JobChoice({ snapshot: { context }, send }: Props): ReactElement {
  useLandMusic(context);
  const text = useText();
  const hero = heroOnJobTrial(context.expedition);
  return (
    <>
      <JobScreen
        hero={{ ...hero, name: nameOf(text, hero) }}
        onChoose={(jobId) => send({ type: 'chooseJob', jobId })}
      />
      <BackButton onClick={() => send({ type: 'suspend' })} />
    </>
  );
}

export function RunResult(props: Props): ReactElement {
  const { run, onMainMenu } = runPropsOf(props);
  const { rulesHash, log, summary } = props.snapshot.context;
  const whole = wholeReplayOf(rulesHash, log, (entries) => expeditionReplay(run, entries));
  const { isCompact } = useFrame();
  return (
    <RunResultScreen
      run={run}
      leaks={summary?.kpi.EnemyLeakCountByType}
      hordeSeconds={summary?.horde_seconds}
      onMainMenu={onMainMenu}
      onWalkOn={canWalkOn(run) ? () => props.send({ type: 'walkOn' }) : undefined}
      onNewRun={() => props.send({ type: 'new_run' })}
      replays={
        <RunReplayButtons
          run={whole}
          isLost={pendingOf(run, 'run_result').defeat !== null}
          battle={log.last_battle}
          size="small"
          isWordless={isCompact}
        />
      }
      report={<LastReport {...props} isWordless={isCompact} />}
    />
  );
}

import {
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { playerInput } from '../../play/battle/fieldInput';
import type { BattleSession } from '../../play/battle/session';
import { pickView } from '../../play/battle/views/cardViews';
import { portalsView, resultView } from '../../play/battle/views/progressViews';
import { fatalStopView } from '../../play/battle/views/roadView';
import { showdownView } from '../../play/battle/views/showdownViews';
import { isRestart } from '../../play/journal';
import { onInterrupt } from '../../play/interruptions';
import { BattleStage } from '../../stage/BattleStage';
import { useFrame, useHoldFade } from '../kit/frame';
import { isHeld, useActions } from '../kit/input/actions';
import { useNotify } from '../kit/Notices';
import { useReducedMotion, useText } from '../kit/services';
import { useLivery } from '../kit/showcase';
import { FightMenu } from '../menu/FightMenu';
import { ShowdownScreen } from '../showdown/ShowdownScreen';
import { ClosingIn } from './ClosingIn';
import { BossScene } from './boss/BossScene';
import { PowerCall } from './boss/PowerBadges';
import { useBossScene } from './boss/useBossScene';
import { Dock } from './dock/Dock';
import { Party } from './dock/Party';
import { HudLayout } from './HudLayout';
import { Lesson } from './lessons/Lesson';
import { SkipLessons } from './lessons/SkipLessons';
import { useTutor } from './lessons/useTutor';
import { AimAdvice } from './overlays/AimAdvice';
import { Announcements, Ending } from './overlays/Announcements';
import { Carried } from './overlays/Carried';
import { ChallengePrompt } from './overlays/ChallengePrompt';
import { FieldCursor } from './overlays/FieldCursor';
import { FieldSigns } from './overlays/FieldSigns';
import { FieldCardChoice } from './hand/FieldCardAffairs';
import { PickDialog } from './overlays/PickDialog';
import { SlowTime } from './overlays/SlowTime';
import { FieldBelt } from './top/FieldBelt';
import { Brief, GoalBar } from './top/GoalBar';
import { Relics, TopBar, WaveMutations } from './top/TopBar';
import { SelectedSlot } from './towers/SelectedSlot';
import { useBattleMusic } from './useBattleMusic';
import { useControl, useHeldClock, useView, type SessionProps } from './useSession';

/** How long the victory or defeat banner stays before the battle is left. */
const ENDING_MS = 2000;
/** The same, when it has a cause to be read too. */
const EXPLAINED_ENDING_MS = 4500;

function Field({ session }: SessionProps): ReactElement {
  const { width, height, scale, pixelRatio } = useFrame();
  const [isReady, setReady] = useState(false);
  useHoldFade(!isReady);
  return (
    <BattleStage
      source={session}
      input={useMemo(() => playerInput(session), [session])}
      livery={useLivery()}
      translator={useText()}
      width={width}
      height={height}
      scale={scale}
      pixelRatio={pixelRatio}
      reducedMotion={useReducedMotion()}
      isHeld={isHeld}
      onReady={useCallback(() => setReady(true), [])}
    />
  );
}

/** Under the top row, where a small phone has no room for the goal. */
function Guidance({ session }: SessionProps): ReactElement {
  const aim = useControl(session, 'aim');
  // On a phone the advice takes their place, since below them it would cover the fight.
  const isAdvising = aim && aim.kind !== 'card';
  return (
    <div className="grid justify-items-center gap-1">
      <div className={isAdvising ? 'contents compact:hidden' : 'contents'}>
        <GoalBar session={session} place="underTopRow" />
        <Brief session={session} />
      </div>
      <PowerCall source={session} />
      <AimAdvice session={session} />
    </div>
  );
}

function Signs({ session }: SessionProps): ReactElement {
  const portals = useView(session, portalsView);
  return (
    <FieldSigns source={session} portals={portals} isInArena={session.battle.kind.drivesBosses} />
  );
}

function Pick({ session }: SessionProps): ReactElement | null {
  const pick = useView(session, pickView);
  return pick && <PickDialog {...pick} onPick={(offer) => session.send({ type: 'pick', offer })} />;
}

interface MenuProps extends SessionProps {
  onClose: () => void;
  onSuspend: () => void;
}

function Menu({ session, onClose, onSuspend }: MenuProps): ReactElement {
  const { t } = useText();
  useHeldClock(session);
  function giveUp(): void {
    session.send({ type: 'giveUp' });
    onClose();
  }
  const words = {
    title: t('hud.menu.title'),
    resume: t('hud.menu.resume'),
    suspend: t('hud.menu.suspend'),
    giveUp: t('hud.menu.giveUp'),
    giveUpTitle: t('hud.menu.giveUpTitle'),
    giveUpWarning: t('hud.menu.giveUpWarning'),
  };
  return <FightMenu words={words} onResume={onClose} onSuspend={onSuspend} onGiveUp={giveUp} />;
}

/** Says why if a saved battle had to start again. */
function useRestartNotice(session: BattleSession): void {
  const { t } = useText();
  const notify = useNotify();
  const open = useEffectEvent(() => {
    const { opening } = session;
    if (isRestart(opening)) notify(t(`hud.opening.${opening}`));
  });
  useEffect(() => open(), [session]);
}

/** The ground's signs wait to be asked for in the first lessons, and where a phone needs the room for an errand's. */
function useHeldBackSigns(session: BattleSession, untaught: string): void {
  const isCrowded = useFrame().isCompact && session.battle.kind.isFarFlung === true;
  const holdsBackSigns = isCrowded || untaught.includes('extras');
  useEffect(() => session.controls.set({ holdsBackSigns }), [session, holdsBackSigns]);
}

function useRefusalNotices(session: BattleSession): void {
  const { t } = useText();
  const notify = useNotify();
  useEffect(
    () =>
      session.onRefused(({ reason }) => notify(t(`battleRefusal.${reason}`), { isLocal: true })),
    [session, notify, t],
  );
  useEffect(
    () => session.controls.onAskedForHero(() => notify(t('hud.selectHero'), { isLocal: true })),
    [session, notify, t],
  );
}

interface BattleScreenProps extends SessionProps {
  /** The player chose to leave for the main menu, with the battle saved. */
  onSuspend: () => void;
  /** Shown under the relics. */
  children?: ReactNode;
}

/** The field and its interface. What it shows follows from the battle's setup, not from a mode. */
export function BattleScreen({ session, onSuspend, children }: BattleScreenProps): ReactElement {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const result = useView(session, resultView);
  const fatalStop = useView(session, fatalStopView);
  const showdown = useView(session, showdownView);
  const [bossCue, endBossScene] = useBossScene(session);
  const [tutor, untaught] = useTutor(session);
  const cursor = useRef<HTMLDivElement>(null);
  const focusCursor = useCallback(() => cursor.current?.focus(), []);
  useHeldBackSigns(session, untaught);
  useRestartNotice(session);
  useRefusalNotices(session);
  useBattleMusic(session);
  useEffect(() => onInterrupt(() => session.setPaused(true)), [session]);

  useEffect(() => {
    if (!result || bossCue) return;
    const timer = setTimeout(() => session.leave(), fatalStop ? EXPLAINED_ENDING_MS : ENDING_MS);
    return () => clearTimeout(timer);
  }, [session, result, bossCue, fatalStop]);

  function backOut(): void {
    const { aim, draggedHeroId, selection } = session.controls.get();
    if (aim || draggedHeroId !== null) session.controls.set({ aim: null, draggedHeroId: null });
    else if (selection?.kind === 'slot') session.controls.leaveSlot();
    else setMenuOpen(true);
  }
  useActions(result ? {} : { back: backOut, menu: () => setMenuOpen(true) });

  return (
    <div
      data-untaught={untaught}
      className="absolute inset-0 overflow-clip"
      onContextMenu={(event) => event.preventDefault()}
    >
      <ClosingIn source={session} place={showdown?.place}>
        <Field session={session} />
      </ClosingIn>
      <SlowTime session={session} />
      <div className="pointer-events-none absolute inset-0">
        <FieldCursor ref={cursor} session={session} />
        <SelectedSlot session={session} onFocusLost={focusCursor} />
      </div>
      {!result && !bossCue && !showdown && <Signs session={session} />}
      <HudLayout
        source={session}
        top={<TopBar session={session} onMenu={() => setMenuOpen(true)} />}
        party={<Party session={session} />}
        tokens={
          <>
            <div className="grid gap-1 compact:flex compact:flex-wrap compact:items-start">
              <FieldBelt session={session} />
              <Relics session={session} />
            </div>
            {children}
            <SkipLessons tutor={tutor} />
          </>
        }
        hint={<Guidance session={session} />}
        mutations={<WaveMutations session={session} />}
        bottom={<Dock session={session} />}
      >
        <ChallengePrompt session={session} />
        {!result && <Announcements source={session} />}
      </HudLayout>
      <Carried session={session} />
      {bossCue && (
        <BossScene key={bossCue.type} session={session} cue={bossCue} onEnd={endBossScene} />
      )}
      {result && !bossCue && (
        <Ending result={result} kind={session.battle.setup.kind} fatalStop={fatalStop} />
      )}
      <Pick session={session} />
      <FieldCardChoice session={session} />
      {showdown && (
        <ShowdownScreen
          showdown={showdown}
          onCommand={(command) => session.send(command)}
          onMenu={() => setMenuOpen(true)}
        />
      )}
      {!bossCue && !isMenuOpen && <Lesson session={session} tutor={tutor} />}
      {isMenuOpen && (
        <Menu session={session} onClose={() => setMenuOpen(false)} onSuspend={onSuspend} />
      )}
    </div>
  );
}

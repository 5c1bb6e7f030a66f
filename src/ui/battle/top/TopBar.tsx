import { useCallback, useRef, useSyncExternalStore, type ReactElement } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import type { BattleSession } from '../../../play/battle/session';
import {
  callView,
  mutationsView,
  relicsView,
  roundView,
  standingView,
} from '../../../play/battle/views/progressViews';
import { FightRelics } from '../../cards/Relics';
import { Button } from '../../kit/Button';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { useBattleEvents, useSlice, useView, type SessionProps } from '../useSession';
import { BossPlate } from './BossBar';
import { CallButton } from './CallButton';
import { GoalBar } from './GoalBar';
import { MutationBar } from './MutationBar';
import { ClockButtons, RoundTimer } from './RoundClock';
import { Standing } from './Standing';

function Gold({ session }: SessionProps): ReactElement {
  return <Standing {...useView(session, standingView)} />;
}

export function WaveMutations({ session }: SessionProps): ReactElement {
  return <MutationBar {...useView(session, mutationsView)} />;
}

export function Relics({ session }: SessionProps): ReactElement {
  const relics = useView(session, relicsView);
  const counts = useRef<Record<string, number>>({});
  useBattleEvents(session, (event) => {
    if (event.type !== 'triggered' || event.origin.kind !== 'relic') return;
    const { id } = event.origin;
    counts.current[id] = (counts.current[id] ?? 0) + 1;
  });
  // Some fire on every hit, so the flashes keep to the panels' pace.
  const fired = useSlice(
    session,
    useCallback(() => ({ ...counts.current }), []),
  );
  return (
    <FightRelics
      relics={relics}
      fired={fired}
      size={useFrame().isCompact ? 24 : 30}
      className="max-w-80 compact:max-w-62"
    />
  );
}

function usePaused(session: BattleSession): boolean {
  return useSyncExternalStore(session.onChange, () => session.isPaused);
}

function Timer({ session }: SessionProps): ReactElement {
  const isPaused = usePaused(session);
  return <RoundTimer {...useView(session, roundView)} isPaused={isPaused} />;
}

function Clock({ session }: SessionProps): ReactElement {
  const isPaused = usePaused(session);
  const speed = useSyncExternalStore(session.onChange, () => session.speed);
  return (
    <>
      {isPaused && <div className="absolute inset-0 border-4 border-gold/80 compact:border-3" />}
      <ClockButtons
        isPaused={isPaused}
        speed={speed}
        onPause={(paused) => session.setPaused(paused)}
        onSpeed={(chosen) => session.setSpeed(chosen)}
      />
    </>
  );
}

function Call({ session }: SessionProps): ReactElement | null {
  const call = useView(session, callView);
  return call && <CallButton {...call} onCall={() => session.send({ type: 'callWave' })} />;
}

export function TopBar({ session, onMenu }: SessionProps & { onMenu: () => void }): ReactElement {
  const { t } = useText();
  return (
    <>
      <div className="flex flex-1 gap-[inherit]">
        <Gold session={session} />
        <Timer session={session} />
      </div>
      <BossPlate source={session} />
      <GoalBar session={session} place="inTopRow" />
      <div className="flex flex-1 justify-end gap-[inherit]">
        <Call session={session} />
        <Clock session={session} />
        <Button
          tone="wood"
          size="small"
          icon={BATTLE_ICONS.menu}
          aria-label={t('hud.menu.title')}
          onClick={() => onMenu()}
          className="pointer-events-auto size-11 flex-none px-0"
        />
      </div>
    </>
  );
}

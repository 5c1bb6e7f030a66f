import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import {
  callView,
  mutationsView,
  relicsView,
  roundView,
  standingView,
} from '../../../play/battle/views/progressViews';
import { RelicBar } from '../../cards/Relics';
import { Button } from '../../kit/Button';
import { useText } from '../../kit/services';
import { useBattleEvents, useView, type SessionProps } from '../useSession';
import { CallButton } from './CallButton';
import { MutationBar } from './MutationBar';
import { ClockButtons, RoundTimer } from './RoundClock';
import { Standing } from './Standing';

function Progress({ session }: SessionProps): ReactElement {
  return (
    <div className="absolute top-2 left-2.5 flex items-start gap-2">
      <Standing {...useView(session, standingView)} />
      <MutationBar {...useView(session, mutationsView)} />
    </div>
  );
}

function Relics({ session }: SessionProps): ReactElement {
  const relics = useView(session, relicsView);
  const [fired, setFired] = useState<Record<string, number>>({});
  useBattleEvents(session, (event) => {
    if (event.type !== 'triggered' || event.origin.kind !== 'relic') return;
    const { id } = event.origin;
    setFired((counts) => ({ ...counts, [id]: (counts[id] ?? 0) + 1 }));
  });
  return (
    <RelicBar relics={relics} fired={fired} size={30} className="absolute top-17 left-3 w-85" />
  );
}

function Clock({ session }: SessionProps): ReactElement {
  const isPaused = useSyncExternalStore(session.onChange, () => session.isPaused);
  const speed = useSyncExternalStore(session.onChange, () => session.speed);
  return (
    <>
      {isPaused && <div className="absolute inset-0 border-5 border-gold/80" />}
      <div className="absolute top-2 left-137.5 flex items-center gap-2">
        <RoundTimer {...useView(session, roundView)} isPaused={isPaused} />
        <ClockButtons
          isPaused={isPaused}
          speed={speed}
          onPause={(paused) => session.setPaused(paused)}
          onSpeed={(chosen) => session.setSpeed(chosen)}
        />
      </div>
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
      <Progress session={session} />
      <Relics session={session} />
      <Clock session={session} />
      <div className="absolute top-3 right-3 flex items-start gap-3">
        <Call session={session} />
        <Button
          tone="wood"
          icon={BATTLE_ICONS.menu}
          aria-label={t('hud.menu.title')}
          onClick={() => onMenu()}
          className="pointer-events-auto w-12 px-0"
        />
      </div>
    </>
  );
}

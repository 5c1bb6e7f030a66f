import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import type { Hour } from '../../art/events/sceneArt';
import { playSound } from '../../audio/sound';
import type { DuelSession } from '../../play/duel/duelSession';
import { lowestBy } from '../../rules/core/numbers';
import type { Land } from '../../rules/battle/fieldMap';
import { encounterOf } from '../../rules/duel/definitions';
import type { DuelCommand } from '../../rules/duel/state';
import { isAlive } from '../../rules/effects/combatant';
import { HoldersContext } from '../cards/holders';
import { HostNameContext } from '../cards/hostName';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { slotHandlers, useActions } from '../kit/input/actions';
import { useNotify } from '../kit/Notices';
import { useText } from '../kit/services';
import { bossThemeOf, useMusic } from '../kit/useMusic';
import { DuelBelt } from '../potions/DuelBelt';
import { Arena } from './Arena';
import { CapNote } from './CapNote';
import { CardAffairs } from './CardAffairs';
import './duel.css';
import { DuelBackdrop } from './DuelBackdrop';
import { DuelMenu } from './DuelMenu';
import { Hand } from './Hand';
import { OpeningHint } from './OpeningHint';
import { Plaque } from './Plaque';
import { PlayedCard } from './PlayedCard';
import { foePlace, stageOf } from './staging';
import { Table } from './Table';
import { useCardDrag, type Drag } from './useCardDrag';
import { playsAheadOf, usePlayback } from './usePlayback';
import { Verdict } from './Verdict';
import { Speech } from './Speech';

/** When each class's master holds a trial. */
const MASTERS_HOURS: Readonly<Record<string, Hour>> = {
  warrior: 'dusk',
  archer: 'dawn',
  magician: 'dusk',
  assassin: 'night',
};

interface DuelScreenProps {
  session: DuelSession;
  title: string;
  /** In place of the encounter's own. */
  land?: Land;
  hour?: Hour;
  /** The duel is over and the player has seen how it ended. */
  onDone: () => void;
  /** To the title screen. The journal keeps the duel. */
  onLeave: () => void;
}

export function DuelScreen({
  session,
  title,
  land,
  hour,
  onDone,
  onLeave,
}: DuelScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const stage = stageOf(useFrame());
  const notify = useNotify();
  const [playback, showBeats] = usePlayback(session.view);
  const [chosenId, setChosenId] = useState<number>();
  const encounter = encounterOf(catalogue, session.setup);
  const foeIds = encounter.foes.map(({ id }) => id);
  const isSetPiece = encounter.tier === 'boss' || encounter.tier === 'master';
  useMusic(isSetPiece ? bossThemeOf(foeIds) : `${land ?? encounter.land}Battle`);

  useEffect(() => {
    if (session.wasRestarted) notify(t('duel.restarted'));
  }, [session, notify, t]);

  const { queue, view } = playback;
  const { plays, latest } = playsAheadOf(playback);
  const isHerosTurn = plays.length === queue.length && !view.result;
  const foes = latest.foes.filter(isAlive);

  function send(command: DuelCommand): void {
    const outcome = session.send(command);
    if (outcome.ok) return showBeats(outcome.beats);
    playSound('refuse');
    notify(t(`duel.refusal.${outcome.reason}`));
  }

  function play(cardId: number | undefined, at = targetId): void {
    if (isHerosTurn && cardId !== undefined) send({ type: 'play', cardId, targetId: at });
  }

  function endTurn(): void {
    if (isHerosTurn) send({ type: 'endTurn' });
  }

  function foeUnder({ at }: Drag): number | undefined {
    if (at.y > stage.handTop) return undefined;
    return lowestBy(foes, (foe) => Math.abs(foePlace(stage, latest.foes, foe).x - at.x))?.id;
  }

  function drop(dropped: Drag): void {
    const foeId = foeUnder(dropped);
    if (foeId === undefined) return;
    setChosenId(foeId);
    play(dropped.cardId, foeId);
  }

  function stepTarget(step: number): void {
    const index = foes.findIndex(({ id }) => id === targetId);
    setChosenId(foes.at((index + step) % foes.length)?.id);
  }

  const targetId = (foes.find(({ id }) => id === chosenId) ?? foes[0])?.id;
  const { drag, handlersFor } = useCardDrag(play, drop);
  const aimedId = (drag && foeUnder(drag)) ?? targetId;
  const isOpening = view.turn === 1 && playback.impacts.length === 0 && !view.result;
  useActions({
    ...slotHandlers((slot) => play(latest.hand[slot]?.card.id)),
    endTurn,
    previousHero: () => stepTarget(-1),
    nextHero: () => stepTarget(1),
  });

  return (
    <HostNameContext value="duel">
      <div
        className="absolute inset-0 overflow-clip"
        style={{ '--hand-top': `${stage.handTop}px` } as CSSProperties}
      >
        <DuelBackdrop
          scene={land ?? encounter.land}
          hour={hour ?? MASTERS_HOURS[encounter.masterOf ?? '']}
        />
        <Plaque title={title} turn={view.turn} turnLimit={session.setup.turnLimit} />
        <Arena
          stage={stage}
          hero={session.setup.hero}
          playback={playback}
          targetId={aimedId}
          onTarget={setChosenId}
        />
        {isHerosTurn && !isOpening && <CapNote foe={foes.find(({ id }) => id === aimedId)} />}
        <OpeningHint isOpening={isOpening} hasChoice={foes.length > 1} />
        <HoldersContext value={[session.setup.hero]}>
          <Hand
            stage={stage}
            hand={latest.hand}
            targetId={aimedId}
            drag={drag}
            handlersFor={handlersFor}
          />
        </HoldersContext>
        <Table view={latest} isHerosTurn={isHerosTurn} onEndTurn={endTurn} />
        <DuelBelt
          view={latest}
          cue={queue[0]?.cue}
          onUse={(pocket) => isHerosTurn && send({ type: 'usePotion', pocket, targetId })}
          className="absolute bottom-41 left-3 z-1 compact:top-13 compact:right-1 compact:bottom-auto compact:left-auto compact:flex-col compact:bg-none compact:px-0"
        />
        <Speech view={view} />
        <PlayedCard playback={playback} />
        <CardAffairs playback={playback} onChoose={(cardId) => send({ type: 'choose', cardId })} />
        {!isHerosTurn &&
          plays.length === 0 &&
          queue[0]?.cue.type !== 'turnStarted' &&
          foes.length > 0 &&
          !view.result && (
            <p className="ink pointer-events-none absolute inset-x-0 bottom-10 animate-pop text-center text-3xl text-cream compact:bottom-4 compact:text-xl">
              {t('duel.foesTurn')}
            </p>
          )}
        {view.result ? (
          <Verdict result={view.result} onDone={onDone} />
        ) : (
          <DuelMenu onConcede={() => send({ type: 'concede' })} onLeave={onLeave} />
        )}
      </div>
    </HostNameContext>
  );
}

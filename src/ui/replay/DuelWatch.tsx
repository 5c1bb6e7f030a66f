import { useEffect, useReducer, useState, type ReactElement } from 'react';
import type { Moment } from '../../replay/bookmark';
import type { ShownDuel } from '../../replay/rulebook';
import { isAlive } from '../../rules/effects/combatant';
import { Arena } from '../duel/Arena';
import '../duel/duel.css';
import { DuelBackdrop } from '../duel/DuelBackdrop';
import { Plaque } from '../duel/Plaque';
import { PlayedCard } from '../duel/PlayedCard';
import { stageOf } from '../duel/staging';
import { usePlayback } from '../duel/usePlayback';
import { VerdictBanner } from '../duel/Verdict';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { useMusic } from '../kit/useMusic';
import type { WatchProps } from './Controls';
import { Nameplate, ShownHand } from './FightParts';

/** The rest before each command, in which the hand and the enemies' intents can be read. */
const THINKING_MS = 700;
/** The compact nameplate lies over the enemies' side, down to here. */
const NAMEPLATE_FOOT = 46;

/** The last seek. Each has a number of its own, so that going to one place twice starts twice. */
interface Seek {
  readonly id: number;
  /** How many commands had been given. */
  readonly from: number;
}

interface SceneProps extends WatchProps<ShownDuel> {
  from: number;
  onSeek: (from: number) => void;
}

function DuelScene({ fight, pace, from, onSeek, onPlayhead }: SceneProps): ReactElement {
  const { t } = useText();
  const stage = stageOf(useFrame(), NAMEPLATE_FOOT);
  const { hero, moves, turns } = fight;
  const [reel] = useState(() => fight.open(from));
  const [given, setGiven] = useState(from);
  const [playback, showBeats] = usePlayback(reel.scene, pace);
  const { queue, view } = playback;
  const cue = queue[0]?.cue;
  const next = moves[given];
  // A command counts once it has been shown.
  const position = cue ? given - 1 : given;
  const isOver = view.result !== null;

  useEffect(() => {
    if (cue || !next || pace === 0) return;
    const timer = setTimeout(() => {
      showBeats(reel.advance());
      setGiven(given + 1);
    }, THINKING_MS / pace);
    return () => clearTimeout(timer);
  }, [reel, cue, next, given, pace, showBeats]);

  useEffect(() => {
    const marks = moves.flatMap(({ endsTurn }, index) => (endsTurn ? index + 1 : []));
    const turnAt = (at: number): number =>
      Math.min(turns, 1 + marks.filter((mark) => mark <= at).length);
    const describe = (at: number): string => t('replay.turnOf', { turn: turnAt(at), turns });
    const moment = (): Moment => ({ tick: 0, given: position });
    const track = { position, length: moves.length, step: 1, marks, describe, seek: onSeek };
    onPlayhead({ ...track, isOver, moment });
  }, [moves, turns, position, isOver, t, onSeek, onPlayhead]);

  const aimedId = cue ? undefined : next?.targetId;
  const targetId = aimedId ?? view.foes.find(isAlive)?.id;
  const cards = view.hand.map(({ card, affordable, textAt }) => ({
    id: card.id,
    card,
    effects: targetId === undefined ? undefined : textAt[targetId],
    unaffordable: !affordable,
    glowing: next?.cardId === card.id && !cue,
  }));
  return (
    <>
      <Plaque title={t('replay.duel')} turn={view.turn} />
      <Arena stage={stage} hero={hero} playback={playback} targetId={aimedId} />
      <ShownHand cards={cards} energy={view.energy} maxEnergy={view.turnEnergy} />
      <PlayedCard playback={playback} />
      {view.result && (
        <div
          role="alert"
          data-floats
          className="absolute inset-0 z-20 grid place-items-center bg-ink/45 pb-40 compact:pb-24"
        >
          <VerdictBanner result={view.result} />
        </div>
      )}
    </>
  );
}

export function DuelWatch(props: WatchProps<ShownDuel>): ReactElement {
  const { land } = props.fight;
  const [seek, onSeek] = useReducer(({ id }: Seek, from: number) => ({ id: id + 1, from }), {
    id: 0,
    from: props.start?.given ?? 0,
  });
  useMusic(`${land}Battle`);
  return (
    <>
      <DuelBackdrop scene={land} />
      <Nameplate {...props} />
      <DuelScene key={seek.id} {...props} from={seek.from} onSeek={onSeek} />
    </>
  );
}

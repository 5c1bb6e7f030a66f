import { useEffect, useReducer, useState, type ReactElement } from 'react';
import { applyInBeats } from '../../play/duel/beats';
import { viewOf } from '../../play/duel/duelView';
import { duelAfter } from '../../replay/fights';
import type { DuelStep } from '../../replay/steps';
import { lookup } from '../../rules/core/table';
import { isAlive } from '../../rules/effects/combatant';
import { Arena } from '../duel/Arena';
import '../duel/duel.css';
import { Plaque } from '../duel/Plaque';
import { PlayedCard } from '../duel/PlayedCard';
import { usePlayback } from '../duel/usePlayback';
import { VerdictBanner } from '../duel/Verdict';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { useMusic } from '../kit/useMusic';
import { SceneBackdrop } from '../scenery/SceneBackdrop';
import type { WatchProps } from './Controls';
import { Nameplate, ShownHand } from './FightParts';

/** The rest before each command, in which the hand and the enemies' intents can be read. */
const THINKING_MS = 700;

/** The last seek. Each has a number of its own, so that going to one place twice starts twice. */
interface Seek {
  readonly id: number;
  /** How many commands had been given. */
  readonly from: number;
}

interface SceneProps extends WatchProps<DuelStep> {
  from: number;
  onSeek: (from: number) => void;
}

function DuelScene({ fight, pace, from, onSeek, onPlayhead }: SceneProps): ReactElement {
  const { t } = useText();
  const { setup, record, turns } = fight;
  const [duel] = useState(() => duelAfter(setup, record.slice(0, from)));
  const [given, setGiven] = useState(from);
  const [playback, showBeats] = usePlayback(() => viewOf(duel), pace);
  const { queue, view } = playback;
  const cue = queue[0]?.cue;
  const next = record[given]?.command;
  // A command counts once it has been shown.
  const position = cue ? given - 1 : given;
  const isOver = view.result !== null;

  useEffect(() => {
    if (cue || !next || pace === 0) return;
    const timer = setTimeout(() => {
      const outcome = applyInBeats(duel, next);
      if (outcome.ok) showBeats(outcome.beats);
      setGiven(given + 1);
    }, THINKING_MS / pace);
    return () => clearTimeout(timer);
  }, [duel, cue, next, given, pace, showBeats]);

  useEffect(() => {
    const marks = record.flatMap(({ command }, index) =>
      command.type === 'endTurn' ? index + 1 : [],
    );
    const turnAt = (at: number): number =>
      Math.min(turns, 1 + marks.filter((mark) => mark <= at).length);
    const describe = (at: number): string => t('replay.turnOf', { turn: turnAt(at), turns });
    onPlayhead({ position, length: record.length, step: 1, marks, isOver, describe, seek: onSeek });
  }, [record, turns, position, isOver, t, onSeek, onPlayhead]);

  const aimedId = next?.type === 'play' && !cue ? next.targetId : undefined;
  const targetId = aimedId ?? view.foes.find(isAlive)?.id;
  const cards = view.hand.map(({ card, affordable, textAt }) => ({
    id: card.id,
    card,
    effects: targetId === undefined ? undefined : textAt[targetId],
    unaffordable: !affordable,
    glowing: next?.type === 'play' && next.cardId === card.id && !cue,
  }));
  return (
    <>
      <Plaque title={t('replay.duel')} turn={view.turn} />
      <Arena hero={setup.hero} playback={playback} targetId={aimedId} />
      <ShownHand cards={cards} energy={view.energy} maxEnergy={view.turnEnergy} />
      <PlayedCard playback={playback} />
      {view.result && (
        <div role="alert" className="absolute inset-0 z-20 grid place-items-center bg-ink/45 pb-40">
          <VerdictBanner result={view.result} />
        </div>
      )}
    </>
  );
}

export function DuelWatch(props: WatchProps<DuelStep>): ReactElement {
  const catalogue = useCatalogue();
  const { land } = lookup(catalogue.encounters, props.fight.setup.encounterId);
  const [seek, onSeek] = useReducer(({ id }: Seek, from: number) => ({ id: id + 1, from }), {
    id: 0,
    from: 0,
  });
  useMusic(`${land}Battle`);
  return (
    <>
      <SceneBackdrop scene={land} />
      <Nameplate {...props} />
      <DuelScene key={seek.id} {...props} from={seek.from} onSeek={onSeek} />
    </>
  );
}

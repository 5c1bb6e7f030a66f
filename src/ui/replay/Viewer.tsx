import { useEffect, useState, type ReactElement } from 'react';
import { lengthOf, type Replay } from '../../replay/replay';
import { isFight, type Step } from '../../replay/steps';
import { Gauge } from '../kit/Gauge';
import { useText } from '../kit/services';
import { MenuPage } from '../kit/MenuPage';
import { TitleScene } from '../menu/TitleScene';
import { BattleWatch } from './BattleWatch';
import { Contents } from './Contents';
import { Controls, type Playhead, type Speed } from './Controls';
import { DuelWatch } from './DuelWatch';
import { Refusal } from './Refusal';
import { useVerdict } from './useVerdict';

/** How long a fight's ending is shown before the next fight begins. */
const ENDING_MS = 2500;

interface TheatreProps {
  steps: readonly Step[];
  seed: string;
  onBack: () => void;
}

/** Shows a replay's fights one after another. The controls stay put, and so keep the focus. */
function Theatre({ steps, seed, onBack }: TheatreProps): ReactElement | null {
  const fights = steps.filter(isFight);
  const [index, setIndex] = useState(0);
  const [playhead, setPlayhead] = useState<Playhead | null>(null);
  const [isPaused, setPaused] = useState(false);
  const [speed, setSpeed] = useState<Speed>(1);
  const [isListing, setListing] = useState(false);
  const fight = fights[index];
  const pace = isPaused || isListing ? 0 : speed;
  const isOver = playhead?.isOver ?? false;
  const hasNext = index + 1 < fights.length;

  useEffect(() => {
    if (!isOver || !hasNext || pace === 0) return;
    const timer = setTimeout(setIndex, ENDING_MS / pace, index + 1);
    return () => clearTimeout(timer);
  }, [isOver, hasNext, pace, index]);

  function show(chosen: number): void {
    setListing(false);
    if (chosen === index) playhead?.seek(0);
    else setIndex(chosen);
  }

  function watchAgain(): void {
    show(0);
    setPaused(false);
  }

  if (!fight) return null;
  const shown = { pace, number: index + 1, total: fights.length, onPlayhead: setPlayhead };
  return (
    <div className="absolute inset-0 overflow-clip">
      <div key={index} className="absolute inset-0 isolate">
        {fight.kind === 'battle' ? (
          <BattleWatch fight={fight} {...shown} />
        ) : (
          <DuelWatch fight={fight} {...shown} />
        )}
      </div>
      <Controls
        {...{ playhead, isPaused, speed, onBack }}
        onPause={setPaused}
        onSpeed={setSpeed}
        onAgain={isOver && !hasNext ? watchAgain : undefined}
        fights={
          fights.length > 1
            ? { index, count: fights.length, onShow: show, onList: () => setListing(true) }
            : undefined
        }
      />
      {isListing && (
        <Contents
          {...{ steps, seed }}
          shown={fight}
          onShow={show}
          onClose={() => setListing(false)}
        />
      )}
    </div>
  );
}

/** A replay is shown only once it has been played through to the ending that it records. */
export function Viewer({ replay, onBack }: { replay: Replay; onBack: () => void }): ReactElement {
  const { t } = useText();
  const verdict = useVerdict(replay);
  if (typeof verdict !== 'number' && verdict.ok) {
    return <Theatre steps={verdict.steps} seed={replay.seed} onBack={onBack} />;
  }
  const label = t('replay.checking');
  return (
    <>
      <TitleScene />
      <MenuPage title={t('replay.title')} onBack={onBack}>
        <div className="w-140">
          {typeof verdict === 'number' ? (
            <Gauge
              label={label}
              value={verdict}
              max={lengthOf(replay)}
              tone="gold"
              className="my-3 h-8"
            >
              {label}
            </Gauge>
          ) : (
            <Refusal fault="diverged" />
          )}
        </div>
      </MenuPage>
    </>
  );
}

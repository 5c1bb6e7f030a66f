import { useEffect, useState, type ReactElement } from 'react';
import type { SavedReplay } from '../../replay/savedReplay';
import { Gauge } from '../kit/Gauge';
import { useText } from '../kit/services';
import { MenuPage } from '../kit/MenuPage';
import { TitleScene } from '../menu/TitleScene';
import { BattleWatch } from './BattleWatch';
import { Contents } from './Contents';
import { Controls, type Playhead, type Speed } from './Controls';
import { DuelWatch } from './DuelWatch';
import { isFight } from './fights';
import { Refusal } from './Refusal';
import { UnderEdition } from './UnderEdition';
import { useViewing, type Viewing } from './useViewing';
import { useNotify } from '../kit/Notices';

/** How long a fight's ending is shown before the next fight begins. */
const ENDING_MS = 2500;

interface TheatreProps extends Extract<Viewing, { status: 'ready' }> {
  seed: string;
  onBack: () => void;
}

/** Shows a replay's fights one after another. The controls stay put, and so keep the focus. */
function Theatre({ score, steps, texts, seed, onBack }: TheatreProps): ReactElement | null {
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
        <UnderEdition
          hostName={fight.kind === 'duel' ? 'duel' : 'field'}
          edition={fight.edition}
          text={texts.get(fight.edition)}
        >
          {fight.kind === 'battle' ? (
            <BattleWatch fight={fight} {...shown} />
          ) : (
            <DuelWatch fight={fight} {...shown} />
          )}
        </UnderEdition>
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
          {...{ steps, seed, score }}
          shown={fight}
          onShow={show}
          onClose={() => setListing(false)}
        />
      )}
    </div>
  );
}

/** A replay is shown only once it has been played through to the ending that it records. */
export function Viewer({
  replay,
  onBack,
}: {
  replay: SavedReplay;
  onBack: () => void;
}): ReactElement {
  const { t } = useText();
  const viewing = useViewing(replay);
  const notify = useNotify();
  const score = viewing.status === 'ready' ? viewing.score : undefined;
  useEffect(() => {
    if (score !== undefined) notify(t('share.verified', { score }));
  }, [score, notify, t]);
  if (viewing.status === 'ready') {
    return <Theatre {...viewing} seed={replay.seed} onBack={onBack} />;
  }
  const label = t('replay.checking');
  return (
    <>
      <TitleScene />
      <MenuPage title={t('replay.title')} onBack={onBack}>
        <div className="w-140 max-w-full">
          {viewing.status === 'checking' ? (
            <Gauge
              label={label}
              value={Math.round(viewing.share * 100)}
              max={100}
              tone="gold"
              className="my-3 h-8"
            >
              {label}
            </Gauge>
          ) : (
            <Refusal fault={viewing.fault} />
          )}
        </div>
      </MenuPage>
    </>
  );
}

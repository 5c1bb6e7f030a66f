import { useEffect, useState, type ReactElement } from 'react';
import { originalOf } from '../../play/practice/practice';
import { turningPointOf } from '../../play/practice/turningPoint';
import type { Bookmark, Moment, ViewerOpening } from '../../replay/bookmark';
import type { SavedReplay } from '../../replay/savedReplay';
import { useCatalogue } from '../kit/catalogue';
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
import type { TakeOver } from './TakeOverButton';
import { TurningPointHint } from './TurningPointHint';
import { UnderEdition } from './UnderEdition';
import { useViewing, type Viewing } from './useViewing';
import { useNotify } from '../kit/Notices';

/** How long a fight's ending is shown before the next fight begins. */
const ENDING_MS = 2500;

interface ViewerProps {
  replay: SavedReplay;
  opening?: ViewerOpening | null;
  onTakeOver: (bookmark: Bookmark) => void;
  onBack: () => void;
}

type TheatreProps = ViewerProps & Extract<Viewing, { status: 'ready' }>;

function useOpeningBookmark(props: TheatreProps): Bookmark | undefined {
  const catalogue = useCatalogue();
  const [bookmark] = useState(() => {
    const { opening, steps, liveHash } = props;
    if (opening !== 'turningPoint') return opening ?? undefined;
    const fights = steps.filter(isFight);
    const last = fights.at(-1);
    const original = last && originalOf(last, liveHash);
    const moment = original ? turningPointOf(catalogue, original) : { tick: 0, given: 0 };
    return { ...moment, fight: fights.length - 1 };
  });
  return bookmark;
}

/** Shows a replay's fights one after another. The controls stay put, and so keep the focus. */
function Theatre(props: TheatreProps): ReactElement | null {
  const { replay, opening, score, steps, texts, liveHash, onTakeOver, onBack } = props;
  const fights = steps.filter(isFight);
  const start = useOpeningBookmark(props);
  // A bookmark holds only until another fight is shown.
  const [{ index, from }, setPlace] = useState<{ index: number; from?: Moment }>({
    index: start?.fight ?? 0,
    from: start,
  });
  const [playhead, setPlayhead] = useState<Playhead | null>(null);
  const [isPaused, setPaused] = useState(start !== undefined);
  const [speed, setSpeed] = useState<Speed>(1);
  const [isListing, setListing] = useState(false);
  const fight = fights[index];
  const pace = isPaused || isListing ? 0 : speed;
  const isOver = playhead?.isOver ?? false;
  const hasNext = index + 1 < fights.length;

  useEffect(() => {
    if (!isOver || !hasNext || pace === 0) return;
    const timer = setTimeout(setPlace, ENDING_MS / pace, { index: index + 1 });
    return () => clearTimeout(timer);
  }, [isOver, hasNext, pace, index]);

  function show(chosen: number): void {
    setListing(false);
    if (chosen === index) playhead?.seek(0);
    else setPlace({ index: chosen });
  }

  function watchAgain(): void {
    show(0);
    setPaused(false);
  }

  if (!fight) return null;
  const original = originalOf(fight, liveHash);
  const now = playhead?.moment();
  const isUnmoved = isPaused && now?.tick === from?.tick && now?.given === from?.given;
  const refusal = isOver ? 'fightOver' : null;
  const takeOver: TakeOver = {
    refusal: original ? refusal : 'earlierRules',
    onTakeOver: () => playhead && onTakeOver({ ...playhead.moment(), fight: index }),
  };
  const shown = {
    pace,
    start: from,
    number: index + 1,
    total: fights.length,
    onPlayhead: setPlayhead,
  };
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
      {opening === 'turningPoint' && original && isUnmoved && <TurningPointHint fight={original} />}
      <Controls
        {...{ playhead, isPaused, speed, takeOver, onBack }}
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
          {...{ steps, score }}
          seed={replay.seed}
          shown={fight}
          onShow={show}
          onClose={() => setListing(false)}
        />
      )}
    </div>
  );
}

/** A replay is shown only once it has been played through to the ending that it records. */
export function Viewer(props: ViewerProps): ReactElement {
  const { replay, onBack } = props;
  const { t } = useText();
  const viewing = useViewing(replay);
  const notify = useNotify();
  const score = viewing.status === 'ready' && !props.opening ? viewing.score : undefined;
  useEffect(() => {
    if (score !== undefined) notify(t('share.verified', { score }));
  }, [score, notify, t]);
  if (viewing.status === 'ready') {
    return <Theatre {...viewing} {...props} />;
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

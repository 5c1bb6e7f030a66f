import type { ReactElement, ReactNode } from 'react';
import { ICONS } from '../../art/icons/icons';
import type { SceneDuellist } from '../../scene/duel';
import type { SceneShowdown } from '../../scene/showdown';
import { FightRelics } from '../cards/Relics';
import { StatusLine } from '../cards/StatusLine';
import '../duel/duel.css';
import { Marks } from '../duel/Marks';
import type { Playback } from '../duel/usePlayback';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { BossPlan } from './BossPlan';
import { Goal } from './Goal';
import { ParryNote } from './ParryNote';
import { Rivals } from './Rivals';
import './showdown.css';
import { BOSS_X, HERO_X, ringOf, type Ring } from './staging';
import { ResourcePips } from '../cards/Resource';

/** In the ring's pixels: the height at which statuses stand, and from which numbers rise. */
const STATUS_HEIGHT = 42;
const MARK_HEIGHT = { party: 560, foe: 600 };

interface CarriedProps {
  unit: SceneDuellist;
  playback: Playback;
  ring: Ring;
}

/** One rival's block and statuses, and the numbers that rise from it. They keep their size. */
function Carried({ unit, playback, ring }: CarriedProps): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const x = ring.x + (unit.side === 'party' ? HERO_X : BOSS_X) * ring.zoom;
  const marksX = (unit.side === 'party' ? -110 : -150) * ring.zoom;
  return (
    <div className="absolute" style={{ left: x, top: ring.y }}>
      <div
        className="absolute flex w-72 -translate-x-1/2 flex-wrap items-end justify-center gap-1 compact:w-40"
        style={{ bottom: STATUS_HEIGHT * ring.zoom }}
      >
        {unit.block > 0 && (
          <span
            key={unit.block}
            role="img"
            aria-label={`${text.name('keyword', 'block')} ${unit.block}`}
            className="grid animate-pop place-items-center *:[grid-area:1/1]"
          >
            <Art drawing={ICONS.shield} size={isCompact ? 32 : 60} />
            <span className="ink text-[26px] compact:text-sm">{unit.block}</span>
          </span>
        )}
        {unit.resource && (
          <ResourcePips resource={unit.resource} amount={unit.statuses[unit.resource] ?? 0} />
        )}
        <StatusLine
          statuses={unit.statuses}
          powers={unit.powers}
          isNarrow={isCompact}
          className="justify-center"
        />
      </div>
      <div
        className="absolute z-10 scale-150 compact:scale-125"
        style={{ left: marksX, top: -MARK_HEIGHT[unit.side] * 0.6 * ring.zoom }}
      >
        <Marks impacts={playback.impacts} unitId={unit.id} height={0} />
      </div>
    </div>
  );
}

interface ShowdownStageProps {
  showdown: SceneShowdown;
  playback: Playback;
  /** The hand, and whatever else lies over the stage. */
  children: ReactNode;
}

/** A showdown over the dimmed field, whether it is being played or watched. */
export function ShowdownStage({ showdown, playback, children }: ShowdownStageProps): ReactElement {
  const { t } = useText();
  const frame = useFrame();
  const ring = ringOf(frame);
  const { view } = playback;
  return (
    <>
      <div className="showdown-dusk absolute inset-0" />
      <Rivals showdown={showdown} playback={playback} ring={ring} />
      <Goal showdown={showdown} view={view} />
      {!view.result && (
        <>
          <div className="absolute top-21 left-3 grid max-w-100 gap-2 compact:top-11 compact:left-1 compact:max-w-64 compact:gap-1">
            <ParryNote view={view} parry={showdown.parry} />
            <FightRelics
              effects={view.relicEffects}
              relics={view.relics}
              fired={playback.fired}
              size={frame.isCompact ? 24 : 34}
              className="max-w-40 compact:max-w-20"
            />
          </div>
          <BossPlan showdown={showdown} view={view} />
          {[view.hero, ...view.foes].map((unit) => (
            <Carried key={unit.id} unit={unit} playback={playback} ring={ring} />
          ))}
        </>
      )}
      {playback.queue[0]?.cue.type === 'parried' && (
        <p
          data-floats
          className="showdown-shout ink absolute top-[22%] left-[12%] z-10 text-8xl text-magic compact:text-5xl"
        >
          {t('showdown.parried')}
        </p>
      )}
      {children}
    </>
  );
}

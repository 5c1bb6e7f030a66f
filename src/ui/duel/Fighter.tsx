import clsx from 'clsx';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Animation } from '../../art/figure';
import { ICONS } from '../../art/icons/icons';
import { isAlive } from '../../rules/effects/combatant';
import type { SceneDuellist, SceneFoe } from '../../scene/duel';
import { StatusLine } from '../cards/StatusLine';
import { explainKeyword } from '../cards/wording';
import { Art } from '../kit/Art';
import { FitText } from '../kit/FitText';
import { Gauge } from '../kit/Gauge';
import { Puppet } from '../kit/Puppet';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { actorOf, blowsOf, takesHeavyBlow } from './blows';
import { Marks } from './Marks';
import { strikeSpotOf, type Place } from './staging';
import { Strikes } from './Strikes';
import type { Playback } from './usePlayback';
import { ResourcePips } from '../cards/Resource';
import { TrickChips } from './Tricks';

/** `dash` closes the gap, and `land` is the blow and the way back. `reel` is a heavy `flinch`. */
type Motion = 'dash' | 'land' | 'hop' | 'flinch' | 'reel' | 'fall';

const ANIMATIONS: Partial<Record<Motion, Animation>> = {
  dash: 'attack',
  land: 'attack',
  fall: 'death',
};

function motionOf(unit: SceneDuellist, { queue: [beat], hasLanded }: Playback): Motion | undefined {
  if (!isAlive(unit)) return 'fall';
  if (!beat) return undefined;
  if (actorOf(beat) === unit.id) {
    if (blowsOf(beat).length === 0) return 'hop';
    return hasLanded ? 'land' : 'dash';
  }
  const isHurt = beat.events.some(
    (event) => event.type === 'damaged' && event.targetId === unit.id && event.amount > 0,
  );
  if (!hasLanded || !isHurt) return undefined;
  return takesHeavyBlow(beat, unit.id) ? 'reel' : 'flinch';
}

function Pips({ unit: { resource, statuses } }: { unit: SceneDuellist }): ReactNode {
  return resource && <ResourcePips resource={resource} amount={statuses[resource] ?? 0} />;
}

type Duellist = SceneDuellist & Pick<SceneFoe, 'tricks' | 'rival'>;

function Vitals({
  unit,
  name,
  width,
}: {
  unit: Duellist;
  name: string;
  width: number;
}): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const block = `${text.name('keyword', 'block')} ${unit.block}`;
  const tone = unit.side === 'party' ? 'green' : 'red';
  return (
    <div
      className="absolute top-3 flex -translate-x-1/2 flex-col items-center gap-0.5 compact:top-1 compact:gap-0"
      style={{ width }}
    >
      <div className="relative w-34 compact:w-[min(100%-24px,112px)]">
        <Gauge
          label={text.t('duel.hpOf', { name })}
          value={unit.hp}
          max={unit.maxHp}
          tone={unit.block > 0 ? 'blue' : tone}
          className="compact:h-4.5 compact:*:text-xs"
        />
        {unit.block > 0 && (
          <Tooltip title={block} content={explainKeyword(text, 'block')}>
            <span
              role="img"
              tabIndex={0}
              aria-label={block}
              className="absolute -top-3 -left-7 grid animate-pop place-items-center *:[grid-area:1/1] compact:-top-1.5 compact:-left-4"
            >
              <Art drawing={ICONS.shield} size={isCompact ? 30 : 46} />
              <span className="ink text-xl text-cream compact:text-sm">{unit.block}</span>
            </span>
          </Tooltip>
        )}
      </div>
      {/* A phone has no room overhead, or for another row. */}
      {isCompact && unit.resource ? (
        <Pips unit={unit} />
      ) : (
        <FitText className="ink w-full text-center text-base text-cream compact:text-xs compact:leading-3.5">
          {name}
        </FitText>
      )}
      <StatusLine
        statuses={unit.statuses}
        powers={unit.powers}
        isNarrow={isCompact}
        className="justify-center"
      >
        <TrickChips tricks={unit.tricks ?? []} />
      </StatusLine>
    </div>
  );
}

interface FighterProps {
  unit: Duellist;
  name: string;
  place: Place;
  playback: Playback;
  /** How far forward its blow takes it. A shot throws it a little way back. */
  reach: number;
  /** Shown over its head. */
  overhead?: ReactNode;
  /** Drawn behind it, about its feet. */
  children?: ReactNode;
}

/** One side of a duel: its figure, HP, block and buff line, and the numbers that rise from it. */
export function Fighter({
  unit,
  name,
  place,
  playback,
  reach,
  overhead,
  children,
}: FighterProps): ReactElement {
  const { isCompact } = useFrame();
  const motion = motionOf(unit, playback);
  const facing = unit.side === 'party' ? 1 : -1;
  return (
    <div
      role="group"
      aria-label={name}
      className="absolute"
      style={{ left: place.x, top: place.y }}
    >
      {children}
      <div
        className={clsx('duel-figure', unit.rival && 'ghostly')}
        data-motion={motion}
        data-side={unit.side}
        data-tricks={unit.tricks?.map(({ kind }) => kind).join(' ')}
        style={{ '--facing': facing, '--reach': `${reach}px` } as CSSProperties}
      >
        <Puppet
          figure={place.figure}
          scale={place.scale}
          animation={motion && ANIMATIONS[motion]}
        />
      </div>
      {isAlive(unit) && <Vitals unit={unit} name={name} width={place.width} />}
      <div
        className="absolute -mt-5.5 w-max -translate-x-1/2 -translate-y-full compact:-mt-2.5"
        style={{ top: -place.height }}
      >
        {overhead}
        {!isCompact && isAlive(unit) && <Pips unit={unit} />}
      </div>
      <Strikes impacts={playback.impacts} unitId={unit.id} spot={strikeSpotOf(place, facing)} />
      <Marks impacts={playback.impacts} unitId={unit.id} height={place.height} />
    </div>
  );
}

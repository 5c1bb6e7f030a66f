import type { ReactElement } from 'react';
import { kindIcon } from '../../../art/worldmap/kindArt';
import { briefView, goalView, type GoalView } from '../../../play/battle/views/goalView';
import { roadView } from '../../../play/battle/views/roadView';
import { Art } from '../../kit/Art';
import { useFrame } from '../../kit/frame';
import { Gauge } from '../../kit/Gauge';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { useView, type SessionProps } from '../useSession';
import { RoadStrip } from './RoadStrip';

/** Up to this many steps are counted in figures as well. */
const MOST_COUNTED = 12;

/** In a narrower frame the top row has no room for the goal. */
const NARROWEST_WITH_GOAL = 820;

function Progress({ kind, says, done, total }: GoalView): ReactElement {
  const { t, phrase } = useText();
  const { isCompact } = useFrame();
  return (
    <Panel
      role="group"
      aria-label={t('goal.title')}
      className="flex h-12 min-w-60 items-center gap-2 px-3.5 compact:h-9 compact:min-w-44 compact:gap-1 compact:px-2.5"
    >
      <Art drawing={kindIcon(kind)} size={isCompact ? 24 : 34} />
      <div className="grid flex-1 gap-0.5 compact:gap-0">
        <p className="ink text-base leading-4.5 whitespace-nowrap compact:text-xs compact:leading-3.5">
          {phrase(says)}
        </p>
        <Gauge thin tone="gold" label={phrase(says)} value={done} max={total} />
      </div>
      {total <= MOST_COUNTED && (
        <span className="ink text-xl text-gold compact:text-sm">{`${done}/${total}`}</span>
      )}
    </Panel>
  );
}

interface GoalBarProps extends SessionProps {
  /** Where this one stands. Only the one that suits the frame is shown. */
  place: 'inTopRow' | 'underTopRow';
}

function Goal({ session }: SessionProps): ReactElement | null {
  const goal = useView(session, goalView);
  const road = useView(session, roadView);
  if (!goal) return null;
  return road ? <RoadStrip goal={goal} road={road} /> : <Progress {...goal} />;
}

/** What the player is to do now, and how much of it is done. */
export function GoalBar({ session, place }: GoalBarProps): ReactElement | null {
  const fitsTopRow = useFrame().width >= NARROWEST_WITH_GOAL;
  return fitsTopRow === (place === 'inTopRow') ? <Goal session={session} /> : null;
}

/** The kind of battle in a sentence, until it begins. */
export function Brief({ session }: SessionProps): ReactElement | null {
  const { name, description } = useText();
  const kind = useView(session, briefView);
  return (
    kind && (
      <Panel
        surface="paper"
        data-lesson="extras"
        className="max-w-150 animate-pop px-3 pt-1 pb-2 text-center text-[17px] leading-5 compact:max-w-100 compact:px-2 compact:pt-0 compact:pb-1 compact:text-xs compact:leading-3.5"
      >
        <span className="mr-2 text-loss">{name('battleKind', kind)}</span>
        {description('battleKind', kind)}
      </Panel>
    )
  );
}

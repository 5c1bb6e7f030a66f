import type { ReactElement } from 'react';
import { heroColour } from '../../../art/heroes/heroColours';
import {
  ARROW_COLOURS,
  arrowPointArt,
  foeBadgeArt,
  heroBadgeArt,
  markBadgeArt,
} from '../../../art/icons/edgeArrows';
import type { Drawing } from '../../../art/kit/drawing';
import type { FieldSource } from '../../../play/battle/fieldSource';
import { outOfSight, type Unseen } from '../../../play/battle/outOfSight';
import type { PortalView } from '../../../play/battle/views/progressViews';
import { useFieldValue } from '../../../stage/useFieldValue';
import { Art } from '../../kit/Art';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { placeArrows, type ArrowPlace } from './placeArrows';
import { RECENTRE_SIZE } from './RecentreButton';
import { useRoom } from './useRoom';
import { plaquesOf } from './WavePreview';

const SIDE = 50;
const REACH = 32;
const COMPACT_SCALE = 0.8;
const MIDDLE = { x: 0, y: 0 };

function lookOf(unseen: Unseen): [badge: Drawing, colour: string] {
  if (unseen.kind === 'hero')
    return [heroBadgeArt(unseen.look, unseen.place), heroColour(unseen.place)];
  if (unseen.kind === 'mark') return [markBadgeArt(unseen.look), ARROW_COLOURS.mark];
  return [foeBadgeArt(unseen.enemyId), ARROW_COLOURS.foes];
}

function Arrow({ arrow, scale }: { arrow: Unseen & ArrowPlace; scale: number }): ReactElement {
  const { t, name } = useText();
  const [badge, colour] = lookOf(arrow);
  const label =
    arrow.kind === 'foes'
      ? t('hud.outOfSight.foes', { name: name('enemy', arrow.enemyId), count: arrow.count })
      : t(`hud.outOfSight.${arrow.kind}`);
  return (
    <div
      role="img"
      aria-label={label}
      className="absolute top-0 left-0 transition-[translate] duration-100 ease-linear"
      style={{ translate: `${arrow.x}px ${arrow.y}px` }}
    >
      <Art
        drawing={arrowPointArt(colour)}
        scale={scale}
        at={MIDDLE}
        style={{ rotate: `${arrow.turn}deg` }}
      />
      <Art drawing={badge} scale={scale} at={MIDDLE} />
      {arrow.kind === 'foes' && arrow.count > 1 && (
        <span className="ink absolute top-2 left-1 text-lg leading-none whitespace-nowrap text-cream compact:top-1.5 compact:text-sm">
          ×{arrow.count}
        </span>
      )}
    </div>
  );
}

interface EdgeArrowsProps {
  source: FieldSource;
  /** Those whose plaques are showing, which the arrows keep clear of. */
  portals?: readonly PortalView[];
}

/** Points at the enemies, heroes and goals that are out of sight, from the edge of the clear field. */
export function EdgeArrows({ source, portals = [] }: EdgeArrowsProps): ReactElement {
  const [ref, room] = useRoom();
  const scale = useFrame().isCompact ? COMPACT_SCALE : 1;
  const arrows = useFieldValue(source, (scene, { camera }) => {
    const unseen = outOfSight(scene, camera, room.top + room.height);
    if (unseen.length === 0) return null;
    const taken = plaquesOf(portals, camera, room);
    const corner = { left: room.width - RECENTRE_SIZE, top: room.height - RECENTRE_SIZE };
    const button = camera.isFollowing
      ? []
      : [{ ...corner, width: RECENTRE_SIZE, height: RECENTRE_SIZE }];
    return placeArrows(unseen, room, [...taken, ...button], {
      side: SIDE * scale,
      reach: REACH * scale,
    });
  });
  return (
    <div ref={ref} className="absolute inset-x-0 top-0 bottom-1.5">
      {arrows?.map((arrow) => (
        <Arrow key={arrow.key} arrow={arrow} scale={scale} />
      ))}
    </div>
  );
}

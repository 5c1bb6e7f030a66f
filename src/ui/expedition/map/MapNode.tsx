import clsx from 'clsx';
import type { ReactElement } from 'react';
import { enemyFigure } from '../../../art/enemies/enemyFigure';
import { ICONS } from '../../../art/icons/icons';
import { INK } from '../../../art/kit/palette';
import {
  arrowArt,
  battleNodeArt,
  nodeArt,
  nodeRadius,
  padlockArt,
  tickArt,
  wagonMarkerArt,
  type NodeLook,
} from '../../../art/worldmap/nodeArt';
import { kindAt } from '../../../rules/expedition/battleKinds';
import { encounterAt } from '../../../rules/expedition/battles';
import { wagerAt } from '../../../rules/expedition/enemyScale';
import { statusOfNode, type NodeStatus } from '../../../rules/expedition/graph';
import type { Expedition, WorldNodeData } from '../../../rules/expedition/state';
import { Art, SvgArt } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { useLivery } from '../../kit/showcase';
import { Tooltip } from '../../kit/Tooltip';
import './map.css';
import { NodeNotes } from './NodeNotes';
import { nodeLabelOf, nodeTitleOf } from './nodeWording';

const LOOKS: Readonly<Record<NodeStatus, NodeLook>> = {
  current: 'visited',
  visited: 'visited',
  open: 'open',
  ahead: 'locked',
  missed: 'locked',
};
const OPEN_SCALE = 1.12;
const SMALLEST_BUTTON = 44;

function Halo({ radius, isPicked }: { radius: number; isPicked: boolean }): ReactElement {
  return (
    <g fill="none" stroke="#fff" className="pointer-events-none">
      <circle r={radius + 24} fill="#ffd84a" opacity={0.42} stroke="none" />
      <circle r={radius + 12} strokeWidth={3} className="map-pulse" />
      {isPicked && <circle r={radius + 12} stroke={INK} strokeWidth={11} />}
      <circle
        r={radius + 12}
        stroke={isPicked ? '#7dff4f' : '#fff'}
        strokeWidth={isPicked ? 6 : 4}
      />
    </g>
  );
}

/** The mid-boss, who stands behind its medal and faces the party. On a phone it is kept small. */
function Lurker({ run, node }: Pick<MapNodeProps, 'run' | 'node'>): ReactElement | null {
  const catalogue = useCatalogue();
  const { boss } = encounterAt(catalogue, run, node);
  const pose = boss && enemyFigure(boss).frames.idle[0];
  if (!pose) return null;
  return (
    <g transform="translate(46 -34) scale(-1 1)">
      <SvgArt drawing={pose} size={92} className="compact:not-tall:scale-60" />
    </g>
  );
}

interface MapNodeProps {
  run: Expedition;
  node: WorldNodeData;
  /** Of its centre. */
  place: { left: number; top: number };
  /** Of its pictures. Its words keep their size. */
  scale: number;
  isPicked: boolean;
  /** On a route that the node being considered leaves open. */
  isLit: boolean;
  onPress: (byKey: boolean) => void;
  onPointed: (isPointed: boolean) => void;
}

/** The pictures of a node, round the centre of its button. */
function Medal({ run, node, scale, isPicked, isLit }: MapNodeProps): ReactElement {
  const livery = useLivery();
  const catalogue = useCatalogue();
  const status = statusOfNode(run, node);
  const look = isLit ? 'open' : LOOKS[status];
  const medal =
    node.node_type === 'battle'
      ? battleNodeArt(kindAt(catalogue, run, node), look)
      : nodeArt(node.node_type, look);
  const isOpen = status === 'open';
  const isAwaiting = status !== 'current' && status !== 'visited';
  const radius = nodeRadius(node.node_type);
  const corner = { x: radius * 0.76, y: -radius * 0.68 };
  return (
    <svg
      aria-hidden
      className="pointer-events-none absolute top-1/2 left-1/2 size-px overflow-visible"
    >
      <g transform={`scale(${scale})`}>
        {isAwaiting && node.flags.includes('pays_relic') && <Lurker run={run} node={node} />}
        {isOpen && <Halo radius={radius} isPicked={isPicked} />}
        <circle
          r={radius + 20}
          fill="none"
          stroke="#fff"
          strokeWidth={4}
          strokeDasharray="9 6"
          className="map-focus"
        />
        <g className="map-medal" opacity={status === 'missed' ? 0.6 : 1}>
          {status === 'current' ? (
            <SvgArt drawing={wagonMarkerArt(run.run_state.modules, livery)} />
          ) : (
            <SvgArt drawing={medal} scale={isOpen ? OPEN_SCALE : 1} />
          )}
          {status === 'visited' && <SvgArt drawing={tickArt()} at={corner} />}
          {LOOKS[status] === 'locked' && <SvgArt drawing={padlockArt()} at={corner} />}
        </g>
        {isOpen && (
          <SvgArt
            drawing={arrowArt()}
            at={{ x: 0, y: -radius - 32 }}
            className="animate-bob compact:not-tall:hidden"
          />
        )}
      </g>
    </svg>
  );
}

function Label({ run, node }: Pick<MapNodeProps, 'run' | 'node'>): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const status = statusOfNode(run, node);
  const isHere = status === 'current';
  const isDeadly = ['open', 'ahead'].includes(status) && wagerAt(catalogue, run, node);
  const usual = status === 'open' ? 'bg-gold text-ink' : 'bg-umber text-cream';
  return (
    <span
      className={clsx(
        'absolute top-full left-1/2 -translate-x-1/2 text-[15px] leading-5 whitespace-nowrap compact:text-xs compact:leading-3.5',
        isHere
          ? 'ink mt-3.5 text-cream compact:mt-0.5'
          : 'flex items-center gap-1 rounded-lg border-2 border-ink px-2 compact:-mt-1 compact:gap-0.5 compact:rounded-md compact:px-1',
        !isHere && (isDeadly ? 'bg-loss text-cream' : usual),
      )}
    >
      {isDeadly && <Art drawing={ICONS.skull} size={16} className="max-w-none compact:size-3!" />}
      {isHere ? text.t('run.map.here') : nodeLabelOf(catalogue, text, run, node)}
    </span>
  );
}

export function MapNode(props: MapNodeProps): ReactElement {
  const { run, node, place, scale, isPicked, onPress, onPointed } = props;
  const catalogue = useCatalogue();
  const text = useText();
  const { t } = text;
  const { isCompact } = useFrame();
  const { node_id, node_type: type, depth } = node;
  const status = statusOfNode(run, node);
  const isOpen = status === 'open';
  const side = Math.max(SMALLEST_BUTTON, 2 * (nodeRadius(type) + 2) * scale);
  const title = nodeTitleOf(catalogue, text, run, node);
  return (
    <Tooltip
      title={title}
      content={<NodeNotes run={run} node={node} />}
      side={isOpen || isCompact || type.endsWith('boss') ? 'left' : 'top'}
      offset={isCompact ? 8 : 24}
    >
      <button
        type="button"
        aria-label={t('run.map.node', {
          name: title,
          depth,
          status: t(`run.map.status.${status}`),
        })}
        aria-pressed={isOpen ? isPicked : undefined}
        aria-disabled={!isOpen || undefined}
        data-node={node_id}
        data-node-type={type}
        data-status={status}
        className="map-node absolute -translate-1/2"
        style={{ ...place, width: side, height: side }}
        // A click from the keyboard has no click count.
        onClick={(event) => onPress(event.detail === 0)}
        onPointerEnter={() => onPointed(true)}
        onPointerLeave={() => onPointed(false)}
        onFocus={() => onPointed(true)}
        onBlur={() => onPointed(false)}
      >
        <Medal {...props} />
        <Label run={run} node={node} />
      </button>
    </Tooltip>
  );
}

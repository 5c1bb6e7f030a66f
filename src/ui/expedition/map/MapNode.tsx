import type { KeyboardEvent, ReactElement } from 'react';
import { enemyFigure } from '../../../art/enemies/enemyFigure';
import { INK, PALETTE } from '../../../art/kit/palette';
import {
  arrowArt,
  nodeArt,
  nodeRadius,
  padlockArt,
  tickArt,
  wagonMarkerArt,
  type NodeLook,
} from '../../../art/worldmap/nodeArt';
import { encounterAt } from '../../../rules/expedition/battles';
import { statusOfNode, type NodeStatus } from '../../../rules/expedition/graph';
import type { Expedition, WorldNodeData } from '../../../rules/expedition/state';
import { SvgArt } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import './map.css';
import { NodeNotes } from './NodeNotes';

const LOOKS: Readonly<Record<NodeStatus, NodeLook>> = {
  current: 'visited',
  visited: 'visited',
  open: 'open',
  ahead: 'locked',
  missed: 'locked',
};
const OPEN_SCALE = 1.12;
const TAG_WIDTH = 120;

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

function Tag({
  y,
  isOpen,
  children,
}: {
  y: number;
  isOpen: boolean;
  children: string;
}): ReactElement {
  return (
    <foreignObject
      x={-TAG_WIDTH / 2}
      y={y}
      width={TAG_WIDTH}
      height={26}
      className="pointer-events-none"
    >
      <div
        className="mx-auto w-fit rounded-lg border-2 border-ink px-2 text-[15px] leading-5 whitespace-nowrap"
        style={
          isOpen
            ? { background: PALETTE.gold, color: INK }
            : { background: '#4a2c17', color: '#fff6dc' }
        }
      >
        {children}
      </div>
    </foreignObject>
  );
}

/** The mid-boss, who stands behind its medal and faces the party. */
function Lurker({ run, node }: Pick<MapNodeProps, 'run' | 'node'>): ReactElement | null {
  const catalogue = useCatalogue();
  const { boss } = encounterAt(catalogue, run, node);
  const pose = boss && enemyFigure(boss).frames.idle[0];
  if (!pose) return null;
  return (
    <g transform="translate(46 -34) scale(-1 1)" className="pointer-events-none">
      <SvgArt drawing={pose} size={92} />
    </g>
  );
}

interface MapNodeProps {
  run: Expedition;
  node: WorldNodeData;
  isPicked: boolean;
  /** On a route that the node being considered leaves open. */
  isLit: boolean;
  onPress: (byKey: boolean) => void;
  onPointed: (isPointed: boolean) => void;
}

export function MapNode({
  run,
  node,
  isPicked,
  isLit,
  onPress,
  onPointed,
}: MapNodeProps): ReactElement {
  const { t, name } = useText();
  const { node_id, node_type: type, position, depth } = node;
  const status = statusOfNode(run, node);
  const isOpen = status === 'open';
  const isAwaiting = status !== 'current' && status !== 'visited';
  const radius = nodeRadius(type);
  const corner = { x: radius * 0.76, y: -radius * 0.68 };
  const title = name('nodeType', type);

  function pressByKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPress(true);
  }

  return (
    <g transform={`translate(${position.x} ${position.y})`}>
      {isAwaiting && node.flags.includes('pays_relic') && <Lurker run={run} node={node} />}
      {isOpen && <Halo radius={radius} isPicked={isPicked} />}
      <Tooltip
        title={title}
        content={<NodeNotes run={run} node={node} />}
        side={isOpen ? 'left' : 'top'}
      >
        <g
          role="button"
          tabIndex={0}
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
          className="map-node"
          onClick={() => onPress(false)}
          onKeyDown={pressByKey}
          onPointerEnter={() => onPointed(true)}
          onPointerLeave={() => onPointed(false)}
          onFocus={() => onPointed(true)}
          onBlur={() => onPointed(false)}
        >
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
              <SvgArt drawing={wagonMarkerArt()} />
            ) : (
              <SvgArt
                drawing={nodeArt(type, isLit ? 'open' : LOOKS[status])}
                scale={isOpen ? OPEN_SCALE : 1}
              />
            )}
            {status === 'visited' && <SvgArt drawing={tickArt()} at={corner} />}
            {LOOKS[status] === 'locked' && <SvgArt drawing={padlockArt()} at={corner} />}
          </g>
        </g>
      </Tooltip>
      {isOpen && (
        <SvgArt
          drawing={arrowArt()}
          at={{ x: 0, y: -radius - 32 }}
          className="pointer-events-none animate-bob"
        />
      )}
      {status === 'current' ? (
        <text
          y={57}
          textAnchor="middle"
          fill="#fff6dc"
          stroke={INK}
          strokeWidth={4}
          paintOrder="stroke"
          strokeLinejoin="round"
        >
          {t('run.map.here')}
        </text>
      ) : (
        <Tag y={radius + 2} isOpen={isOpen}>
          {title}
        </Tag>
      )}
    </g>
  );
}

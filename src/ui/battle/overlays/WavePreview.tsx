import type { ReactElement } from 'react';
import { enemyFigure } from '../../../art/enemies/enemyFigure';
import { pixelOf, toScreen, type Camera } from '../../../play/battle/camera';
import type { PortalView } from '../../../play/battle/views/progressViews';
import { EnemyTooltip } from '../../enemies/EnemyTooltip';
import { Art } from '../../kit/Art';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { MutationBadge } from '../Mutations';
import { FoldedPacks, PACK_NAME_HEIGHT, PackName } from './PackName';
import type { Box } from './placeClear';

const FOE_WIDTH = 36;
const FOE_HEIGHT = 27;
const FEET = { x: FOE_WIDTH / 2, y: 31 };
const TITLE_WIDTH = 72;
const PACK_NAME_WIDTH = 124;
const MUTATION_WIDTH = 24;
const PADDING = 6;
const PLAQUE_HEIGHT = 62;
const BELOW_PORTAL = 26;

function Foe({
  enemyId,
  count,
  isInArena,
}: PortalView['foes'][number] & { isInArena?: boolean }): ReactElement {
  const { t, name } = useText();
  const { frames, height } = enemyFigure(enemyId);
  const [standing] = frames.idle;
  const label = t('hud.preview.foe', { name: name('enemy', enemyId), count });
  return (
    <EnemyTooltip enemyId={enemyId} isInArena={isInArena} title={label} side="bottom">
      <span
        role="img"
        tabIndex={0}
        aria-label={label}
        className="pointer-events-auto relative h-8.5 flex-none cursor-help rounded"
        style={{ width: FOE_WIDTH }}
      >
        {standing && <Art drawing={standing} scale={FOE_HEIGHT / height} at={FEET} />}
        <span className="ink absolute right-0 -bottom-0.5 text-base leading-none text-cream">
          {count}
        </span>
      </span>
    </EnemyTooltip>
  );
}

/** Where a portal's plaque would lie if nothing were in the way. */
export function plaqueBoxOf(portal: PortalView, camera: Camera, isCompact: boolean): Box {
  const { x, y } = toScreen(camera, pixelOf(portal.at));
  const heading = TITLE_WIDTH + portal.mutations.length * MUTATION_WIDTH;
  const namedPacks = isCompact ? 0 : portal.packs.length;
  const names = namedPacks > 0 ? PACK_NAME_WIDTH : 0;
  const height = PLAQUE_HEIGHT + namedPacks * PACK_NAME_HEIGHT;
  const width = Math.max(heading, names, portal.foes.length * FOE_WIDTH) + 2 * PADDING;
  return { left: x - width / 2, top: y + BELOW_PORTAL, width, height };
}

interface WavePreviewProps {
  portal: PortalView;
  box: Box;
  isInArena?: boolean;
}

/** What the next wave brings through one portal. */
export function WavePreview({ portal, box, isInArena }: WavePreviewProps): ReactElement {
  const { t } = useText();
  const { foes, packs, mutations } = portal;
  const isFolded = useFrame().isCompact && packs.length > 0;
  return (
    <div
      role="group"
      aria-label={t('hud.preview.title')}
      data-lesson="extras"
      className="paper absolute animate-pop overflow-hidden"
      style={box}
    >
      <div className="flex h-5.5 items-center justify-center bg-[#6a3596] text-sm whitespace-nowrap text-cream compact:text-xs">
        {isFolded ? (
          <FoldedPacks packs={packs} />
        ) : (
          <span className="px-1">{t('hud.preview.title')}</span>
        )}
        {mutations.map((id) => (
          <MutationBadge key={id} mutationId={id} />
        ))}
      </div>
      {!isFolded && packs.map((pack, order) => <PackName key={order} {...pack} />)}
      <div className="flex justify-center">
        {foes.map((foe) => (
          <Foe key={foe.enemyId} {...foe} isInArena={isInArena} />
        ))}
      </div>
    </div>
  );
}

import type { ReactElement } from 'react';
import { enemyFigure } from '../../../art/enemies/enemyFigure';
import { pixelOf, toScreen, type Camera } from '../../../play/battle/camera';
import type { PortalView } from '../../../play/battle/views/progressViews';
import { clamp } from '../../../rules/core/geometry';
import { EnemyTooltip } from '../../enemies/EnemyTooltip';
import { Art } from '../../kit/Art';
import { ROOMY_FRAME } from '../../kit/frame';
import { useText } from '../../kit/services';
import { MutationBadge } from '../Mutations';

const FOE_WIDTH = 40;
const FOE_HEIGHT = 30;
const FEET = { x: FOE_WIDTH / 2, y: 35 };
const TITLE_WIDTH = 76;
const MUTATION_WIDTH = 24;
const MARGIN = 8;
const BELOW_PORTAL = 26;
/** A plaque keeps between the top bar and the party's portraits. */
const TOP = { least: 104, most: 396 };

function Foe({ enemyId, count }: PortalView['foes'][number]): ReactElement {
  const { t, name } = useText();
  const { frames, height } = enemyFigure(enemyId);
  const [standing] = frames.idle;
  const label = t('hud.preview.foe', { name: name('enemy', enemyId), count });
  return (
    <EnemyTooltip enemyId={enemyId} title={label} side="bottom">
      <span
        role="img"
        tabIndex={0}
        aria-label={label}
        className="pointer-events-auto relative h-10 flex-none cursor-help rounded"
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

interface WavePreviewProps {
  portals: readonly PortalView[];
  camera: Camera;
}

/** What the next wave brings, on a plaque under each portal that it comes through. */
export function WavePreview({ portals, camera }: WavePreviewProps): ReactElement[] {
  const { t } = useText();
  return portals.map(({ at, foes, mutations }) => {
    const { x, y } = toScreen(camera, pixelOf(at));
    const heading = TITLE_WIDTH + mutations.length * MUTATION_WIDTH;
    const width = Math.max(heading, foes.length * FOE_WIDTH) + 2 * MARGIN;
    const left = clamp(x - width / 2, MARGIN, ROOMY_FRAME.width - MARGIN - width);
    const top = clamp(y + BELOW_PORTAL, TOP.least, TOP.most);
    return (
      <div
        key={`${at.x},${at.y}`}
        role="group"
        aria-label={t('hud.preview.title')}
        className="paper absolute animate-pop overflow-hidden pb-1.5"
        style={{ left, top, width }}
      >
        <div className="flex h-6 items-center justify-center bg-[#6a3596] text-[13px] whitespace-nowrap text-cream">
          <span className="px-1">{t('hud.preview.title')}</span>
          {mutations.map((id) => (
            <MutationBadge key={id} mutationId={id} />
          ))}
        </div>
        <div className="flex justify-center">
          {foes.map((foe) => (
            <Foe key={foe.enemyId} {...foe} />
          ))}
        </div>
      </div>
    );
  });
}

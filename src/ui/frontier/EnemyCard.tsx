import type { CSSProperties, ReactElement } from 'react';
import { enemyFigure } from '../../art/enemies/enemyFigure';
import { lookup } from '../../rules/core/table';
import { laneDescriptionOf } from '../enemies/laneDescription';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';

/** The share of a frame that a picture fills. Pictures have room round the figure, so it is over 1. */
const FILL = 1.08;

export function EnemyPortrait({ enemyId, size }: { enemyId: string; size: number }): ReactElement {
  const catalogue = useCatalogue();
  const [drawing] = enemyFigure(enemyId).frames.idle;
  const rays = lookup(catalogue.enemies, enemyId).boss ? '#c9362c' : '#5d7fa8';
  return (
    <span
      className="rays grid flex-none place-content-center overflow-hidden"
      style={{ width: size, height: size, '--rays': rays } as CSSProperties}
    >
      {drawing && <Art drawing={drawing} size={size * FILL} />}
    </span>
  );
}

/** Introduces an enemy, and names its weakness. */
export function EnemyCard({ enemyId }: { enemyId: string }): ReactElement {
  const text = useText();
  const { t, name } = text;
  return (
    <Panel
      surface="paper"
      role="group"
      aria-label={name('enemy', enemyId)}
      className="flex items-center gap-3 px-2.5 pt-2 pb-3 compact:gap-2 compact:pt-1.5 compact:pb-2.5"
    >
      <EnemyPortrait enemyId={enemyId} size={useFrame().isCompact ? 52 : 76} />
      <div className="flex-1">
        <p className="flex items-baseline justify-between gap-2 text-xl text-ink compact:text-base/5">
          {name('enemy', enemyId)}
          <span className="flex-none text-sm text-loss compact:text-xs">
            {t('frontier.newEnemy')}
          </span>
        </p>
        <p className="text-[15px] leading-5 compact:text-[13px]/4">
          {laneDescriptionOf(text, enemyId)}
        </p>
      </div>
    </Panel>
  );
}

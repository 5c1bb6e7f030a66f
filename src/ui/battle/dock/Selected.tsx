import isEqual from 'fast-deep-equal';
import { memo, useCallback, useEffect, useRef, type ReactElement } from 'react';
import { enemyView, heroView, shopView } from '../../../play/battle/views/unitViews';
import type { ItemType } from '../../../rules/heroes/definitions';
import { mirrorHero } from '../../../stage/portrait';
import { useFrame } from '../../kit/frame';
import { HeroSkills } from '../skills/Skills';
import { useControl, useViewOf, type SessionProps } from '../useSession';
import { EnemyPanel, EnemyStrip } from './EnemyPanel';
import { HeroPanel, HeroStrip } from './HeroPanel';
import { usePortraitSize } from './PortraitFrame';
import { Shop } from './Shop';

/** Compares its props deeply, so that hits on the hero do not render it. */
const SteadyShop = memo(Shop, isEqual);

type UnitProps = SessionProps & { unitId: number };

function LivePortrait({ session, unitId }: UnitProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { pixelRatio } = useFrame();
  const size = usePortraitSize();
  useEffect(() => {
    if (canvas.current) return mirrorHero(canvas.current, session, unitId);
  }, [session, unitId, pixelRatio, size]);
  return (
    <canvas
      ref={canvas}
      width={Math.round(size.width * pixelRatio)}
      height={Math.round(size.height * pixelRatio)}
      style={size}
      className="absolute"
    />
  );
}

export function SelectedHero({ session, unitId }: UnitProps): ReactElement | null {
  const view = useViewOf(session, heroView, unitId);
  const shop = useViewOf(session, shopView, unitId);
  const showRange = useCallback(
    (showsRange: boolean) => session.controls.set({ showsRange }),
    [session],
  );
  const buy = useCallback(
    (itemType: ItemType) => session.send({ type: 'buy', unitId, itemType }),
    [session, unitId],
  );
  const reroll = useCallback(() => session.send({ type: 'reroll' }), [session]);
  const isFolded = useControl(session, 'isPanelFolded');
  if (!view) return null;
  if (isFolded) return <HeroStrip view={view} />;
  return (
    <HeroPanel
      view={view}
      portrait={<LivePortrait session={session} unitId={unitId} />}
      showsEquipment={Boolean(shop)}
      onRangePointed={showRange}
    >
      {shop ? (
        <SteadyShop {...shop} buyerId={view.hero.hero_id} onBuy={buy} onReroll={reroll} />
      ) : (
        <HeroSkills session={session} unitId={unitId} />
      )}
    </HeroPanel>
  );
}

export function SelectedEnemy({ session, unitId }: UnitProps): ReactElement | null {
  const view = useViewOf(session, enemyView, unitId);
  const isFolded = useControl(session, 'isPanelFolded');
  if (!view) return null;
  return isFolded ? <EnemyStrip view={view} /> : <EnemyPanel view={view} />;
}

import isEqual from 'fast-deep-equal';
import { memo, useCallback, useEffect, useRef, type ReactElement } from 'react';
import { enemyView, heroView, shopView } from '../../../play/battle/views/unitViews';
import type { ItemType } from '../../../rules/heroes/definitions';
import { mirrorHero } from '../../../stage/portrait';
import { useFrame } from '../../kit/frame';
import { HeroSkills } from '../skills/Skills';
import { useViewOf, type SessionProps } from '../useSession';
import { EnemyPanel } from './EnemyPanel';
import { HeroPanel } from './HeroPanel';
import { Shop } from './Shop';

const PORTRAIT = { width: 158, height: 94 };

/** Compares its props deeply, so that hits on the hero do not render it. */
const SteadyShop = memo(Shop, isEqual);

type UnitProps = SessionProps & { unitId: number };

function LivePortrait({ session, unitId }: UnitProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { pixelRatio } = useFrame();
  useEffect(() => {
    if (canvas.current) return mirrorHero(canvas.current, session, unitId);
  }, [session, unitId, pixelRatio]);
  return (
    <canvas
      ref={canvas}
      width={Math.round(PORTRAIT.width * pixelRatio)}
      height={Math.round(PORTRAIT.height * pixelRatio)}
      style={PORTRAIT}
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
  if (!view) return null;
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
  return view && <EnemyPanel view={view} />;
}

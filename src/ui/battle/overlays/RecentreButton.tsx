import { useSyncExternalStore, type ReactElement } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import { wagonArt } from '../../../art/props/structures';
import type { FieldSource } from '../../../play/battle/fieldSource';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { useActions } from '../../kit/input/actions';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { useKeyedLabel } from '../top/useKeyedLabel';

/** In game pixels. It stands in the lower right corner of the clear field. */
export const RECENTRE_SIZE = 48;

/** Offered once the player has panned away. It sends the camera back, to follow the wagon again. */
export function RecentreButton({ source }: { source: FieldSource }): ReactElement | null {
  const { controls, scene } = source;
  const { t } = useText();
  const keyed = useKeyedLabel();
  const isAway = useSyncExternalStore(controls.subscribe, () => !controls.get().camera.isFollowing);
  const recentre = (): void =>
    controls.set({ camera: { ...controls.get().camera, isFollowing: true } });
  useActions(isAway ? { recentre } : {});
  if (!isAway) return null;

  const label = t(scene.hasWagon ? 'hud.recentre.wagon' : 'hud.recentre.middle');
  return (
    <Tooltip title={keyed(label, 'recentre')}>
      <Button
        tone="wood"
        size="small"
        aria-label={label}
        onClick={recentre}
        className="pointer-events-auto absolute right-0 bottom-1.5 animate-pop px-0"
        style={{ width: RECENTRE_SIZE, height: RECENTRE_SIZE }}
      >
        {scene.hasWagon ? (
          <Art drawing={wagonArt()} size={40} />
        ) : (
          <Art drawing={BATTLE_ICONS.target} size={28} />
        )}
      </Button>
    </Tooltip>
  );
}

import type { ReactElement } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import { wagonArt } from '../../../art/props/structures';
import type { FieldSource } from '../../../play/battle/fieldSource';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { useActions } from '../../kit/input/actions';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { useKeyedLabel } from '../top/useKeyedLabel';
import type { Box } from './placeClear';

/** Sends the camera back, to follow the wagon again. */
export function RecentreButton({ source, box }: { source: FieldSource; box: Box }): ReactElement {
  const { controls, scene } = source;
  const { t } = useText();
  const keyed = useKeyedLabel();
  const recentre = (): void =>
    controls.set({ camera: { ...controls.get().camera, isFollowing: true } });
  useActions({ recentre });

  const label = t(scene.hasWagon ? 'hud.recentre.wagon' : 'hud.recentre.middle');
  return (
    <Tooltip title={keyed(label, 'recentre')}>
      <Button
        tone="gold"
        size="small"
        aria-label={label}
        onClick={recentre}
        className="pointer-events-auto absolute animate-pop px-0"
        style={box}
      >
        {scene.hasWagon ? (
          <Art drawing={wagonArt()} size={44} />
        ) : (
          <Art drawing={BATTLE_ICONS.target} size={28} />
        )}
      </Button>
    </Tooltip>
  );
}

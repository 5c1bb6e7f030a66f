import type { ReactElement } from 'react';
import { Rect } from 'react-konva';
import { INK } from '../../art/kit/palette';
import { toWorld } from '../../play/battle/camera';
import type { ControlState } from '../../play/battle/controls';
import type { FieldSource } from '../../play/battle/fieldSource';
import { tileUnder } from '../../play/battle/picking';
import { TILE_PIXELS, type Tile } from '../../rules/core/geometry';
import type { FieldScene } from '../../scene/field';
import { DANGER } from '../paint/warnings';
import { useFieldValue } from '../useFieldValue';

function hoveredTile(
  scene: FieldScene,
  controls: ControlState,
): (Tile & { isOpen: boolean }) | null {
  const { selection, pointer, aim, camera, draggedHeroId } = controls;
  const hasHero = selection?.kind === 'hero' || draggedHeroId !== null;
  if (!hasHero || !pointer || aim) return null;
  const tile = tileUnder(toWorld(camera, pointer));
  return { ...tile, isOpen: scene.isOpen(tile) };
}

/** Where a right click would send the selected hero, or a drag the hero that it holds. */
export function HoveredTile({ source }: { source: FieldSource }): ReactElement | null {
  const tile = useFieldValue(source, hoveredTile);
  if (!tile) return null;
  const colour = tile.isOpen ? '#ffffff' : DANGER;
  const square = {
    x: tile.column * TILE_PIXELS,
    y: tile.row * TILE_PIXELS,
    width: TILE_PIXELS,
    height: TILE_PIXELS,
    cornerRadius: 4,
  };
  return (
    <>
      <Rect {...square} stroke={`${INK}66`} strokeWidth={4} />
      <Rect {...square} fill={`${colour}30`} stroke={colour} strokeWidth={2} />
    </>
  );
}

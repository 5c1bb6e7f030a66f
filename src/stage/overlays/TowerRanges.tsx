import type { ReactElement } from 'react';
import { Circle } from 'react-konva';
import { PALETTE } from '../../art/kit/palette';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import type { ControlState } from '../../play/battle/controls';
import { towerOn } from '../../play/battle/picking';
import { centreOf } from '../../rules/core/geometry';
import type { FieldScene } from '../../scene/field';
import type { SceneTower } from '../../scene/fieldUnits';
import { useFieldValue } from '../useFieldValue';
import type { GroundMarkProps } from './RangeSquare';

type Range = Pixel & { readonly radius: number };

function rangeOn(
  scene: FieldScene,
  slot: number,
  towerId: string,
  tower?: SceneTower,
): Range | null {
  const tile = scene.map.slots[slot];
  const radius = scene.towerRangeOf(towerId, tower);
  return tile ? { ...pixelOf(centreOf(tile)), radius } : null;
}

function presentRange(scene: FieldScene, { selection, aim }: ControlState): Range | null {
  const chosen = aim?.kind === 'rally' ? aim : selection;
  const tower = chosen && 'slot' in chosen ? towerOn(scene, chosen.slot) : undefined;
  return tower ? rangeOn(scene, tower.slot, tower.defId, tower) : null;
}

function previewedRange(scene: FieldScene, { towerPreview }: ControlState): Range | null {
  return towerPreview && rangeOn(scene, towerPreview.slot, towerPreview.towerId);
}

/** The selected tower's range, and that of the one that the player is thinking of buying. */
export function TowerRanges({ source, under }: GroundMarkProps): ReactElement {
  const present = useFieldValue(source, presentRange);
  const previewed = useFieldValue(source, previewedRange);
  return (
    <>
      {present && <Circle {...present} fill="#2f9fff30" stroke="#3d9bf0" strokeWidth={2} />}
      {previewed && (
        <Circle
          {...previewed}
          fill="#fff07a30"
          stroke={PALETTE.gold}
          strokeWidth={2.5}
          dash={[10, 6]}
        />
      )}
      {(present ?? previewed) && under}
    </>
  );
}

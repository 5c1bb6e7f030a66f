import type { ControlState } from '../../play/battle/controls';
import { sizeOf } from '../../rules/battle/fieldMap';
import { tileAt, type Tile } from '../../rules/core/geometry';
import type { FieldScene, SceneSquare } from '../../scene/field';

export type ShownSquare = SceneSquare & { readonly own: Tile };

/** The selected hero's range, cut off by the map's edges and by nothing else. */
export function shownSquare(
  scene: FieldScene,
  { selection, showsRange }: ControlState,
): ShownSquare | null {
  const hero = selection?.kind === 'hero' ? scene.units.get(selection.unitId) : undefined;
  if (!showsRange || hero?.kind !== 'hero') return null;
  const { left, top, right, bottom } = scene.rangeSquareOf(hero);
  const { columns, rows } = sizeOf(scene.map);
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(columns - 1, right),
    bottom: Math.min(rows - 1, bottom),
    own: tileAt(hero),
  };
}

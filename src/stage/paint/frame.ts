import type { WagonSprites } from '../../art/wagon/wagonSprites';
import type { ControlState } from '../../play/battle/controls';
import type { FieldScene } from '../../scene/field';
import type { SceneUnit } from '../../scene/fieldUnits';
import type { Jolts } from '../effects/jolts';
import type { FieldClock } from '../fieldClock';
import type { Brush } from '../sprites/brush';

/** All that a painter needs to draw a frame. It is kept from one to the next. */
export interface Frame {
  readonly brush: Brush;
  readonly scene: FieldScene;
  controls: ControlState;
  readonly clock: FieldClock;
  readonly jolts: Jolts;
  readonly wagon: WagonSprites;
  /** The units that the card or skill in hand would act on. */
  aimedIds: ReadonlySet<number>;
}

export function isSelected({ controls: { selection } }: Frame, unitId: number): boolean {
  return selection !== null && selection.kind !== 'slot' && selection.unitId === unitId;
}

const THRONG = 120;

/** Among this many enemies, each goes without its shadow and badges, and no prop hides it. */
export function isInThrong({ scene }: Frame, unit: SceneUnit): boolean {
  return unit.kind === 'enemy' && scene.state.enemies.length > THRONG;
}

import type { ControlState } from '../../play/battle/controls';
import type { Battle } from '../../rules/battle/battle';
import type { Unit } from '../../rules/battle/units';
import type { FieldClock } from '../fieldClock';
import type { Brush } from '../sprites/brush';

/** All that a painter needs to draw a frame. It is kept from one to the next. */
export interface Frame {
  readonly brush: Brush;
  readonly battle: Battle;
  controls: ControlState;
  readonly clock: FieldClock;
  /** The units that the card or skill in hand would act on. */
  aimedIds: ReadonlySet<number>;
}

export function hasWagon({ objective }: Battle): boolean {
  return objective.footprint.length > 0;
}

export function isSelected({ controls: { selection } }: Frame, unitId: number): boolean {
  return selection !== null && selection.kind !== 'slot' && selection.unitId === unitId;
}

const THRONG = 120;

/** Among this many enemies, each goes without its shadow and badges, and no prop hides it. */
export function isInThrong({ battle }: Frame, unit: Unit): boolean {
  return unit.kind === 'enemy' && battle.state.enemies.length > THRONG;
}

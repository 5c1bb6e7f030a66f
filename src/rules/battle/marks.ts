import type { Battle } from './battle';
import { dareMarksOf } from './dares/dares';
import type { Mark } from './mark';
import { postMarksOf } from './modules/modules';

/** Worked out from the state, so it is no part of a hash. */
export function marksOf(battle: Battle): readonly Mark[] {
  return [...(battle.kind.marks?.(battle) ?? []), ...postMarksOf(battle), ...dareMarksOf(battle)];
}

import type { FieldMap, Lane } from '../../../rules/battle/fieldMap';
import type { Tile } from '../../../rules/core/geometry';
import { tile } from '../tile';

const BACK_WALL_ROWS = 5;
const MIDDLE = tile(16, 11);
/** Between two rows: the back wall shows under the boss's bar, and the guard ring clears the hand. */
const FOCUS = tile(16, 7.5);

interface ArenaPlan extends Pick<FieldMap, 'land' | 'slots' | 'features'> {
  /** The tiles from the foot of the back wall down, so its first line is row 5. */
  readonly floor: readonly string[];
  /** Each lane short of the wagon. The boss comes by the first. */
  readonly ways: readonly Lane[];
  readonly wagon?: Tile;
}

/** A boss's own field: one screen of floor in front of a back wall. */
export function arena(bossId: string, plan: ArenaPlan): FieldMap {
  const { floor, ways, wagon = MIDDLE, ...rest } = plan;
  const wall = 'M'.repeat(floor[0]?.length ?? 0);
  return {
    ...rest,
    id: `arena_${bossId}`,
    tiles: [...Array<string>(BACK_WALL_ROWS).fill(wall), ...floor],
    lanes: ways.map((way) => [...way, wagon]),
    wagon,
    arena: { focus: FOCUS },
  };
}

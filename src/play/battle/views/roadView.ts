import type { Battle } from '../../../rules/battle/battle';
import { haltOf } from '../../../rules/battle/kinds/escort/halts';
import { ticksUntilCaught } from '../../../rules/battle/kinds/escort/horde';
import type { StopKind } from '../../../rules/battle/kinds/escort/road';
import { percentAlong } from '../../../rules/battle/kinds/escort/signs';
import { stopsOf } from '../../../rules/battle/kinds/escort/stops';
import { centreOf } from '../../../rules/core/geometry';
import { wholeSeconds } from './progressViews';

/** The horde is counted down from this many seconds. */
const WARNING_SECONDS = 10;

/** Places are percentages of the road. */
export interface RoadView {
  readonly stops: readonly {
    readonly kind: StopKind;
    readonly at: number;
    readonly isOpen: boolean;
  }[];
  readonly isHalted: boolean;
  readonly hordeAt: number;
  /** `null` while it is far behind. */
  readonly hordeSeconds: number | null;
}

export function roadView(battle: Battle): RoadView | null {
  const { task } = battle.state;
  if (task.kind !== 'escort') return null;
  const seconds = wholeSeconds(ticksUntilCaught(battle));
  return {
    stops: stopsOf(battle).map(({ kind, tile, state }) => ({
      kind,
      at: percentAlong(battle, centreOf(tile).x),
      isOpen: state.isOpen,
    })),
    isHalted: haltOf(battle) !== undefined,
    hordeAt: percentAlong(battle, task.hordeX),
    hordeSeconds: seconds <= WARNING_SECONDS ? seconds : null,
  };
}

/** What was holding up a wagon that the horde caught and wrecked. */
export function fatalStopView(battle: Battle): StopKind | null {
  const { task, base } = battle.state;
  if (task.kind !== 'escort' || base.hp > 0 || ticksUntilCaught(battle) > 0) return null;
  const halt = haltOf(battle);
  return halt === undefined || halt === 'touched' || halt === 'alone' ? null : halt;
}

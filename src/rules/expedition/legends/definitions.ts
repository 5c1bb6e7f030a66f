import type { Status } from '../../effects/statuses';
import type { EventDef } from '../eventDefinitions';

/** The id of a shade's event, encounter and enemy. No table holds them: they are made of a legend. */
export const SHADE = 'shade';

export interface LegendTuning {
  /** How many the Hall keeps, and how many of those a run takes along. */
  readonly kept: number;
  readonly perRun: number;
  /** The percentage of event nodes at which a run's shade stands, until it has been met. */
  readonly shadeChance: number;
  readonly meeting: EventDef;
  /** In the first chapter. Whatever its deck, a shade has this HP and these means a turn. */
  readonly shade: {
    readonly hp: number;
    readonly damage: number;
    readonly block: number;
    /** The statuses that it can give, and the most stacks of each from one card. */
    readonly statuses: Readonly<Partial<Record<Status, number>>>;
  };
  /** The levels that a candidate gives up for its trait, and for each of its cards. */
  readonly price: { readonly trait: number; readonly card: number };
  readonly mostCards: number;
}

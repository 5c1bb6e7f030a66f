// The uses of a card that count toward forging it.
import type { Combatant } from '../effects/combatant';
import { holds } from '../effects/conditions';
import type { Cast, EffectHost } from '../effects/host';
import { capOf } from '../effects/resources';
import type { Resource } from '../effects/statuses';
import type { Condition } from '../effects/vocabulary';

/** A card that is about to be paid for. */
interface Occasion {
  readonly host: EffectHost<Combatant>;
  readonly cast: Cast<Combatant>;
  readonly energyLeft: number;
}

type Test = (occasion: Occasion) => boolean;

function when(condition: Condition): Test {
  return ({ cast, host }) => holds(condition, cast, host);
}

function withFull(resource: Resource): Test {
  return ({ cast }) => cast.source.statuses[resource] >= capOf(resource);
}

const PLAY_FEATS = {
  crowd: when('selfOutnumbered'),
  wounded: when('selfWounded'),
  unhurt: when('selfUnhurt'),
  opener: when('firstCard'),
  closer: ({ energyLeft }) => energyLeft === 0,
  wagon: when('selfByWagon'),
  boss: when('targetBoss'),
  poisoned: when('targetPoisoned'),
  weakened: when('targetWeak'),
  gritFull: withFull('grit'),
  poiseFull: withFull('poise'),
  tempoFull: withFull('tempo'),
  // The card's own mana is the drop that spills it.
  overflow: ({ cast }) => cast.source.statuses.mana === capOf('mana') - 1,
} satisfies Record<string, Test>;

/**
 * Besides the plays: `kills` counts enemies, `blocks` each play after which a blow is fully blocked
 * in that turn, and `idle` the turns that end with the card in hand.
 */
export type Feat = keyof typeof PLAY_FEATS | 'kills' | 'blocks' | 'idle';

/**
 * How often a copy has done each feat that it can be forged by. One that is left out is at 0, and
 * `null` closes a way whose name has gone to another copy.
 */
export type Progress = Readonly<Partial<Record<Feat, number | null>>>;

export function isFeatOfPlay(feat: Feat, occasion: Occasion): boolean {
  const tests: Partial<Record<Feat, Test>> = PLAY_FEATS;
  return tests[feat]?.(occasion) ?? false;
}

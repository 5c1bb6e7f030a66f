import { sumOf } from '../../rules/core/numbers';
import type { Modifiers } from '../../rules/effects/modifiers';
import { attacksPerSecondOf, exactAttackOf, type HeroStats } from '../../rules/heroes/stats';

/** How a hero fights, beside a usual one. Each figure is 1 for that one. */
export interface Bearing {
  /** How often its attacks land. */
  readonly hits: number;
  /** Its attack and its max HP, in the points that its own cards print. */
  readonly blow: number;
  readonly hp: number;
  /** Its card power, beside that of the rest of its party. */
  readonly power: number;
}

export const USUAL_BEARING: Bearing = { hits: 1, blow: 1, hp: 1, power: 1 };

const USUAL = { hitsPerSecond: 1.5, blow: 2.1, hp: 13 };
/** How many more enemies a splash, or one more target, really finds. */
const EXTRA_HITS = 0.5;

export interface Fighter {
  readonly id: string;
  readonly stats: HeroStats;
  readonly modifiers: Modifiers;
}

/** By the hero's id. */
export function bearingsOf(fighters: readonly Fighter[]): Record<string, Bearing> {
  const meanPower = sumOf(fighters, ({ stats }) => stats.cardPower) / fighters.length;
  const entries = fighters.map(({ id, stats, modifiers: { splash = 0, extraTargets = 0 } }) => {
    const caught = 1 + EXTRA_HITS * (extraTargets + (splash > 0 ? 1 : 0));
    const bearing: Bearing = {
      hits: (attacksPerSecondOf(stats) * caught) / USUAL.hitsPerSecond,
      blow: (100 * exactAttackOf(stats)) / stats.cardPower / USUAL.blow,
      hp: (100 * stats.maxHp) / stats.cardPower / USUAL.hp,
      power: stats.cardPower / meanPower,
    };
    return [id, bearing] as const;
  });
  return Object.fromEntries(entries);
}

export function meanBearing(bearings: readonly Bearing[]): Bearing {
  const meanOf = (name: keyof Bearing): number =>
    sumOf(bearings, (bearing) => bearing[name]) / bearings.length;
  return { hits: meanOf('hits'), blow: meanOf('blow'), hp: meanOf('hp'), power: 1 };
}

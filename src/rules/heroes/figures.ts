import { TILE_PIXELS } from '../core/geometry';
import { attacksPerSecondOf, exactAttackOf, type HeroStats } from './stats';

/** A hero's stats in the units that a player reads: tiles, seconds and percentages. */
export interface HeroFigures extends Omit<HeroStats, 'attackFraction' | 'attacksPerHour'> {
  readonly attacksPerSecond: number;
}

export type FigureName = keyof HeroFigures;

/** Only the figures that differ. */
export type FigureChanges = Readonly<Partial<HeroFigures>>;

export function heroFiguresOf(stats: HeroStats): HeroFigures {
  const { str, agi, int, armour, magicArmour, maxHp, critChance, critDamage, cardPower } = stats;
  return {
    ...{ str, agi, int, armour, magicArmour, maxHp, critChance, critDamage, cardPower },
    attack: exactAttackOf(stats),
    attacksPerSecond: attacksPerSecondOf(stats),
    range: stats.range / 10,
    moveSpeed: stats.moveSpeed / TILE_PIXELS,
  };
}

export function changesBetween(before: HeroFigures, after: HeroFigures): FigureChanges {
  const changed = (Object.keys(after) as FigureName[]).filter(
    (name) => after[name] !== before[name],
  );
  return Object.fromEntries(changed.map((name) => [name, after[name] - before[name]]));
}

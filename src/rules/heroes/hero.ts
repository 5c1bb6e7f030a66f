import { clamp } from '../core/geometry';
import { lookup } from '../core/table';
import type { Modifiers } from '../effects/modifiers';
import type { Health, Hero, HeroCatalogue, JobDef } from './definitions';
import { noRenown } from './renown';
import { statsOf } from './stats';

export const NO_GROWTH: Hero['bonus_growth'] = { str: 0, agi: 0, int: 0, range: 0 };

export interface HeroChoice {
  readonly hero_display_name: string;
  readonly race_id: string;
  readonly class_id: string;
}

export function maxLevel(catalogue: HeroCatalogue): number {
  return catalogue.heroTuning.levelExp.length + 1;
}

/** Nothing is required at the cap. */
function requiredExp(catalogue: HeroCatalogue, level: number): number {
  return catalogue.heroTuning.levelExp[level - 1] ?? 0;
}

export function createHero(
  catalogue: HeroCatalogue,
  heroId: string,
  { hero_display_name, race_id, class_id }: HeroChoice,
  level = 1,
): Hero {
  const { startingHp } = lookup(catalogue.classes, class_id);
  const hero: Hero = {
    hero_id: heroId,
    hero_display_name,
    race_id,
    class_id,
    job_id: null,
    level,
    current_exp: 0,
    required_exp: requiredExp(catalogue, level),
    max_health: startingHp,
    current_health: startingHp,
    is_dead: false,
    equipment: { WEAPON: null, ARMOR: null, BOOTS: null },
    bonus_growth: { ...NO_GROWTH },
    ...noRenown(),
  };
  hero.max_health = statsOf(catalogue, hero).maxHp;
  hero.current_health = hero.max_health;
  return hero;
}

/** HP keeps its share of a new maximum, so swapping equipment neither heals nor kills. */
export function rescaledHp({ hp, maxHp }: Health, newMax: number): number {
  return hp === 0 ? 0 : clamp(Math.round((hp * newMax) / maxHp), 1, newMax);
}

/**
 * A hero's HP under a new maximum. Until it is hurt or healed, every change is worked out from the
 * share that it had before the first, so that roundings never add up.
 */
export function rescaleHeroHp(hero: Hero, health: Health, newMax: number): number {
  const kept = hero.health_share;
  const share = kept && rescaledHp(kept, health.maxHp) === health.hp ? kept : health;
  const hp = rescaledHp(share, newMax);
  const isExact = hp * share.maxHp === share.hp * newMax;
  if (isExact) delete hero.health_share;
  else hero.health_share = share;
  return hp;
}

/** Call after anything that may have changed a hero's stats outside a battle. */
export function refreshHealth(catalogue: HeroCatalogue, hero: Hero, extra?: Modifiers): void {
  const { maxHp } = statsOf(catalogue, hero, extra);
  const health = { hp: hero.current_health, maxHp: hero.max_health };
  hero.current_health = rescaleHeroHp(hero, health, maxHp);
  hero.max_health = maxHp;
}

export function growForGood(hero: Hero, { str = 0, agi = 0, int = 0, range = 0 }: Modifiers): void {
  const grown = hero.bonus_growth;
  hero.bonus_growth = {
    str: grown.str + str,
    agi: grown.agi + agi,
    int: grown.int + int,
    range: grown.range + range,
  };
}

/** Adds EXP and returns the levels gained. `modifiers` supply the bonus growth of each. */
export function gainExp(
  catalogue: HeroCatalogue,
  hero: Hero,
  exp: number,
  modifiers: Modifiers = {},
): number {
  const startingLevel = hero.level;
  hero.current_exp += exp;
  while (hero.level < maxLevel(catalogue) && hero.current_exp >= hero.required_exp) {
    hero.current_exp -= hero.required_exp;
    hero.level += 1;
    hero.required_exp = requiredExp(catalogue, hero.level);
    growForGood(hero, { str: modifiers.growStr, agi: modifiers.growAgi, int: modifiers.growInt });
  }
  if (hero.level === maxLevel(catalogue)) hero.current_exp = 0;
  return hero.level - startingLevel;
}

export function jobsOf({ jobs }: Pick<HeroCatalogue, 'jobs'>, classId: string): JobDef[] {
  return Object.values(jobs).filter((job) => job.classId === classId);
}

import type { Operation, Trigger } from '../../rules/effects/vocabulary';
import type { EnemyPiece } from '../pieces';

/** For a duel move that reaches every enemy. */
export const ALLIES = { to: 'allies' } as const;

type Essentials = 'id' | 'art' | 'role' | 'hp' | 'speed' | 'damage' | 'gold' | 'exp';

/** An enemy that walks, fights in melee and wears no armour, unless it says otherwise. */
export function enemy(own: Pick<EnemyPiece, Essentials> & Partial<EnemyPiece>): EnemyPiece {
  return {
    armour: 0,
    magicArmour: 0,
    radius: 11,
    damageType: 'physical',
    attacksPerSecond: 0.8,
    shot: null,
    attackRange: 30,
    detectRange: 80,
    baseDamage: 1,
    flying: false,
    boss: false,
    elite: false,
    instantKillImmune: false,
    spawnsOnDeath: null,
    perks: {},
    phases: [],
    powers: [],
    ...own,
  };
}

export function boss(
  own: Pick<EnemyPiece, Exclude<Essentials, 'role'>> & Partial<EnemyPiece>,
): EnemyPiece {
  return enemy({
    role: 'boss',
    boss: true,
    instantKillImmune: true,
    radius: 28,
    attacksPerSecond: 0.6,
    attackRange: 44,
    detectRange: 260,
    baseDamage: 20,
    ...own,
  });
}

/** A thing to break, for `placeFixture`. */
export function fixture(
  own: Pick<EnemyPiece, 'id' | 'art' | 'hp'> & Partial<EnemyPiece>,
): EnemyPiece {
  const inert = { speed: 0, damage: 0, gold: 0, exp: 0, detectRange: 0, baseDamage: 0 };
  return enemy({ role: 'fixture', instantKillImmune: true, radius: 18, ...inert, ...own });
}

/** An ability used every so many seconds. */
export function every(seconds: number, ...effects: Operation[]): Trigger {
  return { on: 'second', every: seconds, effects };
}

/** The same, but the seconds count only while there is someone to use it on. */
export function everyWithTarget(seconds: number, ...effects: Operation[]): Trigger {
  return { ...every(seconds, ...effects), when: 'hasTarget' };
}

import { sumOf } from '../core/numbers';
import { lookup } from '../core/table';
import { isAlive, type Power } from '../effects/combatant';
import { sumModifiers, type ModifierName } from '../effects/modifiers';
import { announce } from '../effects/queue';
import type { Moment } from '../effects/vocabulary';
import type { Battle } from './battle';
import type { BattleCatalogue } from './definitions';
import type { GoldCause } from './events';
import type { HeroUnit, Unit } from './units';

export function partyPerks(
  catalogue: BattleCatalogue,
  relics: readonly string[],
  boons: readonly Power[],
): Battle['party'] {
  const held = relics.map((id): Power => ({
    origin: { kind: 'relic', id },
    perks: lookup(catalogue.relics, id).perks,
  }));
  const holdings = [...held, ...boons];
  return { holdings, modifiers: sumModifiers(holdings.map(({ perks }) => perks.modifiers)) };
}

export function standingHeroes({ state }: Battle): HeroUnit[] {
  return state.heroes.filter(isAlive);
}

/** The hero that relics act from when something happens to the party as a whole. */
export function leaderOf({ state }: Battle): HeroUnit | undefined {
  return state.heroes.find(isAlive);
}

/** A modifier that serves everyone: relics count once, and each standing hero adds its own. */
export function partyBonus(battle: Battle, name: ModifierName): number {
  const shared = battle.party.modifiers[name] ?? 0;
  const own = (hero: HeroUnit): number =>
    isAlive(hero) ? (hero.modifiers[name] ?? 0) - shared : 0;
  return shared + sumOf(battle.state.heroes, own);
}

export const PARTY_MOMENTS = [
  'fightStart',
  'turnStart',
  'second',
  'waveStart',
  'waveEnd',
  'earlyCall',
  'wagonHurt',
  'allyDown',
  'towerBuilt',
] as const satisfies readonly Moment[];

export function announceToParty(
  battle: Battle,
  moment: (typeof PARTY_MOMENTS)[number],
  target?: Unit,
): void {
  for (const source of standingHeroes(battle)) announce(battle, moment, { source, target });
}

export function changeGold(battle: Battle, amount: number, cause: GoldCause): void {
  if (amount === 0) return;
  const isEarned = amount > 0 && cause !== 'refund' && cause !== 'recovery';
  if (isEarned && battle.setup.isPurseFixed) return;
  battle.state.gold += amount;
  battle.emit({ type: 'goldChanged', amount, cause });
}

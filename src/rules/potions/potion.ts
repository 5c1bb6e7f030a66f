import { drawWeighted, type Random } from '../core/random';
import { find, type Table } from '../core/table';
import type { HostName } from '../effects/operationRule';
import type { Operation, Rarity } from '../effects/vocabulary';

export interface PotionDef {
  readonly id: string;
  readonly rarity: Rarity;
  /** In a duel or a showdown. */
  readonly effects: readonly Operation[];
  /** In the field, where that differs. */
  readonly inField?: readonly Operation[];
}

export interface PotionTuning {
  /** How many are carried. */
  readonly pockets: number;
  /** How often each rarity is found or stocked. */
  readonly rarity: Readonly<Record<Rarity, number>>;
  /** In gold, at the first chapter's prices. */
  readonly price: Readonly<Record<Rarity, number>>;
  /** The percentage of ordinary victories that leave one. A boss always does. */
  readonly dropChance: number;
  /** How many a village sells. */
  readonly stock: number;
}

export interface PotionCatalogue {
  readonly potions: Table<PotionDef>;
  readonly potionTuning: PotionTuning;
}

/** The belt during a fight. A used potion leaves its pocket empty, so the others keep their keys. */
export type Pockets = readonly (string | null)[];

export function effectsOfPotion(potion: PotionDef, hostName: HostName): readonly Operation[] {
  return (hostName === 'field' && potion.inField) || potion.effects;
}

export function potionIn(
  { potions }: PotionCatalogue,
  pockets: Pockets,
  pocket: number,
): PotionDef | undefined {
  return find(potions, pockets[pocket] ?? '');
}

export function potionsLeftIn(pockets: Pockets): string[] {
  return pockets.filter((id) => id !== null);
}

/** Different potions, the common ones most often. */
export function drawPotions(catalogue: PotionCatalogue, random: Random, count: number): string[] {
  const { potions, potionTuning } = catalogue;
  const weightOf = ({ rarity }: PotionDef): number => potionTuning.rarity[rarity];
  return drawWeighted(random, Object.values(potions), count, weightOf).map(({ id }) => id);
}

/**
 * The belt with one more potion: in a free pocket, or in place of the one that it `replaces`.
 * `undefined` if there is no room, or nothing to replace.
 */
export function beltWith(
  belt: readonly string[],
  pockets: number,
  potionId: string,
  replaces: number | null,
): string[] | undefined {
  if (replaces === null) return belt.length < pockets ? [...belt, potionId] : undefined;
  return belt[replaces] === undefined ? undefined : belt.with(replaces, potionId);
}

/** A stored belt without what the catalogue no longer has. */
export function knownPotions({ potions }: PotionCatalogue, belt: readonly string[]): string[] {
  return belt.filter((id) => find(potions, id));
}

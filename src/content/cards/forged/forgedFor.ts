import type { CardPiece } from '../../pieces';

type Recipe = Omit<CardPiece, 'owner' | 'comesFrom' | 'rarity'> &
  Required<Pick<CardPiece, 'forgedFrom' | 'shape'>>;

export function forgedFor(owner: string, recipes: readonly Recipe[]): CardPiece[] {
  return recipes.map((recipe) => ({ ...recipe, owner, comesFrom: 'forge', rarity: 'rare' }));
}

import type { Rarity } from '../../rules/effects/vocabulary';

export const RARITY_BACKDROPS: Record<Rarity, string> = {
  common: '#7d879e',
  rare: '#2f7fdc',
  epic: '#8a46d6',
};

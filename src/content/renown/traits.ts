import type { TraitPiece } from '../pieces';
import { ERRAND_TRAITS } from './errandTraits';
import { PROWESS_TRAITS } from './prowessTraits';
import { VALOUR_TRAITS } from './valourTraits';

export const TRAITS: readonly TraitPiece[] = [
  ...VALOUR_TRAITS,
  ...ERRAND_TRAITS,
  ...PROWESS_TRAITS,
];

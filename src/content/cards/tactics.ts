import type { CardPiece } from '../pieces';
import { CONTRAPTIONS } from './tactics/contraptions';
import { RULES } from './tactics/fieldRules';
import { INSTANTS } from './tactics/instants';
import { PLANS } from './tactics/plans';
import { STANCES } from './tactics/stances';

/** Cards with no owner, played in the field only. */
export const TACTICS: readonly CardPiece[] = [
  ...STANCES,
  ...INSTANTS,
  ...RULES,
  ...CONTRAPTIONS,
  ...PLANS,
];

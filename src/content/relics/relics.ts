import type { RelicPiece } from '../pieces';
import { DUEL_RELICS } from './duelRelics';
import { FIELD_RELICS } from './fieldRelics';

export const RELICS: readonly RelicPiece[] = [...DUEL_RELICS, ...FIELD_RELICS];

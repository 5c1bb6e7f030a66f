import type { CardPiece } from '../pieces';
import { MODULE_CARDS } from '../wagon/moduleCards';
import { CLASS_CARDS } from './classCards';
import { TACTICS } from './tactics';

export const CARDS: readonly CardPiece[] = [...CLASS_CARDS, ...TACTICS, ...MODULE_CARDS];

import type { ItemDef } from '../../rules/heroes/definitions';
import { ARMOUR } from './armour';
import { BOOTS } from './boots';
import { WEAPONS } from './weapons';

export const ITEMS: readonly ItemDef[] = [...WEAPONS, ...ARMOUR, ...BOOTS];

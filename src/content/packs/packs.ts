import type { PackDef } from '../../rules/battle/packs/definitions';
import { ASH_PACKS } from './ashPacks';
import { FOREST_PACKS } from './forestPacks';
import { FROST_PACKS } from './frostPacks';

export const PACKS: readonly PackDef[] = [...FOREST_PACKS, ...FROST_PACKS, ...ASH_PACKS];

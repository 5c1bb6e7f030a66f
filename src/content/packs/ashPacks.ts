import type { PackDef } from '../../rules/battle/packs/definitions';
import { farShooting, line, rank, wagonHunting } from './rank';

export const ASH_PACKS: readonly PackDef[] = [
  {
    id: 'imp_rabble',
    land: 'ash',
    fromDepth: 1,
    ranks: [line(5, 'imp'), line(4, 'imp'), line(3, 'imp')],
  },
  {
    id: 'imp_ambush',
    land: 'ash',
    fromDepth: 1,
    ranks: [wagonHunting(line(3, 'imp')), wagonHunting(line(3, 'imp'))],
    isPincer: true,
  },
  {
    id: 'hound_drive',
    land: 'ash',
    fromDepth: 1,
    ranks: [line(5, 'hellhound'), line(2, 'warlock')],
  },
  {
    id: 'twin_leashes',
    land: 'ash',
    fromDepth: 1,
    ranks: [line(2, 'hellhound'), wagonHunting(line(2, 'hellhound'))],
    isPincer: true,
  },
  {
    id: 'stone_flight',
    land: 'ash',
    fromDepth: 1,
    ranks: [line(3, 'gargoyle'), line(4, 'gargoyle')],
  },
  {
    id: 'fire_choir',
    land: 'ash',
    fromDepth: 1,
    ranks: [line(4, 'imp'), farShooting(line(4, 'warlock'))],
  },
  {
    id: 'rolling_barrage',
    land: 'ash',
    fromDepth: 1,
    ranks: [line(2, 'magma_snail'), line(3, 'bombardier')],
  },
  { id: 'hot_trail', land: 'ash', fromDepth: 1, ranks: [line(3, 'magma_snail'), line(3, 'imp')] },
  {
    id: 'ember_clutch',
    land: 'ash',
    fromDepth: 2,
    ranks: [line(2, 'firebird'), line(4, 'firebird')],
  },
  {
    id: 'staring_contest',
    land: 'ash',
    fromDepth: 2,
    ranks: [line(4, 'hellhound'), farShooting(line(3, 'gazer'))],
  },
  {
    id: 'iron_vanguard',
    land: 'ash',
    fromDepth: 3,
    ranks: [line(2, 'dark_knight'), line(2, 'warlock')],
  },
  {
    id: 'siege_train',
    land: 'ash',
    fromDepth: 3,
    ranks: [line(4, 'imp'), wagonHunting(line(2, 'siege_beast'))],
  },
  {
    id: 'crossfire',
    land: 'ash',
    fromDepth: 4,
    ranks: [line(1, 'gargoyle'), wagonHunting(line(1, 'siege_beast'))],
    isPincer: true,
  },
  {
    id: 'black_escort',
    land: 'ash',
    fromDepth: 4,
    ranks: [rank('imp', 'dark_knight', 'imp'), rank('bombardier', 'gazer', 'bombardier')],
  },
  {
    id: 'night_mail',
    land: 'ash',
    fromDepth: 2,
    ranks: [line(2, 'walking_anvil'), line(2, 'postimp')],
  },
  { id: 'carillon', land: 'ash', fromDepth: 3, ranks: [line(4, 'imp'), line(1, 'bell_fiend')] },
];

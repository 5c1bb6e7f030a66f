import type { PackDef } from '../../rules/battle/packs/definitions';
import { farShooting, line, rank, wagonHunting } from './rank';

export const FROST_PACKS: readonly PackDef[] = [
  {
    id: 'bone_phalanx',
    land: 'frost',
    fromDepth: 1,
    ranks: [line(5, 'skeleton'), line(5, 'skeleton')],
  },
  {
    id: 'grave_shift',
    land: 'frost',
    fromDepth: 1,
    ranks: [line(5, 'skeleton'), farShooting(line(2, 'necromancer'))],
  },
  {
    id: 'spider_pincer',
    land: 'frost',
    fromDepth: 1,
    ranks: [line(3, 'frost_spider'), line(2, 'frost_spider')],
    isPincer: true,
  },
  {
    id: 'web_line',
    land: 'frost',
    fromDepth: 1,
    ranks: [line(5, 'frost_spider'), line(3, 'wraith')],
  },
  {
    id: 'harpy_wing',
    land: 'frost',
    fromDepth: 1,
    ranks: [line(1, 'harpy'), line(3, 'harpy'), line(5, 'harpy')],
  },
  {
    id: 'roof_thieves',
    land: 'frost',
    fromDepth: 1,
    ranks: [wagonHunting(line(2, 'harpy')), wagonHunting(line(2, 'harpy'))],
    isPincer: true,
  },
  {
    id: 'hog_hedge',
    land: 'frost',
    fromDepth: 1,
    ranks: [line(4, 'rime_hog'), line(3, 'mirage_fox')],
  },
  {
    id: 'fox_feint',
    land: 'frost',
    fromDepth: 1,
    ranks: [line(4, 'mirage_fox'), wagonHunting(line(5, 'mirage_fox'))],
  },
  {
    id: 'pale_procession',
    land: 'frost',
    fromDepth: 2,
    ranks: [line(3, 'wraith'), rank('wraith', 'necromancer', 'wraith')],
  },
  {
    id: 'colour_guard',
    land: 'frost',
    fromDepth: 2,
    ranks: [line(5, 'skeleton'), rank('bone_herald', 'skeleton', 'bone_herald')],
  },
  {
    id: 'hags_coven',
    land: 'frost',
    fromDepth: 2,
    ranks: [line(2, 'rime_hog'), farShooting(line(3, 'frost_hag'))],
  },
  {
    id: 'ice_wall',
    land: 'frost',
    fromDepth: 3,
    ranks: [line(2, 'ice_golem'), farShooting(line(1, 'necromancer'))],
  },
  {
    id: 'battering_herd',
    land: 'frost',
    fromDepth: 3,
    ranks: [line(3, 'skeleton'), wagonHunting(line(2, 'mammoth'))],
  },
  {
    id: 'tusk_and_tusk',
    land: 'frost',
    fromDepth: 4,
    ranks: [line(1, 'mammoth'), line(2, 'frost_spider')],
    isPincer: true,
  },
  {
    id: 'tax_office',
    land: 'frost',
    fromDepth: 2,
    ranks: [rank('skeleton', 'snow_sentry', 'skeleton'), rank('skeleton', 'bailiff', 'skeleton')],
  },
  {
    id: 'sick_bay',
    land: 'frost',
    fromDepth: 3,
    ranks: [line(1, 'cave_bear'), line(2, 'sniffler')],
  },
];

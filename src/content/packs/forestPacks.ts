import type { PackDef } from '../../rules/battle/packs/definitions';
import { farShooting, line, rank, wagonHunting } from './rank';

export const FOREST_PACKS: readonly PackDef[] = [
  { id: 'goblin_mob', land: 'forest', fromDepth: 1, ranks: [line(4, 'goblin'), line(4, 'goblin')] },
  {
    id: 'skirmish_line',
    land: 'forest',
    fromDepth: 1,
    ranks: [line(4, 'goblin'), line(3, 'goblin_archer')],
  },
  {
    id: 'wolf_wedge',
    land: 'forest',
    fromDepth: 1,
    ranks: [line(1, 'wolf'), line(3, 'wolf'), line(4, 'wolf')],
  },
  {
    id: 'wolf_jaws',
    land: 'forest',
    fromDepth: 1,
    ranks: [line(2, 'wolf'), line(2, 'wolf')],
    isPincer: true,
  },
  { id: 'slime_drive', land: 'forest', fromDepth: 1, ranks: [line(3, 'slime'), line(2, 'goblin')] },
  {
    id: 'bat_cloud',
    land: 'forest',
    fromDepth: 2,
    ranks: [line(3, 'bat'), line(5, 'bat'), line(3, 'bat')],
  },
  {
    id: 'night_raid',
    land: 'forest',
    fromDepth: 2,
    ranks: [wagonHunting(line(3, 'bat')), wagonHunting(line(2, 'bat'))],
    isPincer: true,
  },
  {
    id: 'longbows',
    land: 'forest',
    fromDepth: 2,
    ranks: [line(3, 'goblin'), farShooting(line(4, 'goblin_archer'))],
  },
  {
    id: 'purse_snatchers',
    land: 'forest',
    fromDepth: 2,
    ranks: [line(2, 'goblin'), line(3, 'cutpurse'), line(3, 'cutpurse')],
  },
  {
    id: 'wheel_biters',
    land: 'forest',
    fromDepth: 2,
    ranks: [line(3, 'goblin'), wagonHunting(line(4, 'wolf'))],
  },
  {
    id: 'shield_wall',
    land: 'forest',
    fromDepth: 3,
    ranks: [line(3, 'orc'), farShooting(line(3, 'goblin_archer'))],
  },
  {
    id: 'shamans_guard',
    land: 'forest',
    fromDepth: 3,
    ranks: [line(2, 'orc'), rank('goblin', 'shaman', 'goblin')],
  },
  {
    id: 'powder_train',
    land: 'forest',
    fromDepth: 3,
    ranks: [line(4, 'goblin'), line(3, 'sapper')],
  },
  {
    id: 'short_fuses',
    land: 'forest',
    fromDepth: 4,
    ranks: [line(2, 'goblin'), line(2, 'sapper')],
    isPincer: true,
  },
  {
    id: 'slime_nursery',
    land: 'forest',
    fromDepth: 4,
    ranks: [line(4, 'slime'), line(1, 'shaman')],
  },
  {
    id: 'magpie_mischief',
    land: 'forest',
    fromDepth: 4,
    ranks: [line(4, 'goblin'), line(2, 'magpie')],
  },
  {
    id: 'burr_tumble',
    land: 'forest',
    fromDepth: 4,
    ranks: [line(2, 'burrling'), line(3, 'puffcap')],
  },
  {
    id: 'reading_circle',
    land: 'forest',
    fromDepth: 5,
    ranks: [line(2, 'boar'), rank('goblin', 'bookworm', 'goblin')],
  },
];

import type { EncounterDef } from '../../rules/duel/definitions';

export const ENCOUNTERS: readonly EncounterDef[] = [
  {
    id: 'goblin_pair',
    tier: 'opening',
    land: 'forest',
    foes: [{ id: 'goblin' }, { id: 'goblin', startAt: 1 }],
  },
  { id: 'lone_wolf', tier: 'opening', land: 'forest', foes: [{ id: 'wolf' }] },
  {
    id: 'bat_swarm',
    tier: 'opening',
    land: 'forest',
    foes: [{ id: 'bat' }, { id: 'bat', startAt: 1 }, { id: 'bat', startAt: 2 }],
  },
  {
    id: 'slime_pool',
    tier: 'middle',
    land: 'forest',
    jobTrial: true,
    foes: [{ id: 'slimelet' }, { id: 'slime' }, { id: 'slimelet', startAt: 1 }],
  },
  {
    id: 'orc_and_shaman',
    tier: 'middle',
    land: 'forest',
    jobTrial: true,
    foes: [{ id: 'orc' }, { id: 'shaman' }],
  },
  {
    id: 'powder_party',
    tier: 'middle',
    land: 'forest',
    jobTrial: true,
    foes: [{ id: 'goblin' }, { id: 'goblin_archer' }, { id: 'sapper' }],
  },
  {
    id: 'wolf_pack',
    tier: 'elite',
    land: 'forest',
    foes: [{ id: 'alpha_wolf' }, { id: 'wolf', startAt: 2 }],
  },
  { id: 'ogre_court', tier: 'elite', land: 'forest', foes: [{ id: 'ogre_king' }] },
  {
    id: 'bone_march',
    tier: 'late',
    land: 'frost',
    foes: [{ id: 'skeleton' }, { id: 'skeleton', startAt: 1 }, { id: 'necromancer' }],
  },
  {
    id: 'frozen_nest',
    tier: 'late',
    land: 'frost',
    foes: [{ id: 'frost_spider' }, { id: 'harpy' }],
  },
  { id: 'glacier_warden', tier: 'late', land: 'frost', foes: [{ id: 'ice_golem' }] },
  {
    id: 'imp_circus',
    tier: 'late',
    land: 'ash',
    foes: [
      { id: 'imp' },
      { id: 'imp', startAt: 1 },
      { id: 'imp', startAt: 2 },
      { id: 'hellhound' },
    ],
  },
  {
    id: 'black_guard',
    tier: 'late',
    land: 'ash',
    foes: [{ id: 'dark_knight' }, { id: 'warlock' }],
  },
  { id: 'troll_bridge', tier: 'champion', land: 'frost', foes: [{ id: 'frost_troll' }] },
  {
    id: 'winter_throne',
    tier: 'champion',
    land: 'frost',
    foes: [{ id: 'skeleton' }, { id: 'lich_queen' }],
  },
  { id: 'demon_throne', tier: 'boss', land: 'ash', foes: [{ id: 'demon_king' }] },
];

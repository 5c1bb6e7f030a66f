import type { ChapterDef } from '../../rules/expedition/definitions';

const FOREST: ChapterDef = {
  id: 'chapter_1',
  land: 'forest',
  maps: ['battle_map_01', 'battle_map_02', 'battle_map_03'],
  roster: ['goblin', 'wolf', 'orc', 'goblin_archer', 'bat', 'shaman', 'sapper', 'slime'],
  encounters: [
    { id: 'goblin_raid', leaders: ['goblin'], escorts: ['goblin_archer', 'wolf'], fromDepth: 1 },
    { id: 'wolf_pack', leaders: ['wolf'], escorts: ['goblin', 'goblin_archer'], fromDepth: 1 },
    { id: 'slime_tide', leaders: ['slime'], escorts: ['goblin', 'bat'], fromDepth: 1 },
    { id: 'bat_swarm', leaders: ['bat'], escorts: ['goblin_archer', 'wolf'], fromDepth: 2 },
    { id: 'orc_warband', leaders: ['orc'], escorts: ['shaman'], fromDepth: 3 },
    { id: 'powder_plot', leaders: ['sapper', 'goblin_archer'], escorts: ['orc'], fromDepth: 3 },
  ],
  midBoss: {
    id: 'alpha_hunt',
    leaders: ['wolf', 'goblin'],
    escorts: ['bat', 'goblin_archer'],
    fromDepth: 4,
    boss: 'alpha_wolf',
  },
  finalBoss: {
    id: 'ogre_court',
    leaders: ['goblin', 'orc', 'sapper'],
    escorts: ['shaman', 'goblin_archer'],
    fromDepth: 7,
    boss: 'ogre_king',
  },
  threat: [680, 1250],
  enemyScale: { hp: [65, 240], damage: [40, 160], gold: [60, 70], exp: [70, 70] },
  mutations: [1, 1, 1, 1],
  itemRarity: { common: 70, rare: 26, epic: 4 },
  goldScale: 100,
  offersRecruit: false,
};

const FROST: ChapterDef = {
  id: 'chapter_2',
  land: 'frost',
  maps: ['battle_map_04', 'battle_map_05', 'battle_map_06'],
  roster: ['skeleton', 'frost_spider', 'ice_golem', 'harpy', 'wraith', 'necromancer', 'mammoth'],
  encounters: [
    { id: 'bone_march', leaders: ['skeleton'], escorts: ['necromancer'], fromDepth: 1 },
    { id: 'spider_nest', leaders: ['frost_spider'], escorts: ['skeleton', 'wraith'], fromDepth: 1 },
    { id: 'harpy_roost', leaders: ['harpy'], escorts: ['frost_spider', 'skeleton'], fromDepth: 1 },
    { id: 'haunting', leaders: ['wraith'], escorts: ['necromancer', 'harpy'], fromDepth: 2 },
    {
      id: 'glacier',
      leaders: ['ice_golem'],
      escorts: ['necromancer', 'frost_spider'],
      fromDepth: 3,
    },
    {
      id: 'stampede',
      leaders: ['mammoth', 'frost_spider'],
      escorts: ['harpy', 'skeleton'],
      fromDepth: 3,
    },
  ],
  midBoss: {
    id: 'troll_toll',
    leaders: ['frost_spider', 'skeleton'],
    escorts: ['harpy', 'ice_golem'],
    fromDepth: 4,
    boss: 'frost_troll',
  },
  finalBoss: {
    id: 'winter_court',
    leaders: ['skeleton', 'wraith', 'mammoth'],
    escorts: ['necromancer', 'ice_golem'],
    fromDepth: 7,
    boss: 'lich_queen',
  },
  threat: [1150, 1550],
  enemyScale: { hp: [310, 560], damage: [190, 270], gold: [80, 90], exp: [150, 210] },
  mutations: [1, 1, 2, 2],
  itemRarity: { common: 35, rare: 50, epic: 15 },
  goldScale: 130,
  offersRecruit: true,
};

const ASH: ChapterDef = {
  id: 'chapter_3',
  land: 'ash',
  maps: ['battle_map_07', 'battle_map_08', 'battle_map_09'],
  roster: ['imp', 'hellhound', 'dark_knight', 'gargoyle', 'warlock', 'siege_beast'],
  encounters: [
    { id: 'imp_riot', leaders: ['imp'], escorts: ['warlock', 'hellhound'], fromDepth: 1 },
    { id: 'wild_hunt', leaders: ['hellhound'], escorts: ['imp', 'warlock'], fromDepth: 1 },
    { id: 'stone_wings', leaders: ['gargoyle'], escorts: ['imp', 'warlock'], fromDepth: 1 },
    { id: 'black_mass', leaders: ['warlock'], escorts: ['dark_knight', 'imp'], fromDepth: 2 },
    { id: 'iron_legion', leaders: ['dark_knight'], escorts: ['warlock'], fromDepth: 3 },
    {
      id: 'last_siege',
      leaders: ['siege_beast', 'gargoyle'],
      escorts: ['dark_knight', 'hellhound'],
      fromDepth: 3,
    },
  ],
  midBoss: {
    id: 'drake_lair',
    leaders: ['imp', 'hellhound'],
    escorts: ['gargoyle', 'warlock'],
    fromDepth: 4,
    boss: 'ember_drake',
  },
  finalBoss: {
    id: 'demon_throne',
    leaders: ['hellhound', 'dark_knight', 'siege_beast'],
    escorts: ['warlock', 'gargoyle'],
    fromDepth: 7,
    boss: 'demon_king',
  },
  threat: [1400, 1750],
  enemyScale: { hp: [680, 980], damage: [290, 360], gold: [100, 110], exp: [260, 320] },
  mutations: [2, 2, 2, 3],
  itemRarity: { common: 10, rare: 50, epic: 40 },
  goldScale: 160,
  offersRecruit: false,
};

export const CHAPTERS: readonly ChapterDef[] = [FOREST, FROST, ASH];

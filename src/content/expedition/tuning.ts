import { CENTRE_TILE } from '../../rules/battle/fieldMap';
import type { Tile } from '../../rules/core/geometry';
import type { ExpeditionTuning } from '../../rules/expedition/definitions';
import { STOCK_NAMES } from './names';

function spot(across: number, down: number): Tile {
  return { column: CENTRE_TILE.column + across, row: CENTRE_TILE.row + down };
}

export const EXPEDITION_TUNING: ExpeditionTuning = {
  party: [
    { hero_display_name: 'Bram', race_id: 'dwarf', class_id: 'warrior' },
    { hero_display_name: 'Sylvie', race_id: 'elf', class_id: 'archer' },
    { hero_display_name: 'Orin', race_id: 'human', class_id: 'magician' },
  ],
  maxHeroes: 4,
  recruitNames: STOCK_NAMES,
  formation: [
    spot(3, 0),
    spot(-3, 0),
    spot(-2, 2),
    spot(2, -2),
    spot(2, 2),
    spot(-2, -2),
    spot(0, -3),
    spot(0, 3),
  ],
  gold: 120,
  wagonHealth: 1000,
  startingItems: ['iron_sword', 'worn_boots', 'leather_vest'],
  tactics: ['FocusFire', 'FirstAid', 'TarPit'],
  towers: { maxLevel: 4, victoryRefund: 100 },
  jobTrialLevel: 10,
  difficulty: {
    easy: { hp: 78, damage: 70 },
    normal: { hp: 100, damage: 100 },
    hard: { hp: 116, damage: 116 },
  },
  map: {
    widthWeights: [1, 5, 5],
    typeWeights: [
      { battle: 85, item: 5, village: 0, event: 10 },
      { battle: 40, item: 20, village: 10, event: 30 },
      { battle: 45, item: 12, village: 23, event: 20 },
      { battle: 30, item: 20, village: 15, event: 35 },
      { battle: 50, item: 13, village: 17, event: 20 },
      { battle: 30, item: 15, village: 35, event: 20 },
    ],
    fights: [2, 4],
    firstFightBy: 2,
    mostEvents: 3,
  },
  kinds: ['hold', 'escort', 'raid', 'breakdown', 'rescue', 'night'],
  waves: {
    growth: [100, 128, 156, 176],
    shortWaves: 3,
    longFromDepth: 5,
    leadersShare: 35,
    gentleHp: 38,
    spawnSeconds: 48,
    assaultSeconds: [5, 7],
    earlyCallBonus: 14,
    threatPerDamage: 2.5,
    threatByKind: { raid: 68, breakdown: 88, rescue: 88 },
    threatByRole: {
      grunt: 100,
      runner: 115,
      armoured: 125,
      ranged: 150,
      flier: 120,
      support: 150,
      breaker: 150,
      splitter: 90,
      fixture: 100,
      boss: 100,
    },
    pacing: { breakSeconds: 6, enrageSeconds: 35, bossEnrageSeconds: 130 },
  },
  bosses: { escort: 60, pay: 140, entersAfter: 3 },
  rewards: {
    gold: { none: 0, spoils: 100, hoard: 240, treasure: 130 },
    itemChance: 55,
    cardOptions: 3,
    relicOptions: 2,
    cardRarity: { common: 5, rare: 4, epic: 2 },
    relicRarity: { common: 5, rare: 4, epic: 2 },
    cardSource: { tactic: 2, class: 3, job: 9 },
    victoryRecovery: 35,
    revivalHealth: 60,
    recruitCandidates: 3,
  },
  village: {
    heal: 40,
    revive: 80,
    repair: { health: 200, price: 40 },
    upgradeItem: [50, 75, 100],
    upgradeCard: 50,
    removeCard: { first: 50, step: 25 },
    stockPerType: 2,
    moduleStock: 6,
    sellRate: 50,
    smallestDeck: 5,
  },
};

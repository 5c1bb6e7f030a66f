import type { CommissionDef, EndlessPacing } from '../../rules/battle/endless/definitions';
import type { EndlessFieldDef } from '../../rules/frontier/definitions';
import type { Drawn } from '../pieces';

const PACING: EndlessPacing = {
  size: [260, 760],
  fullAt: 9,
  bossEvery: 10,
  escort: 60,
  groups: [2, 4],
  groupSeconds: 8,
  staggerSeconds: 4,
  growth: { hp: 9, damage: 4, gold: 2 },
  growsUntil: 150,
  mutatesFrom: [11, 31],
  earlyCallBonus: 30,
};

/** Those that mean something where there is no wagon. */
const MUTATIONS = [
  'thick_hide',
  'splitting',
  'swift',
  'ironclad',
  'volatile',
  'venomous',
  'vengeful',
  'frostbound',
];

/** The wave from which each tier of a field's troops comes. */
const TIERS_FROM = [1, 3, 6, 13];

interface Muster {
  readonly gold: number;
  readonly hp: number;
  readonly tiers: readonly (readonly string[])[];
  readonly bosses: readonly string[];
}

function endlessOn(id: string, { gold, hp, tiers, bosses }: Muster): EndlessFieldDef {
  const troops = TIERS_FROM.flatMap((fromWave, tier) =>
    (tiers[tier] ?? []).map((enemyId) => ({ enemyId, fromWave })),
  );
  return {
    id,
    gold,
    lives: 20,
    maxTowerLevel: 4,
    enemyScale: { hp, bossHp: 110, damage: 120, gold: 160, exp: 45 },
    waves: [],
    endless: {
      troops,
      bosses: bosses.map((enemyId) => ({ enemyId })),
      mutations: MUTATIONS,
      pacing: PACING,
    },
  };
}

export const ENDLESS_FIELDS: readonly EndlessFieldDef[] = [
  endlessOn('ogre_gate', {
    gold: 700,
    hp: 190,
    tiers: [
      ['goblin', 'wolf', 'slime'],
      ['orc', 'bat', 'goblin_archer'],
      ['shaman', 'sapper', 'boar'],
      ['cave_bear', 'harpy'],
    ],
    bosses: ['alpha_wolf', 'ogre_king', 'frost_troll'],
  }),
  endlessOn('glacier_cross', {
    gold: 900,
    hp: 170,
    tiers: [
      ['skeleton', 'frost_spider', 'rime_hog'],
      ['harpy', 'wraith', 'ice_golem'],
      ['necromancer', 'mammoth', 'frost_hag'],
      ['bone_herald', 'gargoyle'],
    ],
    bosses: ['frost_troll', 'lich_queen', 'ember_drake'],
  }),
  endlessOn('three_gates', {
    gold: 1300,
    hp: 190,
    tiers: [
      ['imp', 'hellhound', 'magma_snail'],
      ['gargoyle', 'warlock', 'dark_knight'],
      ['siege_beast', 'firebird', 'bombardier'],
      ['gazer', 'wraith'],
    ],
    bosses: ['ember_drake', 'ogre_king', 'demon_king'],
  }),
];

export const COMMISSIONS: readonly Drawn<CommissionDef>[] = [
  {
    id: 'whetstones',
    art: { glyph: 'hammer-drop', colour: '#ffb46b' },
    price: 350,
    priceStep: 50,
    modifiers: { towerDamage: 15 },
  },
  {
    id: 'second_helpings',
    art: { glyph: 'meat', colour: '#f3b89a' },
    price: 150,
    priceStep: 30,
    modifiers: { soldierHp: 40 },
  },
  {
    id: 'ballad',
    art: { glyph: 'laurel-crown', colour: '#c9f08a' },
    price: 200,
    priceStep: 40,
    modifiers: { attackPercent: 35, maxHpPercent: 25 },
  },
  {
    id: 'lamp_oil',
    art: { glyph: 'fire-bowl', colour: '#ff8a4a' },
    price: 150,
    priceStep: 30,
    modifiers: { spellPower: 50 },
  },
  {
    id: 'new_gate',
    art: { glyph: 'brick-wall', colour: '#cfe3f5' },
    price: 300,
    priceStep: 200,
    modifiers: {},
    lives: 5,
  },
];

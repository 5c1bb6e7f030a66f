import type { EnemyDef } from '../../rules/battle/definitions';
import type { AreaLook } from '../../rules/battle/fieldVocabulary';
import type { Operation } from '../../rules/effects/vocabulary';
import { boss, every, pattern } from './enemy';

// Every warning leaves time for a hero at walking pace to get clear.

function blow(percent: number): Operation {
  return { op: 'strike', percent };
}

/** A circle round the boss: step away. */
function slam(look: AreaLook, radius: number, ...effects: Operation[]): Operation {
  return { op: 'telegraph', shape: 'circle', at: 'self', look, radius, seconds: 2.4, effects };
}

/** A wide ring with a safe middle: step in. */
function nova(look: AreaLook, ...effects: Operation[]): Operation {
  return {
    op: 'telegraph',
    shape: 'ring',
    at: 'self',
    look,
    inner: 84,
    radius: 230,
    seconds: 3,
    effects,
  };
}

/** A circle under every hero: everyone moves. */
function rain(look: AreaLook, ...effects: Operation[]): Operation {
  return {
    op: 'telegraph',
    shape: 'circle',
    at: 'eachHero',
    look,
    radius: 40,
    seconds: 2.8,
    effects,
  };
}

/** A line through its target: step aside. */
function line(look: AreaLook, charges: boolean, ...effects: Operation[]): Operation {
  const size = charges ? { length: 200, radius: 30 } : { length: 320, radius: 38 };
  return {
    op: 'telegraph',
    shape: 'line',
    at: 'aim',
    look,
    seconds: 2.2,
    charges,
    effects,
    ...size,
  };
}

function pool(look: AreaLook): Operation {
  return { op: 'zone', look, radius: 40, seconds: 5, effects: [blow(25)] };
}

function summon(enemyId: string, count: number): Operation {
  return { op: 'summon', enemyId, count };
}

const CHILL: Operation = { op: 'buff', to: 'target', modifiers: { attackSpeed: -40 }, seconds: 5 };

export const BOSSES: readonly EnemyDef[] = [
  boss({
    id: 'alpha_wolf',
    hp: 1000,
    armour: 10,
    speed: 48,
    damage: 9,
    attacksPerSecond: 0.8,
    gold: 60,
    exp: 50,
    traits: {
      triggers: [pattern(7, line('quake', true, blow(300))), every(16, summon('wolf', 2))],
    },
  }),
  boss({
    id: 'ogre_king',
    hp: 1700,
    armour: 20,
    speed: 28,
    damage: 14,
    attacksPerSecond: 0.5,
    gold: 110,
    exp: 90,
    traits: { triggers: [pattern(9, slam('quake', 96, blow(260), { op: 'stun', seconds: 1.5 }))] },
    phases: [
      {
        belowPercent: 50,
        onEnter: [summon('goblin', 5)],
        traits: {
          modifiers: { moveSpeed: 30 },
          triggers: [pattern(13, rain('meteor', blow(190)))],
        },
      },
    ],
  }),
  boss({
    id: 'frost_troll',
    hp: 1050,
    armour: 25,
    speed: 32,
    damage: 12,
    gold: 60,
    exp: 50,
    traits: {
      triggers: [
        pattern(9, rain('frost', blow(170), CHILL)),
        every(6, { op: 'healPercent', percent: 2, to: 'self' }),
      ],
    },
  }),
  boss({
    id: 'lich_queen',
    hp: 1700,
    magicArmour: 35,
    speed: 28,
    damage: 10,
    damageType: 'magic',
    shot: 'frost',
    attackRange: 76,
    gold: 110,
    exp: 90,
    traits: {
      triggers: [pattern(11, nova('frost', blow(300), CHILL)), every(17, summon('skeleton', 3))],
    },
    phases: [
      {
        belowPercent: 50,
        onEnter: [summon('wraith', 3), { op: 'shield', percent: 10, to: 'self' }],
        traits: { triggers: [pattern(8, line('shadow', false, blow(280)))] },
      },
    ],
  }),
  boss({
    id: 'ember_drake',
    hp: 1100,
    armour: 25,
    magicArmour: 20,
    speed: 34,
    damage: 12,
    gold: 60,
    exp: 50,
    traits: { triggers: [pattern(8, line('fire', false, blow(220), pool('fire')))] },
  }),
  boss({
    id: 'demon_king',
    hp: 2300,
    armour: 20,
    magicArmour: 20,
    speed: 28,
    damage: 13,
    radius: 30,
    gold: 200,
    exp: 120,
    traits: { triggers: [pattern(9, line('shadow', false, blow(260)))] },
    phases: [
      {
        belowPercent: 66,
        onEnter: [summon('dark_knight', 1), summon('imp', 4)],
        traits: { triggers: [pattern(13, rain('meteor', blow(190), pool('fire')))] },
      },
      {
        belowPercent: 33,
        onEnter: [summon('hellhound', 3), slam('fire', 110, blow(260))],
        traits: {
          modifiers: { attackSpeed: 25, moveSpeed: 30 },
          triggers: [pattern(17, nova('shadow', blow(300)))],
        },
      },
    ],
  }),
];

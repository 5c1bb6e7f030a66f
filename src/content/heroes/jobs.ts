import type { JobDef } from '../../rules/heroes/definitions';
import { block, give, heal } from '../cards/operations';

export const JOBS: readonly JobDef[] = [
  {
    id: 'fighter',
    classId: 'warrior',
    signatureCard: 'Rage',
    attack: { swing: 'cleave', perks: { modifiers: { splash: 48 } } },
  },
  {
    id: 'page',
    classId: 'warrior',
    signatureCard: 'KnightsOath',
    attack: {
      swing: 'smite',
      perks: {
        modifiers: { attackPercent: 75, cardDamage: 30 },
        triggers: [{ on: 'hit', every: 3, effects: [block(2)] }],
      },
    },
  },
  {
    id: 'spearman',
    classId: 'warrior',
    signatureCard: 'PikeWall',
    attack: {
      swing: 'thrust',
      pierce: 80,
      perks: { modifiers: { attackPercent: 25, attackSpeed: 20 } },
    },
  },
  {
    id: 'hunter',
    classId: 'archer',
    signatureCard: 'ArrowRain',
    attack: { shot: 'broadhead', perks: { modifiers: { extraTargets: 1, attackPercent: -45 } } },
  },
  {
    id: 'sniper',
    classId: 'archer',
    signatureCard: 'Snipe',
    attack: {
      shot: 'bolt',
      pierce: 96,
      perks: { modifiers: { attackPercent: 70, attackSpeed: -50 } },
    },
  },
  {
    id: 'ranger',
    classId: 'archer',
    signatureCard: 'Strafe',
    attack: {
      shot: 'dart',
      perks: {
        modifiers: { attackSpeed: 70, attackPercent: -25 },
        triggers: [{ on: 'hit', every: 8, effects: [give('poise', 1)] }],
      },
    },
  },
  {
    id: 'firepoison',
    classId: 'magician',
    signatureCard: 'FireArrow',
    attack: {
      shot: 'fire',
      perks: {
        modifiers: { attackPercent: 25 },
        triggers: [{ on: 'hit', every: 3, effects: [give('burn', 2)] }],
      },
    },
  },
  {
    id: 'icelightning',
    classId: 'magician',
    signatureCard: 'ThunderBolt',
    attack: {
      shot: 'lightning',
      perks: {
        modifiers: { extraTargets: 2, splash: -40, attackPercent: -15 },
        triggers: [{ on: 'hit', effects: [give('frost', 1)] }],
      },
    },
  },
  {
    id: 'cleric',
    classId: 'magician',
    signatureCard: 'Heal',
    attack: {
      shot: 'halo',
      perks: {
        modifiers: { attackPercent: 20 },
        triggers: [{ on: 'hit', every: 3, effects: [heal(1, { to: 'allies' })] }],
      },
    },
  },
  {
    id: 'venomist',
    classId: 'assassin',
    signatureCard: 'ToxicCloud',
    attack: {
      shot: 'thorn',
      perks: {
        modifiers: { range: 20, attackPercent: -25 },
        triggers: [{ on: 'hit', every: 3, effects: [give('poison', 2)] }],
      },
    },
  },
  {
    id: 'shadow',
    classId: 'assassin',
    signatureCard: 'Assassinate',
    attack: {
      swing: 'gloom',
      perks: { modifiers: { attackSpeed: -35, critChance: 30, critDamage: 75 } },
    },
  },
  {
    id: 'bandit',
    classId: 'assassin',
    signatureCard: 'SavageBlow',
    attack: {
      swing: 'twinCut',
      perks: {
        modifiers: { attackSpeed: 60, attackPercent: -30 },
        triggers: [{ on: 'hit', every: 6, effects: [{ op: 'gold', amount: 1 }] }],
      },
    },
  },
];

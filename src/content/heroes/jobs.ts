import type { JobDef } from '../../rules/heroes/definitions';
import { block, give } from '../cards/operations';

export const JOBS: readonly JobDef[] = [
  {
    id: 'fighter',
    classId: 'warrior',
    signatureCard: 'Rage',
    attack: { swing: 'cleave', perks: { modifiers: { splash: 36, attackSpeed: -15 } } },
  },
  {
    id: 'page',
    classId: 'warrior',
    signatureCard: 'KnightsOath',
    attack: { swing: 'smite', perks: { triggers: [{ on: 'hit', every: 3, effects: [block(2)] }] } },
  },
  {
    id: 'spearman',
    classId: 'warrior',
    signatureCard: 'PikeWall',
    attack: { swing: 'thrust', pierce: 64, perks: {} },
  },
  {
    id: 'hunter',
    classId: 'archer',
    signatureCard: 'ArrowRain',
    attack: { shot: 'broadhead', perks: { modifiers: { extraTargets: 1, attackPercent: -25 } } },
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
  { id: 'firepoison', classId: 'magician', signatureCard: 'FireArrow' },
  { id: 'icelightning', classId: 'magician', signatureCard: 'ThunderBolt' },
  { id: 'cleric', classId: 'magician', signatureCard: 'Heal' },
  { id: 'venomist', classId: 'assassin', signatureCard: 'ToxicCloud' },
  { id: 'shadow', classId: 'assassin', signatureCard: 'Assassinate' },
  { id: 'bandit', classId: 'assassin', signatureCard: 'SavageBlow' },
];

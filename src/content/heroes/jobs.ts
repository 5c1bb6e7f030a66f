import type { JobDef } from '../../rules/heroes/definitions';

export const JOBS: readonly JobDef[] = [
  { id: 'fighter', classId: 'warrior', signatureCard: 'Rage' },
  { id: 'page', classId: 'warrior', signatureCard: 'KnightsOath' },
  { id: 'spearman', classId: 'warrior', signatureCard: 'PikeWall' },
  { id: 'hunter', classId: 'archer', signatureCard: 'ArrowRain' },
  { id: 'sniper', classId: 'archer', signatureCard: 'Snipe' },
  { id: 'ranger', classId: 'archer', signatureCard: 'Strafe' },
  { id: 'firepoison', classId: 'magician', signatureCard: 'FireArrow' },
  { id: 'icelightning', classId: 'magician', signatureCard: 'ThunderBolt' },
  { id: 'cleric', classId: 'magician', signatureCard: 'Heal' },
  { id: 'venomist', classId: 'assassin', signatureCard: 'ToxicCloud' },
  { id: 'shadow', classId: 'assassin', signatureCard: 'Assassinate' },
  { id: 'bandit', classId: 'assassin', signatureCard: 'SavageBlow' },
];

import type { BattleSetup } from '../../src/rules/battle/setup';
import { heroEntry, tile, wave } from './battle';

const DECK = ['EnergyBolt', 'EnergyBolt', 'FireArrow', 'MagicGuard'];

/** Two sturdy heroes, far apart, against a boss that has no escort and outlasts them. */
export function againstBoss(enemyId: string, own: Partial<BattleSetup> = {}): Partial<BattleSetup> {
  return {
    kind: 'boss',
    waves: [wave([{ enemyId }], { boss: true })],
    heroes: [
      heroEntry('human:magician', tile(16, 19), DECK, 30),
      heroEntry('elf:magician', tile(24, 19), DECK, 30),
    ],
    cards: { tactics: [], relicPool: [] },
    enemyScale: { hp: 100, bossHp: 100_000, damage: 1, gold: 0, exp: 0 },
    gold: 500,
    ...own,
  };
}

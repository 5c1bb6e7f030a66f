import { fromPixels } from '../../core/geometry';
import { percentOf } from '../../core/numbers';
import { phrase } from '../../core/phrase';
import { isAlive } from '../../effects/combatant';
import { spawnOffspring } from '../actors/spawning';
import { retire } from '../combat/casualties';
import { breakLockOn } from '../combat/locks';
import { placeAt, positionOf } from '../units';
import type { FieldRules } from './fieldRule';

const BLAST_RADIUS = fromPixels(40);

/** Field operations that only an enemy performs. */
export const ENEMY_OPERATIONS: FieldRules<'summon' | 'split' | 'blink' | 'perish'> = {
  summon: {
    reach: () => 'self',
    describe: ({ count }) => phrase('field.summon', { amount: count }),
    run(operation, { source }, battle) {
      if (source.kind === 'enemy') spawnOffspring(battle, source, operation);
    },
  },
  split: {
    reach: () => 'self',
    describe: ({ count, hpPercent }) =>
      phrase('field.split', { amount: count, percent: hpPercent }),
    run({ count, hpPercent }, { source }, battle) {
      if (source.kind !== 'enemy') return;
      for (const copy of spawnOffspring(battle, source, { enemyId: source.defId, count })) {
        copy.maxHp = Math.max(1, percentOf(source.maxHp, hpPercent));
        copy.hp = copy.maxHp;
      }
    },
  },
  blink: {
    reach: () => 'self',
    describe: () => phrase('field.blink'),
    run({ distance }, { source }, battle) {
      if (source.kind !== 'enemy' || !isAlive(source)) return;
      const from = positionOf(source);
      breakLockOn(battle, source);
      battle.route.shift(battle, source, fromPixels(distance));
      placeAt(source, source);
      battle.emit({ type: 'blinked', unitId: source.id, from });
    },
  },
  perish: {
    reach: () => 'self',
    describe: () => phrase('field.perish'),
    run(_operation, { source }, battle) {
      if (source.kind !== 'enemy' || !isAlive(source)) return;
      retire(battle, source);
      battle.emit({ type: 'burst', at: positionOf(source), radius: BLAST_RADIUS, look: 'shell' });
    },
  },
};

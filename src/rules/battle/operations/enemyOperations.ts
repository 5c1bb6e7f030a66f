import { distanceSquared, fromPixels, isWithin } from '../../core/geometry';
import { lowestBy, percentOf } from '../../core/numbers';
import { phrase } from '../../core/phrase';
import { isAlive } from '../../effects/combatant';
import { spawnOffspring } from '../actors/spawning';
import { ticksOf } from '../clock';
import { retire } from '../combat/casualties';
import { breakLockOn } from '../combat/locks';
import { isStunned } from '../combat/qualities';
import { weaponOf } from '../combat/weapons';
import { changeGold } from '../party';
import { placeAt, positionOf } from '../units';
import type { FieldRules } from './fieldRule';

/** Distances are in pixels and times in seconds. */
interface EnemyOperationFields {
  summon: { readonly enemyId: string; readonly count: number };
  /** Leaves smaller copies of the source. */
  split: { readonly count: number; readonly hpPercent: number };
  /** Jumps the source forward along its way. */
  blink: { readonly distance: number };
  /** The source dies, and pays nobody. */
  perish: object;
  /** Takes gold from the party, as far as there is any. */
  steal: { readonly amount: number };
  /** Stops the nearest tower that is still able to shoot. */
  freezeTower: { readonly radius: number; readonly seconds: number };
}

declare module '../../effects/vocabulary' {
  interface OperationFields extends EnemyOperationFields {}
}

const BLAST_RADIUS = fromPixels(40);

/** Field operations that only an enemy performs. */
export const ENEMY_OPERATIONS: FieldRules<keyof EnemyOperationFields> = {
  summon: {
    reach: () => 'self',
    describe: ({ enemyId, count }) =>
      phrase('field.summon', { enemy: phrase(`enemy.${enemyId}.name`), amount: count }),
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
  steal: {
    reach: () => 'self',
    describe: ({ amount }) => phrase('field.steal', { amount }),
    run(operation, { source }, battle) {
      const amount = Math.min(operation.amount, battle.state.gold);
      if (amount === 0) return;
      changeGold(battle, -amount, 'theft');
      battle.emit({ type: 'robbed', thiefId: source.id, amount });
    },
  },
  freezeTower: {
    reach: () => 'self',
    describe: ({ seconds }) => phrase('field.freezeTower', { seconds }),
    run({ radius, seconds }, { source }, battle) {
      const shooting = battle.state.towers.filter(
        (tower) => weaponOf(battle, tower) && !isStunned(battle, tower),
      );
      const nearest = lowestBy(shooting, (tower) => distanceSquared(tower, source));
      if (!nearest || !isWithin(nearest, source, fromPixels(radius))) return;
      nearest.stunnedUntil = battle.state.tick + ticksOf(seconds);
      battle.emit({ type: 'burst', at: positionOf(nearest), radius: BLAST_RADIUS, look: 'frost' });
    },
  },
};

import type { SpawnEntry, WaveDef } from '../../../rules/battle/definitions';
import type { FieldMap } from '../../../rules/battle/fieldMap';
import type { StageBattleDef } from '../../../rules/frontier/definitions';
import { BOSSES } from '../../enemies/bosses';

export interface Stage {
  readonly map: FieldMap;
  readonly battle: StageBattleDef;
}

type Group = (
  enemyId: string,
  count: number,
  start?: { lane?: number; delay?: number },
) => SpawnEntry;

function spacedBy(interval: number): Group {
  return (enemyId, count, { lane = 0, delay = 0 } = {}) => ({
    enemyId,
    count,
    interval,
    lane,
    delay,
  });
}

/** From the tightest to the loosest: the seconds between one enemy of a group and the next. */
export const swarm = spacedBy(0.2);
export const pack = spacedBy(0.5);
export const flock = spacedBy(0.9);
export const file = spacedBy(1.3);
export const trickle = spacedBy(3);

const EARLY_CALL_BONUS = { first: 12, eachWave: 3 };

function waveOf(entries: readonly SpawnEntry[], index: number): WaveDef {
  return {
    index,
    entries,
    earlyCallBonus: EARLY_CALL_BONUS.first + EARLY_CALL_BONUS.eachWave * index,
    boss: entries.some(({ enemyId }) => BOSSES.some(({ id }) => id === enemyId)),
    mutations: [],
  };
}

interface Plan extends Pick<StageBattleDef, 'gold' | 'heroTile' | 'enemyScale'> {
  readonly maxTowerLevel?: number;
  readonly waves: readonly (readonly SpawnEntry[])[];
}

export function stageOn(map: FieldMap, { waves, maxTowerLevel = 4, ...own }: Plan): Stage {
  const usual = { id: map.id, lives: 20, starLives: { three: 18, two: 6 } };
  const closing = {
    gold: own.gold * 3,
    maxTowerLevel,
    enemyScale: own.enemyScale,
    waves: waves.slice(-3).map(waveOf),
  };
  const challenges = {
    siege: { ...closing, lives: 1 },
    puzzle: { ...closing, lives: 3, bannedTowers: ['archer' as const], isPurseFixed: true },
  };
  return { map, battle: { ...usual, ...own, maxTowerLevel, waves: waves.map(waveOf), challenges } };
}

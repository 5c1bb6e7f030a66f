import type { SpawnEntry, TowerKind, WaveDef } from '../../../rules/battle/definitions';
import type { FieldMap } from '../../../rules/battle/fieldMap';
import type { StageBattleDef, StageTerms } from '../../../rules/frontier/definitions';
import { ENEMIES } from '../../enemies/enemies';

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
    boss: entries.some(({ enemyId }) => ENEMIES.some(({ id, boss }) => boss && id === enemyId)),
    mutations: [],
  };
}

type Waves = readonly (readonly SpawnEntry[])[];

interface ChallengePlan {
  readonly gold: number;
  /** The percentage of their own HP that its enemies have. */
  readonly hp: number;
  readonly waves: Waves;
}

interface Plan extends Pick<StageBattleDef, 'gold' | 'heroTile' | 'enemyScale' | 'starLives'> {
  readonly maxTowerLevel?: number;
  readonly waves: Waves;
  readonly siege: ChallengePlan;
  readonly puzzle: ChallengePlan & { readonly banned: readonly TowerKind[] };
}

const LIVES = { stage: 20, siege: 1, puzzle: 3 };

export function stageOn(map: FieldMap, plan: Plan): Stage {
  const { waves, siege, puzzle, maxTowerLevel = 4, ...own } = plan;
  const { damage, exp, gold: pay } = own.enemyScale;

  function termsOf(
    { gold, hp, waves: entries }: ChallengePlan,
    lives: number,
    killPay: number,
  ): StageTerms {
    const enemyScale = { hp, damage, exp, gold: killPay };
    return { gold, lives, maxTowerLevel, enemyScale, waves: entries.map(waveOf) };
  }

  const challenges = {
    siege: termsOf(siege, LIVES.siege, pay),
    puzzle: {
      ...termsOf(puzzle, LIVES.puzzle, 0),
      bannedTowers: puzzle.banned,
      isPurseFixed: true,
    },
  };
  const usual = { id: map.id, lives: LIVES.stage, maxTowerLevel, waves: waves.map(waveOf) };
  return { map, battle: { ...usual, ...own, challenges } };
}

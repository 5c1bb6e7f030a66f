import { percentOf, raisedBy } from '../../core/numbers';
import { pickSome, rollBetween, streamOf } from '../../core/random';
import { lookup } from '../../core/table';
import type { BattleCatalogue, SpawnEntry, WaveDef } from '../definitions';
import type { BattleSetup } from '../setup';
import type { EndlessPacing, EndlessPlan } from './definitions';

/** Growth is reckoned in parts of this, so that a small percentage is not rounded away. */
const PRECISION = 10_000;

function sizeOf({ size: [first, full], fullAt }: EndlessPacing, number: number): number {
  return first + Math.floor(((full - first) * (Math.min(number, fullAt) - 1)) / (fullAt - 1));
}

/** The wave with this number, from 1. The seed alone decides it. */
export function drawWave(
  { enemies, maps }: BattleCatalogue,
  { seed, mapId }: BattleSetup,
  { troops, bosses, mutations, pacing }: EndlessPlan,
  number: number,
): Omit<WaveDef, 'index'> {
  const random = streamOf(seed, 'endless wave', number);
  const lanes = lookup(maps, mapId).lanes.length;
  const firstLane = rollBetween(random, 0, lanes - 1);
  const isBossWave = number % pacing.bossEvery === 0;
  const boss = isBossWave ? bosses[(number / pacing.bossEvery - 1) % bosses.length] : undefined;
  const size = percentOf(sizeOf(pacing, number), boss ? pacing.escort : 100);
  const inSeason = troops.filter(({ fromWave }) => fromWave <= number);
  const groups = pickSome(random, inSeason, rollBetween(random, ...pacing.groups));

  const entries = groups.map(({ enemyId }, order): SpawnEntry => {
    const count = Math.max(1, Math.round(size / groups.length / lookup(enemies, enemyId).hp));
    const [interval, delay] = [pacing.groupSeconds / count, order * pacing.staggerSeconds];
    return { enemyId, count, interval, delay, lane: (firstLane + order) % lanes };
  });
  if (boss) {
    entries.push({ ...boss, count: 1, interval: 0, delay: pacing.groupSeconds, lane: firstLane });
  }
  const mutationCount = pacing.mutatesFrom.filter((first) => first <= number).length;
  return {
    entries,
    boss: boss !== undefined,
    earlyCallBonus: pacing.earlyCallBonus,
    mutations: pickSome(random, mutations, mutationCount),
  };
}

/** How strong enemies are, and how well they pay, once this wave has begun. */
export function scaleAt(
  scale: BattleSetup['enemyScale'],
  { growth, growsUntil }: EndlessPacing,
  number: number,
): BattleSetup['enemyScale'] {
  function grown(percent: number, step: number): number {
    let factor = PRECISION;
    for (let wave = 1; wave < Math.min(number, growsUntil); wave += 1) {
      factor = raisedBy(factor, step);
    }
    return Math.floor((percent * factor) / PRECISION);
  }
  return {
    ...scale,
    hp: grown(scale.hp, growth.hp),
    bossHp: grown(scale.bossHp ?? scale.hp, growth.hp),
    damage: grown(scale.damage, growth.damage),
    gold: grown(scale.gold, growth.gold),
  };
}

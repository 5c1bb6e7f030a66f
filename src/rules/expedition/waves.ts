import type { EnemyDef, SpawnEntry, WaveDef } from '../battle/definitions';
import { percentOf } from '../core/numbers';
import { pickOne, shuffled, type Random } from '../core/random';
import { lookup } from '../core/table';
import type { ChapterDef, FieldEncounter, ExpeditionCatalogue, Ramp } from './definitions';
import { required } from './position';
import { BOSS_DEPTH } from './worldMap';

/** Where a battle is fought, and against what. */
interface WavePlan {
  readonly chapter: ChapterDef;
  readonly encounter: FieldEncounter;
  readonly depth: number;
  readonly laneCount: number;
}

interface Group {
  readonly enemyId: string;
  readonly count: number;
}

export function atDepth([first, last]: Ramp, depth: number): number {
  return Math.round(first + ((last - first) * (depth - 1)) / (BOSS_DEPTH - 1));
}

/** What an enemy is worth in a wave's budget: how long it lasts, how hard it hits, and its young. */
export function threatOf(catalogue: ExpeditionCatalogue, enemy: EnemyDef): number {
  const { threatPerDamage, threatByRole } = catalogue.expeditionTuning.waves;
  const meanArmour = (enemy.armour + enemy.magicArmour) / 2;
  const toughness = (enemy.hp * 100) / Math.max(1, 100 - meanArmour);
  const menace = enemy.damage * enemy.attacksPerSecond * threatPerDamage;
  const own = Math.max(1, percentOf(toughness + menace, threatByRole[enemy.role]));
  const young = enemy.spawnsOnDeath;
  if (!young) return own;
  return own + young.count * threatOf(catalogue, lookup(catalogue.enemies, young.enemyId));
}

/** Spends a wave's budget on its theme, and what is left on the roster's cheapest. */
function muster(
  catalogue: ExpeditionCatalogue,
  { chapter, encounter }: WavePlan,
  index: number,
  budget: number,
  random: Random,
): Group[] {
  const { shares } = catalogue.expeditionTuning.waves;
  const counts = new Map<string, number>();
  let unspent = budget;
  function hire(enemyId: string, share: number): void {
    const threat = threatOf(catalogue, lookup(catalogue.enemies, enemyId));
    const wanted = Math.max(1, Math.round(percentOf(budget, share) / threat));
    const count = Math.min(wanted, Math.floor(unspent / threat));
    if (count > 0) counts.set(enemyId, count + (counts.get(enemyId) ?? 0));
    unspent -= count * threat;
  }
  hire(required(encounter.leaders[index % encounter.leaders.length], 'enemy'), shares.leaders);
  hire(pickOne(random, encounter.escorts), shares.escorts);
  if (index > 0) hire(pickOne(random, chapter.roster), shares.strays);
  hire(required(chapter.roster[0], 'enemy'), 100);
  return [...counts].map(([enemyId, count]) => ({ enemyId, count }));
}

/** Sends the groups down the lanes in turn, each a little after the one before. */
function deploy(
  catalogue: ExpeditionCatalogue,
  groups: readonly Group[],
  lanes: readonly number[],
): SpawnEntry[] {
  const { largestGroup, spawnSeconds, staggerSeconds, slowestInterval } =
    catalogue.expeditionTuning.waves;
  const halved = groups.flatMap(({ enemyId, count }) => {
    const sizes = count > largestGroup ? [Math.ceil(count / 2), Math.floor(count / 2)] : [count];
    return sizes.map((size) => ({ enemyId, count: size }));
  });
  return halved.map((group, order) => {
    const delay = Math.min(order * staggerSeconds, spawnSeconds / 2);
    const tenths = Math.round((10 * (spawnSeconds - delay)) / group.count);
    return {
      ...group,
      delay,
      interval: Math.min(slowestInterval, Math.max(1, tenths) / 10),
      lane: required(lanes[order % lanes.length], 'lane'),
    };
  });
}

export function composeWaves(
  catalogue: ExpeditionCatalogue,
  plan: WavePlan,
  random: Random,
): WaveDef[] {
  const tuning = catalogue.expeditionTuning.waves;
  const { chapter, encounter, depth, laneCount } = plan;
  const isLong = encounter.boss !== undefined || depth >= tuning.longFromDepth;
  const growth = isLong ? tuning.growth : tuning.growth.slice(0, tuning.shortWaves);
  const allLanes = Array.from({ length: laneCount }, (_, lane) => lane);
  // One shuffled deck for the battle, so that no mutation returns before the others have had a turn.
  const mutationDeck = shuffled(random, Object.keys(catalogue.mutations));

  return growth.map((percent, index) => {
    const boss = index === growth.length - 1 ? encounter.boss : undefined;
    const usual = percentOf(atDepth(chapter.threat, depth), percent);
    const budget = boss ? percentOf(usual, tuning.bossEscort) : usual;
    // The first wave comes from two sides, and each later one may open another.
    const lanes = shuffled(random, allLanes).slice(0, index + 2);
    const entries = deploy(catalogue, muster(catalogue, plan, index, budget, random), lanes);
    if (boss) {
      const lane = pickOne(random, lanes);
      entries.push({ enemyId: boss, count: 1, interval: 0, delay: tuning.bossDelay, lane });
    }
    const mutations = mutationDeck.splice(0, chapter.mutations[index] ?? 1);
    mutationDeck.push(...mutations);
    return {
      index,
      entries,
      mutations,
      boss: Boolean(boss),
      earlyCallBonus: tuning.earlyCallBonus,
    };
  });
}

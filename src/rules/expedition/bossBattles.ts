import type { WaveDef } from '../battle/definitions';
import { percentOf } from '../core/numbers';
import { pickOne, streamOf, type Random } from '../core/random';
import type { BossEncounter, ExpeditionCatalogue } from './definitions';
import { chapterOf } from './position';
import type { Expedition } from './state';
import { composeWaves, type WavePlan } from './waves';

type BossRank = 'mid_boss' | 'final_boss';

/** One of this chapter's two bosses. The seed alone decides it, so a save need not hold it. */
export function bossEncounterOf(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  rank: BossRank,
): BossEncounter {
  const { seed, chapter_index } = expedition.run_state;
  const { midBosses, finalBosses } = chapterOf(catalogue, expedition);
  return pickOne(
    streamOf(seed, 'bosses', chapter_index, rank),
    rank === 'mid_boss' ? midBosses : finalBosses,
  );
}

export function arenaOf(bossId: string): string {
  return `arena_${bossId}`;
}

/** An ordinary battle's waves, thinned to an escort, with the boss at the head of the first. */
export function bossWavesOf(
  catalogue: ExpeditionCatalogue,
  plan: WavePlan,
  bossId: string,
  random: Random,
): WaveDef[] {
  const { escort, entersAfter } = catalogue.expeditionTuning.bosses;
  const [first, last] = plan.chapter.threat;
  const chapter = {
    ...plan.chapter,
    threat: [percentOf(first, escort), percentOf(last, escort)] as const,
  };
  const entrance = { enemyId: bossId, count: 1, interval: 0, delay: entersAfter, lane: 0 };
  return composeWaves(catalogue, { ...plan, chapter }, random).map((wave, index) =>
    index === 0 ? { ...wave, boss: true, entries: [...wave.entries, entrance] } : wave,
  );
}

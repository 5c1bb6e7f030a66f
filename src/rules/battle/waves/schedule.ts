import { ticksOf } from '../clock';
import type { SpawnEntry, WaveDef } from '../definitions';

export interface Spawn {
  /** From the start of the wave. */
  readonly tick: number;
  readonly entry: SpawnEntry;
}

const schedules = new WeakMap<WaveDef, readonly Spawn[]>();

/** Every enemy of a wave, in the order they appear. */
export function spawnsOf(wave: WaveDef): readonly Spawn[] {
  const known = schedules.get(wave);
  if (known) return known;
  const spawns = wave.entries.flatMap((entry) =>
    Array.from({ length: entry.count }, (_, index) => ({
      tick: ticksOf(entry.delay + index * entry.interval),
      entry,
    })),
  );
  spawns.sort((a, b) => a.tick - b.tick);
  schedules.set(wave, spawns);
  return spawns;
}

/** What a wave brings through one lane's portal: counts by enemy id. */
export function previewOf(wave: WaveDef, lane: number): { enemyId: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const { enemyId, count } of wave.entries.filter((entry) => entry.lane === lane)) {
    counts.set(enemyId, (counts.get(enemyId) ?? 0) + count);
  }
  return [...counts].map(([enemyId, count]) => ({ enemyId, count }));
}

/** The packs that a wave brings down one lane, in the order they come. */
export function packsOf(wave: WaveDef, lane: number): { packId: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const { place } of wave.entries.filter((entry) => entry.lane === lane)) {
    if (!place || place.rank > 0 || place.file > 0) continue;
    counts.set(place.packId, (counts.get(place.packId) ?? 0) + 1);
  }
  return [...counts].map(([packId, count]) => ({ packId, count }));
}

import { percentOf, raisedBy, sumOf } from '../../core/numbers';
import { lookup } from '../../core/table';
import type { ChapterDef, ExpeditionCatalogue, Ramp } from '../definitions';
import type { Expedition } from '../state';
import type { HardshipDef } from './definitions';

/** Which chapter past the Demon King the party is in, from 1. It is 0 until it takes a road. */
export function depthOf({ chapters }: ExpeditionCatalogue, { run_state: run }: Expedition): number {
  return run.endless ? Math.max(0, run.chapter_index + 1 - chapters.length) : 0;
}

/** How many of those it has come through. */
export function depthCleared(catalogue: ExpeditionCatalogue, expedition: Expedition): number {
  const isInside = !expedition.chapter_state.is_chapter_cleared;
  return Math.max(0, depthOf(catalogue, expedition) - Number(isInside));
}

export function hardshipsOf(
  { hardships }: ExpeditionCatalogue,
  { run_state: { endless } }: Expedition,
): { hardship: HardshipDef; times: number }[] {
  return Object.entries(endless?.hardships ?? {}).map(([id, times]) => ({
    hardship: lookup(hardships, id),
    times,
  }));
}

/** A chapter in the land of the party's choice, which starts as hard as the one before it ended. */
export function endlessChapter(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  last: ChapterDef,
): ChapterDef {
  const { growth, growsUntil, bossHp } = catalogue.endlessTuning;
  const depth = Math.min(depthOf(catalogue, expedition), growsUntil);
  const borne = hardshipsOf(catalogue, expedition);
  const land = catalogue.chapters.find(({ id }) => id === expedition.chapter_state.chapter_id);

  function hardened(start: number, figure: keyof Required<HardshipDef>['foes']): number {
    const added = sumOf(
      borne,
      ({ hardship, times }) => (hardship.foes?.[figure] ?? 0) * Math.min(times, growsUntil),
    );
    return raisedBy(start, added);
  }
  function ramp(start: number, step: number): Ramp {
    let first = start;
    for (let passed = 1; passed < depth; passed += 1) first = raisedBy(first, step);
    return [first, raisedBy(first, step)];
  }

  const { hp, damage, gold, exp } = last.enemyScale;
  const strongest = Math.max(...last.enemyScale.bossHp);
  return {
    ...(land ?? last),
    threat: ramp(hardened(last.threat[1], 'threat'), 0),
    enemyScale: {
      hp: ramp(hardened(hp[1], 'hp'), growth.hp),
      bossHp: ramp(hardened(percentOf(strongest, bossHp), 'bossHp'), growth.hp),
      damage: ramp(hardened(damage[1], 'damage'), growth.damage),
      gold: ramp(gold[1], 0),
      exp: ramp(exp[1], 0),
    },
    wagonShare: last.wagonShare,
    wager: last.wager,
    graceSeconds: last.graceSeconds,
    mutations: last.mutations,
    itemRarity: catalogue.endlessTuning.itemRarity,
    goldScale: last.goldScale,
    offersRecruit: true,
  };
}

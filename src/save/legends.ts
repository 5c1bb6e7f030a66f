import * as z from 'zod/mini';
import type { Legend } from '../rules/expedition/legends/legend';
import { defeat } from './battleSummary';
import { deck, typedText } from './fields';
import { fieldHero } from './runParts';
import { openSlot, soundValue, type SaveFormat } from './slot';
import type { GameStorage } from './storage';

/** Each is far above what the game writes, and keeps a screen or a duel from hanging. */
const MOST = { legends: 200, inRun: 8, cards: 1000, marks: 20 };

const few = z.maxLength(MOST.marks);
const { hero_display_name, race_id, class_id, job_id, level, equipment, traits, scars, deeds } =
  fieldHero.shape;

const legend: z.ZodMiniType<Legend> = z.object({
  legend_id: z.string(),
  ...{ hero_display_name, race_id, class_id, job_id, level, equipment },
  traits: traits.check(few),
  scars: scars.check(few),
  deeds: deeds.check(few),
  deck: deck.check(z.maxLength(MOST.cards)),
  ending: z.object({
    chapter_id: z.string(),
    encounter_id: z.string(),
    defeat,
    companions: z.array(typedText).check(few),
  }),
});

/** Those that a run, or its replay, carries. */
export const legendsOfRun = z.array(legend).check(z.maxLength(MOST.inRun));

/** Beside the saves and not in the history's database, so that a run never waits for them. */
export const LEGENDS_FORMAT: SaveFormat<{ legends: Legend[] }> = {
  store: 'legends',
  version: 1,
  schema: z.object({ legends: z.array(legend).check(z.maxLength(MOST.legends)) }),
};

/** The newest first. There are none if the store cannot be read. */
export function storedLegends(storage: GameStorage): Legend[] {
  return soundValue(openSlot(storage, LEGENDS_FORMAT).read())?.legends ?? [];
}

export function storeLegends(storage: GameStorage, legends: Legend[]): void {
  openSlot(storage, LEGENDS_FORMAT).write({ legends });
}

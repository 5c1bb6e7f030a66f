import * as z from 'zod/mini';
import { DIFFICULTIES } from '../../rules/core/difficulty';
import type { HallEntry } from '../../rules/hall/entry';
import { count, MOST_HEROES } from '../fields';

/** The latest time that a `Date` can hold. */
const END_OF_TIME = 8_640_000_000_000_000;

const ids = z.array(z.string());

const worn = z.nullable(z.object({ item_id: z.string() }));

const hero = z.object({
  name: z.nullable(z.string()),
  race_id: z.string(),
  class_id: z.string(),
  job_id: z.nullable(z.string()),
  level: z.optional(count),
  duels_won: z.optional(count),
  equipment: z.optional(z.object({ WEAPON: worn, ARMOR: worn, BOOTS: worn })),
  traits: ids,
  scars: ids,
});

export const stampFields = { id: z.string(), ended_at: count.check(z.lte(END_OF_TIME)) };

export const outlineFields = {
  mode: z.enum(['expedition', 'frontier', 'trials']),
  board: z.string(),
  won: z.boolean(),
  seed: z.string(),
  difficulty: z.enum(DIFFICULTIES),
  score: count,
  heroes: z.array(hero).check(z.maxLength(MOST_HEROES)),
  reach: count,
  stage_id: z.exactOptional(z.string()),
  oaths: z.exactOptional(ids),
  rank: z.exactOptional(count),
};

export const hallEntry: z.ZodMiniType<HallEntry> = z.object({
  ...stampFields,
  ...outlineFields,
  feats: ids,
  was_best: z.boolean(),
});

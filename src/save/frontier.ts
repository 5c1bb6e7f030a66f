import * as z from 'zod/mini';
import { DIFFICULTIES } from '../rules/core/difficulty';
import { MOST_STARS, type Progress } from '../rules/frontier/definitions';
import { count } from './fields';
import type { SaveFormat } from './slot';

const stars = count.check(z.lte(MOST_STARS));

export const FRONTIER_FORMAT: SaveFormat<Progress> = {
  store: 'frontier',
  version: 1,
  schema: z.object({
    hero: z.object({ race_id: z.string(), class_id: z.string() }),
    stars: z.record(z.string(), stars),
    upgrades: z.record(z.string(), count),
    attempt: z.nullable(
      z.object({ stage_id: z.string(), difficulty: z.enum(DIFFICULTIES), seed: z.string() }),
    ),
    unseen: z.nullable(z.object({ stage_id: z.string(), stars_before: stars })),
  }),
  backup: true,
};

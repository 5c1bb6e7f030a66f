import * as z from 'zod/mini';
import { DIFFICULTIES } from '../rules/core/difficulty';
import { CHALLENGES, MOST_STARS, VARIANTS, type Progress } from '../rules/frontier/definitions';
import { count } from './fields';
import type { SaveFormat } from './slot';

const stars = count.check(z.lte(MOST_STARS));

/** What the player takes into a stage. */
export const loadout = {
  hero: z.object({ race_id: z.string(), class_id: z.string() }),
  upgrades: z.record(z.string(), count),
};

export const attempt = z.object({
  stage_id: z.string(),
  difficulty: z.enum(DIFFICULTIES),
  seed: z.string(),
  variant: z.optional(z.enum(VARIANTS)),
});

export const FRONTIER_FORMAT: SaveFormat<Progress> = {
  store: 'frontier',
  version: 1,
  schema: z.object({
    ...loadout,
    stars: z.record(z.string(), stars),
    challenges: z._default(z.record(z.string(), z.array(z.enum(CHALLENGES))), {}),
    best_waves: z._default(z.record(z.string(), count), {}),
    difficulty: z._default(z.enum(DIFFICULTIES), 'normal'),
    attempt: z.nullable(attempt),
    unseen: z.nullable(
      z.object({
        stage_id: z.string(),
        stars_before: stars,
        challenge: z.optional(z.enum(CHALLENGES)),
      }),
    ),
  }),
  backup: true,
};

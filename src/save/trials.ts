import * as z from 'zod/mini';
import { TRIAL_STEPS, type TrialRun } from '../rules/trials/definitions';
import type { SaveFormat } from './slot';
import { typedText } from './typedText';

const count = z.int().check(z.nonnegative());

const run = z
  .object({
    seed: typedText,
    class_id: z.string(),
    job_id: z.nullable(z.string()),
    hp: count,
    max_hp: z.int().check(z.positive()),
    deck: z.array(z.object({ card_id: z.string(), upgraded: z.boolean() })),
    relics: z.array(z.string()),
    duels_won: count,
    turns_taken: count,
    pending: z.enum(TRIAL_STEPS),
  })
  .check(
    z.refine(({ hp, max_hp, pending }) => hp <= max_hp && (hp > 0 || pending === 'lost'), {
      path: ['hp'],
    }),
  );

export const TRIALS_FORMAT: SaveFormat<{ run: TrialRun }> = {
  store: 'trials',
  version: 1,
  schema: z.object({ run }),
  backup: true,
};

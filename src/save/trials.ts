import * as z from 'zod/mini';
import { TRIALS_STEPS, type TrialsRun } from '../rules/trials/definitions';
import { count, deck, positive, typedText } from './fields';
import type { SaveFormat } from './slot';

export const trialsRun = z
  .object({
    seed: typedText,
    class_id: z.string(),
    job_id: z.nullable(z.string()),
    hp: count,
    max_hp: positive,
    deck,
    relics: z.array(z.string()),
    duels_won: count,
    turns_taken: count,
    pending: z.enum(TRIALS_STEPS),
  })
  .check(
    z.refine(({ hp, max_hp, pending }) => hp <= max_hp && (hp > 0 || pending === 'lost'), {
      path: ['hp'],
    }),
  );

export const TRIALS_FORMAT: SaveFormat<{ run: TrialsRun }> = {
  store: 'trials',
  version: 1,
  schema: z.object({ run: trialsRun }),
  backup: true,
};

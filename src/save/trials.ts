import * as z from 'zod/mini';
import { DIFFICULTIES } from '../rules/core/difficulty';
import { STANDARD_RULE_SET } from '../rules/run/ruleSet';
import { TRIALS_STEPS, WAYSIDE_EFFECTS, type TrialsRun } from '../rules/trials/definitions';
import { belt, count, deck, integer, positive, typedText } from './fields';
import type { SaveFormat } from './slot';
import { noRenown } from '../rules/heroes/renown';
import { notedDeed, renownFields } from './renown';
import { swornFields } from './oaths';

const priced = { price: count, is_sold: z.boolean() };

const ware = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('card'), card_id: z.string(), upgraded: z.boolean(), ...priced }),
  z.object({ kind: z.literal('relic'), relic_id: z.string(), ...priced }),
  z.object({ kind: z.literal('potion'), potion_id: z.string(), ...priced }),
  z.object({ kind: z.literal('removal'), ...priced }),
]);

const waysideEffect = z.object({
  kind: z.enum(WAYSIDE_EFFECTS),
  amount: z.optional(integer),
  card_id: z.optional(z.string()),
  relic_id: z.optional(z.string()),
});

const upshot = z.object({ outcome: z.string(), effects: z.array(waysideEffect) });

export const trialsRun = z
  .object({
    seed: typedText,
    race_id: z._default(z.nullable(z.string()), null),
    class_id: z.string(),
    job_id: z.nullable(z.string()),
    hp: count,
    max_hp: positive,
    deck,
    relics: z.array(z.string()),
    difficulty: z._default(z.enum(DIFFICULTIES), STANDARD_RULE_SET.difficulty),
    ...swornFields,
    potions: belt,
    renown: z._default(z.object(renownFields), noRenown),
    deed: z._default(z.nullable(notedDeed), null),
    gold: z._default(count, 0),
    route: z._default(z.array(count), []),
    wares: z._default(z.array(ware), []),
    upshot: z._default(z.nullable(upshot), null),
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

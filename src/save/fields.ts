import * as z from 'zod/mini';
import type { DeckCard } from '../rules/cards/card';
import { isTooLong } from '../rules/core/typedText';

/** Without this, Zod goes on past a number out of range, and describes every one in a list. */
const STOP = { abort: true };

export const integer = z.int(STOP);
export const count = integer.check(z.nonnegative(STOP));
export const positive = integer.check(z.positive(STOP));

/** A feat that no way asks for any longer is kept, and never read. */
export const progress = z.record(z.string(), z.nullable(count));

export const deck = z.array(
  z.object({
    card_id: z.string(),
    upgraded: z.boolean(),
    forging: z.exactOptional(progress),
    is_put_off: z.exactOptional(z.boolean()),
  }),
) satisfies z.ZodMiniType<DeckCard[]>;

/** A name or a seed, no longer than a player could have typed it. */
export const typedText = z.string().check(z.refine((text) => !isTooLong(text)));

/** Any of a table's schemas. Its `type` picks the one to check, where a plain union tries each. */
export function oneOfTypes<Schemas extends Record<string, z.core.$ZodTypeDiscriminable>>(
  table: Schemas,
): z.ZodMiniType<z.output<Schemas[keyof Schemas]>> {
  type Schema = Schemas[keyof Schemas];
  return z.discriminatedUnion('type', Object.values(table) as [Schema, ...Schema[]]);
}

export const MOST_HEROES = 4;

/** More than any belt has. Each is drawn. */
const MOST_POCKETS = 12;

/** A record from before there were potions has none. */
export const belt = z._default(z.array(z.string()).check(z.maxLength(MOST_POCKETS)), () => []);

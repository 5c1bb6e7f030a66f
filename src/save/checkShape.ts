import type * as z from 'zod/mini';

export type ShapeCheck<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly field: string };

/** `z.validate` sets this but names no field. It is not public, so a test holds Zod to it. */
const STOP_AT_FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/**
 * The value as the schema outputs it, or the path of its first wrong field. Use this for anything
 * stored or imported: `safeParse` alone describes every wrong item of a list, which takes gigabytes.
 */
export function checkShape<Value>(schema: z.ZodMiniType<Value>, json: unknown): ShapeCheck<Value> {
  try {
    const parsed = schema.safeParse(json, STOP_AT_FIRST_FAULT);
    if (parsed.success) return { ok: true, value: parsed.data };
    return { ok: false, field: parsed.error.issues[0]?.path.join('.') ?? '' };
  } catch (error) {
    // Zod goes on past a failed check that has no `abort`, and a long list of them overflows the stack.
    if (error instanceof RangeError) return { ok: false, field: '*' };
    throw error;
  }
}

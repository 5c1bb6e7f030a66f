import * as z from 'zod/mini';
import { MEASURES, type Figures, type NotedDeed } from '../rules/heroes/renown';
import { count } from './fields';

export const figures: z.ZodMiniType<Figures> = z.partialRecord(z.enum(MEASURES), count);

export const notedDeed = z.object({
  deed_id: z.string(),
  figure: count,
  map_id: z.exactOptional(z.string()),
}) satisfies z.ZodMiniType<NotedDeed>;

/** A hero that was stored without these has done nothing yet. */
export const renownFields = {
  traits: z._default(z.array(z.string()), () => []),
  scars: z._default(z.array(z.string()), () => []),
  deeds: z._default(z.array(z.extend(notedDeed, { trait_id: z.string() })), () => []),
  deed_progress: z._default(z.record(z.string(), count), () => ({})),
  owed_deeds: z.exactOptional(z.array(notedDeed)),
};

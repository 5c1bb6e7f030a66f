import * as z from 'zod/mini';
import type { SaveFormat } from './slot';

/** The hints that the player has dismissed or acted on, which are not shown again. */
export const HINTS_FORMAT: SaveFormat<{ seen: string[] }> = {
  store: 'hints',
  version: 1,
  schema: z.object({ seen: z.array(z.string()) }),
};

import * as z from 'zod/mini';
import { isTooLong } from '../rules/core/typedText';

/** A name or a seed, no longer than a player could have typed it. */
export const typedText = z.string().check(z.refine((text) => !isTooLong(text)));

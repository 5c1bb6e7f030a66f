import type { Catalogue } from '../rules/catalogue';
import { hashOf } from '../rules/core/hash';
import { CATALOGUE } from './catalogue';

/** Raise this when a change to the rules' code changes an outcome. Content is hashed by itself. */
const RULES_VERSION = 4;

/**
 * Offers are drawn from the tables in their order, so the catalogue is hashed as written, where
 * `hashOf` alone would sort its keys. Art and feats decide no outcome, and are left out.
 */
export function rulesHashOf(catalogue: Catalogue): string {
  const written = JSON.stringify(catalogue, (key, value: unknown) =>
    key === 'art' || key === 'feats' ? undefined : value,
  );
  return hashOf([RULES_VERSION, written]);
}

/** Commands recorded under another hash would play out differently. Saves never depend on it. */
export const RULES_HASH = rulesHashOf(CATALOGUE);

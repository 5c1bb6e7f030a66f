import { hashOf } from '../rules/core/hash';
import { CATALOGUE } from './catalogue';

/** Raise this when a change to the rules' code changes an outcome. Content is hashed by itself. */
const RULES_VERSION = 3;

/** Commands recorded under another hash would play out differently. Saves never depend on it. */
export const RULES_HASH = hashOf([RULES_VERSION, CATALOGUE]);

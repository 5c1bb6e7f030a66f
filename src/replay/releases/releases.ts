import type { Rulebook } from '../rulebook';

/** A set of rules, and by language the words that describe its effects if not the game's own. */
export interface Edition {
  readonly rulebook: Rulebook;
  readonly words?: Readonly<Record<string, object>>;
}

async function edition(
  rules: Promise<{ rulebook: Rulebook }>,
  words: Promise<{ default: Edition['words'] }>,
): Promise<Edition> {
  const [{ rulebook }, { default: byLanguage }] = await Promise.all([rules, words]);
  return { rulebook, words: byLanguage };
}

/** Every release's rules by their hash, each fetched only for a replay that needs it. */
export const RELEASES: ReadonlyMap<string, () => Promise<Edition>> = new Map([
  ['5e3097ab46236672', () => edition(import('./0.1.0/rules.js'), import('./0.1.0/words.json'))],
]);

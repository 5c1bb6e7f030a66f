import { phrase, type Phrase } from '../core/phrase';
import type { RuleName } from './ruleChanges';

/** Changes of rule that only an oath makes. One with no amount of its own is switched on by a 1. */
const OATH_TERMS = [
  'rerollsBarred',
  'towerLimit',
  'extraMutations',
  'fourthPower',
  'dareForfeit',
  'fallenStayDown',
  'smithsBarred',
  'fewerCardOptions',
  'startingCurses',
  'restsBarred',
  'upgradesBarred',
  'foesDesperate',
  'foesGrowAfter',
] as const;

export type TermName = RuleName | (typeof OATH_TERMS)[number];

/** What a run's oaths and its boon change, from its first fight to its last. */
export type Terms = Readonly<Partial<Record<TermName, number>>>;

/** `named` holds the content that a term's words may mention. */
export function describeTerms(terms: Terms, named: Phrase['values']): Phrase[] {
  return Object.entries(terms).map(([name, amount]) => {
    const namespace = OATH_TERMS.some((each) => each === name) ? 'oathTerm' : 'ruleChange';
    return phrase(`${namespace}.${name}`, { ...named, amount, count: amount });
  });
}

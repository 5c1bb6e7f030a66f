import type { Trick } from '../../rules/duel/trickDefinitions';
import type { Meddling } from '../../rules/effects/pileVocabulary';
import type { Operation, Trigger } from '../../rules/effects/vocabulary';

// Short ways to write an enemy's tricks in a duel, and what it does to cards in either host.

export const sleeps = (turns: number): Trick => ({ kind: 'sleep', turns });
export const flies = (hits: number): Trick => ({ kind: 'flight', hits });
export const plated = (amount: number): Trick => ({ kind: 'plating', amount });
export const composed = (hp: number): Trick => ({ kind: 'composure', hp });
export const staggers = (hp: number): Trick => ({ kind: 'stagger', hp });
export const BODYGUARD: Trick = { kind: 'bodyguard' };

export function fuse(turns: number, ...blast: Operation[]): Trick {
  return { kind: 'fuse', turns, blast };
}

export function grudge(against: Trick<'grudge'>['against'], ...effects: Operation[]): Trick {
  return { kind: 'grudge', against, effects };
}

export function splits(enemyId: string, count: number): Trick {
  return { kind: 'split', enemyId, count };
}

export function meddle(how: Meddling, count = 1): Operation {
  return { op: 'meddle', how, count };
}

export const GIVES_BACK: Trigger = { on: 'death', effects: [{ op: 'unmeddle' }] };

import { sumOf } from '../core/numbers';
import { phrase, type Phrase } from '../core/phrase';
import type { Table } from '../core/table';

interface RuleFields {
  /** Follows one stage, or with `null` is open from the start. */
  linear: { readonly after: string | null };
  /** Lies on a fork or where one closes: any of its roads will do. */
  branching: { readonly afterAny: readonly string[] };
  /** Follows one stage, and asks for a count of stars as well. */
  starCount: { readonly after: string; readonly stars: number };
}

type PolicyName = keyof RuleFields;

export type UnlockRule<Name extends PolicyName = PolicyName> = {
  [Each in Name]: { readonly policy: Each } & RuleFields[Each];
}[Name];

/** The best stars won, by stage id. */
type Stars = Table<number>;

interface Policy<Name extends PolicyName> {
  /** The stages whose roads lead here. */
  readonly approaches: (rule: UnlockRule<Name>) => readonly string[];
  /** What the player has still to do, or `null` once the stage is open. */
  readonly obstacle: (rule: UnlockRule<Name>, stars: Stars, extra: number) => Phrase | null;
}

export function starsAt(stars: Stars, stageId: string): number {
  return stars[stageId] ?? 0;
}

export function totalStars(stars: Stars): number {
  return sumOf(Object.values(stars), (count) => count);
}

function needClearing(stageId: string, stars: Stars): Phrase | null {
  if (starsAt(stars, stageId) > 0) return null;
  return phrase('frontier.locked.clear', { stage: phrase(`stage.${stageId}.name`) });
}

const POLICIES: { readonly [Name in PolicyName]: Policy<Name> } = {
  linear: {
    approaches: ({ after }) => (after === null ? [] : [after]),
    obstacle: ({ after }, stars) => (after === null ? null : needClearing(after, stars)),
  },
  branching: {
    approaches: ({ afterAny }) => afterAny,
    obstacle({ afterAny }, stars) {
      const isReached = afterAny.some((stageId) => starsAt(stars, stageId) > 0);
      return isReached ? null : phrase('frontier.locked.clearAny');
    },
  },
  starCount: {
    approaches: ({ after }) => [after],
    obstacle(rule, stars, extra) {
      const held = totalStars(stars) + extra;
      if (held < rule.stars) return phrase('frontier.locked.stars', { held, needed: rule.stars });
      return needClearing(rule.after, stars);
    },
  },
};

export function approachesOf<Name extends PolicyName>(rule: UnlockRule<Name>): readonly string[] {
  return POLICIES[rule.policy].approaches(rule);
}

/** `extra` is the stars of challenges, which count where a count is asked for. */
export function obstacleOf<Name extends PolicyName>(
  rule: UnlockRule<Name>,
  stars: Stars,
  extra = 0,
): Phrase | null {
  return POLICIES[rule.policy].obstacle(rule, stars, extra);
}

export function isUnlocked(rule: UnlockRule, stars: Stars, extra = 0): boolean {
  return obstacleOf(rule, stars, extra) === null;
}

// Enemies' tricks as the player reads them.
import { phrase, type Phrase } from '../core/phrase';
import { describeNow } from '../effects/rehearsal';
import { DUEL_WORDING } from '../effects/sharedOperations';
import type { Operation } from '../effects/vocabulary';
import type { DuelHost } from './host';
import type { Foe } from './state';
import { TAKEN_PERCENT, type Trick, type TrickKind } from './trickDefinitions';
import { isReeling } from './tricks';
import { castBy } from './turns';

export interface TrickNote {
  readonly kind: TrickKind | 'summoned' | 'reeling' | 'hoard';
  /** The turns, hits or HP that are left of it. */
  readonly figure?: number;
  readonly text: Phrase;
}

export function describeSummons(enemyId: string, amount: number): Phrase {
  return phrase('field.summon', { enemy: phrase(`enemy.${enemyId}.name`), amount });
}

/** `describe` words the operations that it sets off. */
export function describeTrick(
  trick: Trick,
  describe: (effects: readonly Operation[]) => Phrase[],
): Phrase {
  const key = `trick.${trick.kind}.rule`;
  switch (trick.kind) {
    case 'sleep':
      return phrase(key, { turns: trick.turns, percent: TAKEN_PERCENT.sleep });
    case 'fuse':
      return phrase(key, { turns: trick.turns, effect: describe(trick.blast) });
    case 'flight':
      return phrase(key, { hits: trick.hits, percent: TAKEN_PERCENT.flight });
    case 'plating':
      return phrase(key, { amount: trick.amount });
    case 'composure':
    case 'stagger':
      return phrase(key, { hp: trick.hp });
    case 'bodyguard':
      return phrase(key, { percent: TAKEN_PERCENT.bodyguard });
    case 'grudge': {
      const effect = describe(trick.effects);
      if (trick.against === 'repeat') return phrase('trick.grudge.repeat', { effect });
      return phrase(key, { effect, kind: phrase(`cardKind.${trick.against}.name`) });
    }
    case 'split':
      return phrase(key, { enemy: phrase(`enemy.${trick.enemyId}.name`), amount: trick.count });
  }
}

function figureOf(foe: Foe, trick: Trick): number | undefined {
  switch (trick.kind) {
    case 'sleep':
    case 'fuse':
      return foe[trick.kind];
    case 'flight':
      return Math.max(0, trick.hits - foe.hitsTaken);
    case 'plating':
      return trick.amount;
    case 'composure':
    case 'stagger':
      return Math.max(0, trick.hp - foe.hpLost);
    default:
      return undefined;
  }
}

/** All that is in force on an enemy now, with the figures that apply. */
export function trickNotesOf(host: DuelHost, foe: Foe): TrickNote[] {
  const cast = castBy(foe, host.state);
  const describe = (effects: readonly Operation[]): Phrase[] =>
    effects.flatMap((operation) => describeNow(host, DUEL_WORDING, operation, cast));
  const notes = foe.tricks
    .map((trick): TrickNote => ({
      kind: trick.kind,
      figure: figureOf(foe, trick),
      text: describeTrick(trick, describe),
    }))
    // Composure that is used up matters most. Any other trick at 0 is over.
    .filter(({ kind, figure }) => figure !== 0 || kind === 'composure');
  if (isReeling(foe)) notes.push({ kind: 'reeling', text: phrase('trick.reeling.rule') });
  if (foe.summonerId !== null)
    notes.push({ kind: 'summoned', text: phrase('trick.summoned.rule') });
  const cards = host.state.piles.meddled
    .filter(({ byId, how }) => byId === foe.id && how !== 'tax')
    .map(({ card }) => phrase(`card.${card.card_id}.name`));
  if (cards.length > 0) {
    notes.push({
      kind: 'hoard',
      figure: cards.length,
      text: phrase('trick.hoard.rule', { cards }),
    });
  }
  return notes;
}

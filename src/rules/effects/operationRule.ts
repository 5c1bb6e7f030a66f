import type { Phrase } from '../core/phrase';
import type { Combatant } from './combatant';
import type { Cast, EffectHost, Scaled } from './host';
import type { Operation, OperationName, Quantified, Recipient } from './vocabulary';

/** Where an operation lands unless it says otherwise; `ground` is a place that the player picks. */
export type Reach = Recipient | 'ground';

/** The half of an operation's rule that needs no fight. */
export interface OperationText<Name extends OperationName> {
  reach(operation: Operation<Name>): Reach;
  describe(operation: Operation<Name>, reader: Reader): Phrase;
}

/** What an operation does, kept beside how it is described so that the two cannot drift. */
export interface OperationRule<
  Name extends OperationName,
  Unit extends Combatant,
  Host extends EffectHost<Unit>,
> extends OperationText<Name> {
  run(operation: Operation<Name>, cast: Cast<Unit>, host: Host): void;
}

export type Glossary = { readonly [Name in OperationName]?: OperationText<Name> };

/** Supplies the numbers that a description shows. */
export interface Reader {
  readonly glossary: Glossary;
  /** The percentage of a printed amount that the owner gives. */
  scale(what: Scaled): number;
  /** Present for a card that could be played this instant. */
  readonly now?: {
    /** The printed amount with its bonus counted in. */
    total(operation: Quantified): number;
    /** What each hit would deal, before block. */
    attack(operation: Operation<'attack'>): number;
  };
}

export function textOf<Name extends OperationName>(
  glossary: Glossary,
  operation: Operation<Name>,
): OperationText<Name> {
  const text = glossary[operation.op];
  if (!text) throw new Error(`The operation "${operation.op}" is not known here`);
  return text;
}

export function reachOf(glossary: Glossary, operation: Operation): Reach {
  return ('to' in operation ? operation.to : undefined) ?? usualReach(glossary, operation);
}

export function usualReach(glossary: Glossary, operation: Operation): Reach {
  return textOf(glossary, operation).reach(operation);
}

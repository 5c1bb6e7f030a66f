import type { Phrase } from '../core/phrase';
import type { Combatant, Scaled } from './combatant';
import type { Cast, EffectHost } from './host';
import type { Operation, OperationName, Recipient } from './vocabulary';

/** Where an operation lands unless it says otherwise; `ground` is a place that the player picks. */
export type Reach = Recipient | 'ground';

/** The part of an operation's rule that says what it would do, and changes nothing. */
export interface OperationText<Name extends OperationName> {
  reach(operation: Operation<Name>): Reach;
  /** The amounts that `run` would give this instant: one, or one for each unit that it may reach. */
  figures?<Unit extends Combatant>(
    operation: Operation<Name>,
    cast: Cast<Unit>,
    host: EffectHost<Unit>,
  ): readonly number[];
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

interface SharedRule<Name extends OperationName> extends OperationText<Name> {
  run<Unit extends Combatant>(
    operation: Operation<Name>,
    cast: Cast<Unit>,
    host: EffectHost<Unit>,
  ): void;
}

/** The rules of operations that run in any host. */
export type SharedRules<Names extends OperationName> = {
  readonly [Name in Names]: SharedRule<Name>;
};

export type Glossary = { readonly [Name in OperationName]?: OperationText<Name> };

export type HostName = 'duel' | 'field';

/** The operations that a host knows, and its name: some words mean less in the field. */
export interface Wording {
  readonly hostName: HostName;
  readonly glossary: Glossary;
}

/** Supplies the numbers that a description shows. */
export interface Reader extends Wording {
  /** The percentage of a printed amount that the owner gives. */
  scale(what: Scaled): number;
  /** Present for an operation that is about to run. */
  readonly now?: { readonly cast: Cast<Combatant>; readonly host: EffectHost<Combatant> };
}

/** Reads the numbers as this owner gives them, before any target's defences. */
export function ownersReader<Unit extends Combatant>(
  wording: Wording,
  host: EffectHost<Unit>,
  owner: Unit,
): Reader {
  return { ...wording, scale: (what) => host.scale(owner, what) };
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

/** A command that was not carried out, and so changed nothing. */
export interface Refusal<Reason extends string> {
  readonly ok: false;
  readonly reason: Reason;
}

/** What a command gives back: the events it caused, or why it was refused. */
export type Outcome<Event, Reason extends string> =
  { readonly ok: true; readonly events: readonly Event[] } | Refusal<Reason>;

export function refuse<Reason extends string>(reason: Reason): Refusal<Reason> {
  return { ok: false, reason };
}

import type { Refusal } from '../core/outcome';

/** What a command gives back in every mode. The state that was passed in is never changed. */
export type RunOutcome<State, Event, Reason extends string> =
  { readonly ok: true; readonly state: State; readonly events: readonly Event[] } | Refusal<Reason>;

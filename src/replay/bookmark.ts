/** A point in a fight. Time stands still in a duel, a pick and a showdown, so commands count too. */
export interface Moment {
  readonly tick: number;
  /** How many of the recorded commands have been given. */
  readonly given: number;
}

/** A point in a replay. */
export interface Bookmark extends Moment {
  /** Its place among the replay's fights, from 0. */
  readonly fight: number;
}

/** Where the viewer opens, if not at the start: at a bookmark, or just before the last fight turned. */
export type ViewerOpening = Bookmark | 'turningPoint';

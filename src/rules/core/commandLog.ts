/** A command and when it was given. Journals, replays and bots all keep lists of these. */
export interface LoggedCommand<Command> {
  /** The tick of the fight it was given in; 0 where no clock runs. */
  readonly tick: number;
  readonly sequence: number;
  readonly command: Command;
}

export function appendCommand<Command>(
  log: LoggedCommand<Command>[],
  tick: number,
  command: Command,
): void {
  log.push({ tick, sequence: log.length, command });
}

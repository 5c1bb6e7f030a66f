import type { CommandType, ExpeditionCommand, ExpeditionRefusal } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import type { RunEvent } from './runEvents';
import type { Expedition, PendingKind } from './state';

export interface CommandRule<Type extends CommandType> {
  /** What must be pending. */
  readonly during: readonly PendingKind[];
  refusal?(
    catalogue: ExpeditionCatalogue,
    expedition: Expedition,
    command: ExpeditionCommand<Type>,
  ): ExpeditionRefusal | null;
  /** Changes a copy of the run in place. The command has already been found legal. */
  apply(
    catalogue: ExpeditionCatalogue,
    draft: Expedition,
    command: ExpeditionCommand<Type>,
    events: RunEvent[],
  ): void;
}

export type CommandRules<Types extends CommandType> = {
  readonly [Type in Types]: CommandRule<Type>;
};

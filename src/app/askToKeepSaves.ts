import type { RootActor } from '../flow/rootMachine';
import { FILES } from '../save/files';
import type { GameStorage } from '../save/storage';

const PROGRESS = [FILES.run, FILES.dailyRun, FILES.frontier, FILES.trials];

/** Plain HTTP has no storage manager, and blocked storage rejects. */
async function isKept(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/**
 * Asks the browser never to erase the saves, as Safari does after seven days without a visit.
 * Firefox puts the question to the player, so it waits until there is progress to lose.
 */
export function askToKeepSaves(flow: RootActor, storage: GameStorage, onRefused: () => void): void {
  const watching = flow.subscribe(askIfWorthIt);
  askIfWorthIt();

  function askIfWorthIt(): void {
    if (PROGRESS.every((file) => storage.read(file) === null)) return;
    watching.unsubscribe();
    void isKept().then((kept) => kept || onRefused());
  }
}

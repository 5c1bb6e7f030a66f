import { createActor, waitFor } from 'xstate';
import { sessionOf } from '../../src/flow/battle/battleMachine';
import { expeditionMachine } from '../../src/flow/expedition/expeditionMachine';
import { frontierMachine } from '../../src/flow/frontier/frontierMachine';
import { rootMachine } from '../../src/flow/rootMachine';
import { screenOf } from '../../src/flow/screens';
import { trialsMachine } from '../../src/flow/trials/trialsMachine';
import type { Files, GameStorage } from '../../src/save/storage';
import { loadContent } from '../support/modes';

export type MenuButton = 'new_expedition' | 'continue' | 'frontier' | 'trials';

/** A release's whole storage at one moment of play. */
export interface StoredScene {
  /** What the player was looking at. */
  screen: string;
  /** The title's button that leads back, and the screen that it led to in that release. */
  button: MenuButton;
  reopensOn: string;
  files: Files;
}

const modes = {
  expedition: async () => ({ machine: expeditionMachine }),
  frontier: async () => ({ machine: frontierMachine }),
  trials: async () => ({ machine: trialsMachine }),
};

/** The real root chart, taken from the title into a mode. */
export async function openFromTitle(button: MenuButton, storage: GameStorage, seed: string | null) {
  const root = createActor(rootMachine, { input: { loadContent, modes, storage, seed } });
  root.start().send({ type: button });
  const { context } = await waitFor(root, (snapshot) => !snapshot.matches('loading_mode'));
  const mode = context.child!;
  return {
    storage,
    send: (event) => mode.send(event),
    screen: () => screenOf(mode.getSnapshot())!,
    context: () => mode.getSnapshot().context,
    battle: () => sessionOf(mode.getSnapshot().children.battle),
    duel: () => mode.getSnapshot().context.duel ?? mode.getSnapshot().context.session,
    close: () => void root.stop(),
  };
}

export type OpenMode = Awaited<ReturnType<typeof openFromTitle>>;

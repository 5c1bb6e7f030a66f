import { createActor, waitFor } from 'xstate';
import { sessionOf } from '../../src/flow/battle/battleMachine';
import { expeditionMachine } from '../../src/flow/expedition/expeditionMachine';
import { rootMachine } from '../../src/flow/rootMachine';
import type { playExpedition } from '../../src/bots/expedition/playExpedition';
import { memoryStorage } from './storage';
import { loadContent } from './modes';

const modes = { expedition: async () => ({ machine: expeditionMachine }) };

/** The real root chart, taken from the menu into an Expedition. */
export async function openExpedition(
  button: 'new_expedition' | 'continue',
  { storage = memoryStorage(), seed = null as string | null } = {},
) {
  const root = createActor(rootMachine, { input: { loadContent, modes, storage, seed } });
  const emitted: { type: string }[] = [];
  root.on('*', (event) => emitted.push(event));
  root.start().send({ type: button });
  const { context } = await waitFor(root, (snapshot) => !snapshot.matches('loading_mode'));
  const mode = context.child;
  return {
    root,
    storage,
    emitted,
    send: (event) => mode.send(event),
    state: () => mode.getSnapshot().value,
    context: () => mode.getSnapshot().context,
    battle: () => sessionOf(mode.getSnapshot().children.battle),
  };
}

type Game = Awaited<ReturnType<typeof openExpedition>>;
type LogEntry = ReturnType<typeof playExpedition>['log'][number];

/** Does what a bot did, as a player would: its fights are fought again, command by command. */
export function playEntry(game: Game, { command, battle, duel }: LogEntry): void {
  if (battle) {
    const session = game.battle();
    for (const logged of battle) {
      session.runTo(logged.tick);
      session.send(logged.command);
    }
    session.runTo(Infinity);
    session.leave();
  } else if (duel) {
    for (const logged of duel) game.context().duel.send(logged.command);
    game.send({ type: 'duel_done' });
  } else {
    game.send(command);
  }
}

import { createSignal } from '../rules/core/signal';

const interruptions = createSignal();

/** Says that the player has been taken away from the game. Any battle on the screen pauses. */
export const interrupt = interruptions.raise;

export const onInterrupt = interruptions.listen;

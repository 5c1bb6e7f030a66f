import type { BattleEvent } from '../../rules/battle/events';
import type { FieldCommand } from '../../rules/showdown/commands';
import type { Controls } from './controls';

const CLOSING_COMMANDS: ReadonlySet<FieldCommand['type']> = new Set(['callWave', 'playCard']);
const CLOSING_EVENTS: ReadonlySet<BattleEvent['type']> = new Set([
  'bossEntered',
  'bossFell',
  'showdownOpened',
  'finished',
]);

/** No hero is selected in its place, since a hero's panel would move the hand and the camera. */
export function closeRing(controls: Controls): void {
  if (controls.get().selection?.kind === 'slot') controls.select(null);
}

/** A player who calls a wave or plays a card has turned from building to the fight. */
export function closeRingAfterCommand(controls: Controls, { type }: FieldCommand): void {
  if (CLOSING_COMMANDS.has(type)) closeRing(controls);
}

/** A ring would cover a boss's scene, a showdown or the ending. */
export function closeRingAfterEvents(controls: Controls, events: readonly BattleEvent[]): void {
  if (controls.get().selection?.kind !== 'slot') return;
  if (events.some(({ type }) => CLOSING_EVENTS.has(type))) closeRing(controls);
}

import { HERO_ID, type DuelEvent } from './state';

/** Whether the hero was attacked, and blocked or dodged all of it. */
export function isParried(events: readonly DuelEvent[]): boolean {
  const losses = events.flatMap((event) => {
    if (event.type === 'dodged' && event.targetId === HERO_ID) return 0;
    const isBlow = event.type === 'damaged' && event.kind === 'attack';
    return isBlow && event.targetId === HERO_ID ? event.hpLost : [];
  });
  return losses.length > 0 && losses.every((hpLost) => hpLost === 0);
}

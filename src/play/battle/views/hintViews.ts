import type { Battle } from '../../../rules/battle/battle';
import type { BattleEvent } from '../../../rules/battle/events';

export type HintId = 'cards' | 'spells' | 'move' | 'select' | 'rift' | 'towers' | 'start';

/** The hint that is no longer needed once the player has caused each of these. */
export const LEARNT_BY: Partial<Record<BattleEvent['type'], HintId>> = {
  ordered: 'move',
  towerBuilt: 'towers',
  waveStarted: 'start',
  cardPlayed: 'cards',
  skillCast: 'spells',
};

/** The hints that would make sense now, the most pressing first. */
export function hintsView({ state, setup, map }: Battle): readonly HintId[] {
  if (state.result) return [];
  const isFighting = state.phase === 'waveRunning';
  const fits: readonly (readonly [HintId, boolean])[] = [
    ['cards', isFighting && setup.cards !== null],
    ['spells', isFighting && setup.skills.some(({ heroId }) => heroId === null)],
    // Without cards, towers are the first thing to learn.
    ['towers', map.slots.length > 0 && setup.cards === null],
    ['move', state.heroes.length > 0],
    ['select', state.heroes.length > 1],
    ['rift', state.rifts.length > 0],
    ['towers', map.slots.length > 0],
    ['start', state.phase === 'prepare'],
  ];
  return fits.filter(([, isApt]) => isApt).map(([id]) => id);
}

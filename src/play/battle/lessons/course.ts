import type { Battle } from '../../../rules/battle/battle';
import type { BattleEvent } from '../../../rules/battle/events';
import { currentRift, isInSector } from '../../../rules/battle/ground/guardRing';
import { centreOf } from '../../../rules/core/geometry';
import type { LessonId } from '../../../save/hints';
import { isUnderWarning } from './places';

/** These will not wait, so they cut in on any other. */
export const URGENT: readonly LessonId[] = ['challenge', 'dodge'];

/** These wait until a card has been played. */
export const AFTER_CARDS: readonly LessonId[] = ['rift', 'towers', 'shop'];

const WITH_CARDS: readonly LessonId[] = ['cards', 'guard', 'move', ...AFTER_CARDS, 'start'];
/** Without cards, towers are the first thing to learn. */
const WITHOUT_CARDS: readonly LessonId[] = ['spells', 'towers', 'move', 'shop', 'start'];

/** The other lessons that this battle can give, the most pressing first. */
export function courseOf({ setup, state }: Battle): LessonId[] {
  const hasSpells = setup.skills.some(({ heroId }) => heroId === null);
  return (setup.cards ? WITH_CARDS : WITHOUT_CARDS).filter(
    (lesson) => (lesson !== 'spells' || hasSpells) && (lesson !== 'shop' || state.shop !== null),
  );
}

const LEARNT_BY: Partial<Record<BattleEvent['type'], LessonId>> = {
  waveStarted: 'start',
  cardPlayed: 'cards',
  skillCast: 'spells',
  towerBuilt: 'towers',
  itemBought: 'shop',
  guardBroken: 'guard',
  showdownOpened: 'challenge',
  showdownEnded: 'showdown',
};

/** What an event shows that the player has learnt. A walk into the rift by chance shows nothing. */
export function learntBy(battle: Battle, event: BattleEvent, shown: LessonId | null): LessonId[] {
  if (event.type !== 'ordered') {
    const lesson = LEARNT_BY[event.type];
    return lesson ? [lesson] : [];
  }
  const goal = centreOf(event.tile);
  const rift = currentRift(battle);
  const hero = battle.units.get(event.unitId);
  const learnt: LessonId[] = ['move'];
  if (shown === 'rift' && rift && isInSector(battle, goal, rift)) learnt.push('rift');
  if (hero && isUnderWarning(battle, hero) && !isUnderWarning(battle, goal)) learnt.push('dodge');
  return learnt;
}

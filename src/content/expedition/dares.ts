import type { DareDef } from '../../rules/battle/dares/definitions';

/** Where the wagon stands and the party has no errand to run. */
const AT_THE_WAGON = ['hold', 'night'] as const;

/** A dare to get a count up to `amount`. */
function reach(
  id: string,
  amount: number,
  watch: DareDef['watch'],
  own: Partial<DareDef> = {},
): DareDef {
  return { id, watch, sense: 'reach', amount, pays: 'card', ...own };
}

/** A dare to win with a count no higher than `amount`. */
function keep(
  id: string,
  amount: number,
  watch: DareDef['watch'],
  own: Partial<DareDef> = {},
): DareDef {
  return { ...reach(id, amount, watch, own), sense: 'keep' };
}

/** The gravest risks pay a relic. */
export const DARES: readonly DareDef[] = [
  reach('gold_thief', 1, 'thiefCaught', {
    seconds: 30,
    quarry: { enemyId: 'cutpurse', extraHp: 800 },
    kinds: ['hold', 'raid', 'breakdown'],
  }),
  reach('open_door', 15, 'riftOpenSeconds', { size: 6, kinds: AT_THE_WAGON }),
  reach('empty_camp', 25, 'campEmptySeconds', { size: 6, kinds: AT_THE_WAGON, pays: 'relic' }),
  reach('impatience', 2, 'rashCalls', { size: 6, kinds: ['hold'], pays: 'relic' }),
  reach('full_house', 7, 'foesInTheRing', { kinds: AT_THE_WAGON }),
  reach('warm_welcome', 15, 'farKills', { size: 9, kinds: AT_THE_WAGON }),
  reach('on_the_brink', 10, 'brinkSeconds', { size: 35, pays: 'relic' }),
  reach('lone_wolf', 15, 'loneKills', {
    size: 10,
    needs: 'company',
    kinds: ['hold', 'escort', 'night'],
  }),
  reach('clean_sweep', 5, 'killsByOneCard', { needs: 'sweepingCard', pays: 'relic' }),
  reach('harvest', 10, 'killsInABurst', { size: 1 }),
  reach('sleight_of_hand', 6, 'cardsInATurn', { needs: 'freeCards' }),
  keep('fresh_paint', 15, 'wagonHits'),
  keep('no_masons', 0, 'towersBuilt', {
    kinds: ['hold', 'raid', 'rescue', 'night'],
    pays: 'relic',
  }),
  keep('close_to_the_chest', 8, 'cardsPlayed', { pays: 'relic' }),
  keep('stand_fast', 2, 'movesOrdered', { kinds: ['hold'] }),

  keep('express', 38, 'haltedSeconds', { kinds: ['escort'], pays: 'relic' }),
  keep('everyone_home', 0, 'villagersLost', { kinds: ['rescue'], pays: 'relic' }),
  keep('steady_hands', 0, 'partsDropped', { kinds: ['breakdown'] }),
  reach('pit_stop', 3, 'partsBrought', { seconds: 45, kinds: ['breakdown'], pays: 'relic' }),
  reach('timber', 2, 'goalSteps', { seconds: 40, kinds: ['raid'] }),
  reach('lights_out', 20, 'darkSeconds', { size: 3, kinds: ['night'], pays: 'relic' }),
];

import type { EventPiece } from '../pieces';
import {
  CARD,
  costing,
  event,
  gamble,
  gold,
  grow,
  health,
  item,
  LEVEL,
  LOSE_ITEM,
  LOSE_RELIC,
  odds,
  purse,
  RECRUIT,
  RELIC,
  sure,
  wagon,
} from './eventParts';

/** Events about a person, which are met in any land. */
export const MEETING_EVENTS: readonly EventPiece[] = [
  {
    ...event(
      'wandering_hero',
      { land: 'forest', sky: 'dusk', centrepiece: 'wanderingHero' },
      costing(70, sure('hire', RECRUIT)),
      sure('spar', health(-35), RECRUIT),
      sure('chat', CARD),
    ),
    weight: 5,
  },
  event(
    'gambling_goblin',
    { land: 'forest', sky: 'night', centrepiece: 'gamblingGoblin' },
    costing(30, gamble('small', odds(55, 'small_won', gold(80)), odds(45, 'small_lost'))),
    costing(80, gamble('big', odds(55, 'big_won', item('epic')), odds(45, 'big_lost'))),
    gamble('shake', odds(60, 'shaken', gold(45)), odds(40, 'cousins', health(-20))),
  ),
  event(
    'travelling_smith',
    { land: 'forest', sky: 'forest', centrepiece: 'travellingSmith' },
    costing(70, sure('master', { kind: 'upgradeItems', count: 3 })),
    gamble(
      'apprentice',
      odds(65, 'gifted', { kind: 'upgradeItems', count: 2 }),
      odds(35, 'puddle', LOSE_ITEM),
    ),
    sure('axle', wagon(250)),
  ),
  event(
    'tax_collector',
    { land: 'forest', sky: 'forest', centrepiece: 'tollBooth' },
    costing(40, sure('pay', wagon(300), health(25))),
    gamble('argue', odds(50, 'refund', gold(120)), odds(50, 'audit', gold(-80))),
    sure('flee', wagon(-60)),
  ),
  event(
    'old_master',
    { land: 'forest', sky: 'dusk', centrepiece: 'masterOnHisRock' },
    sure('drill', health(-30), LEVEL),
    sure('listen', { kind: 'upgradeCards', count: 2 }),
    gamble('challenge', odds(45, 'touch', RELIC, CARD), odds(55, 'broom', health(-30))),
  ),
  event(
    'ballad_monger',
    { land: 'forest', sky: 'dusk', centrepiece: 'bard' },
    costing(90, sure('commission', LEVEL)),
    sure('truth', health(-10), CARD),
    gamble(
      'chorus',
      odds(60, 'encore', gold(95)),
      odds(40, 'turnips', health(-15), grow('agi', 1)),
    ),
  ),
  event(
    'prophecy_booth',
    { land: 'forest', sky: 'night', centrepiece: 'seersBooth' },
    gamble('forge', odds(55, 'stamped', item('epic')), odds(45, 'fined', LOSE_ITEM)),
    sure('exchange', LOSE_RELIC, RELIC, CARD),
    sure('tear', grow('int', 1)),
  ),
  event(
    'pond_spirit',
    { land: 'forest', sky: 'forest', centrepiece: 'pondSpirit' },
    sure('honest', gold(40), health(15)),
    gamble('fib', odds(55, 'believed', item('rare'), gold(50)), odds(45, 'soaked', purse(-40))),
    gamble(
      'drop',
      odds(55, 'both', LOSE_RELIC, RELIC, RELIC),
      odds(45, 'lunch', LOSE_RELIC, gold(70)),
    ),
  ),
];

import type { EventDef } from '../../rules/expedition/definitions';
import {
  CARD,
  costing,
  gamble,
  gold,
  grow,
  health,
  item,
  LEVEL,
  localEvent,
  LOSE_ITEM,
  LOSE_RELIC,
  odds,
  purse,
  RELIC,
  sure,
  wagon,
} from './eventParts';

/** What happens in one land alone. */
export const LAND_EVENTS: readonly EventDef[] = [
  localEvent(
    'forest',
    'saucepan_knight',
    sure('arm', LOSE_ITEM, LEVEL),
    sure('teach', health(-25), { kind: 'upgradeCards', count: 2 }, grow('str', 1)),
    costing(15, sure('yield', health(45))),
  ),
  localEvent(
    'forest',
    'bear_and_hive',
    gamble(
      'climb',
      odds(50, 'wrestled', health(-20), grow('str', 3)),
      odds(50, 'chased', health(-35), grow('agi', 2)),
    ),
    sure('ram', wagon(-120), health(60)),
    sure('broker', gold(50)),
  ),
  localEvent(
    'frost',
    'frozen_champion',
    sure('thaw', wagon(-190), CARD, { kind: 'upgradeCards', count: 2 }),
    gamble('chip', odds(60, 'freed', item('rare')), odds(40, 'icicles', health(-25))),
    sure('scarf', grow('str', 1)),
  ),
  localEvent(
    'frost',
    'troll_kitchen',
    costing(55, sure('bowl', { kind: 'revive' }, health(45))),
    sure('stock', health(-25), gold(110)),
    gamble(
      'spicy',
      odds(55, 'finished', health(30), item('rare')),
      odds(45, 'breathed', wagon(-140)),
    ),
  ),
  localEvent(
    'frost',
    'penguin_slope',
    gamble(
      'race',
      odds(35, 'first', RELIC, gold(60)),
      odds(35, 'second', gold(60)),
      odds(30, 'drift', wagon(-220)),
    ),
    costing(40, sure('lessons', grow('agi', 2))),
    sure('walk', health(-10)),
  ),
  localEvent(
    'ash',
    'imp_contract',
    sure('sign', LOSE_RELIC, LEVEL, LEVEL),
    sure('trial', health(-60), item('epic')),
    gamble('read', odds(55, 'loophole', grow('int', 2), gold(50)), odds(45, 'clause', purse(-25))),
  ),
  localEvent(
    'ash',
    'dragon_bank',
    gamble('invest', odds(50, 'interest', purse(100)), odds(50, 'sneeze', purse(-60))),
    sure('pawn', LOSE_ITEM, gold(150)),
    gamble('withdraw', odds(45, 'tiptoed', gold(140)), odds(55, 'alarm', health(-25), wagon(-100))),
  ),
  localEvent(
    'ash',
    'minion_strike',
    sure('picket', health(-35), grow('str', 2), grow('int', 2)),
    costing(70, sure('fund', { kind: 'upgradeItems', count: 2 }, wagon(240))),
    gamble('cover', odds(60, 'wages', gold(100), item('common')), odds(40, 'scabs', wagon(-170))),
  ),
];

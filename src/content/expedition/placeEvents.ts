import type { EventPiece } from '../pieces';
import {
  costing,
  event,
  gamble,
  gold,
  grow,
  health,
  item,
  LEVEL,
  odds,
  purse,
  RELIC,
  sure,
  wagon,
} from './eventParts';

/** Events about a place or a thing, which are met in any land. */
export const PLACE_EVENTS: readonly EventPiece[] = [
  event(
    'old_shrine',
    { land: 'forest', sky: 'dusk', centrepiece: 'oldShrine' },
    sure('pray', health(35)),
    sure('bleed', health(-35), RELIC),
    gamble('borrow', odds(60, 'unseen', gold(120)), odds(40, 'smitten', gold(40), wagon(-140))),
  ),
  event(
    'broken_bridge',
    { land: 'forest', sky: 'forest', centrepiece: 'brokenBridge' },
    costing(45, sure('mend', { kind: 'plating', amount: 150 })),
    gamble('jump', odds(55, 'landed', LEVEL), odds(45, 'fell', wagon(-200))),
    sure('ford', health(-10), item('common')),
  ),
  event(
    'hot_spring',
    { land: 'frost', sky: 'frost', centrepiece: 'hotSpring' },
    gamble('soak', odds(70, 'rested', health(70)), odds(30, 'robbed', health(70), gold(-40))),
    gamble('dive', odds(65, 'treasure', health(-15), item('rare')), odds(35, 'spoon', health(-15))),
    sure('bottle', gold(55)),
  ),
  event(
    'cursed_chest',
    { land: 'ash', sky: 'night', centrepiece: 'cursedChest' },
    gamble('open', odds(50, 'bluff', RELIC), odds(50, 'teeth', health(-45), gold(60))),
    costing(60, sure('exorcise', item('rare'))),
    sure('leave'),
  ),
  event(
    'sword_in_stone',
    { land: 'forest', sky: 'forest', centrepiece: 'swordInStone' },
    gamble('pull', odds(40, 'drawn', item('epic')), odds(60, 'stuck', health(-20))),
    sure('carry', health(-25), grow('str', 2)),
    sure('tickets', gold(60)),
  ),
  event(
    'mushroom_ring',
    { land: 'forest', sky: 'night', centrepiece: 'mushroomRing' },
    gamble('red', odds(65, 'quick', grow('agi', 3)), odds(35, 'sick', health(-30))),
    gamble('blue', odds(65, 'wise', grow('int', 3)), odds(35, 'fleeced', gold(-60))),
    sure('nap', health(25)),
  ),
  event(
    'phoenix_nest',
    { land: 'ash', sky: 'ash', centrepiece: 'phoenixNest' },
    sure('bask', { kind: 'revive' }, health(30)),
    gamble('rummage', odds(60, 'keepsake', RELIC), odds(40, 'mother', wagon(-160), health(-15))),
    sure('embers', health(-30), gold(130)),
  ),
  event(
    'empty_plinth',
    { land: 'forest', sky: 'forest', centrepiece: 'headlessStatue' },
    sure('pose', health(-20), grow('agi', 2)),
    costing(50, sure('bronze', { kind: 'plating', amount: 100 }, wagon(200))),
    gamble('shares', odds(55, 'boom', purse(50)), odds(45, 'bust', purse(-30))),
  ),
];

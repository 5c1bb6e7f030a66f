import type { EventPiece } from '../pieces';
import {
  CARD,
  costing,
  curse,
  duel,
  event,
  gamble,
  gold,
  grow,
  health,
  item,
  LEVEL,
  localEvent,
  LOSE_ITEM,
  MODULE,
  needing,
  odds,
  potion,
  RELIC,
  scar,
  sure,
  trait,
  upgradeCards,
  wagon,
} from './eventParts';

/** Events in which a hero can be sent to fight a duel. */
export const CHALLENGE_EVENTS: readonly EventPiece[] = [
  localEvent(
    'forest',
    'lost_property',
    { land: 'forest', sky: 'forest', centrepiece: 'lostProperty' },
    duel(
      'manager',
      { encounterId: 'thieves_nest', foeScale: { hp: 110, damage: 170 } },
      { won: [RELIC], lost: [LOSE_ITEM] },
    ),
    gamble(
      'describe',
      odds(60, 'matched', item('rare')),
      odds(40, 'buttered', curse('Butterfingers'), gold(40)),
    ),
    needing({ race: ['elf'] }, sure('gossip', potion('eagle_eyedrops'), grow('agi', 1))),
  ),
  event(
    'boar_joust',
    { land: 'forest', sky: 'forest', centrepiece: 'boarJoust' },
    duel(
      'enter',
      { encounterId: 'wrong_way_boar', foeScale: { hp: 115, damage: 190 }, turnLimit: 4 },
      { won: [trait('outrider'), gold(40)], lost: [scar('broken_nose')] },
    ),
    gamble('bet', odds(70, 'paid', gold(70)), odds(30, 'acorn', gold(-50))),
    needing(
      { module: ['ram', 'scythe_wheels', 'boiler'] },
      sure('wagon', wagon(-80), gold(90), item('rare')),
    ),
  ),
  event(
    'overdue_library',
    { land: 'forest', sky: 'dusk', centrepiece: 'overdueLibrary' },
    duel(
      'dispute',
      {
        encounterId: 'overdue_books',
        foeScale: { hp: 100, damage: 130 },
        handicap: { cardId: 'Daze', count: 2 },
      },
      { won: [CARD, upgradeCards(2)], lost: [curse('Debt')] },
    ),
    sure('shelve', health(-15), potion('second_opinion'), grow('int', 1)),
    needing(
      { job: ['firepoison', 'icelightning'], trait: ['scholar'] },
      sure('cite', upgradeCards(3)),
    ),
  ),
  {
    ...event(
      'hero_licence',
      { land: 'forest', sky: 'forest', centrepiece: 'heroLicence' },
      duel(
        'practical',
        { encounterId: 'orc_and_shaman', foeScale: { hp: 110, damage: 140 }, isUnaided: true },
        { won: [trait('duellist'), gold(30)], lost: [scar('cracked_skull')] },
      ),
      gamble('written', odds(50, 'passed', LEVEL), odds(50, 'failed', gold(-50))),
      needing({ race: ['human'] }, costing(30, sure('cousin', item('rare')))),
    ),
    weight: 2,
  },
  localEvent(
    'frost',
    'sleeping_bear',
    { land: 'frost', sky: 'night', centrepiece: 'sleepingBear' },
    duel(
      'wake',
      { encounterId: 'do_not_disturb', foeScale: { hp: 60, damage: 105 } },
      { won: [MODULE, gold(50)], lost: [scar('claw_marks')] },
    ),
    gamble(
      'snuggle',
      odds(70, 'warm', health(50), potion('nettle_tea')),
      odds(30, 'rolled', health(-25)),
    ),
    needing(
      { job: ['shadow', 'bandit', 'ranger'], trait: ['ghost'] },
      sure('swap', wagon(-60), MODULE),
    ),
  ),
  localEvent(
    'ash',
    'dead_letters',
    { land: 'ash', sky: 'ash', centrepiece: 'deadLetters' },
    duel(
      'complain',
      {
        encounterId: 'special_delivery',
        foeScale: { hp: 85, damage: 100 },
        handicap: { cardId: 'LitBomb', count: 1 },
      },
      { won: [item('epic'), potion('dragon_hiccup')], lost: [scar('burnt')] },
    ),
    gamble('sign', odds(45, 'clock', RELIC), odds(55, 'bomb', wagon(-220))),
    needing({ race: ['demon'] }, sure('mother', health(40), item('rare'), grow('int', 1))),
  ),
];

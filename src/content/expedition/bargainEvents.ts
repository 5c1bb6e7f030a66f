import type { EventPiece } from '../pieces';
import {
  CARD,
  curse,
  event,
  gold,
  grow,
  health,
  item,
  LIFT_CURSES,
  localEvent,
  MODULE,
  needing,
  plating,
  potion,
  RELIC,
  scar,
  sure,
  trait,
  wagon,
} from './eventParts';

/** Events whose price is a scar, a curse, or something that falls due later. */
export const BARGAIN_EVENTS: readonly EventPiece[] = [
  event(
    'tooth_fairy',
    { land: 'forest', sky: 'night', centrepiece: 'toothFairy' },
    sure('sell', scar('gold_tooth'), gold(130)),
    sure('checkup', health(-15), LIFT_CURSES, potion('red_remedy')),
    needing({ race: ['dwarf'] }, sure('assay', gold(50), { kind: 'upgradeItems', count: 1 })),
  ),
  event(
    'hex_parlour',
    { land: 'forest', sky: 'dusk', centrepiece: 'hexParlour' },
    sure('ink', scar('hex_brand'), CARD),
    sure('removal', health(-20), LIFT_CURSES, grow('int', 1)),
    needing(
      { race: ['demon'], job: ['cleric', 'venomist'] },
      sure('proofread', grow('int', 2), potion('marsh_water')),
    ),
  ),
  {
    ...event(
      'last_party',
      { land: 'forest', sky: 'dusk', centrepiece: 'lastParty' },
      sure('strip', MODULE, curse('Dread')),
      sure('bury', health(-15), LIFT_CURSES, item('common'), grow('str', 1)),
      needing(
        { trait: ['tinker', 'packhorse'], module: ['winch', 'forge'] },
        sure('mend', MODULE, plating(80)),
      ),
    ),
    weight: 2,
  },
  localEvent(
    'frost',
    'snowmans_holiday',
    { land: 'frost', sky: 'frost', centrepiece: 'snowmansHoliday' },
    sure('lift', wagon(-200), trait('samaritan'), potion('january')),
    sure('truth', curse('Dread'), RELIC),
    needing(
      { job: ['firepoison'], module: ['cook_pot', 'lantern', 'boiler'] },
      sure('sample', item('rare'), potion('january')),
    ),
  ),
  event(
    'warm_egg',
    { land: 'forest', sky: 'forest', centrepiece: 'warmEgg' },
    sure('keep', wagon(-120)),
    sure('omelette', health(50), grow('str', 2)),
    needing({ race: ['elf'], job: ['hunter'] }, sure('nest', health(-15), grow('agi', 1))),
  ),
  event(
    'wishing_well',
    { land: 'forest', sky: 'night', centrepiece: 'wishingWell' },
    sure('wealth', gold(170), curse('Debt')),
    sure('might', grow('str', 2), grow('agi', 2), curse('BloodPact')),
    sure('well', health(10), potion('sentry_coffee')),
  ),
];

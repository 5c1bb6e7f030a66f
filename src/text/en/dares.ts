export const dare = {
  gold_thief: { name: 'Stop, Thief', description: 'catch the gold thief within {{seconds}} s' },
  open_door: {
    name: 'Open Door',
    description: 'leave the rift unguarded for {{amount}} s with an enemy near it',
  },
  empty_camp: {
    name: 'Nobody Home',
    description: 'keep every hero {{size}} tiles from the wagon for {{amount}} s',
  },
  impatience: {
    name: 'Impatience',
    description: 'call {{amount}} waves early with {{size}} or more enemies still up',
  },
  full_house: {
    name: 'Full House',
    description: 'let {{amount}} foes into the wagon’s ring at once',
  },
  warm_welcome: {
    name: 'Warm Welcome',
    description: 'kill {{amount}} enemies over {{size}} tiles from the wagon',
  },
  on_the_brink: {
    name: 'A Flesh Wound',
    description: 'fight for {{amount}} s with a hero under {{size}}% HP',
  },
  lone_wolf: {
    name: 'Lone Wolf',
    description: 'make {{amount}} kills with a hero {{size}} tiles from any other',
  },
  clean_sweep: {
    name: 'Clean Sweep',
    description: 'kill {{amount}} enemies at a stroke with one card',
  },
  harvest: { name: 'Harvest', description: 'kill {{amount}} enemies within {{size}} s' },
  sleight_of_hand: { name: 'Sleight of Hand', description: 'play {{amount}} cards in one turn' },
  fresh_paint: {
    name: 'Fresh Paint',
    description: 'let the wagon be hit no more than {{amount}} times',
  },
  no_masons: { name: 'Masons on Strike', description: 'win without building a tower' },
  close_to_the_chest: {
    name: 'Close to the Chest',
    description: 'win with no more than {{amount}} cards played',
  },
  stand_fast: {
    name: 'Stand Fast',
    description: 'move heroes no more than {{amount}} times during waves',
  },
  express: { name: 'Express', description: 'let the wagon stand still for {{amount}} s at most' },
  everyone_home: { name: 'Everyone Home', description: 'lose no villager' },
  steady_hands: { name: 'Steady Hands', description: 'never drop a part' },
  pit_stop: { name: 'Quick Fix', description: 'bring in {{amount}} parts within {{seconds}} s' },
  timber: { name: 'Timber', description: 'fell {{amount}} totems within {{seconds}} s' },
  lights_out: {
    name: 'Lights Out',
    description: 'leave {{size}} braziers cold together for {{amount}} s',
  },
};

export const dares = {
  title: 'Dare',
  progress: 'The dare’s progress',
  status: { open: 'Dare:', won: 'Dare won!', lost: 'Dare lost' },
  /** Each dare's task, for one line of a phone's plaque. */
  short: {
    gold_thief: 'catch the thief',
    open_door: 'leave the rift',
    empty_camp: 'all keep away',
    impatience: 'call early',
    full_house: 'let foes in',
    warm_welcome: 'kill far out',
    on_the_brink: 'fight hurt',
    lone_wolf: 'kill alone',
    clean_sweep: 'one-card kills',
    harvest: 'quick kills',
    sleight_of_hand: 'cards in a turn',
    fresh_paint: 'few wagon hits',
    no_masons: 'no towers',
    close_to_the_chest: 'few cards',
    stand_fast: 'few moves',
    express: 'keep rolling',
    everyone_home: 'lose no villager',
    steady_hands: 'drop no part',
    pit_stop: 'fetch parts',
    timber: 'fell totems',
    lights_out: 'cold braziers',
  },
  pays: { card: 'Card: {{name}}', relic: 'Relic: {{name}}' },
  left: '{{amount}} left',
  clean: 'So far, so good',
  seconds: '{{seconds}} s',
};

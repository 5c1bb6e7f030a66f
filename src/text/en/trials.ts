import { shadeEvent } from './legends';
export const trials = {
  chooseClass: 'Choose a class',
  hp: 'HP',
  style: {
    warrior: 'Gets hit, takes it personally, and pays it back.',
    archer: 'Stays out of harm’s way, breathes, and then shoots.',
    magician: 'Starts with plain spells, then masters poison, storms or healing.',
    assassin: 'Poisons, dodges, and chains free cards into a finisher.',
  },
  jobs: 'Jobs: {{jobs}}',
  startingDeck: 'Starting deck',
  begin: 'Begin',
  duelOf: 'Duel {{number}}/{{total}}',
  ladder: 'The ladder',
  cleared: '{{title}} (won)',
  tier: {
    opening: 'An easy duel.',
    middle: 'A fair duel.',
    late: 'A hard duel.',
    elite: 'An elite.',
    champion: 'A mighty elite.',
    master: 'A master of the class.',
    boss: 'The boss.',
  },
  fight: 'Fight',
  abandon: 'Give up',
  abandonWarning: 'This climb will be erased.',
  chooseCard: 'Choose a card',
  chooseRelic: 'Choose a relic',
  take: 'Take',
  skip: 'Skip',
  skipAsk: 'Take no card?',
  skipWarning: 'The card that you selected will be left behind.',
  rest: {
    title: 'A rest',
    hint: 'There is time for one thing.',
    heal: 'Sleep',
    healHint: 'Heal {{amount}} HP.',
    skipRest: 'Press on',
    skipHint: 'Your HP is full. Leave your deck as it is.',
    upgradeCard: 'Upgrade a card',
    upgradeHint: 'Make one card stronger for good.',
    removeCard: 'Remove a card',
    removeHint: 'Draw your best cards more often.',
  },
  result: {
    won: 'A hero is made',
    lost: 'The climb ends',
    wonAt: 'Conquered: {{encounter}}',
    lostAt: 'Fell at: {{encounter}}',
    duels: 'Duels won: {{won}}/{{total}}',
    turns: 'Turns taken: {{turns}}',
    seed: 'Seed: {{seed}}',
    again: 'Climb again',
  },
};

export const encounter = {
  shade: { name: shadeEvent.name },
  goblin_pair: {
    name: 'Goblin Toll',
    description: 'They take turns to swing hard. Cut one down early.',
  },
  lone_wolf: {
    name: 'The Lone Wolf',
    description: 'Every howl makes its bites worse. Strike while it howls.',
  },
  bat_swarm: { name: 'Bat Swarm', description: 'One is always about to dodge. Aim at another.' },
  light_fingers: {
    name: 'Light Fingers',
    description: 'Every other turn, it stabs harder for each card you played.',
  },
  slime_pool: {
    name: 'The Slime Pool',
    description: 'The big one gums up your deck, and splits when it dies.',
  },
  orc_and_shaman: {
    name: 'Brawn and Brains',
    description: 'The shaman strengthens and heals the orc for as long as it lives.',
  },
  powder_party: {
    name: 'The Powder Keg',
    description: 'The keg goes up on the third turn. Kill the sapper, or brace.',
  },
  wolf_pack: { name: 'The Pack', description: 'The leader’s howl strengthens both of them.' },
  ogre_court: {
    name: 'The Ogre’s Court',
    description: 'Each Skill makes him angrier. At half HP he can be staggered.',
  },
  stampede: {
    name: 'The Stampede',
    description: 'Brace for the charge, then strike while it is off balance.',
  },
  bone_march: {
    name: 'March of Bones',
    description: 'The necromancer raises more, and those fall when it does.',
  },
  frozen_nest: {
    name: 'The Frozen Nest',
    description: 'Three hits in a turn bring the harpy down.',
  },
  glacier_warden: {
    name: 'The Glacier’s Warden',
    description: 'Its icicles cut you for every hit. Few, heavy blows serve best.',
  },
  quills_and_tails: {
    name: 'Quills and Tails',
    description: 'The hog grows spikier, and the fox dodges after every second hit.',
  },
  pale_banner: {
    name: 'The Pale Banner',
    description: 'Fell the herald, and the others lose heart.',
  },
  imp_circus: {
    name: 'Imp Circus',
    description: 'Four at once, and the hound bursts into flame as it dies.',
  },
  black_guard: {
    name: 'The Black Guard',
    description: 'The knight shields the warlock, whose curse lands just before the sword.',
  },
  eye_and_bomb: {
    name: 'The Eye and the Bomb',
    description: 'The eye grows with each Skill that it sees. The bomb falls every third turn.',
  },
  cinder_nest: {
    name: 'The Cinder Nest',
    description: 'The firebird leaves an egg, and the egg has a fuse.',
  },
  troll_bridge: {
    name: 'The Troll’s Bridge',
    description: 'It heals, and every fourth hit makes it angrier.',
  },
  winter_throne: {
    name: 'The Winter Throne',
    description:
      'She hides behind a court that she keeps refilling. Bring something that hits them all.',
  },
  drakes_lair: {
    name: 'The Drake’s Lair',
    description: 'It scorches your deck, and at half HP takes wing. Four hits ground it.',
  },
  demon_throne: {
    name: 'The Demon King’s Throne',
    description:
      'He resents Powers. At half HP he sheds every ailment and starts counting down from five.',
  },
  wrong_way_boar: {
    name: 'Right of Way',
    description: 'It charges every other turn. Hit it hard enough, and it forgets to.',
  },
  fairy_ring: {
    name: 'The Fairy Ring',
    description: 'The mushroom bursts on the third turn. Pick it before then.',
  },
  thieves_nest: {
    name: 'The Thieves’ Nest',
    description: 'The magpie takes your dearest card. Two hits in a turn bring it down.',
  },
  overdue_books: {
    name: 'Overdue',
    description: 'The worm eats what you have played, and keeps it until it dies.',
  },
  bramble_patch: {
    name: 'The Bramble Patch',
    description: 'Splinters stay in your hand until you pay to pull them.',
  },
  queens_cut: {
    name: 'The Queen’s Cut',
    description: 'She takes your best cards and calls for help. Her gang leaves when she falls.',
  },
  do_not_disturb: {
    name: 'Do Not Disturb',
    description: 'It sleeps for three turns. Get ready, then wake it with your heaviest blow.',
  },
  death_and_taxes: {
    name: 'Death and Taxes',
    description: 'One cannot be hurried, and the other makes your cards dearer. Split your blows.',
  },
  cold_season: {
    name: 'Cold Season',
    description: 'Each hit makes it sneeze a card out of your hand. Attack it last.',
  },
  special_delivery: {
    name: 'Special Delivery',
    description: 'The parcels tick, and the anvil shrugs off small hits.',
  },
  evening_bells: {
    name: 'Evening Bells',
    description: 'The bell calls imps while the gargoyle sleeps. Silence it first.',
  },
  siege_train: {
    name: 'The Siege Train',
    description: 'It fires on the third turn, unless that turn’s blows make it stagger.',
  },
  old_growth: {
    name: 'Old Growth',
    description: 'It sleeps for two turns, and wakes up shedding splinters.',
  },
  larder: {
    name: 'The Larder',
    description: 'Every fourth turn she feeds, the harder for each poison in you.',
  },
  broadside: {
    name: 'The Broadside',
    description: 'All guns fire every third turn. Rock him hard enough, and they miss their cue.',
  },
  cold_forge: {
    name: 'The Great Forge',
    description:
      'Its plates turn small hits. At half HP they fall, and only a huge turn stops its hammer.',
  },
  warrior_trial: {
    name: 'The Marshal’s Lesson',
    description: 'Take his flurry on your shield, then answer while he is open.',
  },
  archer_trial: {
    name: 'The Warden’s Lesson',
    description: 'Stay unhurt while she draws, then spoil her shot with a better one.',
  },
  magician_trial: {
    name: 'The Archmage’s Lesson',
    description: 'His images are frail, and his great spell grows with each one left.',
  },
  assassin_trial: {
    name: 'The Widow’s Lesson',
    description: 'She punishes two cards of a kind in a row. Keep changing.',
  },
};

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
    description: 'The small ones spit poison, and block does not stop it.',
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
    description: 'He roars before his heaviest blow, and rages at half HP.',
  },
  stampede: {
    name: 'The Stampede',
    description: 'Brace for the charge, then strike while it is off balance.',
  },
  bone_march: {
    name: 'March of Bones',
    description: 'The necromancer shields and drives its dead from behind.',
  },
  frozen_nest: {
    name: 'The Frozen Nest',
    description: 'The harpy’s three talons grow sharper each time she circles.',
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
    description: 'The warlock’s curse lands just before the knight’s sword.',
  },
  eye_and_bomb: {
    name: 'The Eye and the Bomb',
    description: 'On the third turn the eye marks you, and then the bomb falls.',
  },
  cinder_nest: {
    name: 'The Cinder Nest',
    description: 'A wounded firebird rises again in two turns. Finish it first.',
  },
  troll_bridge: {
    name: 'The Troll’s Bridge',
    description: 'It heals, and every fourth hit makes it angrier.',
  },
  winter_throne: {
    name: 'The Winter Throne',
    description: 'The queen poisons and drains while her guard grows stronger.',
  },
  drakes_lair: {
    name: 'The Drake’s Lair',
    description: 'It draws breath before the flames, and at half HP it takes wing.',
  },
  demon_throne: {
    name: 'The Demon King’s Throne',
    description: 'At half HP he throws off every ailment, and stops holding back.',
  },
};

export const job = {
  fighter: {
    name: 'Fighter',
    description: 'Bleeds for strength, and is at its worst when nearly dead.',
  },
  page: {
    name: 'Page',
    description: 'Keeps its block until it can swing it. Also preaches.',
  },
  spearman: {
    name: 'Spearman',
    description: 'Invites enemies onto its thorns, or waits for one great leap.',
  },
  hunter: {
    name: 'Hunter',
    description: 'Buries its quarry in arrows, or lets the traps and the dog do it.',
  },
  sniper: {
    name: 'Sniper',
    description: 'Ends the matter with one shot. If need be, the same one twice.',
  },
  ranger: {
    name: 'Ranger',
    description: 'Riddles the enemy, is somewhere else, and throws cards about.',
  },
  firepoison: {
    name: 'Wizard (Fire, Poison)',
    description: 'Burns hotter every turn while poison does its slow work.',
  },
  icelightning: {
    name: 'Wizard (Ice, Lightning)',
    description: 'Strikes every enemy with lightning and numbs the rest with frost.',
  },
  cleric: {
    name: 'Cleric',
    description: 'Mends wounds and grows stronger by blessings. Hard to outlast.',
  },
  venomist: {
    name: 'Venomist',
    description: 'Poisons everything that breathes, then bursts the poison.',
  },
  shadow: { name: 'Shadow', description: 'Waits unseen for the moment to finish a wounded enemy.' },
  bandit: {
    name: 'Bandit',
    description: 'Chains free cards together, each making the next hit harder.',
  },
};

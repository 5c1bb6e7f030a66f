export const job = {
  fighter: {
    name: 'Fighter',
    description: 'Pays in blood for strength, then spends it on flurries of blows.',
  },
  page: {
    name: 'Page',
    description: 'A sworn shield that is never without block, and turns it into a weapon.',
  },
  spearman: {
    name: 'Spearman',
    description: 'Holds a line of thorns and sweeps whole ranks aside.',
  },
  hunter: {
    name: 'Hunter',
    description: 'Darkens the sky with arrows. The more enemies, the better.',
  },
  sniper: { name: 'Sniper', description: 'Gathers focus and ends the matter with a single shot.' },
  ranger: {
    name: 'Ranger',
    description: 'Snares the quarry, riddles it with shots and slips away.',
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

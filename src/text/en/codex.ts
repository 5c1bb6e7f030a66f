export const codex = {
  opening: 'Opening the book…',
  chapters: 'Chapters',
  contents: 'Contents',
  search: 'Search',
  searchHint: 'Search the whole book',
  entries_one: '{{count}} entry',
  entries_other: '{{count}} entries',
  nothing: 'Nothing matches “{{query}}”.',
  nothingHint: 'Try part of a name, or a word such as poison.',
  chapter: {
    cards: 'Cards',
    keywords: 'Keywords',
    relics: 'Relics',
    items: 'Items',
    heroes: 'Heroes',
    stats: 'Stats',
    towers: 'Towers',
    enemies: 'Enemies',
    mutations: 'Mutations',
  },
  tactics: 'Tactics',
  plainCard: 'As found',
  upgradedCard: 'Upgraded',
  keyword: 'Keyword',
  status: 'Status',
  cardKind: 'Kind of card',
  usedBy: 'Cards that use it',
  names: '{{names}}',
  effect: 'Effect',
  anyFight: 'Field and duels',
  fieldOnly: 'Field only',
  price: 'Price',
  perUpgrade: 'Each upgrade adds',
  race: 'Race',
  heroClass: 'Class',
  job: 'Job',
  jobs: 'Jobs',
  passive: 'Passive',
  perLevel: 'Each level adds',
  signature: 'Signature card',
  attribute: 'Attribute',
  combatStat: 'Combat',
  attackOf: '{{name}} attack',
  towerKind: { archer: 'Archers', barracks: 'Barracks', mage: 'Mages', artillery: 'Artillery' },
  upgradesTo: 'Upgrades to',
  branches: 'Branches into one of',
  elite: 'Elite',
  bounty: 'Bounty',
  phase: 'At {{percent}}% HP',
  mutation: 'Changes a whole wave',
  answer: 'Answered by',
};

export const stat = {
  str: {
    name: 'STR',
    description:
      'Every {{strPerArmour}} points give 1 armour. Each point gives {{hpPerStr}} HP, and what is listed below.',
  },
  agi: {
    name: 'AGI',
    description:
      'Every {{agiPerMoveSpeed}} points give 1% move speed. Each point gives {{attackSpeedPerAgi}}% attack speed, and what is listed below.',
  },
  int: {
    name: 'INT',
    description:
      'Every {{intPerMagicArmour}} points give 1 magic armour. Each point gives what is listed below.',
  },
  hp: {
    name: 'HP',
    description: 'The damage it takes to fall. A hero gains {{hpPerLevel}} with each level.',
  },
  damage: { name: 'Attack', description: 'The damage of one attack, before armour.' },
  rate: { name: 'Attack speed', description: 'How many attacks are made in a second.' },
  range: {
    name: 'Range',
    description: 'How far attacks reach. A hero covers a square of tiles, and others a circle.',
  },
  armour: {
    name: 'Armour',
    description: 'The percentage taken off physical damage. It does not stop magic.',
  },
  magicArmour: { name: 'Magic armour', description: 'The percentage taken off magic damage.' },
  speed: { name: 'Move speed', description: 'How many tiles are crossed in a second.' },
  crit: {
    name: 'Critical hit',
    description: 'Some of a hero’s attacks are critical, and deal {{critDamage}}% damage.',
  },
  cardPower: {
    name: 'Card power',
    description:
      'Scales the numbers on a hero’s cards in the field: {{basePower}}%, plus what attributes add.',
  },
  level: {
    name: 'Level',
    description:
      'A kill gives its full EXP to the killer and {{assistExp}}% to each other standing hero. The top level is {{maxLevel}}.',
  },
};

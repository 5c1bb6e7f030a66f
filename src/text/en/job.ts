export const job = {
  fighter: {
    name: 'Fighter',
    description: 'Bleeds for strength, and is deadliest when nearly dead.',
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
    description:
      'Sets enemies burning and keeps hitting them, or fills the air with poison and strikes a match.',
  },
  icelightning: {
    name: 'Wizard (Ice, Lightning)',
    description:
      'Freezes enemies solid to shatter them, or overflows into one storm after another.',
  },
  cleric: {
    name: 'Cleric',
    description: 'Heals so zealously that it hurts the enemy, or is blessed until a sermon kills.',
  },
  venomist: {
    name: 'Venomist',
    description: 'Ages one great dose of poison, or sees that everybody gets some.',
  },
  shadow: {
    name: 'Shadow',
    description: 'Waits to land a single blow, or is never quite where the enemy strikes.',
  },
  bandit: {
    name: 'Bandit',
    description: 'Plays more cards than seems honest, and profits from those thrown away.',
  },
};

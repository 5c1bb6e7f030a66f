export const bossEnemies = {
  bandit_queen: {
    name: 'Bandit Queen',
    description: 'Has a weapon stolen from a hero, and a runner carry it off. Give chase.',
  },
  elder_treant: {
    name: 'Elder Treant',
    description: 'Grows thorns through your deck. Weed your hand.',
  },
  spider_matriarch: {
    name: 'Spider Matriarch',
    description: 'Wraps a hero up for later. Cut them free before later comes.',
  },
  drowned_admiral: {
    name: 'Drowned Admiral',
    description: 'Brings the sea with him. Make for the dry ground.',
  },
  forge_colossus: {
    name: 'Forge Colossus',
    description: 'Clogs your towers and the wagon with slag. Find the valve.',
  },
  bandit_runner: {
    name: 'Runner',
    description: 'Has your weapon, and stops now and then to admire it.',
  },
  silk_cocoon: { name: 'Cocoon', description: 'There is a hero in this. Cut away.' },
  frozen_heart: { name: 'Frozen Heart', description: 'Your cards stay frozen while it beats.' },
  gold_heap: {
    name: 'Heap of Gold',
    description: 'Yours, until a moment ago. It shields the drake while it stands.',
  },
  weak_link: { name: 'Weak Link', description: 'Every chain has one.' },
};

export const battleKind = {
  hold: {
    name: 'Hold',
    description: 'Beat every wave. An enemy’s first blow on the wagon is its worst.',
  },
  boss: {
    name: 'Boss',
    description: 'Answer its powers, and bring it down.',
    victory: 'The followers scatter.',
  },
  escort: {
    name: 'Escort',
    description: 'Walk the wagon to camp, and send heroes ahead to clear its road.',
    victory: 'The wagon has made camp.',
  },
  raid: {
    name: 'Raid',
    description: 'Totems send enemies until heroes go out and break them.',
    victory: 'The last totem is firewood.',
  },
  breakdown: {
    name: 'Breakdown',
    description: 'Fetch the wagon’s lost parts. A hero who carries one cannot fight.',
    victory: 'The wagon rolls again.',
  },
  rescue: {
    name: 'Rescue',
    description: 'Bring the villagers from their houses to the wagon.',
    victory: 'The village is quiet again.',
  },
  night: {
    name: 'Night Watch',
    description: 'Keep the braziers lit until dawn. Enemies show only in the light.',
    victory: 'The sun is up, and so are you.',
  },
};

export const goal = {
  title: 'Goal',
  hold: 'Defend the wagon',
};

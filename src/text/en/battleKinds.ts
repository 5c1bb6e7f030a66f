export const battleKind = {
  hold: {
    name: 'Hold',
    description: 'Defend the wagon until every wave is beaten.',
  },
  escort: {
    name: 'Escort',
    description: 'Walk the wagon to camp, and send heroes ahead to clear its road.',
  },
  raid: {
    name: 'Raid',
    description: 'Totems send enemies until heroes go out and break them.',
  },
  breakdown: {
    name: 'Breakdown',
    description: 'Fetch the wagon’s lost parts. A hero who carries one cannot fight.',
  },
  rescue: {
    name: 'Rescue',
    description: 'Bring the villagers from their houses to the wagon.',
  },
  night: {
    name: 'Night Watch',
    description: 'Keep the braziers lit until dawn. Enemies show only in the light.',
  },
};

export const goal = {
  title: 'Goal',
  hold: 'Defend the wagon',
};

export const skill = {
  reinforcements: { name: 'Reinforcements', description: 'Farmers run up and hold the road.' },
  rain_of_fire: { name: 'Rain of Fire', description: 'Meteors fall and leave the ground burning.' },
  iron_will: { name: 'Iron Will', description: 'Hard to hurt, and harder to wear down.' },
  ground_slam: { name: 'Ground Slam', description: 'Stops a crowd in its tracks.' },
  last_bastion: {
    name: 'Last Bastion',
    description: 'Shields the line and cleaves through the foe.',
  },
  hawk_eye: { name: 'Hawk Eye', description: 'Sees farther, and finds the gaps in armour.' },
  pinning_arrow: {
    name: 'Pinning Arrow',
    description: 'Nails one enemy down, anywhere on the field.',
  },
  arrow_storm: { name: 'Arrow Storm', description: 'Darkens the sky over a stretch of road.' },
  ley_lines: { name: 'Ley Lines', description: 'Spells and skills come round sooner.' },
  rime_circle: { name: 'Rime Circle', description: 'Keeps enemies under your towers for longer.' },
  starfall: { name: 'Starfall', description: 'Pulls a star down on a crowd.' },
  cutpurse: { name: 'Cutpurse', description: 'Nobody falls with full pockets.' },
  venom_flask: { name: 'Venom Flask', description: 'A cloud that no armour keeps out.' },
  death_sentence: { name: 'Death Sentence', description: 'One terrible blow, then a frenzy.' },
};

export const starUpgrade = {
  armoury: { name: 'Armoury' },
  lookouts: { name: 'Lookouts' },
  drill_yard: { name: 'Drill Yard' },
  masons: { name: 'Masons' },
  brimstone: { name: 'Brimstone' },
  war_horn: { name: 'War Horn' },
};

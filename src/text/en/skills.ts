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
  beehive: {
    name: 'Beehive',
    description: 'Kick it, and the bees take it out on whoever is passing.',
  },
  alarm_bell: {
    name: 'Alarm Bell',
    description: 'Stuns everything at the gate, on foot or on the wing.',
  },
  sluice: { name: 'Sluice', description: 'Washes both bridges clean, back the way they came.' },
  sleeping_troll: {
    name: 'Sleeping Troll',
    description: 'Wake him and he flattens the bend. He never asks who it was.',
  },
  rockfall: {
    name: 'Rockfall',
    description: 'Crushes whoever is below, and leaves the road full of rubble.',
  },
  drawbridge: { name: 'Drawbridge', description: 'Raise it, and they must go the long way round.' },
  ships_gun: {
    name: 'Ship’s Gun',
    description: 'The wreck has one gun left, and it points at the beach.',
  },
  signpost: {
    name: 'Signpost',
    description: 'Turn it, and everyone goes west. Demons trust signs.',
  },
  toll_gate: { name: 'Toll Gate', description: 'Drop the bar, and they queue up and pay.' },
  war_drum: { name: 'War Drum', description: 'Every tower and soldier strikes to its beat.' },
  crucible: {
    name: 'Crucible',
    description: 'Tip it over the junction. Armour comes off like wax.',
  },
  dawn_mirror: {
    name: 'Dawn Mirror',
    description: 'Throws daylight on the first crossing. What it touches breaks easily.',
  },
};

export const starUpgrade = {
  armoury: { name: 'Armoury' },
  lookouts: { name: 'Lookouts' },
  drill_yard: { name: 'Drill Yard' },
  masons: { name: 'Masons' },
  brimstone: { name: 'Brimstone' },
  war_horn: { name: 'War Horn' },
};

export const tower = {
  archer_1: { name: 'Archer Tower', description: 'Fast physical shots. Hits fliers.' },
  archer_2: { name: 'Bowmen’s Post', description: 'Fast physical shots. Hits fliers.' },
  archer_3: { name: 'Longbow Keep', description: 'Fast physical shots. Hits fliers.' },
  marksman: { name: 'Marksman’s Nest', description: 'Slow, heavy shots from very far away.' },
  thornwood: { name: 'Thornwood', description: 'A rapid hail of thorns.' },
  barracks_1: { name: 'Barracks', description: 'Soldiers who hold ground enemies in place.' },
  barracks_2: { name: 'Guardhouse', description: 'Soldiers who hold ground enemies in place.' },
  barracks_3: { name: 'Knights’ Hall', description: 'Soldiers who hold ground enemies in place.' },
  paladin_hall: {
    name: 'Paladin Order',
    description: 'Heavily armoured, and very hard to get past.',
  },
  berserker_lodge: {
    name: 'Berserker Lodge',
    description: 'No armour, great damage, quick to return.',
  },
  mage_1: { name: 'Mage Tower', description: 'Magic bolts that ignore armour. Hits fliers.' },
  mage_2: { name: 'Adept’s Tower', description: 'Magic bolts that ignore armour. Hits fliers.' },
  mage_3: { name: 'Wizard’s Spire', description: 'Magic bolts that ignore armour. Hits fliers.' },
  arcanist: { name: 'Arcanist', description: 'The heaviest single bolt there is.' },
  frost_spire: { name: 'Frost Spire', description: 'Quick bolts that slow what they hit.' },
  artillery_1: {
    name: 'Artillery',
    description: 'Splash that ignores half of armour. Ground only.',
  },
  artillery_2: { name: 'Bombard', description: 'Splash that ignores half of armour. Ground only.' },
  artillery_3: {
    name: 'Howitzer',
    description: 'Splash that ignores half of armour. Ground only.',
  },
  big_cannon: {
    name: 'Great Cannon',
    description: 'Huge, slow shells with a wide blast. Ground only.',
  },
  storm_coil: {
    name: 'Storm Coil',
    description: 'Lightning at several enemies at once. Ground only.',
  },
};

export const towerAbility = {
  snipers_shot: { name: 'Sniper’s Shot' },
  piercing_round: { name: 'Piercing Round' },
  venom_tips: { name: 'Venom Tips' },
  grasping_roots: { name: 'Grasping Roots' },
  lay_on_hands: { name: 'Lay on Hands' },
  holy_strike: { name: 'Holy Strike' },
  whirlwind: { name: 'Whirlwind' },
  bloodlust: { name: 'Bloodlust' },
  death_ray: { name: 'Death Ray' },
  banishment: { name: 'Banishment' },
  blizzard: { name: 'Blizzard' },
  brittle_ice: { name: 'Brittle Ice' },
  burning_pitch: { name: 'Burning Pitch' },
  concussion: { name: 'Concussion' },
  forked_bolt: { name: 'Forked Bolt' },
  static_field: { name: 'Static Field' },
};

export const soldier = {
  farmer: { name: 'Farmer' },
  militia: { name: 'Militia' },
  footman: { name: 'Footman' },
  knight: { name: 'Knight' },
  paladin: { name: 'Paladin' },
  berserker: { name: 'Berserker' },
  merchant: { name: 'Merchant' },
  herbalist: { name: 'Herbalist' },
  wheelwright: { name: 'Wheelwright' },
  veteran: { name: 'Veteran' },
  armed_veteran: { name: 'Veteran, Unretired' },
};

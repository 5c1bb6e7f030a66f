import { bossEnemies } from './bossEnemies';
import { tricksters } from './tricksters';

export const enemy = {
  goblin: { name: 'Goblin', description: 'Weak alone, and never alone. Area damage clears them.' },
  wolf: { name: 'Wolf', description: 'Runs straight past your line. Slow it or stop it.' },
  orc: { name: 'Armoured Orc', description: 'Steel bounces off. Magic does not.' },
  goblin_archer: {
    name: 'Goblin Archer',
    description: 'Shoots from a distance, and falls to one good blow.',
  },
  bat: { name: 'Bat', description: 'Flies over soldiers and shells. Use arrows or magic.' },
  shaman: {
    name: 'Shaman',
    description: 'Heals its friends and shrugs off magic. Kill it first, with steel.',
  },
  sapper: {
    name: 'Sapper',
    description: 'Ignores heroes and blows up on the first thing in its way. Shoot it early.',
  },
  slime: { name: 'Slime', description: 'Bursts into three. Have area damage ready.' },
  barricade: {
    name: 'Barricade',
    description: 'Heroes can climb it. The wagon cannot, and has asked you to deal with it.',
  },
  fury_totem: {
    name: 'Totem of Fury',
    description:
      'While it stands, every enemy hits harder. Its ward falls only when a hero is near.',
  },
  gale_totem: {
    name: 'Totem of Gales',
    description:
      'While it stands, every enemy runs faster. Its ward falls only when a hero is near.',
  },
  stone_totem: {
    name: 'Totem of Stone',
    description:
      'Hardens every enemy, the other totems too. Its ward falls only when a hero is near.',
  },
  ruin_totem: {
    name: 'Totem of Ruin',
    description:
      'Bears a grudge against wagons, and shares it. Its ward falls only when a hero is near.',
  },
  slimelet: { name: 'Slimelet', description: 'Small, quick and very squashable.' },
  skeleton: { name: 'Skeleton', description: 'Shots slip between its ribs. Blades work better.' },
  frost_spider: { name: 'Frost Spider', description: 'Quick, and its bite slows. Weak to steel.' },
  ice_golem: {
    name: 'Ice Golem',
    description: 'A slow wall whose fists hit everyone near. Melt it with magic.',
  },
  harpy: { name: 'Harpy', description: 'Swoops on heroes from afar. Use arrows or magic.' },
  wraith: {
    name: 'Wraith',
    description: 'Drinks life and barely feels steel. Magic and poison end it.',
  },
  necromancer: {
    name: 'Necromancer',
    description: 'Raises skeletons until it is stopped. Weak to steel.',
  },
  mammoth: {
    name: 'War Mammoth',
    description: 'Plods past heroes to crush what you guard. Stand in its way.',
  },
  imp: { name: 'Imp', description: 'Blinks forward, out of any hold. Shoot it down.' },
  hellhound: {
    name: 'Hellhound',
    description: 'Frenzied once wounded. Finish it quickly, with steel.',
  },
  dark_knight: {
    name: 'Dark Knight',
    description: 'Shields those around it. Magic and poison get through.',
  },
  gargoyle: { name: 'Gargoyle', description: 'A flying rock. Only magic hurts it much.' },
  warlock: { name: 'Warlock', description: 'Hastens its friends from the rear. Weak to steel.' },
  siege_beast: {
    name: 'Siege Beast',
    description: 'Shells from far away and will not come closer. Go out and meet it.',
  },
  cutpurse: {
    name: 'Cutpurse',
    description: 'Every stab costs you gold. Shoot it before it gets close.',
  },
  rime_hog: {
    name: 'Rime Hog',
    description: 'When struck, its icicles stab everyone beside it. Hit it from a distance.',
  },
  mirage_fox: {
    name: 'Mirage Fox',
    description: 'Once hurt, it dodges the next two attacks. Use poison, or one heavy blow.',
  },
  bone_herald: {
    name: 'Bone Herald',
    description:
      'Those near its banner hit harder. Fell it among them, and they all stand stunned.',
  },
  frost_hag: {
    name: 'Frost Hag',
    description: 'Freezes the nearest tower. Send a hero or soldiers: she is weak to steel.',
  },
  bombardier: {
    name: 'Bombardier',
    description:
      'Lobs a bomb where a hero stands. Step aside, and strike while it waits for the bang.',
  },
  magma_snail: {
    name: 'Magma Snail',
    description: 'Leaves burning ground, so do not stand in its way. Crack its shell with arrows.',
  },
  gazer: {
    name: 'Gazer',
    description: 'Whoever it stares at takes more damage. Pull that hero back, and use steel.',
  },
  firebird: {
    name: 'Firebird',
    description: 'Falls as an egg and rises again, once. Shoot it down, then break the egg.',
  },
  firebird_egg: {
    name: 'Firebird Egg',
    description: 'Hatches in a few seconds. It is helpless until then.',
  },
  ...bossEnemies,
  ...tricksters,
  alpha_wolf: {
    name: 'Greymane',
    description: 'Charges in a straight line and calls the pack. Step aside.',
  },
  ogre_king: {
    name: 'Ogre King',
    description: 'Smashes the ground round him, and throws rocks when angry. Back away.',
  },
  frost_troll: {
    name: 'Frost Troll',
    description: 'Drops ice on every hero, and heals. Keep moving.',
  },
  lich_queen: {
    name: 'Lich Queen',
    description: 'Her frost ring spares only those close to her. Step in.',
  },
  ember_drake: {
    name: 'Ember Drake',
    description: 'Breathes a line of fire that goes on burning. Stay off it.',
  },
  demon_king: {
    name: 'Demon King',
    description: 'Three forms, each worse than the last. Watch the ground.',
  },
};

export const enemyRole = {
  grunt: { name: 'Swarm' },
  runner: { name: 'Fast' },
  armoured: { name: 'Armoured' },
  ranged: { name: 'Ranged' },
  flier: { name: 'Flying' },
  support: { name: 'Support' },
  breaker: { name: 'Breaker' },
  splitter: { name: 'Splits' },
  fixture: { name: 'Structure' },
  boss: { name: 'Boss' },
};

export const mutation = {
  thick_hide: { name: 'Thick Hide' },
  splitting: { name: 'Splitting' },
  wrecker: { name: 'Wrecker' },
  swift: { name: 'Swift' },
  ironclad: { name: 'Ironclad' },
  regenerating: { name: 'Regenerating' },
  volatile: { name: 'Volatile' },
  venomous: { name: 'Venomous' },
  elusive: { name: 'Elusive' },
  shielded: { name: 'Shielded' },
  vengeful: { name: 'Vengeful' },
  frostbound: { name: 'Frostbound' },
};

export const tricksters = {
  magpie: {
    name: 'Magpie',
    description: 'Its peck takes the dearest card in your hand. Shoot it down to get it back.',
  },
  burrling: {
    name: 'Burrling',
    description: 'Leaves a splinter in your deck when it lands a blow. Stop it before it arrives.',
  },
  bookworm: {
    name: 'Bookworm',
    description: 'Eats your discards once it is near a hero. They come back up when it dies.',
  },
  bailiff: {
    name: 'Bone Bailiff',
    description: 'Makes your cards dearer, one by one. His taxes die with him, which is rare.',
  },
  sniffler: {
    name: 'Sniffler',
    description:
      'Sneezes a card out of your hand when it is hurt. Play first, or finish it quickly.',
  },
  postimp: {
    name: 'Postimp',
    description:
      'Delivers lit bombs into your hand. Return them to the sender, or remove the sender.',
  },
  boar: {
    name: 'Boar',
    description: 'Runs at the wagon, and stops to think whenever it is hit.',
  },
  puffcap: {
    name: 'Puffcap',
    description: 'Its spores weaken whoever is near when it bursts. Pick it from a distance.',
  },
  cave_bear: {
    name: 'Cave Bear',
    description: 'Sleepwalks until it is badly hurt. Then it is wide awake.',
  },
  snow_sentry: {
    name: 'Snow Sentry',
    description: 'Shields those near it from shots. Send in someone with a sword.',
  },
  bell_fiend: {
    name: 'Bell Fiend',
    description: 'Rings for imps once it sees a hero. They keep coming until it is silenced.',
  },
  walking_anvil: {
    name: 'Walking Anvil',
    description:
      'Has been hit by professionals, and stuns whoever it lands on. Use magic or poison.',
  },
  warrior_master: {
    name: 'Marshal Oddvar',
    description: 'Master of warriors.',
  },
  archer_master: {
    name: 'Warden Sael',
    description: 'Master of archers.',
  },
  magician_master: {
    name: 'Archmage Quill',
    description: 'Master of magicians.',
  },
  assassin_master: {
    name: 'The Widow Nyx',
    description: 'Master of assassins.',
  },
  mirror_image: {
    name: 'Mirror Image',
    description: 'Less solid than the original, and no more modest.',
  },
};

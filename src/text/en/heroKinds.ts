export const race = {
  human: { name: 'Human', description: 'Good at everything, and finds more to choose from.' },
  elf: { name: 'Elf', description: 'Reaches farther with every level, and thrives in a crowd.' },
  dwarf: { name: 'Dwarf', description: 'Sturdy, and takes large enemies personally.' },
  demon: { name: 'Demon', description: 'Grows fiercer with every kill.' },
};

export const heroClass = {
  warrior: {
    name: 'Warrior',
    description: 'Holds the line in heavy armour and strikes one enemy at a time.',
  },
  archer: { name: 'Archer', description: 'Picks off single enemies with quick, long shots.' },
  magician: {
    name: 'Magician',
    description: 'Blasts whole groups with magic that armour cannot stop.',
  },
  assassin: {
    name: 'Assassin',
    description: 'Fights up close, fast, with frequent critical hits.',
  },
};

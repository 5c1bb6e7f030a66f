export const raceCards = {
  MakeDo: { name: 'Make Do' },
  LongView: { name: 'Long View' },
  Kneecapper: { name: 'Kneecapper' },
  SoulSnack: { name: 'Soul Snack' },
};

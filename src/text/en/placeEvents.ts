export const placeEvents = {
  empty_plinth: {
    name: 'Statue, Awaiting Hero',
    description:
      'The town has put up a statue to whoever saves the world. It is finished as far as the neck. A pigeon is standing in for the rest.',
    choices: {
      pose: 'Model for the sculptor',
      bronze: 'Buy the spare bronze',
      shares: 'Sell shares in yourselves',
    },
    outcomes: {
      pose: 'Nine hours on one leg, pointing at the future. Your balance is now superb.',
      bronze: 'The wagon now wears three rejected faces. Enemies find it hard to look at.',
      boom: 'Word gets round that you are still alive. The price soars.',
      bust: 'The smart money goes on the pigeon.',
    },
  },
};

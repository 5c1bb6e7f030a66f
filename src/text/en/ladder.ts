export const ladder = {
  renown: 'Traits and deeds',
  prize: {
    bounty: 'A potion, if it fits',
    gold: '{{gold}} gold',
    relic: 'A relic',
    job: 'A job',
    rest: 'Then a rest',
    wayside: 'Then an event',
    pedlar: 'Then the pedlar',
  },
  tookWay: 'Took the way to {{name}}',
  moveOn: 'Move on',
};

export const pedlar = {
  title: 'The pedlar',
  buy: 'Buy',
  beltFull: 'No room',
  sold: 'Sold',
  bought: 'Bought: {{name}}',
  says: {
    greeting: '“All of it has had one careful owner. Well, one owner.”',
    card: '“The last customer swore by that one. Loudly, near the end.”',
    relic: '“A genuine antique. I watched it being made.”',
    potion: '“Shake well. From a distance.”',
    removal: '“You pay me, and I take something of yours. My favourite line.”',
    tooDear: '“Credit? In your line of work?”',
    thanks: '“No refunds. I do collect, though, from further up.”',
  },
};

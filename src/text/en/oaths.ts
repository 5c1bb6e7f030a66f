// A description is flavour. What an oath or a boon does is generated from its terms.
export const oath = {
  constancy: { name: 'Constancy', description: 'Dance with the boots that brought you.' },
  temperance: {
    name: 'Temperance',
    description: 'You may still carry them. They clink so nicely.',
  },
  patience: { name: 'Patience', description: 'The next card will come when it is ready.' },
  poverty: { name: 'Poverty', description: 'The order thanks you, and is adding a wing.' },
  bravado: { name: 'Bravado', description: '“Easy,” you said, in front of everyone.' },
  rust: { name: 'Rust', description: 'It was good enough for your grandfather, who died.' },
  vigil: { name: 'Vigil', description: 'Sleep is for people with no oath to regret.' },
  chivalry: { name: 'Chivalry', description: 'It seemed unsporting, four against one.' },
  provocation: { name: 'Provocation', description: 'You said something about its mother.' },
  humility: { name: 'Humility', description: 'You will have what you are given, and like it.' },
  haste: { name: 'Haste', description: 'You told them that you had somewhere to be.' },
  mourning: { name: 'Mourning', description: 'The eulogy was too good to take back.' },
  inheritance: { name: 'Inheritance', description: 'Your uncle left you everything he had.' },
  austerity: {
    name: 'Austerity',
    description: 'The planning office has reviewed your application.',
  },
  turmoil: { name: 'Turmoil', description: 'Nature, asked to surprise you, obliges.' },
  brevity: { name: 'Brevity', description: 'Less.' },
};

export const boon = {
  echo: { name: 'Echo', description: 'The valley agrees with whoever speaks first.' },
  understudies: {
    name: 'Understudies',
    description: 'The towers have been watching, and have learnt your lines.',
  },
  long_arms: { name: 'Long Arms', description: 'The tailor has been told.' },
  polish: { name: 'Polish', description: 'Somebody was up all night with a rag.' },
  tailwind: { name: 'Tailwind', description: 'For once, the weather has read the map.' },
  nest_egg: { name: 'Nest Egg', description: 'A little put by, for a rainy wave.' },
  follow_through: { name: 'Follow-through', description: 'Waste not.' },
  sound_money: { name: 'Sound Money', description: 'You kept the receipts.' },
};

export const oathTerm = {
  rerollsBarred: 'Equipment on offer in battle cannot be rerolled',
  towerLimit: 'At most {{amount}} towers may stand at once',
  extraMutations_one: 'Every wave has one more mutation',
  extraMutations_other: 'Every wave has {{amount}} more mutations',
  fourthPower: 'Bosses keep a fourth power, {{power}}, that no showdown breaks',
  dareForfeit: 'A dare that you fail costs the wagon {{amount}}% of its max HP, down to 1',
  fallenStayDown: 'Nothing revives a downed hero until the chapter ends',
  smithsBarred: 'Villages upgrade neither cards nor equipment',
  fewerCardOptions: 'Card rewards offer {{amount}} fewer cards',
  startingCurses_one: 'Set out with the curse {{curse}} in your deck',
  startingCurses_other: 'Set out with {{amount}} copies of the curse {{curse}} in your deck',
  restsBarred: 'You cannot heal at a rest',
  upgradesBarred: 'Rests upgrade no cards, and card rewards are never upgraded',
  foesDesperate: 'Enemies that turn desperate at half HP start that way',
  foesGrowAfter: 'After turn {{amount}}, enemies gain 1 strength every turn',
};

export const oaths = {
  title: 'Oaths',
  rank: 'Rank {{rank}}',
  score: 'Score ×{{times}}',
  suggest: 'Suggest oaths for a rank',
  intro: 'Nobody is making you do this. Pick oaths, or slide for a set.',
  none: 'No oaths sworn.',
  boon: 'Boon',
  done: 'So sworn',
  noRest: 'You swore to stay awake. Leave your deck as it is.',
};

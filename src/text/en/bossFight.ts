// For each grip: its rule, what is called out as it winds up, and what to do once it has bitten.
export const grip = {
  volley: '{{amount}} times running, {{effect}}',
  rout: {
    text: 'the hero furthest from the rest flees for {{seconds}} s with {{effect}}, deaf to orders until a friend is beside it',
    warn: 'Stand together!',
    call: 'Send a friend!',
  },
  disarm: {
    text: 'a hero cannot attack or play Attacks until the {{anchor}} is caught',
    warn: 'Mind your weapon!',
    call: 'Catch the runner!',
  },
  toss: {
    text: 'throw your dearest tower, or else a rock, at a hero; a tower is idle until a hero has stood by it for {{seconds}} s',
    warn: 'Heads up!',
    call: 'Stand here to raise it!',
  },
  thorns: {
    text: '{{cards}} cards grow thorns: they cannot be played, and while one is in hand every hero loses {{percent}}% of HP a second',
    warn: 'Thorns are coming!',
    call: 'Discard the thorns!',
  },
  gulp: {
    text: 'swallow {{energy}} energy a turn, until he has lost {{percent}}% of HP and a hero fetches what he coughs up',
    warn: 'Spend your energy!',
    call: 'Hit him till he coughs!',
    fetch: 'Fetch your energy!',
  },
  cocoon: {
    text: 'a hero can do nothing, and loses {{percent}}% of HP a second, until the {{anchor}} is cut',
    warn: 'Stay close by!',
    call: 'Cut the cocoon!',
  },
  freeze: {
    text: '{{cards}} cards cannot be played or discarded until the {{anchor}} is broken',
    warn: 'Play your cards now!',
    call: 'Shatter the heart!',
  },
  flood: {
    text: 'flood all but one patch of ground for {{seconds}} s: {{effect}}',
    warn: 'Get to dry ground!',
    call: 'Stay on dry ground!',
  },
  hoard: {
    text: 'take all your gold, and {{least}}% less damage (1% more for each {{gold}} gold, up to {{most}}%), until the {{anchor}} is broken',
    warn: 'Spend your gold!',
    call: 'Break the heap!',
  },
  jam: {
    text: 'towers and modules stop, and the wagon loses {{percent}}% of HP a second, until a hero has stood by the valve for {{seconds}} s',
    warn: 'Run for the valve!',
    call: 'Turn the valve!',
  },
  chain: {
    text: 'drag the wagon to the chasm in {{seconds}} s, where it loses {{percent}}% of HP, unless the {{anchor}} is cut',
    warn: 'He wants the wagon!',
    call: 'Cut the chain!',
    countdown: 'Chasm in {{seconds}} s',
  },
};

export const bossScene = {
  skip: 'Skip',
  fallen: 'Defeated',
  powers: 'Powers',
  broken: 'Broken',
  phase: 'Phase {{phase}} of {{phases}}',
  inFrontier: 'In Frontier',
  greeting: {
    alpha_wolf: 'He has read about pack hierarchy, and he has opinions.',
    bandit_queen: '“Your money or your life. I am joking. Your sword.”',
    ogre_king: '“Nice tower. Does it fly?”',
    elder_treant: '“I knew those cards when they were trees.”',
    frost_troll: '“Toll is one lunch. You look like four.”',
    spider_matriarch: '“Stay for dinner. I insist. Hold still.”',
    lich_queen: '“Cold hands, no heart. I keep it over there.”',
    drowned_admiral: 'He went down with his ship, and has been insufferable since.',
    ember_drake: '“I do not steal. I consolidate.”',
    forge_colossus: 'It has gone four hundred years without an accident. You are the accident.',
    demon_king: '“You cannot park that here.”',
  },
  farewell: {
    alpha_wolf: 'The pack will be holding elections.',
    bandit_queen: 'Everyone checks their pockets anyway.',
    ogre_king: 'The throne is vacant, and badly dented.',
    elder_treant: 'That is the firewood seen to.',
    frost_troll: 'It must have been something he ate.',
    spider_matriarch: 'She is survived by nine thousand children.',
    lich_queen: '“Not again.”',
    drowned_admiral: 'He asks to be buried anywhere but at sea.',
    ember_drake: 'It could not take it with it.',
    forge_colossus: 'The warranty ran out yesterday.',
    demon_king: '“Who… made… you?”',
  },
};

// For each grip: its rule, the calls before and after it bites, and the word on a card that it holds.
export const grip = {
  rout: {
    card: 'Fleeing',
    text: 'the loneliest hero flees for {{seconds}} s ({{effect}}), and ignores orders until a friend arrives. The next howl comes {{every}} s later.',
    warn: 'Stand together!',
    call: 'Send a friend!',
  },
  disarm: {
    card: 'No weapon',
    text: 'it steals a hero’s weapon: no attacks or Attack cards until you catch the {{anchor}}. It steals again {{every}} s later.',
    warn: 'Mind your weapon!',
    call: 'Catch the runner!',
  },
  toss: {
    text: 'it throws your dearest tower (or a rock) at a hero, for {{damage}}% of its attack. Stand by the tower for {{seconds}} s to raise it; the next flies {{every}} s later.',
    warn: 'Heads up!',
    call: 'Stand here to raise it!',
  },
  thorns: {
    card: 'Discard!',
    text: '{{cards}} cards grow thorns and cannot be played; holding one costs every hero {{percent}}% of HP a second. More grow {{every}} s after the last is gone.',
    warn: 'Thorns are coming!',
    call: 'Discard the thorns!',
  },
  gulp: {
    text: 'it swallows {{energy}} energy a turn until you knock off {{percent}}% of its HP and fetch what it coughs up. It gulps again {{every}} s later.',
    warn: 'Spend your energy!',
    call: 'Hit him till he coughs!',
    fetch: 'Fetch your energy!',
  },
  cocoon: {
    card: 'Wrapped',
    text: 'it wraps up a hero, who is helpless and loses {{percent}}% of HP a second until you cut the {{anchor}}. It spins another {{every}} s later.',
    warn: 'Stay close by!',
    call: 'Cut the cocoon!',
  },
  freeze: {
    card: 'Frozen',
    text: 'it freezes {{cards}} cards, which cannot be played or discarded until you break the {{anchor}}. The frost returns {{every}} s later.',
    warn: 'Play your cards now!',
    call: 'Shatter the heart!',
  },
  flood: {
    text: 'it floods all but one patch of ground for {{seconds}} s, and again {{every}} s later. Heroes in the water have {{effect}} and take {{harm}}.',
    warn: 'Get to dry ground!',
    call: 'Stay on dry ground!',
  },
  hoard: {
    text: 'it seizes your gold and takes {{least}}% less damage, plus 1% for each {{gold}} gold (up to {{most}}%). Break the {{anchor}} to stop that for {{every}} s.',
    warn: 'Spend your gold!',
    call: 'Break the heap!',
  },
  jam: {
    text: 'your towers and modules stop, and the wagon loses {{percent}}% of HP a second, and {{percent}}% more every {{worsensEvery}} s. Stand by the valve for {{seconds}} s to clear it for {{every}} s.',
    warn: 'Run for the valve!',
    call: 'Turn the valve!',
  },
  chain: {
    text: 'it drags the wagon to the chasm, which costs {{percent}}% of the wagon’s HP. You have {{seconds}} s to cut the {{anchor}}; it tries again {{every}} s later.',
    warn: 'He wants the wagon!',
    call: 'Cut the chain!',
    countdown: 'Chasm in {{seconds}} s',
  },
};

export const bossScene = {
  skip: 'Skip',
  fallen: '{{name}} falls',
  powers: 'Powers',
  broken: '{{name}} (broken)',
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
    demon_king: '“But no hero… was born…”',
  },
};

/** A boss's power that is not a grip: where it lands, and what comes with it. */
export const bossBlow = {
  once: 'every {{every}} s it {{pattern}}, for {{damage}}% of its attack.',
  volley:
    'every {{every}} s it {{pattern}} {{amount}} times in a row, each for {{damage}}% of its attack.',
  pattern: {
    aim: 'strikes the ground under one hero',
    eachHero: 'strikes the ground under every hero',
    self: 'strikes everyone close to it',
    ring: 'strikes a wide ring with a safe middle',
    line: 'strikes in a line at one hero',
    fan: 'strikes in a line at every hero',
    charge: 'charges at a hero',
  },
  stun: 'anyone hit is stunned for {{seconds}} s',
  hinder: 'anyone hit has {{effect}} for {{seconds}} s',
  pool: 'a hit leaves a pool for {{seconds}} s, which deals {{damage}}% every second',
  summon: '{{amount}} minions ({{enemy}}) join the fight',
  other: 'it also brings {{effect}}',
  both: '{{first}}, and {{second}}',
  sentence: '{{effect}}.',
};

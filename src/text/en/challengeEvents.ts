export const challengeEvents = {
  lost_property: {
    name: 'Lost Property',
    description:
      'A magpie keeps the forest’s lost property office. Your spoons are in the window. You have not lost them yet, she explains, but she likes to get ahead.',
    choices: {
      manager: 'Ask for the manager',
      describe: 'Describe something valuable',
      gossip: 'Gossip with her in Magpie',
    },
    outcomes: {
      won: 'The manager is a man with a sack. He finds that there has been a mix-up.',
      lost: 'Your complaint is noted. So is everything in your pockets.',
      matched: '“Shiny, about so big.” That describes the entire stock.',
      buttered: 'You get a purse, and its owner’s reason for dropping it.',
      gossip: 'The owl is seeing somebody. You learn where she watches from.',
    },
  },
  boar_joust: {
    name: 'The Reigning Champion',
    description:
      'A boar wandered into the tourney six years ago and has not lost since. The rules say nothing about pigs. They have been checked.',
    choices: {
      enter: 'Enter the lists',
      bet: 'Bet on the boar',
      wagon: 'Enter the wagon',
    },
    outcomes: {
      won: 'He retires, with evident relief, to spend more time with his mud.',
      lost: 'The herald announces you twice: once going up, once coming down.',
      paid: 'Sir Aldous is found the next day, in a tree.',
      acorn: 'Halfway down the lists, he sees an acorn.',
      wagon: 'The rules say nothing about wagons either. It is knighted on the spot.',
    },
  },
  overdue_library: {
    name: 'Overdue',
    description:
      'The travelling library has found you. “How to Be a Hero” is eleven years late. None of you borrowed it, which the librarian says explains a lot.',
    choices: {
      dispute: 'Dispute the fine, in whispers',
      shelve: 'Work it off',
      cite: 'Point out that you are in it',
    },
    outcomes: {
      won: 'It is the quietest fight of your life. You are allowed into the locked case.',
      lost: 'You said “ow” too loudly. That is a second fine.',
      shelve: 'Nine hundred volumes, some of which bite. A little of it goes in.',
      cite: 'Footnote twelve, as a warning. Authors may use the reading room.',
    },
  },
  hero_licence: {
    name: 'May I See Your Licence?',
    description:
      'It turns out that saving the world needs a licence. The examiner has a clipboard, three cones and two orcs who do this at weekends.',
    choices: {
      practical: 'Take the practical',
      written: 'Sit the written paper',
      cousin: 'Turn out to be related',
    },
    outcomes: {
      won: 'A pass, with one minor fault for not signalling.',
      lost: 'The emergency stop goes perfectly. It is done with the head.',
      passed: 'The answer is “friendship” all forty times.',
      failed: 'The village burns, and you may save one thing. It was not “the shop”.',
      cousin: 'All humans are, if you keep at it. He brings out the confiscated goods.',
    },
  },
  sleeping_bear: {
    name: 'Until Spring',
    description:
      'A crate of wagon parts lies by the road, free to whoever can move the bear. The bear has brought a nightcap.',
    choices: {
      wake: 'Announce that it is spring',
      snuggle: 'Lie down on the warm side',
      swap: 'Swap the crate for your seat',
    },
    outcomes: {
      won: 'She goes off to complain to the calendar.',
      lost: 'She finds the snooze button. It is your face.',
      warm: 'The best night’s sleep of the war. She even makes tea.',
      rolled: 'At about three in the morning, she turns over.',
      swap: 'Not a snore out of place. The driver will stand from now on.',
    },
  },
  dead_letters: {
    name: 'Sorry We Missed You',
    description:
      'The Demon King’s post office has a parcel addressed to “The Heroes, or Next of Kin”. It is ticking. The clerk stands well back.',
    choices: {
      complain: 'Return to sender, by hand',
      sign: 'Sign for it',
      mother: 'Ask if Mother has written',
    },
    outcomes: {
      won: 'You are given something from Undeliverable, on condition that you move house.',
      lost: 'Delivered.',
      clock: 'It is a present from an admirer, who also sent a clock.',
      bomb: 'It is exactly what you thought it was. That is some comfort.',
      mother: 'Nine parcels. She hears you are overthrowing the King, and are you eating?',
    },
  },
};

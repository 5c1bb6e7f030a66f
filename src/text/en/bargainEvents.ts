export const bargainEvents = {
  tooth_fairy: {
    name: 'The Tooth Fairy, Wholesale',
    description:
      'She has given up pillows. “Too slow.” She has a cart, a price list and pliers as long as she is, and she is looking at your smile.',
    choices: {
      sell: 'Sell her one',
      checkup: 'Just a check-up',
      assay: 'Bite her coins',
    },
    outcomes: {
      sell: 'She fits a gold one in its place. You do not understand her business at all.',
      checkup: '“You may feel some pressure.” Everything evil in you leaves by the mouth.',
      assay: 'One part gold, nine parts chocolate. She pays well for silence.',
    },
  },
  hex_parlour: {
    name: 'Hexes, Walk-Ins Welcome',
    description:
      'The witch does curses in ink. “This one means Power,” she says, “or Soup. It is a very old language.” Removals are at the back, by the grindstone.',
    choices: {
      ink: 'Have it done',
      removal: 'Ask about removals',
      proofread: 'Correct her spelling',
    },
    outcomes: {
      ink: 'It means Power. It also itches whenever you use any.',
      removal: 'She does the whole party, to be safe. You learn several very old words.',
      proofread: 'It meant Soup. She thinks of forty years of warlords, and sits down.',
    },
  },
  last_party: {
    name: 'The Previous Applicants',
    description:
      'A wagon just like yours lies in the ditch, with three skeletons just your size. The last line of their diary reads: “Going well.”',
    choices: {
      strip: 'Strip it for parts',
      bury: 'Bury them properly',
      mend: 'Find out what went wrong',
    },
    outcomes: {
      strip: 'It fits perfectly. It fits so perfectly that nobody sleeps.',
      bury: 'They take your bad luck with them. It is no trouble, they have plenty.',
      mend: 'One loose bolt. You check your own, and go very quiet.',
    },
  },
  snowmans_holiday: {
    name: 'Somewhere Warm',
    description:
      'A snowman is thumbing a lift, with a suitcase. He has saved all his life to see a volcano. He has heard that it is relaxing.',
    choices: {
      lift: 'Drive him round the mountain, slowly',
      truth: 'Tell him',
      sample: 'Let him try a little first',
    },
    outcomes: {
      lift: 'You set him down where you found him. “Just like home,” he says, delighted.',
      truth: 'He gives you his savings, as he will not be needing them. That face stays with you.',
      sample: 'One elbow is enough. He books a glacier instead, and you keep the elbow.',
    },
  },
  warm_egg: {
    name: 'An Egg, Unattended',
    description:
      'It is as big as a barrel and too hot to hold. Nobody is about. Something inside knocks twice, politely.',
    choices: {
      keep: 'Give it the best seat',
      omelette: 'Find the big pan',
      nest: 'Track down the nest',
    },
    outcomes: {
      keep: 'It hatches on Tuesday, calls the wagon Mother and sets fire to her.',
      omelette: 'It cooks itself. Far away, something very large begins counting its eggs.',
      nest: 'It is at the top of the tallest tree. Of course it is. You leave a note.',
    },
  },
  wishing_well: {
    name: 'Wish Now, Pay Later',
    description:
      '“No coin needed!” says the well. “Nothing to pay today!” It says something else too, very quickly, further down.',
    choices: {
      wealth: 'Wish for riches',
      might: 'Wish for might',
      well: 'Wish it well',
    },
    outcomes: {
      wealth: 'The bucket comes up full. The rope, you notice, is now tied to you.',
      might: 'You feel wonderful. You do not remember signing, but your finger hurts.',
      well: 'A long pause. “Nobody has ever…” The water rises an inch.',
    },
  },
};

export const waysideEffect = {
  hp: '{{change}} HP',
  maxHp: '{{change}} max HP',
  gold: '{{change}} gold',
  relic: 'Gain a relic',
  card: 'Gain an upgraded card',
  upgrade: 'Upgrade a random card',
  forget: 'Lose a random starting card',
  copy: 'Copy a random card that you have gained',
  named: {
    relic: 'Gain {{name}}',
    card: 'Gain {{name}}',
    upgrade: 'Upgrade {{name}}',
    forget: 'Lose {{name}}',
    copy: 'Copy {{name}}',
  },
};

export const wayside = {
  lost_property: {
    name: 'Lost Property',
    description:
      'A goblin minds everything that earlier challengers left behind. In several cases that includes the challenger.',
    choices: {
      claim: 'Say it is yours, and pay the storage',
      rummage: 'Reach into the barrel',
      hand_in: 'Hand something in',
    },
    outcomes: {
      claim: '“Can you describe it?” You point at it. That is good enough.',
      found: 'Under eleven left boots lies something that hums.',
      bitten: 'Someone has lost a set of teeth. They still work.',
      hand_in: 'He files it under “not missed”.',
    },
  },
  last_challenger: {
    name: 'The Last Challenger',
    description:
      'A skeleton has pitched a tent here. He is only catching his breath, he says, and has plenty of advice.',
    choices: {
      listen: 'Hear all of it, in the cold',
      inherit: 'Break the news to him',
    },
    outcomes: {
      listen: 'You note everything that he did, and resolve to do the opposite.',
      inherit: '“That explains the draught.” He leaves you his purse and lies down.',
    },
  },
  goblin_bookie: {
    name: 'The Bookmaker',
    description: 'Your name is on the board, at forty to one. He says that he is being kind.',
    choices: {
      bet: 'Bet on the challenger behind you',
      dive: 'Take a dive in an exhibition match',
      autograph: 'Sell him an autograph',
    },
    outcomes: {
      paid: 'She wins. The bookmaker weeps as he counts.',
      fleeced: 'He falls at the first step. It was an actual step.',
      dive: 'Your opponent had not been told that it was fixed.',
      autograph: '“It will be worth much more by this evening.”',
    },
  },
  slime_spa: {
    name: 'The Slime Spa',
    description: 'The bath is warm, green and pleased to see you.',
    choices: {
      soak: 'Book the full soak',
      peel: 'Ask for the deep peel',
      paddle: 'Just the feet',
    },
    outcomes: {
      soak: 'You come out a new person. The bath keeps a little of the old one.',
      peel: 'It dissolves dead skin, old habits and one sock.',
      paddle: 'You count your toes afterwards, and are content.',
    },
  },
  orc_coach: {
    name: 'The Personal Trainer',
    description:
      'An orc looks you up and down, which does not take long. The first session is free.',
    choices: {
      lift: 'Lift the big one',
      spar: 'Spar a round',
      stretch: 'Stretch, and mention your knee',
    },
    outcomes: {
      lift: '“One more,” he says, forty times.',
      spar: 'You learn a new move, from the receiving end.',
      stretch: 'Something clicks. You are slightly taller.',
    },
  },
  imp_copyist: {
    name: 'The Copyist',
    description:
      'An imp copies contracts for the Demon King, and takes private work in his lunch hour.',
    choices: {
      order: 'Order a fair copy',
      sign: 'Sign one without reading it',
      proofread: 'Check his spelling',
    },
    outcomes: {
      order: 'He corrects a few things while he is at it.',
      sign: 'There is a free gift. There is also a clause nine.',
      proofread: 'For six centuries the King has been buying people’s soles.',
    },
  },
  honest_chest: {
    name: 'A Perfectly Ordinary Chest',
    description: '“I am a chest,” says the chest.',
    choices: {
      open: 'Take it at its word',
      feed: 'Toss it a card',
    },
    outcomes: {
      honest: 'It is a chest. It has had a hard time being believed.',
      teeth: 'You get your arm back, and some loose change with it.',
      feed: 'It chews, as chests do, and coughs up a tip.',
    },
  },
  understudy: {
    name: 'The Understudy',
    description:
      'A dark knight is learning the boss’s lines, in case of illness. He needs someone to play the hero.',
    choices: {
      rehearse: 'Rehearse the fight scene',
      notes: 'Read ahead in the script',
      canteen: 'Use his canteen pass',
    },
    outcomes: {
      rehearse: 'He is a method actor. You are paid the union rate.',
      notes: 'Page twelve has a move that the hero is “on no account to learn”.',
      canteen: 'Evil, it turns out, does a decent pie.',
    },
  },
  stuck_sword: {
    name: 'A Sword in a Stone',
    description:
      'Whoever draws it is the hero born. A smaller notice says that heroes are not born.',
    choices: {
      pull: 'Pull anyway',
      whet: 'Sharpen your own on the stone',
      tickets: 'Charge others for a try',
    },
    outcomes: {
      chosen: 'The sword stays put, but the stone comes up with it. You feel capable of anything.',
      back: 'Something gives. It is your back.',
      whet: 'An excellent stone. People overlook it.',
      tickets: 'Destiny has a queue, and the queue has pockets.',
    },
  },
  hags_soup: {
    name: 'Soup of the Day',
    description: 'The hag will not say which day.',
    choices: {
      bowl: 'A bowl from the top',
      seconds: 'A ladle from the bottom',
      recipe: 'Pay for the one that she eats herself',
    },
    outcomes: {
      bowl: 'It tastes of chicken. She seems surprised.',
      hearty: 'It puts hair on your chest, and on the spoon.',
      moving: 'You lose an hour, and something that you learned at school.',
      recipe: 'It is a sandwich.',
    },
  },
};

export const landEvents = {
  saucepan_knight: {
    name: 'None Shall Pass',
    description:
      'A knight of about six bars the road, with a saucepan on her head. She is going to be a hero, she says, and has to start with somebody.',
    choices: {
      arm: 'Give her some real gear',
      teach: 'Show her how to swing',
      yield: 'Surrender and pay the ransom',
    },
    outcomes: {
      arm: 'She looks at you as if you were the real thing. So you had better be.',
      teach: 'Explaining it, you finally understand it. She practises on your shins.',
      yield: 'Prisoners are marched home, where her mother makes them have seconds.',
    },
  },
  bear_and_hive: {
    name: 'A Dispute over Honey',
    description:
      'A bear has sat under this hive since spring. The bees will not come down and he cannot go up. Both sides turn to look at you.',
    choices: {
      climb: 'Take it for yourselves',
      ram: 'Ram the tree with the wagon',
      broker: 'Offer to mediate',
    },
    outcomes: {
      wrestled: 'The bear objects. By the third round you are picking up some of his holds.',
      chased: 'The bees object. You had no idea that you could run like that.',
      ram: 'It rains honey. The bees take the matter up with the wagon.',
      broker: 'The bear is taken on as a night watchman, paid in kind. You get a commission.',
    },
  },
  frozen_champion: {
    name: 'The Previous Hero',
    description:
      'The last chosen one stands in a block of ice, mid-charge. The prophecy promised that no blade could harm him. It said nothing about a coat.',
    choices: {
      thaw: 'Burn some wagon to thaw him',
      chip: 'Chip out just the equipment',
      scarf: 'Drag him into the sun',
    },
    outcomes: {
      thaw: 'He has had eighty years to think about what he would do differently. You take notes.',
      freed: 'It comes away cleanly. His eyes follow you all the way down the pass.',
      icicles: 'One tap too many. Every icicle in the pass takes his side.',
      scarf: 'Destiny weighs about two tons. He should be out by June.',
    },
  },
  troll_kitchen: {
    name: 'Hero Soup',
    description:
      'A troll stirs a pot under a sign that says HERO SOUP. You ask whether that is for heroes or of heroes. He says that depends on how trade is.',
    choices: {
      bowl: 'Order a bowl each',
      stock: 'Sit in the pot for an hour',
      spicy: 'Take the hot pepper challenge',
    },
    outcomes: {
      bowl: 'It would wake the dead. He has testimonials.',
      stock: 'The warmest you have been all week. He says that you are a little salty.',
      finished: 'You reach the bottom of the bowl. The prize was left by a previous ingredient.',
      breathed: 'Somebody breathes out, facing the wagon.',
    },
  },
  penguin_slope: {
    name: 'The Downhill Champion',
    description:
      'The road becomes a mile of sheer ice. A penguin with a medal looks at the slope, then at your wagon, and makes a small, insulting noise.',
    choices: {
      race: 'Race him in the wagon',
      lessons: 'Pay for a lesson',
      walk: 'Go down on all fours',
    },
    outcomes: {
      first: 'It turns out that having no brakes is a strategy. He hands over the trophy.',
      second: 'Second place, out of two. There is prize money all the same.',
      drift: 'The wagon crosses the line first, third and fifth.',
      lessons: '“Born to it? I am a bird who cannot fly.” He has you on your bellies until dusk.',
      walk: 'He passes you eleven times, once backwards.',
    },
  },
  imp_contract: {
    name: 'Greatness, No Effort Required',
    description:
      '“Why be made the slow way?” The imp unrolls a contract. It is still unrolling. “We do not even take souls now. No resale value.”',
    choices: {
      sign: 'Sign at the bottom',
      trial: 'Take the free sample',
      read: 'Read the small print',
    },
    outcomes: {
      sign: 'You remember years of hard training. They are somebody else’s, but they fit.',
      trial: 'The sample is free. The delivery is payable in blood.',
      loophole: 'Under clause 666 he owes a fee to anyone who reads this far. He had no idea.',
      clause: 'The last line says that by reading it you have agreed to the reading fee.',
    },
  },
  dragon_bank: {
    name: 'The Dragon’s Bank',
    description:
      'The dragon gave up burning towns when she found out about interest. She lies on the deposits with one eye open. She has a slight cold.',
    choices: {
      invest: 'Invest the whole purse',
      pawn: 'Pawn something shiny',
      withdraw: 'Withdraw, without an account',
    },
    outcomes: {
      interest: 'She sits on it for an hour, and it hatches.',
      sneeze: 'She sneezes. Your assets are now liquid.',
      pawn: 'She pays well over the odds. It is just the thing for that itch.',
      tiptoed: 'The open eye is painted on.',
      alarm: 'The penalty for early withdrawal is forty feet long and very hot.',
    },
  },
  minion_strike: {
    name: 'The Minions Walk Out',
    description:
      'The Demon King’s minions are on strike. “Nobody is born a henchman,” says the skeleton. “Four hundred years, and not one day off for my own funeral.”',
    choices: {
      picket: 'Join the picket line',
      fund: 'Give to the strike fund',
      cover: 'Cover their shift',
    },
    outcomes: {
      picket: 'A night of heavy placards and labour law. Management sends fireballs.',
      fund: 'The armourers’ branch sees to your gear, and shows you where they usually aim.',
      wages: 'You guard a corridor against yourselves. Nobody comes. You keep the uniform.',
      scabs: 'You come out to find the wagon on bricks.',
    },
  },
};

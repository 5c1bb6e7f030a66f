export const meetingEvents = {
  wandering_hero: {
    name: 'Heroes Wanted',
    description:
      'Three strangers share a campfire and one sign: “Will save world for food.” No prophecy mentions any of them. Your wagon has one seat left.',
    choices: {
      hire: 'Pay an advance',
      spar: 'Hold the interview with swords',
      chat: 'Swap stories and move on',
    },
    outcomes: {
      hire: 'The coins vanish faster than you have ever seen anyone move. Promising.',
      spar: 'All three pass. You will feel the interview for days.',
      chat: 'Most of it is lies, but one trick really works.',
    },
  },
  gambling_goblin: {
    name: 'An Honest Goblin',
    description:
      'A goblin shuffles three cups on a stump. “Totally fair,” he says, before anyone has asked. His sleeves rattle.',
    choices: {
      small: 'Bet a little',
      big: 'Play for the grand prize',
      shake: 'Hold him upside down',
    },
    outcomes: {
      small_won: 'The pea is under your cup. He looks more surprised than you.',
      small_lost: 'No pea. He is chewing something.',
      big_won: 'He cheats the wrong way round, and hands over the prize in tears.',
      big_lost: 'You lift the cup. No pea. You look up. No goblin.',
      shaken: 'Out fall a purse, nine peas and a fourth cup.',
      cousins: 'The bushes turn out to be his cousins.',
    },
  },
  travelling_smith: {
    name: 'The Travelling Smith',
    description:
      'He carries his anvil under one arm. “I cost money,” he says. “The boy is free.” The boy is holding his hammer by the wrong end.',
    choices: {
      master: 'Hire the smith',
      apprentice: 'Give the boy a chance',
      axle: 'Ask about that squeak',
    },
    outcomes: {
      master: 'Three blows of the hammer. You are paying for knowing where.',
      gifted: 'Wrong end or not, it is beautiful work. Smiths are made too, it seems.',
      puddle: 'He hands back a very shiny puddle.',
      axle: 'He kicks the wagon once. It has never run better.',
    },
  },
  tax_collector: {
    name: 'The Tax Collector',
    description:
      '“Saving the world? That counts as self-employment.” He has followed you past every monster on the road, and none dared touch him.',
    choices: {
      pay: 'Pay up',
      argue: 'Claim the monsters as expenses',
      flee: 'Leave by way of the ditch',
    },
    outcomes: {
      pay: 'Nobody has ever paid before. Weeping, he sends for the royal doctor and wheelwright.',
      refund: 'He checks it twice and turns pale. The kingdom owes you.',
      audit: '“And did the monsters give receipts?”',
      flee: 'You get away. Parts of the wagon stay behind to answer questions.',
    },
  },
  old_master: {
    name: 'The Old Master',
    description:
      'An old man stands on a rock beside a much-mended dummy. “They called me a natural,” he says. “It took forty years.”',
    choices: {
      drill: 'Train until dawn',
      listen: 'Listen over tea',
      challenge: 'Challenge him',
    },
    outcomes: {
      drill: 'You paint his fence and mend his roof. Annoyingly, it works.',
      listen: '“Bend your knees.” It is the answer to nearly everything.',
      touch: 'You brush his sleeve. He has waited years for someone to leave things to.',
      broom: 'He never leaves the rock. You leave the ground several times.',
    },
  },
  ballad_monger: {
    name: 'Legends While You Wait',
    description:
      '“Nobody is a hero until it rhymes,” says the bard. She has already written your glorious death, and wonders if you could manage it by Thursday.',
    choices: {
      commission: 'Order an epic',
      truth: 'Tell her the truth, over many drinks',
      chorus: 'Sing the chorus yourselves',
    },
    outcomes: {
      commission:
        'The song gets to the next town first. There is nothing for it but to live up to it.',
      truth: '“You did what?” Said aloud, one of your accidents sounds like a technique.',
      encore: 'The crowd pays handsomely, on condition that there is no second verse.',
      turnips: 'The village has had a fine turnip harvest. You learn to duck.',
    },
  },
  prophecy_booth: {
    name: 'The Chosen One (Vacant)',
    description:
      'The seer unrolls the great prophecy. Where the name should be there is a dotted line. “We used to fill it in first,” she says, “but they kept dying.”',
    choices: {
      forge: 'Write in your own names',
      exchange: 'Exchange your fate',
      tear: 'Ask who wrote it',
    },
    outcomes: {
      stamped: 'Destiny does not check signatures. The welcome gift is excellent.',
      fined: 'She saw that coming. It is her job. Something of yours is confiscated.',
      exchange:
        'She finds one in the back, hardly used. Its last owner only got as far as Tuesday.',
      tear: '“We mostly write them afterwards.” A great deal becomes clear.',
    },
  },
  pond_spirit: {
    name: 'Is This Your Axe?',
    description:
      'A spirit rises from the pond with a gold axe, a silver axe and a lump on his head. You have not dropped anything. He asks anyway.',
    choices: {
      honest: '“Neither is ours”',
      fib: '“Both, actually”',
      drop: 'Drop a relic in, on purpose',
    },
    outcomes: {
      honest: 'He is moved. The axes are only for display, but he runs to tea and your fare.',
      believed: 'He has been holding them up for three hundred years, and is past caring.',
      soaked: '“Then you will be wanting to pay for the storage.”',
      both: 'He comes up with two, neither of them yours, and a second lump.',
      lunch: 'A long silence. Then a few coins float up, with a note: “Keeping this.”',
    },
  },
};

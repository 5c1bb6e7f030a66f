export const meetingEvents = {
  ballad_monger: {
    name: 'Legends While You Wait',
    description:
      '“Nobody is a hero until it rhymes,” says the bard. She has already written your glorious death, and wonders if you could manage it by Thursday.',
    choices: {
      commission: 'Order an epic',
      truth: 'Tell her the truth over a drink',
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

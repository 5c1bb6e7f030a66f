export const placeEvents = {
  old_shrine: {
    name: 'The Old Shrine',
    description:
      'Nobody remembers which god lives here, possibly not even the god. There is a kneeling mat, a stained bowl and an unguarded offering box.',
    choices: {
      pray: 'Pray to whom it may concern',
      bleed: 'Fill the bowl with blood',
      borrow: 'Borrow from the box',
    },
    outcomes: {
      pray: 'A warm light falls on you. Somebody is very glad of the company.',
      bleed: 'The bowl was only for rainwater. The god, embarrassed, gives you something anyway.',
      unseen: 'The god is out. You leave a note.',
      smitten: 'Lightning strikes the wagon out of a clear sky. The god is in.',
    },
  },
  broken_bridge: {
    name: 'Most of a Bridge',
    description:
      'Both ends of the bridge are in excellent condition. A carpenter sits beside the gap, whistling, with a suspiciously warm saw.',
    choices: {
      mend: 'Pay the carpenter',
      jump: 'Take a run at it',
      ford: 'Wade across',
    },
    outcomes: {
      mend: 'The missing planks turn up at once. She nails the spare ones to your wagon.',
      landed: 'For one long breath the wagon flies. Nobody aboard is quite the same again.',
      fell: 'The wagon clears most of the gap.',
      ford: 'The water is bitterly cold. You stub a toe on the luggage of someone who jumped.',
    },
  },
  hot_spring: {
    name: 'The Hot Spring',
    description:
      'Steam curls off a blue pool. Something glints in the scalding deep end. A row of monkeys takes a polite interest in your bags.',
    choices: {
      soak: 'Have a long soak',
      dive: 'Dive for the glint',
      bottle: 'Bottle it and sell it',
    },
    outcomes: {
      rested: 'For an hour, the world can save itself.',
      robbed: 'You have never felt lighter. Nor has your purse.',
      treasure: 'You come up red as a lobster, with something worth boiling for.',
      spoon: 'It is a spoon.',
      bottle: '“Hero’s Bathwater” sells out. You decide not to think about it.',
    },
  },
  cursed_chest: {
    name: 'A Perfectly Normal Chest',
    description:
      'A chest sits in the middle of the road, labelled NOT CURSED. It is breathing, but only a little.',
    choices: {
      open: 'Trust the label',
      exorcise: 'Send for a priest',
      leave: 'Drive round it',
    },
    outcomes: {
      bluff: 'Not cursed at all. The breathing was a hedgehog, asleep on something wonderful.',
      teeth: 'The label was right: it is merely hungry. Some of the teeth are gold.',
      exorcise: 'The priest thumps it on the back until it coughs something up.',
      leave: 'It follows you for a mile, then sighs and sits down again.',
    },
  },
  sword_in_stone: {
    name: 'The Sword in the Stone',
    description:
      '“Only the one born to it may draw this blade.” None of you was born to anything. There does seem to be something buried under the stone, though.',
    choices: {
      pull: 'All pull together',
      carry: 'Use it as a dumbbell',
      tickets: 'Charge others to try',
    },
    outcomes: {
      drawn: 'The sword stays in, but the stone rolls over. The last chosen one left luggage.',
      stuck: 'Something finally gives. It is your backs.',
      carry: 'Five sets of twelve. Destiny is no match for routine.',
      tickets: 'Eleven princes pay, fail and ask for another go.',
    },
  },
  mushroom_ring: {
    name: 'The Mushroom Ring',
    description:
      'Red caps and blue caps grow in a perfect circle on soft moss. The page of your field guide that covers them has been eaten.',
    choices: {
      red: 'Stew the red ones',
      blue: 'Stew the blue ones',
      nap: 'Just nap on the moss',
    },
    outcomes: {
      quick: 'Everything else has become rather slow.',
      sick: 'You do run very fast, as far as the bushes.',
      wise: 'You understand the whole universe. Some of it stays with you.',
      fleeced: 'You wake to find that you have bought a cloud from a fairy.',
      nap: 'Nothing happens. It is marvellous.',
    },
  },
  phoenix_nest: {
    name: 'The Phoenix’s Nest',
    description:
      'The nest is on fire, which means all is well. Its owner is out, and it is lined with everything shiny that she has found in nine lives.',
    choices: {
      bask: 'Rest in the glow',
      rummage: 'Rummage through it',
      embers: 'Grab the golden embers',
    },
    outcomes: {
      bask: 'The warmth reaches places you had given up on.',
      keepsake: 'Under the eggshells lies something that fire could not spoil.',
      mother: 'The sun comes out. It is not the sun.',
      embers: 'They cool into real gold. Eyebrows grow back.',
    },
  },
  empty_plinth: {
    name: 'Statue, Awaiting Hero',
    description:
      'The town has put up a statue to whoever saves the world. It is finished as far as the neck. A pigeon is standing in for the rest.',
    choices: {
      pose: 'Model for the sculptor',
      bronze: 'Buy the spare bronze',
      shares: 'Sell shares in yourselves',
    },
    outcomes: {
      pose: 'Nine hours on one leg, pointing at the future. Your balance is now superb.',
      bronze: 'The wagon now wears three rejected faces. Enemies find it hard to look at.',
      boom: 'Word gets round that you are still alive. The price soars.',
      bust: 'The smart money goes on the pigeon.',
    },
  },
};

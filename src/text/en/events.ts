import { landEvents } from './landEvents';
import { meetingEvents } from './meetingEvents';
import { placeEvents } from './placeEvents';

export const event = {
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
  travelling_smith: {
    name: 'The Travelling Smith',
    description:
      'She carries her anvil under one arm. “I cost money,” she says. “The boy is free.” The boy is holding his hammer by the wrong end.',
    choices: {
      master: 'Hire the smith',
      apprentice: 'Give the boy a chance',
      axle: 'Ask about that squeak',
    },
    outcomes: {
      master: 'Three blows of the hammer. You are paying for knowing where.',
      gifted: 'Wrong end or not, it is beautiful work. Smiths are made too, it seems.',
      puddle: 'He hands back a very shiny puddle.',
      axle: 'She kicks the wagon once. It has never run better.',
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
  ...meetingEvents,
  ...placeEvents,
  ...landEvents,
};

export const eventEffects = {
  nothing: 'Nothing happens',
  goldGained: '+{{amount}} gold',
  goldLost: 'Lose up to {{amount}} gold',
  purseGained: 'Gain {{percent}}% of your gold ({{amount}})',
  purseLost: 'Lose {{percent}}% of your gold ({{amount}})',
  healthGained: 'Heroes heal {{amount}}% HP',
  healthLost: 'Heroes lose {{amount}}% HP',
  wagonGained: 'Wagon heals {{amount}} HP',
  wagonLost: 'Wagon loses {{amount}} HP',
  plating: 'Wagon max HP +{{amount}}',
  item: {
    common: 'A common item',
    rare: 'A rare item',
    epic: 'An epic item',
  },
  loseItem: 'Lose a random item',
  relic: 'A random relic',
  loseRelic: 'Lose a random relic',
  card: 'A random card',
  upgradeItems: 'Upgrade up to {{count}} worn items',
  upgradeCards: 'Upgrade {{count}} random cards',
  attribute: {
    str: 'All heroes: STR +{{amount}}',
    agi: 'All heroes: AGI +{{amount}}',
    int: 'All heroes: INT +{{amount}}',
  },
  level: 'Standing heroes gain a level',
  revive: 'Revive downed heroes',
  recruit: 'Choose a fourth hero',
};

export const cardWord = {
  exhaust: 'exhaust',
  retain: 'retain',
  innate: 'innate',
  unplayable: 'unplayable',
  whenDrawn: 'when you draw this, {{effect}}',
  whenDiscarded: 'when you discard this, {{effect}}',
  whenHeld: 'if held at turn’s end, {{effect}}',
  byPartner: 'partner: {{effect}}',
  join: 'your partner jumps in',
  loseEnergy: 'lose {{amount}} Energy',
  hitsPer: {
    energySpent: '{{effect}}',
    cardsDiscarded: '{{effect}} for each card discarded this turn',
    cardsMoved: '{{effect}} for each of them',
    cardsInHand: '{{effect}} for each other card in your hand',
    cardsPlayed: '{{effect}} for each card played this turn',
  },
  now: { energySpent: '{{effect}} (X = {{hits}})' },
  make_one: 'add {{name}} to {{pile}}',
  make_other: 'add {{count}} × {{name}} to {{pile}}',
  makeCopy_one: 'add a copy of this to {{pile}}',
  makeCopy_other: 'add {{count}} copies of this to {{pile}}',
  pile: {
    hand: 'your hand',
    draw: 'your draw pile',
    discard: 'your discards',
    exhausted: 'your exhausted cards',
  },
  sort: {
    any_one: 'card',
    any_other: 'cards',
    attack_one: 'Attack',
    attack_other: 'Attacks',
    skill_one: 'Skill',
    skill_other: 'Skills',
    burden_one: 'wound or curse',
    burden_other: 'wounds or curses',
  },
  pick: {
    chosen: '{{number}} {{sort}}',
    random: '{{number}} random {{sort}}',
    all: 'every {{sort}}',
  },
  fromHand: {
    fetch: 'keep {{cards}}',
    discard: 'discard {{cards}}',
    exhaust: 'exhaust {{cards}}',
    copy: 'copy {{cards}} in your hand',
    top: 'put {{cards}} on top of your draw pile',
  },
  fromPile: {
    fetch: 'take {{cards}} from {{pile}}',
    discard: 'discard {{cards}} from {{pile}}',
    exhaust: 'exhaust {{cards}} in {{pile}}',
    copy: 'copy {{cards}} from {{pile}}',
    top: 'put {{cards}} from {{pile}} on top of your draw pile',
  },
  free: '{{effect}}, free to play once',
  afterwards: '{{effect}}. Then {{afterwards}}',
  grow: {
    damage: 'this card deals {{amount}} more this fight',
    block: 'this card blocks {{amount}} more this fight',
    heal: 'this card heals {{amount}} more this fight',
    poison: 'this card applies {{amount}} more Poison this fight',
  },
};

export const cardKeyword = {
  exhaust: { name: 'Exhaust', description: 'An exhausted card is out for the rest of the fight.' },
  retain: {
    name: 'Retain',
    description:
      'Stays in your hand when the turn ends. In the field, a card of your own that has waited a turn costs 1 less.',
  },
  innate: { name: 'Innate', description: 'Starts every fight in your hand.' },
  unplayable: {
    name: 'Unplayable',
    description: 'Takes up a place in your hand until the turn ends.',
  },
  costsX: { name: 'X', description: 'Spends all your energy. X is how much that was.' },
  discard: {
    name: 'Discard',
    description:
      'By a card’s effect, or by your own hand in the field. Cards that leave as a turn ends do not count.',
  },
  made: {
    name: 'Made cards',
    description:
      'They last for this fight. With a full hand they wait on top of the draw pile. Up to {{most}} cards a turn can be made or brought back.',
  },
  duo: {
    name: 'Duo',
    description:
      'Needs both heroes standing, and each part has its own hero’s power. In a duel the partner helps from the ringside, without what needs the ground.',
  },
};

export const cardTable = {
  exhausted: 'Exhausted',
  ask: {
    fetch: 'Take a card',
    discard: 'Discard a card',
    exhaust: 'Exhaust a card',
    copy: 'Copy a card',
    top: 'Choose your next draw',
  },
  from: 'From {{pile}}.',
  free: 'It will be free to play once.',
  left: '{{left}} still to choose.',
  look: 'Look at the fight',
  back: 'Back to the cards',
  partnerDown: 'Partner down',
  news: {
    made: { hand: 'Into your hand', draw: 'Into the draw pile', discard: 'Into the discards' },
    fetched: { hand: 'Into your hand', draw: 'On top of the pile' },
    discarded: 'Discarded',
    exhausted: 'Exhausted',
    retained: 'Retained',
    bitten: 'It acts!',
  },
};

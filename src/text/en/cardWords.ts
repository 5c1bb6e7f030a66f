export const cardWord = {
  exhaust: 'exhaust',
  retain: 'retain',
  innate: 'innate',
  unplayable: 'unplayable',
  whenDrawn: 'when you draw this, {{effect}}',
  whenDiscarded: 'when you discard this, {{effect}}',
  whenHeld: 'if you end a turn holding this, {{effect}}',
  byPartner: 'partner: {{effect}}',
  loseEnergy: 'lose {{amount}} energy',
  hitsPer: {
    energySpent: 'deal {{amount}} damage X times',
    cardsDiscarded: 'deal {{amount}} damage for each card discarded this turn',
    cardsMoved: 'deal {{amount}} damage for each of them',
    cardsInHand: 'deal {{amount}} damage for each other card in your hand',
    cardsPlayed: 'deal {{amount}} damage for each card played this turn',
  },
  hitsNow: '{{effect}} (×{{hits}})',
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
    damage: 'this deals {{amount}} more for the rest of the fight',
    block: 'this blocks {{amount}} more for the rest of the fight',
    heal: 'this heals {{amount}} more for the rest of the fight',
    poison: 'this applies {{amount}} more poison for the rest of the fight',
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

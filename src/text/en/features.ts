export const feature = {
  hill: { name: 'Hill' },
  ford: { name: 'Ford' },
  thicket: { name: 'Thicket' },
  powder: { name: 'Powder' },
  ice: { name: 'Ice' },
  drift: { name: 'Snowdrift' },
  crystal: { name: 'Frost crystal' },
  vent: { name: 'Lava vent' },
  runes: { name: 'Blood circle' },
};

export const featureSign = {
  says: '{{name}}: {{effect}}',
  damage: '{{amount}} damage to foes',
  stun: '{{seconds}} s stun',
  bothSides: 'For anyone on foot, friend or foe',
  slippery: 'A knockback slides on to the far edge',
  struck: 'Strike beside it with a card. Heroes take {{amount}}',
  shelled: 'A shell or a spell sets it off. Your side takes {{amount}}',
  device: 'Press it, or its button beside the spells',
  resting: 'Ready in {{seconds}} s',
  erupts: 'Every {{seconds}} s, or when struck. Heroes take {{amount}}',
};

export const chapter = {
  chapter_1: {
    name: 'The Greenwood Road',
    opening:
      'The kingdom waited a hundred years for the hero of prophecy. Nobody came. So three people with nothing special about them borrowed a wagon, and set off to see the Demon King themselves.',
    ending:
      'The tyrant of the woods falls, and the forest lets out its breath. In the villages they are saying that the chosen ones have come at last. The chosen ones are busy with their blisters.',
  },
  chapter_2: {
    name: 'The Frozen Pass',
    opening:
      'The pass is lined with champions, each born under a lucky star, each frozen where the luck ran out. Something up there collects them. It has never seen anyone arrive with a packed lunch and a plan.',
    ending:
      '“Whose blood runs in you?” asks the keeper of the pass, sinking into the ice. A baker’s, someone says. A ferryman’s. Beyond the pass, the sky is the colour of a forge.',
  },
  chapter_3: {
    name: 'The Ashen Throne',
    opening:
      'The Demon King has read the prophecy too. He has watched every royal cradle for a century, and is quite sure that no hero has been born. He is right. The wagon creaks up to his gate.',
    ending:
      '“…so who made you?” asks the Demon King, and is ash before anyone can answer. Somebody checks the axle, for it is a long way home and the wagon is borrowed. A hero is not born; a hero is made.',
  },
};

export const nodeType = {
  start: {
    name: 'Start',
    description: 'Where this chapter’s road begins.',
  },
  battle: {
    name: 'Battle',
    description: 'Defend the wagon for gold, EXP and a reward.',
  },
  mid_boss: {
    name: 'Mid-boss',
    description: 'A hard fight that pays a relic as well as a reward.',
  },
  final_boss: {
    name: 'Final boss',
    description: 'The ruler of this land. Every road ends here.',
  },
  item: {
    name: 'Treasure',
    description: 'Take one: equipment, a card or a relic.',
  },
  village: {
    name: 'Village',
    description: 'Heal, revive, upgrade and trade, for gold.',
  },
  event: {
    name: 'Event',
    description: 'A meeting on the road, and a choice to make.',
  },
};

export const fieldEncounter = {
  card_sharps: {
    name: 'Card Sharps',
    description: 'They have come for your hand, and not in marriage.',
  },
  winter_audit: { name: 'The Winter Audit', description: 'Every card is to be declared.' },
  last_post: {
    name: 'The Last Post',
    description: 'The post always gets through. That is the trouble.',
  },
  goblin_raid: {
    name: 'Goblin raid',
    description: 'Many, small and badly led.',
  },
  wolf_pack: {
    name: 'Wolf pack',
    description: 'They reach the wagon fast. Slow them down.',
  },
  slime_tide: {
    name: 'Slime tide',
    description: 'Each one you kill becomes more. Bring area damage.',
  },
  bat_swarm: {
    name: 'Bat swarm',
    description: 'Fliers, which nothing blocks.',
  },
  orc_warband: {
    name: 'Orc warband',
    description: 'Armour in front, healers behind.',
  },
  powder_plot: {
    name: 'Powder plot',
    description: 'Sappers run for the wagon under covering fire.',
  },
  highway_robbery: {
    name: 'Highway robbery',
    description: 'They are after your purse. Stop them at a distance.',
  },
  alpha_hunt: {
    name: 'The alpha’s hunt',
    description: 'He leads from the front, teeth first.',
  },
  queens_ransom: {
    name: 'The Queen’s ransom',
    description: 'Everything you own is already spoken for.',
  },
  old_growth: {
    name: 'Old growth',
    description: 'The forest has noticed what your wagon is made of.',
  },
  family_dinner: { name: 'Family dinner', description: 'It is a large family.' },
  shore_leave: {
    name: 'Shore leave',
    description: 'The fleet sank long ago, and nobody told the crew.',
  },
  night_shift: { name: 'The night shift', description: 'The Demon King’s forge never closes.' },
  ogre_court: {
    name: 'The Ogre King’s court',
    description: 'The whole forest marches for its king.',
  },
  bone_march: {
    name: 'Bone march',
    description: 'They keep coming while the necromancers stand.',
  },
  spider_nest: {
    name: 'Spider nest',
    description: 'Their bite slows heroes. Be in place early.',
  },
  harpy_roost: {
    name: 'Harpy roost',
    description: 'An air raid, straight over the rocks.',
  },
  haunting: {
    name: 'Haunting',
    description: 'Steel passes through them. Magic does not.',
  },
  glacier: {
    name: 'Walking glacier',
    description: 'Few, slow and very hard to chip.',
  },
  stampede: {
    name: 'Stampede',
    description: 'Mammoths that want only the wagon.',
  },
  winter_wilds: {
    name: 'Winter wilds',
    description: 'Half of them hurt to hit. The rest are hard to.',
  },
  dead_parade: {
    name: 'The dead on parade',
    description: 'Bring down the banner and the ranks falter.',
  },
  cold_snap: {
    name: 'Cold snap',
    description: 'Towers freeze here. The heroes must do the work.',
  },
  troll_toll: {
    name: 'The troll’s toll',
    description: 'He takes it in wagons.',
  },
  winter_court: {
    name: 'The winter court',
    description: 'The Lich Queen and all her collection.',
  },
  imp_riot: {
    name: 'Imp riot',
    description: 'They blink past your line. Guard the wagon.',
  },
  wild_hunt: {
    name: 'Wild hunt',
    description: 'Hellhounds, from every side at once.',
  },
  stone_wings: {
    name: 'Stone wings',
    description: 'Armoured, and airborne too.',
  },
  black_mass: {
    name: 'Black mass',
    description: 'Warlocks hang back and hurry the rest on.',
  },
  iron_legion: {
    name: 'Iron legion',
    description: 'Knights who shield everything near them.',
  },
  last_siege: {
    name: 'The last siege',
    description: 'Beasts bred to break gates, and you have a wagon.',
  },
  scorched_earth: {
    name: 'Scorched earth',
    description: 'Bombs above, fire below. Keep your heroes moving.',
  },
  firebird_nest: {
    name: 'Firebird nest',
    description: 'Nothing here stays dead until its egg is broken.',
  },
  evil_eye: {
    name: 'The evil eye',
    description: 'The gazers choose a hero, and the hounds do the rest.',
  },
  drake_lair: {
    name: 'The drake’s lair',
    description: 'Do not stand where it is looking.',
  },
  demon_throne: {
    name: 'The Demon King’s throne',
    description: 'What you came for.',
  },
};

export const runRefusal = {
  notNow: 'That cannot be done here.',
  dayDecides: 'The day decides that.',
  forsworn: 'Your oath forbids it.',
  partyIsSet: 'That is fixed once the party has marched.',
  noSuchHero: 'That hero is not in the party.',
  noSuchItem: 'You have no such item.',
  noRelic: 'You have no relic to give.',
  noSuchCard: 'That card is not in the deck.',
  noSuchChoice: 'That is not on offer.',
  blankName: 'A hero needs a name.',
  nameTooLong: 'A name can be at most 40 characters.',
  blankSeed: 'The seed cannot be blank.',
  seedTooLong: 'A seed can be at most 40 characters.',
  notJoined: 'No road leads there from here.',
  notEnoughGold: 'Not enough gold.',
  heroDown: 'That hero must be revived first.',
  heroStanding: 'That hero is not down.',
  fullHealth: 'Already at full HP.',
  fullyUpgraded: 'It cannot be upgraded further.',
  deckTooSmall: 'A hero must keep three cards.',
  lastAttack: 'A hero must keep one attack card.',
  beltFull: 'The belt is full.',
  soldOut: 'Sold out.',
  neverPaidFor: 'The shop only buys what you have spent gold on.',
  nothingToUpgrade: 'You have nothing that could be upgraded.',
  highestLevel: 'There are no more levels to gain.',
  nobodyDown: 'Nobody needs reviving.',
  lacksKey: 'The party lacks what this needs.',
  nobodyFits: 'No standing hero has room for the trait or scar.',
  noCurse: 'Nobody is cursed.',
  partyFull: 'The party is full.',
  levelTooLow: 'That hero’s level is too low for a trial.',
  hasJob: 'That hero already has a job.',
  jobTrialMustWait: 'The trial can be tried again after the next stop.',
};

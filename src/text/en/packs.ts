export const pack = {
  goblin_mob: { name: 'Goblin Mob', description: 'Two ranks and no plan. Hit them all at once.' },
  skirmish_line: {
    name: 'Skirmish Line',
    description: 'Knives in front, so that the bows can work in peace.',
  },
  wolf_wedge: { name: 'Wolf Wedge', description: 'Fast, and wider than one hero can hold.' },
  wolf_jaws: { name: 'Wolf Jaws', description: 'They close from two sides at once.' },
  slime_drive: { name: 'Slime Drive', description: 'Three slimes now, nine later. Save a sweep.' },
  bat_cloud: { name: 'Bat Cloud', description: 'It takes no notice of roads, walls or warriors.' },
  night_raid: { name: 'Night Raid', description: 'Two flights, both after the canvas.' },
  longbows: { name: 'Longbows', description: 'They stop just out of reach. Go and get them.' },
  purse_snatchers: {
    name: 'Purse Snatchers',
    description: 'Two start a fight while six go through your pockets.',
  },
  wheel_biters: {
    name: 'Wheel Biters',
    description: 'The goblins keep you busy. The wolves want the wagon.',
  },
  shield_wall: {
    name: 'Shield Wall',
    description: 'Armour before arrows. Go round it, or use magic.',
  },
  shamans_guard: {
    name: 'Shaman’s Guard',
    description: 'Nothing in front falls until the healer does.',
  },
  powder_train: {
    name: 'Powder Train',
    description: 'The loud ones are the decoy. Watch the kegs.',
  },
  short_fuses: { name: 'Short Fuses', description: 'Kegs from two sides, and only one wagon.' },
  slime_nursery: {
    name: 'Slime Nursery',
    description: 'Somebody is looking after them, unfortunately.',
  },
  bone_phalanx: {
    name: 'Bone Phalanx',
    description: 'Arrows go between the ribs. Bring something broad.',
  },
  grave_shift: {
    name: 'Grave Shift',
    description: 'The front rank is replaced for as long as the back one lives.',
  },
  spider_pincer: {
    name: 'Spider Pincer',
    description: 'Whoever they bite will be late for the other side.',
  },
  web_line: { name: 'Web Line', description: 'First you are slowed. Then the rest arrive.' },
  harpy_wing: {
    name: 'Harpy Wing',
    description: 'They dive on the nearest hero. Choose who that is.',
  },
  roof_thieves: {
    name: 'Roof Thieves',
    description: 'Two flights pass over your heads to the wagon.',
  },
  hog_hedge: { name: 'Hog Hedge', description: 'Strike it from a distance, or it strikes back.' },
  fox_feint: { name: 'Fox Feint', description: 'Four dance with you while five rob the wagon.' },
  pale_procession: {
    name: 'Pale Procession',
    description: 'Magic for the mourners, steel for the priest.',
  },
  colour_guard: {
    name: 'Colour Guard',
    description: 'Drop a banner and everyone near it stops to stare.',
  },
  hags_coven: { name: 'Hags’ Coven', description: 'They freeze towers from behind their pigs.' },
  ice_wall: { name: 'Ice Wall', description: 'Slow, thick, and hiding somebody.' },
  battering_herd: {
    name: 'Battering Herd',
    description: 'The skeletons are there to be hit. Hit the mammoths.',
  },
  tusk_and_tusk: {
    name: 'Tusk and Tusk',
    description: 'One mammoth a side, and the wagon in between.',
  },
  imp_rabble: {
    name: 'Imp Rabble',
    description: 'The formation lasts until the first of them blinks.',
  },
  imp_ambush: {
    name: 'Imp Ambush',
    description: 'From two sides, and straight past whoever holds them.',
  },
  hound_drive: {
    name: 'Hound Drive',
    description: 'Wounded hounds bite faster. Finish what you start.',
  },
  twin_leashes: { name: 'Twin Leashes', description: 'Both are let slip at once.' },
  stone_flight: { name: 'Stone Flight', description: 'Armour with wings. Magic brings it down.' },
  fire_choir: { name: 'Fire Choir', description: 'They sing from the back, well out of reach.' },
  rolling_barrage: {
    name: 'Rolling Barrage',
    description: 'Wherever you are standing, stand somewhere else.',
  },
  hot_trail: { name: 'Hot Trail', description: 'In no hurry, and the road burns behind it.' },
  ember_clutch: {
    name: 'Ember Clutch',
    description: 'Each has to be killed twice. Mind the eggs.',
  },
  staring_contest: {
    name: 'Staring Contest',
    description: 'The eyes pick a hero, and the hounds do the rest.',
  },
  iron_vanguard: {
    name: 'Iron Vanguard',
    description: 'Magic for the front rank, steel for the back.',
  },
  siege_train: {
    name: 'Siege Train',
    description: 'It shells the wagon from afar until somebody walks out.',
  },
  crossfire: { name: 'Crossfire', description: 'Two guns, far apart. The party has to split.' },
  black_escort: {
    name: 'Black Escort',
    description: 'A shield for the gunners, and an eye to aim for them.',
  },
  magpie_mischief: {
    name: 'Mischief of Magpies',
    description: 'They go for your cards. Shoot them down to get those back.',
  },
  burr_tumble: {
    name: 'Undergrowth',
    description: 'Splinters in front and spores behind. Deal with both from a distance.',
  },
  reading_circle: {
    name: 'Reading Circle',
    description: 'The boars draw your eye while the worm eats your discards.',
  },
  tax_office: {
    name: 'Tax Office',
    description: 'The bailiff makes your cards dearer from behind a sentry.',
  },
  sick_bay: { name: 'Sick Bay', description: 'Play your hand before the sneezing starts.' },
  night_mail: {
    name: 'Night Mail',
    description: 'Heavy goods in front, and parcels that tick behind.',
  },
  carillon: {
    name: 'Carillon',
    description: 'The imps will not run out until the bell is stopped.',
  },
};

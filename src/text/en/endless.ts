export const endless = {
  walkOn: 'Walk on',
  crossroads: 'The endless road',
  hint: 'Your victory stands. A road’s hardship stays for good.',
  takeRoad: 'This way',
  boss: 'At its end: {{name}}',
  hardships: 'Hardships',
  mutation: 'Every wave is {{name}}',
  foes: {
    threat: 'Waves are {{percent}}% larger',
    hp: 'Enemies other than bosses have {{percent}}% more HP',
    bossHp: 'Bosses have {{percent}}% more HP',
    damage: 'Enemies deal {{percent}}% more damage',
  },
  ended: 'Far enough',
  noDepth: 'The Demon King stays slain. The next road was one too many.',
  depth_one: 'They slew the Demon King, and then walked one chapter more.',
  depth_other: 'They slew the Demon King, and then walked {{count}} chapters more.',
  again: {
    chapter_1: {
      opening:
        'This was meant to be the way home. The trees are taller than anyone remembers, and so are the goblins. The wagon’s owner has begun charging by the day.',
      ending:
        'The woods are quiet again. Home is just past that hill, somebody says. It is a different hill.',
    },
    chapter_2: {
      opening:
        'Somebody has been holding the map upside down. The pass has had time to think about last time, and has laid in more snow.',
      ending:
        'The ice gives way. Nobody can feel their feet, which all agree is an improvement. The road goes on.',
    },
    chapter_3: {
      opening:
        'There is a new Demon King. It turns out that they are not born either. He has read up on the wagon, and has had the gate widened.',
      ending:
        'Another crown rolls down the steps. It goes in the wagon, where it is useful for keeping onions in.',
    },
  },
  quartermaster: 'Quartermaster',
  quartermasterSays: '“Order as often as you like. It adds up, and so does the price.”',
  lives: 'Win back up to {{lives}} lost lives',
  bought: '×{{rank}}',
  waves: 'No last wave',
  best: 'Best: wave {{wave}}',
  bestWave: 'Best wave',
  held: 'Waves held',
  overrun: 'Overrun at last',
  comeBack: 'They will be here when you come back.',
  isBest: 'Nobody has held this field longer.',
};

export const hardship = {
  tall_tales: { name: 'Tall Tales', description: 'The monsters grow with every telling.' },
  grudges: { name: 'Grudges', description: 'Everything you ever slew had a cousin.' },
  fat_years: { name: 'Fat Years', description: 'Peace has been good for everyone’s appetite.' },
  fame: { name: 'Fame', description: 'They come from miles around to have a go.' },
  tailwind: { name: 'Tailwind', description: 'Theirs.' },
  cheap_iron: { name: 'Cheap Iron', description: 'The late King’s armoury had a closing sale.' },
  bad_water: { name: 'Bad Water', description: 'They drink it, and then they bite.' },
  short_fuses: { name: 'Short Fuses', description: 'Nobody takes losing well any more.' },
  numb_fingers: { name: 'Numb Fingers', description: 'Somebody left the gloves at the throne.' },
  toll_gates: { name: 'Toll Gates', description: 'Order has returned to the kingdom.' },
  no_timber: { name: 'No Timber', description: 'It all went into statues of you.' },
  sleepless: { name: 'Sleepless Nights', description: 'One of you snores. All of you deny it.' },
  woodworm: { name: 'Woodworm', description: 'The fifth member of the party.' },
  long_fog: { name: 'The Long Fog', description: 'The lookouts report that it is grey.' },
  old_wounds: { name: 'Old Wounds', description: 'They can tell when it will rain. It will.' },
};

export const commission = {
  whetstones: { name: 'Whetstones' },
  second_helpings: { name: 'Second Helpings' },
  ballad: { name: 'A Hero’s Ballad' },
  lamp_oil: { name: 'Lamp Oil' },
  new_gate: { name: 'A New Gate' },
};

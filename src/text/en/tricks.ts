import { shadeSpeech } from './legends';
export const trick = {
  sleep: {
    title: 'Asleep',
    rule: 'Sleeps for {{turns}} turns, or until an attack hurts it. That attack deals {{percent}}% damage',
    intent: 'sleeps on',
  },
  fuse: {
    title: 'Countdown',
    rule: 'Every {{turns}} turns, when the count is at 1: {{effect}}',
  },
  flight: {
    title: 'Aloft',
    rule: 'Takes {{percent}}% damage from attacks. {{hits}} hits in one turn bring it down, and it loses its move',
  },
  plating: {
    title: 'Plated',
    rule: 'Each hit of an attack deals {{amount}} less, but at least 1',
  },
  composure: {
    title: 'Unhurried',
    rule: 'Loses at most {{hp}} HP in a turn',
    left: 'Your foe can lose only {{hp}} more HP this turn.',
    spent: 'Your foe loses no more HP this turn, so attacks deal 0.',
  },
  stagger: {
    title: 'Unsteady',
    rule: 'If it loses {{hp}} HP in one turn, it loses its move',
  },
  bodyguard: {
    title: 'Bodyguard',
    rule: 'While it stands, its allies take {{percent}}% damage from attacks',
  },
  grudge: {
    title: 'Grudge',
    rule: 'It answers each {{kind}} that you play: {{effect}}',
    repeat: 'It answers each card of the same kind as your last this turn: {{effect}}',
  },
  split: {
    title: 'Not done yet',
    rule: 'When it dies, it leaves {{enemy}} ×{{amount}}',
  },
  summoned: {
    title: 'Summoned',
    rule: 'Leaves when its summoner falls',
  },
  reeling: {
    title: 'Reeling',
    rule: 'Loses its move this turn',
    intent: 'is reeling, and loses its move',
  },
  hoard: {
    title: 'Your cards',
    rule: 'Holds until it dies: {{cards}}',
  },
};

export const meddling = {
  snatch_one: 'steal your dearest card',
  snatch_other: 'steal your {{count}} dearest cards',
  tax_one: 'make your next card cost 1 more',
  tax_other: 'make your next {{count}} cards cost 1 more',
  devour_one: 'eat the last of your discards',
  devour_other: 'eat the last {{count}} of your discards',
  scatter_one: 'knock a random card from your hand',
  scatter_other: 'knock {{count}} random cards from your hand',
  undo: 'undo what it did to your cards',
  news: {
    snatch: 'Stole {{cards}}!',
    tax: 'Taxed {{cards}}!',
    devour: 'Ate {{cards}}!',
    scatter: 'Achoo! {{cards}}',
    undo: 'Regained {{cards}}',
  },
};

export const duelSpeech = {
  shade: shadeSpeech,
  warrior_master: {
    opening: '“I shall hit you four times. Do try to learn something by the third.”',
    desperate: '“Good. Now knock me off my feet, or I shall stay on them.”',
    won: '“Adequate. I have never said that to anyone.”',
    lost: '“The shield goes in front. Come back tomorrow.”',
  },
  archer_master: {
    opening: '“I count to three. Most pupils hear two of them.”',
    desperate: '“You can count. We shall make it two.”',
    won: '“You hit me. On purpose, I think.”',
    lost: '“Keep the arrow. It suits you.”',
  },
  magician_master: {
    opening: '“I have asked some colleagues to attend. They are all me.”',
    desperate: '“We shall now put it to a vote.”',
    won: '“Passed, unanimously.”',
    lost: '“See me afterwards. Any of me.”',
  },
  assassin_master: {
    opening: '“Never do the same thing twice. I shall not say that again.”',
    desperate: '“You are becoming difficult to predict. How tiresome.”',
    won: '“This never happened. Congratulations.”',
    lost: '“I knew that you would do that.”',
  },
  demon_king: {
    opening: '“Ten duels, for this. I hope that you like stairs.”',
    desperate: '“I shall count to five. I have never needed six.”',
    won: '“I was told that there would be a prophecy first.”',
    lost: '“Next.”',
  },
  lich_queen: {
    opening: '“You will have to go through my staff. I have a great deal of staff.”',
    desperate: '“All rise. I mean that literally.”',
    won: '“Again? How dull.”',
    lost: '“You start on Monday.”',
  },
};

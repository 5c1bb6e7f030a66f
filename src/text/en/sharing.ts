export const daily = {
  roadOf: 'Daily Road {{date}}',
  practiceOf: 'Daily Road {{date}} (practice)',
  fresh: 'Everyone walks this road today. Your first try is the one that counts.',
  going: 'Your first try is under way. It stays today’s, however late you finish.',
  givenUp: 'Today’s first try was given up. Any other is practice.',
  won: 'You won today, with {{score, number}} points. Any other try is practice.',
  lost: 'You fell today, with {{score, number}} points. Any other try is practice.',
  setOut: 'Set out',
  practise: 'Practise',
  continueDay: 'Continue {{date}}',
  streak_one: 'Streak: {{count}} day',
  streak_other: 'Streak: {{count}} days',
  week: 'The last seven days',
  outcome: { won: 'Won', lost: 'Fell', begun: 'Begun', missed: 'Not tried' },
};

export const share = {
  word: 'Share',
  button: 'Oaths and sharing',
  title: 'This road',
  expedition: 'Expedition',
  ending: {
    won: 'Won, with {{score, number}} points',
    lost: 'Fell, with {{score, number}} points',
    going: 'Still walking, with {{score, number}} points so far',
  },
  copyLink: 'Copy link',
  copyAll: 'Copy all',
  copied: 'Copied.',
  copyYourself: 'This browser would not copy it. It is selected, for you to copy.',
  verified: 'Verified score: {{score, number}}',
};

export const link = {
  title: 'A shared road',
  invitation: 'Someone took this road, and thinks that you should have to as well.',
  firstTry: 'This is today’s Daily Road, and it would be your first try.',
  practice: 'This is the Daily Road of {{date}}. It would be practice.',
  decline: 'Not now',
  replaces: {
    expedition: 'You have a saved expedition. This road will take its place.',
    trials: 'You have a climb of Trials under way. This one will take its place.',
    daily:
      'You have a Daily Road under way. It will be given up, and a first try is not given back.',
  },
  unchanged: 'Nothing has been changed.',
  fault: {
    too_long: 'This link is too long: the game makes none of over {{longest, number}} characters.',
    not_a_link: 'This link holds something other than a road.',
    cut_short: 'This link is cut short. Ask for the whole of it.',
    damaged: 'This link is damaged: some of it has been changed or lost on the way.',
    newer_version: 'This link was made by a newer version of the game.',
    wrong_field: 'This link’s “{{what}}” is missing, too long or wrong.',
    unknown_race: 'This link names a race that the game does not have: “{{what}}”.',
    unknown_class: 'This link names a class that the game does not have: “{{what}}”.',
    unknown_oath: 'This link names an oath that cannot be sworn there: “{{what}}”.',
    future_day:
      'This link is to the Daily Road of {{what}}, and by this device’s clock that day has not come.',
  },
};

export const legend = {
  title: 'Legends',
  where: '{{chapter}}: {{fight}}, in wave {{wave}}.',
  whereWon: '{{chapter}}: {{fight}}.',
  somewhere: 'It was on a road that is on no map now.',
  and: '{{first}} and {{last}}',
  ending: {
    won: '{{name}} walked out of it alive, with {{names}}.',
    party_wiped: '{{name}} fell there, beside {{names}}.',
    wagon_destroyed: '{{name}} watched the wagon break there, with {{names}}.',
    no_lives: '{{name}} could not hold the line there, nor could {{names}}.',
    gave_up: '{{name}} laid down arms there, with {{names}}.',
  },
  shade: {
    fallen: 'The shade has been going over it ever since, and would like one more try.',
    victor:
      'This is only the song about it, but it has been sung so often that it can hold a weapon.',
    namesake: 'Your own {{name}} would rather not discuss the resemblance.',
    duel: 'A duel against their old deck',
  },
  keepsake: { card: 'Their card: {{name}}', item: 'Their {{name}}' },
  recruit: {
    badge: 'Legend',
    fallen: 'The songs, it turns out, exaggerated.',
    victor: 'Retirement did not take.',
    rusty_one: 'Out of practice: {{count}} level behind.',
    rusty_other: 'Out of practice: {{count}} levels behind.',
  },
  hall: {
    won: 'Victor',
    fell: 'Fallen',
    about: 'The Hall keeps {{most}} legends. They turn up on later roads.',
    dismiss: 'Let rest',
    dismissTitle: 'Let this legend rest?',
    dismissWarning: '{{name}} leaves the Hall, and joins no new run. This cannot be undone.',
    emptyTitle: 'The plinths are bare',
    emptyBody:
      'Heroes who win an Expedition, or fall with a trait or a job, stand here. Some do not stay put: you may meet them on a later road.',
  },
};

export const shadeEvent = {
  name: 'A Familiar Shade',
  choices: {
    duel: 'Give them one last fight',
    listen: 'Hear the whole story',
    vigil: 'Keep watch together',
  },
  outcomes: {
    won: 'The shade nods, as at a sum that has finally come out. It leaves something on the stone.',
    lost: 'The shade is delighted, and then embarrassed. It helps you up, in so far as it can.',
    listen: 'It takes until dawn, and there are more enemies each time. One part is useful.',
    vigil: 'It takes every watch, since it was up anyway. You have not slept so well in weeks.',
  },
};

export const shadeSpeech = {
  opening: '“You taught me these. Let us see whether you remember.”',
  won: '“So that is what I should have done.”',
  lost: '“Still got it. Well, not a pulse.”',
};

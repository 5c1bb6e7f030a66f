export const frontier = {
  stageTitle: 'Stage {{number}}: {{name}}',
  stars_one: '{{count}} star',
  stars_other: '{{count}} stars',
  starsWon: 'Stars won',
  chooseStage: 'Choose a stage',
  enter: 'Enter',
  newEnemy: 'New enemy!',
  node: { boss: 'Boss', locked: 'Locked', new: 'New' },
  locked: {
    clear: 'Clear {{stage}} first.',
    clearAny: 'Clear any stage whose road leads here.',
    stars: 'Needs {{needed}} stars. You have {{held}}.',
  },
  variant: {
    choose: 'Way to play',
    plain: 'Stage',
    siege: {
      name: 'Siege',
      description: 'Their best troops, and your one life. Nothing may get through.',
    },
    puzzle: {
      name: 'Puzzle',
      description: 'This gold is all there is: nothing pays. Place it well.',
    },
  },
  briefing: {
    waves_one: '{{count}} wave',
    waves_other: '{{count}} waves',
    lives_one: '{{count}} life',
    lives_other: '{{count}} lives',
    gold: '{{gold}} gold',
    towerLevel: 'Towers to level {{level}}',
    usualStrength: 'Enemies are at their usual strength.',
    strength: 'Enemies have {{hp}}% HP and deal {{damage}}% damage.',
    known: 'Met before',
    start: 'To battle!',
  },
  hero: {
    open: 'HERO',
    title: 'Choose your hero',
    race: 'Race',
    heroClass: 'Class',
    passive: 'Passive',
    idlePassive: 'Frontier has no cards, so this passive is idle.',
    active: 'Active · every {{seconds}} s',
    ultimate: 'Ultimate · every {{seconds}} s',
  },
  upgrades: {
    open: 'UPGRADE',
    title: 'Star upgrades',
    toSpend: 'Stars to spend: {{stars}}',
    cost: 'Cost in stars',
    reset: 'Reset for free',
    notNext: 'Buy the rank above first.',
    notEnoughStars: 'Not enough stars. Win more, or reset.',
    fullyUpgraded: 'Fully upgraded.',
  },
  result: {
    victory: 'Victory!',
    defeat: 'Defeat',
    lives: 'Lives left: {{left}}/{{lives}}',
    anyWin: 'Any victory',
    threshold: '{{lives}} lives or more',
    record: 'Wave {{wave}} of {{waves}} · Best stars: {{best}}',
    leaked: 'Got through most: {{name}} ×{{number}}',
    toMap: 'Continue',
    retry: 'Retry',
    exit: 'Exit',
  },
};

export const stage = {
  meadow_road: {
    name: 'Meadow Road',
    description: 'Goblins are on the road. Build in the bends, where a tower sees them twice.',
  },
  twin_trails: {
    name: 'Twin Trails',
    description: 'Two trails become one. Towers past the junction cover both.',
  },
  bat_hollow: {
    name: 'Bat Hollow',
    description: 'The sky is full of wings. Soldiers and shells are no use up there.',
  },
  ogre_gate: {
    name: 'Ogre Gate',
    description: 'Slimes choke the switchbacks, and their king is coming. Bring artillery.',
  },
  frozen_fork: {
    name: 'Frozen Fork',
    description: 'The road parts round an island. Hold the island and you hold both arms.',
  },
  harpy_pass: {
    name: 'Harpy Pass',
    description: 'Harpies drop in halfway along the pass, behind your front line.',
  },
  glacier_cross: {
    name: 'Glacier Cross',
    description: 'Two roads, two exits and heavy armour on both. They meet only once.',
  },
  lich_court: {
    name: 'Lich Court',
    description: 'The dead close in from both sides, and raise more as they walk.',
  },
  cinder_split: {
    name: 'Cinder Split',
    description: 'One gate feeds two exits. Stop them at its mouth, or split your gold.',
  },
  iron_march: {
    name: 'Iron March',
    description: 'The heaviest armour in the land walks a loop. Meet it twice, with magic.',
  },
  three_gates: {
    name: 'Three Gates',
    description: 'Three gates open in turn, then all at once. Mix your towers.',
  },
  demon_throne: {
    name: 'Demon Throne',
    description: 'Everything he has left comes down the braided roads. Then he does.',
  },
};

import type { Status } from '../../rules/effects/statuses';

export const op = {
  attack: '{{amount}} damage',
  attackRepeated: '{{amount}} damage x{{hits}}',
  damage: {
    true: '{{amount}} direct damage',
    physical: '{{amount}} physical damage',
    artillery: '{{amount}} blast damage',
    magic: '{{amount}} magic damage',
  },
  block: '{{amount}} block',
  heal: 'heal {{amount}}',
  status: {
    poison: '{{amount}} poison',
    weak: '{{amount}} weak',
    vulnerable: '{{amount}} vulnerable',
    strength: '+{{amount}} strength',
    thorns: '{{amount}} thorns',
    dodge: '{{amount}} dodge',
    focus: '{{amount}} focus',
  } satisfies Record<Status, string>,
  cleanse: 'remove {{statuses}}',
  dodged: { all: '{{effect}} (dodged)', some: '{{effect}} ({{dodged}} dodged)' },
  fewer: {
    some: { room: '{{effect}} (room for {{drawn}})', left: '{{effect}} (only {{drawn}} left)' },
    none: { room: '{{effect}} (hand full)', left: '{{effect}} (none left)' },
  },
  draw: 'draw {{amount}}',
  energy: '+{{amount}} energy',
  power: '{{effect}}',
};

export const to = {
  self: '{{effect}} to self',
  ally: '{{effect}} to an ally',
  allies: '{{effect}} for all allies',
  target: '{{effect}} to the target',
  aoe: '{{effect}} to all enemies',
  foesInRange: '{{effect}} to enemies in range',
  randomFoeInRange: '{{effect}} to a random enemy in range',
  nearbyFoes: '{{effect}} to nearby enemies',
  nearbyAllies: '{{effect}} for nearby allies',
  splash: '{{effect}} in an area',
  randomFoe: '{{effect}} to a random enemy',
  ground: '{{effect}} at a chosen spot',
};

export const conditions = {
  hasTarget: 'if there is a target: {{effect}}',
  targetPoisoned: 'if the target is poisoned: {{effect}}',
  targetWeak: 'if the target is weak: {{effect}}',
  targetVulnerable: 'if the target is vulnerable: {{effect}}',
  targetWounded: 'if the target is wounded: {{effect}}',
  targetDead: 'if it kills: {{effect}}',
  targetBoss: 'against a boss: {{effect}}',
  selfBlocking: 'if blocking: {{effect}}',
  selfWounded: 'if wounded: {{effect}}',
  selfInStance: 'if in a stance: {{effect}}',
  firstCard: 'if it is the turn’s first: {{effect}}',
  attackCard: 'if it is an Attack: {{effect}}',
  skillCard: 'if it is a Skill: {{effect}}',
  tacticCard: 'if it is a tactic: {{effect}}',
};

export const plus = {
  ownBlock: '{{effect}}, +{{each}} per block held',
  targetPoison: '{{effect}}, +{{each}} per poison on the target',
  cardsPlayed: '{{effect}}, +{{each}} per card played this turn',
  cardsInHand: '{{effect}}, +{{each}} per other card in hand',
  foes: '{{effect}}, +{{each}} per enemy',
  foesInRange: '{{effect}}, +{{each}} per enemy in range',
};

export const grows = {
  ownBlock: '{{effect}} (grows with block)',
  targetPoison: '{{effect}} (grows with poison)',
  cardsPlayed: '{{effect}} (grows with cards played)',
  cardsInHand: '{{effect}} (grows with cards in hand)',
  foes: '{{effect}} (grows with enemies)',
  foesInRange: '{{effect}} (grows with enemies in range)',
};

export const on = {
  fightStart: 'as a fight starts, {{effect}}',
  turnStart: 'each turn, {{effect}}',
  cardPlayed: 'on playing a card, {{effect}}',
  firstCard: 'on the turn’s first card, {{effect}}',
  attackCard: 'on playing an Attack, {{effect}}',
  skillCard: 'on playing a Skill, {{effect}}',
  tacticCard: 'on playing a tactic, {{effect}}',
  hit: 'on a hit, {{effect}}',
  crit: 'on a critical hit, {{effect}}',
  kill: 'on a kill, {{effect}}',
  hurt: 'when hurt, {{effect}}',
  death: 'on death, {{effect}}',
  waveStart: 'as a wave starts, {{effect}}',
  waveEnd: 'after a wave, {{effect}}',
  earlyCall: 'on calling a wave early, {{effect}}',
  levelUp: 'on levelling up, {{effect}}',
  arrive: 'on arriving, {{effect}}',
  wagonHurt: 'when the wagon is hit, {{effect}}',
  towerBuilt: 'on first building on a plot, {{effect}}',
  towerHit: 'when a tower hits, {{effect}}',
  towerKill: 'when a tower kills, {{effect}}',
};

export const trigger = {
  chance: '{{chance}}% chance: {{effect}}',
  turns: 'every {{every}} turns, {{effect}}',
  timed: 'every {{seconds}} s, {{effect}}',
  every: 'once every {{every}} times: {{effect}}',
  cooldown: '{{effect}} (once in {{seconds}} s)',
};

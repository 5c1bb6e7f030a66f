import { block, damage, energy, give, heal } from '../cards/operations';
import type { TraitPiece } from '../pieces';
import { knockback, medal, NEARBY, on, strike, stun } from './trait';

/** From deeds of errands, the road and the open field. */
export const ERRAND_TRAITS: readonly TraitPiece[] = [
  {
    id: 'packhorse',
    art: medal('donkey', '#d9c2a0', 'green'),
    perks: { modifiers: { moveSpeed: 20 }, ...on('second', { when: 'selfWalking' }, block(3)) },
  },
  {
    id: 'tinker',
    art: medal('tinker', '#d5e2ee', 'orange'),
    perks: on('second', { when: 'selfByWagon', every: 3 }, { op: 'repair', amount: 8 }),
  },
  {
    id: 'magpie',
    art: medal('raven', '#e8eef5', 'violet'),
    perks: on('kill', { when: 'selfAlone' }, { op: 'gold', amount: 6 }),
  },
  {
    id: 'beloved',
    art: medal('love-song', '#ffd0d8', 'red'),
    perks: on(
      'second',
      { every: 20 },
      { op: 'muster', soldierId: 'militia', count: 2, seconds: 15 },
    ),
  },
  {
    id: 'shepherd',
    art: medal('shepherds-crook', '#f4dfb8', 'green'),
    perks: on('arrive', { cooldown: 8 }, { op: 'shield', percent: 10, to: 'allies', radius: 120 }),
  },
  {
    id: 'samaritan',
    art: medal('hand-bandage', '#fff6e6', 'blue'),
    perks: on('cardPlayed', {}, heal(4, { to: 'allies' })),
    duelPerks: on('cardPlayed', { when: 'skillCard', every: 3 }, heal(2)),
  },
  {
    id: 'wrecker',
    art: medal('hammer-break', '#d5e2ee', 'red'),
    perks: on(
      'hit',
      { every: 3 },
      { op: 'buff', to: 'target', modifiers: { damageTaken: 25 }, seconds: 5 },
    ),
    duelPerks: on('hit', { every: 7 }, give('vulnerable', 1)),
  },
  {
    id: 'loudmouth',
    art: medal('shouting', '#ffc9a0', 'teal'),
    perks: on(
      'second',
      { when: 'hasTarget', every: 8 },
      stun(2, { to: 'aoe' }),
      give('vulnerable', 1, { to: 'aoe' }),
    ),
    duelPerks: on('cardPlayed', { when: 'skillCard', every: 4 }, give('weak', 1, { to: 'aoe' })),
  },
  {
    id: 'sapper',
    art: medal('unlit-bomb', '#aeb6c8', 'gold'),
    perks: on(
      'kill',
      { every: 5 },
      {
        op: 'telegraph',
        look: 'fire',
        shape: 'circle',
        at: 'aim',
        radius: 70,
        seconds: 1,
        effects: [damage(10)],
      },
    ),
    duelPerks: on('kill', {}, damage(6, { to: 'aoe' })),
  },
  {
    id: 'lamplighter',
    art: medal('lantern-flame', '#ffd84a', 'red'),
    perks: on(
      'arrive',
      { cooldown: 8 },
      { op: 'zone', look: 'fire', radius: 70, seconds: 4, effects: [damage(2)] },
    ),
  },
  {
    id: 'owl_eyed',
    art: medal('owl', '#e8d2a8', 'violet'),
    perks: on('second', { when: 'hasTarget', every: 4 }, give('vulnerable', 1, { to: 'aoe' })),
    duelPerks: on('fightStart', {}, give('vulnerable', 1, { to: 'aoe' })),
  },
  {
    id: 'watchman',
    art: medal('ringing-bell', '#ffd84a', 'blue'),
    perks: on('wagonHurt', { cooldown: 8 }, strike(200), stun(2)),
  },
  {
    id: 'outrider',
    art: medal('horse-head', '#e0a868', 'red'),
    perks: on('arrive', { cooldown: 5 }, strike(150, NEARBY), knockback(NEARBY)),
  },
  {
    id: 'mudlark',
    art: medal('footprint', '#f4dfb8', 'green'),
    perks: on(
      'second',
      { when: 'selfWalking' },
      { op: 'zone', look: 'tar', radius: 68, seconds: 8, modifiers: { moveSpeed: -60 } },
    ),
  },
  {
    id: 'highwayman',
    art: medal('bandit', '#e8eef5', 'violet'),
    perks: on('kill', { every: 5 }, energy(1)),
    duelPerks: on('kill', {}, energy(2)),
  },
  {
    id: 'restless',
    art: medal('wingfoot', '#fff6e6', 'teal'),
    perks: on('arrive', { cooldown: 30 }, energy(1)),
  },
  {
    id: 'fleet',
    art: medal('running-ninja', '#ffd84a', 'red'),
    perks: on('second', { when: 'selfWalking' }, strike(200, { to: 'randomFoe' })),
  },
  {
    id: 'ambusher',
    art: medal('hidden', '#b5e06a', 'violet'),
    perks: on('arrive', { when: 'selfAlone', cooldown: 20 }, give('focus', 1)),
  },
  {
    id: 'fowler',
    art: medal('duck', '#fff3d6', 'green'),
    perks: on('hit', { when: 'targetFlying' }, strike(240), stun(1)),
  },
  {
    id: 'stormcaller',
    art: medal('lightning-storm', '#fff3a0', 'blue'),
    perks: on(
      'second',
      { when: 'hasTarget', every: 3 },
      strike(200, { to: 'randomFoe', type: 'magic' }),
    ),
    duelPerks: on('turnStart', {}, damage(2, { to: 'randomFoe' })),
  },
  {
    id: 'opportunist',
    art: medal('backstab', '#e8eef5', 'red'),
    perks: on('hit', { when: 'targetHeld' }, strike(140)),
  },
];

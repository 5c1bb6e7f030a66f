import { block, damage, draw, energy, give, heal } from '../cards/operations';
import type { TraitPiece } from '../pieces';
import { knockback, medal, on, strike, stun } from './trait';

/** From deeds of cards and blows, most of which a duel can count too. */
export const PROWESS_TRAITS: readonly TraitPiece[] = [
  {
    id: 'harvester',
    art: medal('wheat', '#ffd84a', 'green'),
    perks: on('cardPlayed', { when: 'selfOutnumbered', cooldown: 15 }, energy(1), draw(2)),
    duelPerks: on('turnStart', { when: 'selfOutnumbered' }, energy(1), block(1)),
  },
  {
    id: 'dreadful',
    art: medal('screaming', '#e6dcff', 'violet'),
    perks: on('kill', { cooldown: 4 }, give('weak', 1, { to: 'aoe' })),
    duelPerks: on('kill', {}, give('weak', 2, { to: 'aoe' })),
  },
  {
    id: 'butcher',
    art: medal('meat-cleaver', '#e8eef5', 'red'),
    perks: on('hit', { every: 4 }, strike(80, { to: 'aoe' })),
    duelPerks: on('hit', { every: 4 }, damage(5, { to: 'aoe' })),
  },
  {
    id: 'juggler',
    art: medal('juggler', '#ffd84a', 'violet'),
    perks: on('cardPlayed', { when: 'thirdCard' }, draw(1), energy(1)),
    duelPerks: on('cardPlayed', { when: 'thirdCard' }, draw(1), block(2)),
  },
  {
    id: 'spendthrift',
    art: medal('open-palm', '#ffc9a0', 'green'),
    perks: on('cardDiscarded', { cooldown: 10 }, damage(14, { to: 'aoe' })),
    duelPerks: on('cardPlayed', { when: 'handEmpty' }, damage(15, { to: 'aoe' })),
  },
  {
    id: 'early_bird',
    art: medal('sunrise', '#ffd84a', 'blue'),
    perks: on('cardPlayed', { when: 'firstCard' }, damage(18, { to: 'aoe' })),
    duelPerks: on('cardPlayed', { when: 'firstCard' }, damage(3, { to: 'aoe' })),
  },
  {
    id: 'viper',
    art: medal('snake', '#8dde4a', 'violet'),
    perks: on('hit', { every: 7 }, give('poison', 2)),
    duelPerks: on('hit', { every: 3 }, give('poison', 2)),
  },
  {
    id: 'plaguebearer',
    art: medal('plague-doctor-profile', '#e6e0c0', 'green'),
    perks: on(
      'kill',
      { when: 'targetPoisoned' },
      { op: 'zone', look: 'poison', radius: 68, seconds: 3, effects: [give('poison', 4)] },
    ),
    duelPerks: on('kill', { when: 'targetPoisoned' }, give('poison', 5, { to: 'aoe' })),
  },
  {
    id: 'leech',
    art: medal('leeching-worm', '#ffb0b8', 'teal'),
    perks: on('hit', { when: 'targetPoisoned' }, heal(2), block(2)),
    duelPerks: on('hit', { when: 'targetPoisoned' }, heal(1), block(1)),
  },
  {
    id: 'anvil',
    art: medal('anvil', '#d5e2ee', 'orange'),
    perks: on('hit', { when: 'selfBlocking' }, strike(60)),
    duelPerks: on('hit', { when: 'selfBlocking' }, damage(2)),
  },
  {
    id: 'wall',
    art: medal('brick-wall', '#f0a078', 'blue'),
    perks: on('cardPlayed', {}, block(6, { to: 'allies' })),
    duelPerks: on('cardPlayed', { when: 'skillCard', every: 2 }, block(3)),
  },
  {
    id: 'porcupine',
    art: medal('porcupine', '#e8d2a8', 'green'),
    perks: on('cardPlayed', {}, give('thorns', 3)),
    duelPerks: on('cardPlayed', { when: 'skillCard', every: 3 }, give('thorns', 2)),
  },
  {
    id: 'thunderclap',
    art: medal('thunder-struck', '#fff3a0', 'blue'),
    perks: on(
      'cardPlayed',
      { when: 'attackCard' },
      stun(4, { to: 'splash' }),
      give('weak', 2, { to: 'splash' }),
    ),
    duelPerks: on('cardPlayed', { when: 'attackCard', every: 3 }, give('weak', 1)),
  },
  {
    id: 'patient',
    art: medal('hourglass', '#ffe6a8', 'violet'),
    perks: on('turnStart', { every: 2 }, give('focus', 1)),
    duelPerks: on('turnStart', { every: 3 }, give('focus', 1)),
  },
  {
    id: 'earthshaker',
    art: medal('earth-crack', '#e0b080', 'red'),
    perks: on('cardPlayed', { when: 'attackCard' }, damage(5, { to: 'splash', radius: 80 })),
    duelPerks: on('cardPlayed', { when: 'attackCard', every: 3 }, damage(4, { to: 'aoe' })),
  },
  {
    id: 'immaculate',
    art: medal('sparkles', '#fff6e6', 'pink'),
    perks: on('hit', { when: 'selfUnhurt' }, strike(120)),
    duelPerks: on('hit', { when: 'selfUnhurt' }, damage(4)),
  },
  {
    id: 'ghost',
    art: medal('ghost', '#e6f4ff', 'violet'),
    perks: on('turnStart', {}, give('dodge', 2), block(1)),
    duelPerks: on('turnStart', { every: 5 }, give('dodge', 1)),
  },
  {
    id: 'aloof',
    art: medal('feline', '#ffd84a', 'teal'),
    perks: on('hurt', { cooldown: 3 }, knockback(), stun(2.5)),
    duelPerks: on('hurt', { every: 3 }, give('weak', 2)),
  },
  {
    id: 'reaper',
    art: medal('scythe', '#e8eef5', 'violet'),
    perks: on('kill', {}, strike(200, { to: 'randomFoe' })),
    duelPerks: on('kill', {}, damage(10, { to: 'randomFoe' })),
  },
  {
    id: 'bloodthirsty',
    art: medal('fangs', '#fff6e6', 'red'),
    perks: on('kill', {}, heal(1), block(3)),
    duelPerks: on('kill', {}, heal(3)),
  },
  {
    id: 'whirlwind',
    art: medal('tornado', '#e6f4ff', 'teal'),
    perks: on('kill', {}, { op: 'buff', modifiers: { attackSpeed: 70 }, seconds: 3 }),
    duelPerks: on('kill', {}, draw(2)),
  },
  {
    id: 'scholar',
    art: medal('spell-book', '#ffe6a8', 'blue'),
    perks: on('cardPlayed', { every: 2 }, draw(1)),
    duelPerks: on('cardPlayed', { every: 3 }, draw(1)),
  },
  {
    id: 'foreman',
    art: medal('whistle', '#d5e2ee', 'orange'),
    perks: on('cardPlayed', {}, { op: 'towerBuff', modifiers: { attackSpeed: 50 }, seconds: 5 }),
    duelPerks: on('cardPlayed', { every: 8 }, energy(1)),
  },
  {
    id: 'showman',
    art: medal('drama-masks', '#fff6e6', 'pink'),
    perks: on(
      'cardPlayed',
      { every: 2 },
      { op: 'buff', to: 'allies', modifiers: { attackSpeed: 30 }, seconds: 5 },
    ),
    duelPerks: on('cardPlayed', { every: 7 }, give('strength', 1)),
  },
];

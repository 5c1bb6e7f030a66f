import { block, damage, draw, energy, give, heal } from '../cards/operations';
import type { TraitPiece } from '../pieces';
import { knockback, medal, NEARBY, on, strike, stun } from './trait';

/** From deeds of standing firm, falling and facing bosses. */
export const VALOUR_TRAITS: readonly TraitPiece[] = [
  {
    id: 'avenger',
    art: medal('broadsword', '#e8eef5', 'red'),
    perks: {
      modifiers: { attackSpeed: 31 },
      ...on(
        'allyDown',
        {},
        { op: 'buff', modifiers: { attackSpeed: 120, lifesteal: 25 }, seconds: 20 },
      ),
    },
  },
  {
    id: 'lone_army',
    art: medal('rally-the-troops', '#ffd84a', 'blue'),
    perks: on('hurt', { when: 'selfAlone', cooldown: 2 }, strike(230, NEARBY)),
    duelPerks: on('hurt', {}, damage(2, { to: 'aoe' })),
  },
  {
    id: 'mother_hen',
    art: medal('chicken', '#fff3d6', 'green'),
    perks: on('second', { every: 12 }, heal(2, { to: 'allies', radius: 120 })),
  },
  {
    id: 'martyr',
    art: medal('angel-wings', '#fff6e6', 'blue'),
    perks: on('death', {}, { op: 'healPercent', percent: 100, to: 'allies' }, energy(2)),
  },
  {
    id: 'bad_loser',
    art: medal('explosion-rays', '#ffb347', 'red'),
    perks: on(
      'death',
      {},
      strike(1500, { to: 'aoe', radius: 160 }),
      stun(4, { to: 'aoe', radius: 160 }),
    ),
  },
  {
    id: 'once_bitten',
    art: medal('bandaged', '#f4dfb8', 'teal'),
    perks: on(
      'hurt',
      { when: 'selfWounded', cooldown: 15 },
      { op: 'shield', percent: 30 },
      knockback(NEARBY),
    ),
    duelPerks: on('hurt', { when: 'selfWounded', every: 3 }, give('dodge', 1)),
  },
  {
    id: 'duellist',
    art: medal('crossed-sabres', '#e8eef5', 'violet'),
    perks: on('hit', { when: 'selfOneOnOne' }, strike(150)),
    duelPerks: on('hit', { when: 'selfOneOnOne' }, damage(1)),
  },
  {
    id: 'braggart',
    art: medal('rooster', '#ff8a4a', 'green'),
    perks: on('waveStart', {}, give('focus', 1), block(8)),
    duelPerks: on('fightStart', {}, give('focus', 1)),
  },
  {
    id: 'fencer',
    art: medal('fencer', '#fff6e6', 'red'),
    perks: on('hurt', { cooldown: 15 }, give('dodge', 1), damage(4)),
    duelPerks: on('hurt', {}, damage(3)),
  },
  {
    id: 'giantkiller',
    art: medal('giant', '#e0b080', 'blue'),
    perks: on('hit', { when: 'targetBoss', every: 2 }, give('vulnerable', 1)),
    duelPerks: on('hit', { when: 'targetBoss', every: 3 }, give('vulnerable', 1), damage(4)),
  },
  {
    id: 'headsman',
    art: medal('executioner-hood', '#c9ccd8', 'red'),
    perks: on('hit', { when: 'targetWounded', every: 8 }, { op: 'slay' }),
    duelPerks: on('hit', { when: 'targetWounded' }, damage(2)),
  },
  {
    id: 'collector',
    art: medal('trophy-cup', '#ffd84a', 'violet'),
    perks: on('kill', { every: 4 }, give('strength', 1)),
    duelPerks: on('kill', {}, give('strength', 1), heal(1)),
  },
  {
    id: 'unkillable',
    art: medal('heart-wings', '#ffd0d8', 'blue'),
    perks: on('fightStart', {}, { op: 'secondWind', percent: 30 }),
    duelPerks: {
      triggers: [
        { on: 'fightStart', effects: [{ op: 'secondWind', percent: 15 }] },
        { on: 'cardPlayed', when: 'skillCard', every: 2, effects: [heal(1)] },
      ],
    },
  },
  {
    id: 'red_eyed',
    art: medal('enrage', '#ffc9a0', 'red'),
    perks: on('hit', { when: 'selfWounded' }, strike(60), heal(1)),
    duelPerks: on('hit', { when: 'selfWounded' }, damage(5)),
  },
  {
    id: 'lucky',
    art: medal('clover', '#8dde4a', 'gold'),
    perks: on('turnStart', { when: 'selfWounded' }, give('dodge', 6)),
    duelPerks: on('turnStart', { when: 'selfWounded', chance: 70 }, give('dodge', 1)),
  },
  {
    id: 'doorstop',
    art: medal('wooden-door', '#c98a45', 'red'),
    perks: {
      modifiers: { extraHolds: 2 },
      ...on('turnStart', {}, block(4, { bonus: { per: 'foes', each: 1 } })),
    },
    duelPerks: on('turnStart', {}, block(1, { bonus: { per: 'foes', each: 1 } })),
  },
  {
    id: 'riftbane',
    art: medal('magic-portal', '#f6c2ff', 'violet'),
    perks: on('hit', { when: 'selfAtRift' }, strike(150)),
  },
  {
    id: 'stubborn',
    art: medal('ram-profile', '#fff6e6', 'green'),
    perks: on('second', { when: 'selfAlone', every: 2 }, block(3)),
    duelPerks: on('turnStart', {}, block(2)),
  },
  {
    id: 'watchdog',
    art: medal('sitting-dog', '#e0a868', 'blue'),
    perks: on('hit', { when: 'targetAtWagon' }, strike(150), knockback()),
  },
  {
    id: 'quartermaster',
    art: medal('knapsack', '#d9b27a', 'green'),
    perks: on('cardPlayed', { when: 'selfByWagon', cooldown: 20 }, draw(1), energy(1)),
  },
  {
    id: 'homebody',
    art: medal('cooking-pot', '#d5e2ee', 'orange'),
    perks: on('second', { when: 'selfByWagon', every: 2 }, { op: 'healPercent', percent: 10 }),
  },
];

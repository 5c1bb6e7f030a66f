import type { Terms } from '../rules/effects/terms';
import type { OathDef, OathTuning } from '../rules/run/oaths';
import { blow, lob } from './enemies/bossPatterns';
import type { BoonPiece, OathPiece, PowerPiece } from './pieces';

function inBoth(terms: Terms): OathDef['terms'] {
  return { expedition: terms, trials: terms };
}

/** From the mildest to the harshest. */
export const OATHS: readonly OathPiece[] = [
  {
    id: 'constancy',
    art: { glyph: 'rolling-dices', wax: '#2a66c4' },
    weight: 1,
    terms: { expedition: { rerollsBarred: 1 } },
  },
  {
    id: 'temperance',
    art: { glyph: 'broken-bottle', wax: '#237a4c' },
    weight: 1,
    terms: inBoth({ potionsBarred: 1 }),
  },
  {
    id: 'bravado',
    art: { glyph: 'gauntlet', wax: '#c9641a' },
    weight: 1,
    terms: { expedition: { dareForfeit: 15 } },
  },
  {
    id: 'chivalry',
    art: { glyph: 'crowned-skull', wax: '#a3182f' },
    weight: 2,
    terms: { expedition: { fourthPower: 1 } },
  },
  {
    id: 'vigil',
    art: { glyph: 'candle-light', wax: '#3b2a66' },
    weight: 2,
    terms: { expedition: { recoveryBarred: 1 }, trials: { restsBarred: 1 } },
  },
  {
    id: 'rust',
    art: { glyph: 'rusty-sword', wax: '#8c4a26' },
    weight: 3,
    terms: { expedition: { smithsBarred: 1, dearerTowers: 100 }, trials: { upgradesBarred: 1 } },
  },
  {
    id: 'humility',
    art: { glyph: 'kneeling', wax: '#6b7a2a' },
    weight: 3,
    terms: inBoth({ fewerCardOptions: 2 }),
  },
  {
    id: 'patience',
    art: { glyph: 'snail', wax: '#17838c' },
    weight: 3,
    terms: inBoth({ drawsBarred: 1 }),
  },
  {
    id: 'provocation',
    art: { glyph: 'enrage', wax: '#a3182f' },
    weight: 3,
    terms: { trials: { foesDesperate: 1 } },
  },
  {
    id: 'poverty',
    art: { glyph: 'pay-money', wax: '#b8860f' },
    weight: 4,
    terms: inBoth({ tithe: 60 }),
  },
  {
    id: 'haste',
    art: { glyph: 'sands-of-time', wax: '#c9641a' },
    weight: 4,
    terms: { trials: { foesGrowAfter: 3 } },
  },
  {
    id: 'mourning',
    art: { glyph: 'tombstone', wax: '#3d4350' },
    weight: 4,
    terms: { expedition: { fallenStayDown: 1 } },
  },
  {
    id: 'inheritance',
    art: { glyph: 'cursed-star', wax: '#6236ad' },
    weight: 4,
    terms: { expedition: { startingCurses: 2 }, trials: { startingCurses: 1 } },
  },
  {
    id: 'austerity',
    art: { glyph: 'stone-tower', wax: '#5a6f8c' },
    weight: 4,
    terms: { expedition: { towerLimit: 2 } },
  },
  {
    id: 'turmoil',
    art: { glyph: 'dna1', wax: '#4f8a1a' },
    weight: 5,
    terms: { expedition: { extraMutations: 1 } },
  },
  {
    id: 'brevity',
    art: { glyph: 'card-discard', wax: '#c23f86' },
    weight: 5,
    terms: inBoth({ smallerHand: 1 }),
  },
];

/** None of these undoes an oath or is undone by one, since any may be dealt with any. */
export const BOONS: readonly BoonPiece[] = [
  { id: 'echo', art: { glyph: 'echo-ripples' }, terms: { firstCardTwice: 1 } },
  { id: 'understudies', art: { glyph: 'cannon' }, terms: { towersCopy: 30 } },
  { id: 'long_arms', art: { glyph: 'expand' }, terms: { widerShapes: 40, longerShapes: 40 } },
  { id: 'polish', art: { glyph: 'upgrade' }, terms: { drawnUpgraded: 1 } },
  { id: 'tailwind', art: { glyph: 'wind-slap' }, terms: { shorterTurns: 25 } },
  { id: 'nest_egg', art: { glyph: 'battery-100' }, terms: { energyKept: 3, cardsRetained: 1 } },
  { id: 'follow_through', art: { glyph: 'lightning-arc' }, terms: { overkillSpills: 1 } },
  { id: 'sound_money', art: { glyph: 'two-coins' }, terms: { fullRefunds: 1, dareGold: 60 } },
];

export const FOURTH_POWER: PowerPiece = {
  id: 'last_word',
  art: { glyph: 'meteor-impact', colour: '#ff9a8a' },
  first: 11,
  every: 18,
  effects: [lob('meteor', 52, blow(150))],
  volley: { count: 4, gap: 0.9 },
};

export const OATH_TUNING: OathTuning = {
  scorePerRank: 10,
  curseId: 'Dread',
  fourthPower: FOURTH_POWER,
  dailyOaths: 2,
};

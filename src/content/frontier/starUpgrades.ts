import type { Modifiers } from '../../rules/effects/modifiers';
import type { Operation, Trigger } from '../../rules/effects/vocabulary';
import type { Rank } from '../../rules/frontier/definitions';
import type { StarUpgradePiece } from '../pieces';
import { blast, ground, hurt, stun } from './devices';

type Gain = Omit<Rank, 'stars'>;

/** Each rank costs one star more than the last, so all of them take every star there is. */
function ranks(...gains: Gain[]): Rank[] {
  return gains.map((gain, index) => ({ stars: index + 1, ...gain }));
}

function gain(modifiers: Modifiers, ...triggers: Trigger[]): Gain {
  return { perks: { modifiers, triggers } };
}

function spellGain(skillId: string, modifiers: Modifiers, ...effects: Operation[]): Gain {
  return { perks: { modifiers }, spell: { skillId, effects } };
}

function splash(percent: number): Operation {
  return { op: 'strike', percent, to: 'splash', radius: 52 };
}

function mark(modifiers: Modifiers, seconds: number): Operation {
  return { op: 'buff', to: 'target', modifiers, seconds };
}

function rouse(modifiers: Modifiers, seconds: number): Operation {
  return { op: 'towerBuff', modifiers, seconds };
}

function muster(soldierId: string, count: number): Operation {
  return { op: 'muster', soldierId, count, seconds: 20 };
}

const NEAR_HERO = { to: 'allies', radius: 160 } as const;

export const STAR_UPGRADES: readonly StarUpgradePiece[] = [
  {
    id: 'armoury',
    art: { glyph: 'anvil-impact', colour: '#ffb46b' },
    serves: 'tower',
    ranks: ranks(
      gain({ towerDamage: 5 }, { on: 'towerHit', every: 8, effects: [splash(50)] }),
      gain({ towerDamage: 7 }, { on: 'towerHit', every: 12, effects: [stun(1)] }),
      gain({ towerDamage: 10 }, { on: 'towerHit', every: 4, effects: [mark({ armour: -20 }, 4)] }),
      gain({}, { on: 'towerKill', effects: [splash(60)] }),
      gain({}, { on: 'towerHit', when: 'targetWounded', chance: 10, effects: [{ op: 'slay' }] }),
    ),
  },
  {
    id: 'lookouts',
    art: { glyph: 'watchtower', colour: '#c9f08a' },
    serves: 'tower',
    ranks: ranks(
      gain(
        { towerRange: 5 },
        { on: 'towerHit', when: 'targetFlying', effects: [mark({ moveSpeed: -25 }, 2)] },
      ),
      gain({ towerRange: 8 }, { on: 'waveStart', effects: [rouse({ critChance: 25 }, 15)] }),
      gain(
        { towerSpeed: 10 },
        { on: 'towerHit', every: 15, effects: [{ op: 'knockback', distance: 48 }] },
      ),
      gain({}, { on: 'towerHit', every: 6, effects: [mark({ damageTaken: 30 }, 4)] }),
      gain({ towerRange: 20 }),
    ),
  },
  {
    id: 'drill_yard',
    art: { glyph: 'visored-helm', colour: '#cfe3f5' },
    serves: 'tower',
    ranks: ranks(
      gain(
        { soldierHp: 15 },
        { on: 'second', every: 6, effects: [{ op: 'healPercent', percent: 10, ...NEAR_HERO }] },
      ),
      spellGain('reinforcements', { soldierHp: 25 }, muster('farmer', 2)),
      gain({ extraSoldiers: 1 }),
      gain({}, { on: 'second', every: 12, effects: [{ op: 'shield', percent: 30, ...NEAR_HERO }] }),
      spellGain('reinforcements', { soldierHp: 30 }, muster('knight', 2)),
    ),
  },
  {
    id: 'masons',
    art: { glyph: 'trowel', colour: '#f3dc9a' },
    serves: 'tower',
    ranks: ranks(
      { perks: { modifiers: { towerDiscount: 3 }, rules: { fullRefunds: 1 } } },
      gain({ towerDiscount: 4 }, { on: 'towerBuilt', effects: [rouse({ attackSpeed: 40 }, 10)] }),
      gain({ towerDiscount: 6 }, { on: 'waveEnd', effects: [{ op: 'gold', amount: 15 }] }),
      gain({}, { on: 'towerKill', every: 4, effects: [{ op: 'gold', amount: 6 }] }),
      gain({ towerDiscount: 12 }),
    ),
  },
  {
    id: 'brimstone',
    art: { glyph: 'fire-bowl', colour: '#ff8a4a' },
    serves: 'spell',
    ranks: ranks(
      spellGain('rain_of_fire', { spellPower: 20 }, blast('quake', 76, 0.8, stun(2))),
      spellGain('rain_of_fire', { spellPower: 30 }, ground('tar', 76, 8, { moveSpeed: -40 })),
      gain({ spellPower: 50 }),
      spellGain('rain_of_fire', {}, blast('meteor', 96, 2.4, hurt(12))),
      spellGain('rain_of_fire', {}, blast('meteor', 140, 4, hurt(16))),
    ),
  },
  {
    id: 'war_horn',
    art: { glyph: 'bugle-call', colour: '#ffd257' },
    serves: 'spell',
    ranks: ranks(
      spellGain('reinforcements', { spellHaste: 6 }, blast('quake', 52, 0.3, stun(1))),
      gain({ spellHaste: 9 }, { on: 'earlyCall', effects: [rouse({ attackPercent: 30 }, 15)] }),
      spellGain('reinforcements', { spellHaste: 12 }, rouse({ attackSpeed: 20 }, 4)),
      gain({}, { on: 'second', every: 15, effects: [muster('footman', 2)] }),
      gain(
        {},
        { on: 'second', every: 15, effects: [{ op: 'stun', seconds: 2, to: 'aoe', radius: 140 }] },
      ),
    ),
  },
];

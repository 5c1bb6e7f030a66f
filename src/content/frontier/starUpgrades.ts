import type { Modifiers } from '../../rules/effects/modifiers';
import type { StarUpgradePiece } from '../pieces';

/** Each rank costs one star more than the last, so all of them take every star there is. */
function ranks(...gains: Modifiers[]): StarUpgradePiece['ranks'] {
  return gains.map((modifiers, index) => ({ stars: index + 1, modifiers }));
}

export const STAR_UPGRADES: readonly StarUpgradePiece[] = [
  {
    id: 'armoury',
    art: { glyph: 'anvil-impact', colour: '#ffb46b' },
    serves: 'tower',
    ranks: ranks({ towerDamage: 5 }, { towerDamage: 7 }, { towerDamage: 10 }),
  },
  {
    id: 'lookouts',
    art: { glyph: 'watchtower', colour: '#c9f08a' },
    serves: 'tower',
    ranks: ranks({ towerRange: 5 }, { towerRange: 8 }, { towerSpeed: 10 }),
  },
  {
    id: 'drill_yard',
    art: { glyph: 'visored-helm', colour: '#cfe3f5' },
    serves: 'tower',
    ranks: ranks({ soldierHp: 15 }, { soldierHp: 25 }, { extraSoldiers: 1 }),
  },
  {
    id: 'masons',
    art: { glyph: 'trowel', colour: '#f3dc9a' },
    serves: 'tower',
    ranks: ranks({ towerDiscount: 3 }, { towerDiscount: 4 }, { towerDiscount: 6 }),
  },
  {
    id: 'brimstone',
    art: { glyph: 'fire-bowl', colour: '#ff8a4a' },
    serves: 'spell',
    ranks: ranks({ spellPower: 20 }, { spellPower: 30 }, { spellPower: 50 }),
  },
  {
    id: 'war_horn',
    art: { glyph: 'bugle-call', colour: '#ffd257' },
    serves: 'spell',
    ranks: ranks({ spellHaste: 6 }, { spellHaste: 9 }, { spellHaste: 12 }),
  },
];

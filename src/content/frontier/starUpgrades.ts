import type { Modifiers } from '../../rules/effects/modifiers';
import type { StarUpgradeDef } from '../../rules/frontier/definitions';

/** Each rank costs one star more than the last, so all of them take every star there is. */
function upgrade(id: string, serves: StarUpgradeDef['serves'], ranks: Modifiers[]): StarUpgradeDef {
  return { id, serves, ranks: ranks.map((modifiers, index) => ({ stars: index + 1, modifiers })) };
}

export const STAR_UPGRADES: readonly StarUpgradeDef[] = [
  upgrade('armoury', 'tower', [{ towerDamage: 5 }, { towerDamage: 7 }, { towerDamage: 10 }]),
  upgrade('lookouts', 'tower', [{ towerRange: 5 }, { towerRange: 8 }, { towerSpeed: 10 }]),
  upgrade('drill_yard', 'tower', [{ soldierHp: 15 }, { soldierHp: 25 }, { extraSoldiers: 1 }]),
  upgrade('masons', 'tower', [{ towerDiscount: 3 }, { towerDiscount: 4 }, { towerDiscount: 6 }]),
  upgrade('brimstone', 'spell', [{ spellPower: 20 }, { spellPower: 30 }, { spellPower: 50 }]),
  upgrade('war_horn', 'spell', [{ spellHaste: 6 }, { spellHaste: 9 }, { spellHaste: 12 }]),
];

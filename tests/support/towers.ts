import { CATALOGUE } from '../../src/content/catalogue';
import { towerAt } from '../../src/rules/battle/actors/towers';
import type { Battle } from '../../src/rules/battle/battle';
import type { BattleCommand } from '../../src/rules/battle/commands';
import type { EnemyDef, TowerDef } from '../../src/rules/battle/definitions';
import type { BattleSetup } from '../../src/rules/battle/setup';
import { battleOf, dummy, heroEntry, LANES, order, PLAIN, tile, wave } from './battle';

export const TOWERS = Object.values(CATALOGUE.towers);
/** Its one slot overlooks the portal. */
const AMBUSH = { ...PLAIN, slots: [tile(3, 9)] };

function lineTo(def: TowerDef): TowerDef[] {
  const previous = TOWERS.find(({ upgrades }) => upgrades.includes(def.id));
  return previous ? [...lineTo(previous), def] : [def];
}

/** The commands that bring an empty slot to this tower. */
export function commandsToRaise(def: TowerDef, slot = 0): BattleCommand[] {
  return lineTo(def).map(({ id, level }) => ({
    type: level === 1 ? 'build' : 'upgrade',
    slot,
    towerId: id,
  }));
}

export function raise(battle: Battle, towerId: string) {
  for (const command of commandsToRaise(CATALOGUE.towers[towerId]!)) order(battle, command);
  return towerAt(battle, 0)!;
}

/** Dummies that stand at the portal, under the one slot, with the hero far away. */
export function ambush(enemy: Partial<EnemyDef> = {}, count = 1, own: Partial<BattleSetup> = {}) {
  const heroes = [heroEntry('human:warrior', tile(38, 1))];
  const waves = [wave([{ enemyId: 'dummy', count, interval: 0 }])];
  return battleOf(
    { ...LANES, heroes, waves, gold: 5000, ...own },
    { enemies: [dummy(enemy)], map: AMBUSH },
  );
}

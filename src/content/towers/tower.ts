import type { TowerAbility, TowerDef, TowerKind } from '../../rules/battle/definitions';
import type { Traits } from '../../rules/effects/vocabulary';

type Step = Pick<TowerDef, 'id' | 'cost' | 'range'> &
  Partial<Pick<TowerDef, 'weapon' | 'garrison' | 'traits' | 'abilities'>>;

/** A kind's three levels, each leading to the next, and the two branches that the third leads to. */
export function towerLine(
  kind: TowerKind,
  levels: readonly [Step, Step, Step],
  branches: readonly [Step, Step],
): TowerDef[] {
  const plain = { kind, weapon: null, garrison: null, traits: {}, abilities: [] };
  const trunk = levels.map((step, index): TowerDef => {
    const next = levels[index + 1];
    const upgrades = next ? [next.id] : branches.map(({ id }) => id);
    return { ...plain, ...step, level: index + 1, upgrades };
  });
  const level = levels.length + 1;
  return [...trunk, ...branches.map((step) => ({ ...plain, ...step, level, upgrades: [] }))];
}

export function ability(id: string, cost: number, traits: Traits): TowerAbility {
  return { id, cost, traits };
}

import type { TowerKind } from '../../rules/battle/definitions';
import type { TowerPiece } from '../pieces';

type Step = Pick<TowerPiece, 'id' | 'cost' | 'range'> &
  Partial<Pick<TowerPiece, 'weapon' | 'garrison' | 'perks' | 'abilities'>>;

/** A kind's three levels, each leading to the next, and the two branches that the third leads to. */
export function towerLine(
  kind: TowerKind,
  levels: readonly [Step, Step, Step],
  branches: readonly [Step, Step],
): TowerPiece[] {
  const plain = { kind, weapon: null, garrison: null, perks: {}, abilities: [] };
  const trunk = levels.map((step, index): TowerPiece => {
    const next = levels[index + 1];
    const upgrades = next ? [next.id] : branches.map(({ id }) => id);
    return { ...plain, ...step, level: index + 1, upgrades };
  });
  const level = levels.length + 1;
  return [...trunk, ...branches.map((step) => ({ ...plain, ...step, level, upgrades: [] }))];
}

import type { Status } from '../../rules/effects/statuses';
import type { Operation, OperationName } from '../../rules/effects/vocabulary';

/** What an operation is for. */
export type Role = 'harm' | 'guard' | 'control' | 'boost' | 'flow' | 'energy';

/** How much more or less than usual each role is worth. */
export type Needs = Readonly<Record<Role, number>>;

export const USUAL_NEEDS: Needs = { harm: 1, guard: 1, control: 1, boost: 1, flow: 1, energy: 1 };

const FILLED_BY: Readonly<Record<Role, readonly (OperationName | Status)[]>> = {
  harm: [
    'attack',
    'damage',
    'strike',
    'slay',
    'detonate',
    'quicken',
    'spread',
    'poison',
    'burn',
    'thorns',
  ],
  guard: ['block', 'heal', 'healPercent', 'shield', 'repair', 'secondWind', 'dodge', 'mending'],
  control: ['stun', 'knockback', 'blockade', 'detour', 'muster', 'weak', 'frost', 'frozen'],
  boost: ['buff', 'stance', 'towerBuff', 'strength', 'focus', 'vulnerable', 'quarry'],
  flow: ['draw', 'moveCards'],
  energy: ['energy'],
};

const ROLE_OF = new Map(
  (Object.keys(FILLED_BY) as Role[]).flatMap((role) =>
    FILLED_BY[role].map((name) => [name, role] as const),
  ),
);

/** One that only holds other operations has no role of its own. */
export function roleOf(operation: Operation): Role | undefined {
  if (operation.op === 'zone') return operation.effects ? undefined : 'control';
  if (operation.op === 'damage' && operation.to === 'self') return 'guard';
  return ROLE_OF.get(operation.op === 'status' ? operation.status : operation.op);
}

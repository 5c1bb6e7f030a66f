import type { ReactElement } from 'react';
import type { Counts } from '../../../rules/battle/kpi';
import { lookup } from '../../../rules/core/table';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';

const MOST_NAMED = 3;

/** Names what reached the wagon most. A boss comes first, since it is one but hits like many. */
export function Culprits({ leaks }: { leaks: Counts }): ReactElement | null {
  const { enemies } = useCatalogue();
  const { t, name } = useText();
  const culprits = Object.entries(leaks)
    // A stored result may name an enemy that the game no longer has.
    .filter(([id]) => Object.hasOwn(enemies, id))
    .map(([id, amount]) => ({ id, amount, isBoss: lookup(enemies, id).powers.length > 0 }))
    .toSorted((a, b) => Number(b.isBoss) - Number(a.isBoss) || b.amount - a.amount)
    .slice(0, MOST_NAMED)
    .map(({ id, amount, isBoss }) => name('enemy', id) + (isBoss ? '' : ` ×${amount}`));
  if (culprits.length === 0) return null;
  return (
    <p className="text-[15px] leading-4 text-loss compact:text-xs">
      {t('run.end.culprits', { enemies: culprits.join(', ') })}
    </p>
  );
}

import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import type { TowerKind } from '../../rules/battle/definitions';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';

/** One of a stage's facts. */
export function BannedTowers({ kinds }: { kinds: readonly TowerKind[] }): ReactElement {
  const { t, name } = useText();
  const towers = Object.values(useCatalogue().towers)
    .filter(({ level, kind }) => level === 1 && kinds.includes(kind))
    .map(({ id }) => name('tower', id))
    .join(', ');
  return (
    <li className="flex items-center gap-1.5 text-loss">
      <Art drawing={ICONS.lock} size={useFrame().isCompact ? 18 : 24} />
      {t('frontier.briefing.banned', { towers })}
    </li>
  );
}

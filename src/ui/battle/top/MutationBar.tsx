import type { ReactElement } from 'react';
import type { MutationsView } from '../../../play/battle/views/progressViews';
import { useText } from '../../kit/services';
import { MutationBadge } from '../Mutations';

const ROWS = ['current', 'coming'] as const;

/** The mutations of the waves on the field, and of the next. */
export function MutationBar(mutations: MutationsView): ReactElement {
  const { t } = useText();
  const rows = ROWS.filter((row) => mutations[row].length > 0);
  return (
    <div
      role="group"
      aria-label={t('hud.mutations.title')}
      className="grid content-start justify-items-end gap-0.5"
    >
      {rows.map((row) => (
        <div
          key={row}
          role="group"
          aria-label={t(`hud.mutations.${row}`)}
          className="well flex h-7 items-center gap-1 px-2 text-[15px] whitespace-nowrap shadow-none compact:h-6 compact:px-1 compact:text-xs"
        >
          <span className={row === 'current' ? 'text-bad' : 'text-gold'}>
            {t(`hud.mutations.${row}`)}
          </span>
          {mutations[row].map((id) => (
            <MutationBadge
              key={id}
              mutationId={id}
              named={mutations[row].length === 1}
              isCardless={mutations.isCardless}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

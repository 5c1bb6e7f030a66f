import type { ReactElement } from 'react';
import type { StoreName } from '../../save/files';
import type { OpeningChange } from '../../save/openingChanges';
import { useText } from '../kit/services';
import { changeText } from './changeText';

/** More than a real save can have. */
const MOST_LISTED = 500;

export interface ChangeLine {
  readonly store: StoreName;
  readonly line: string;
}

interface ChangeListProps {
  changes: readonly OpeningChange[];
  /** Listed ahead of the changes. */
  notes?: readonly ChangeLine[];
}

/** What will change, store by store. A line that repeats is counted. */
export function ChangeList({ changes, notes = [] }: ChangeListProps): ReactElement {
  const text = useText();
  const { t } = text;
  const listed = changes
    .slice(0, MOST_LISTED)
    .map((change) => ({ store: change.store, line: changeText(text, change) }));
  const byStore = new Map<StoreName, Map<string, number>>();
  for (const { store, line } of [...notes, ...listed]) {
    const counts = byStore.get(store) ?? new Map<string, number>();
    byStore.set(store, counts.set(line, (counts.get(line) ?? 0) + 1));
  }

  return (
    <section
      aria-label={t('saveChanges.list')}
      className="px-2 text-left text-base wrap-anywhere compact:text-sm"
    >
      {[...byStore].map(([store, counts]) => (
        <div key={store} className="pb-1.5">
          <p className="text-lg compact:text-base">{t(`saves.store.${store}`)}</p>
          <ul className="list-disc pl-6">
            {[...counts].map(([line, count]) => (
              <li key={line}>{count > 1 ? `${line} (×${count})` : line}</li>
            ))}
          </ul>
        </div>
      ))}
      {changes.length > MOST_LISTED &&
        t('saveChanges.more', { more: changes.length - MOST_LISTED })}
    </section>
  );
}

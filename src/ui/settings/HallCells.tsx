import type { ReactElement } from 'react';
import type { Archive } from '../../save/hall/archive';
import { useText } from '../kit/services';
import { useShowcase } from '../kit/showcase';

/** The cells of an import's table that say what becomes of the Hall. */
export function HallCells({ archive }: { archive?: Archive }): ReactElement {
  const { t } = useText();
  const { runs } = useShowcase();
  const none = t('saves.import.nothing');
  return (
    <>
      <td className={runs === 0 ? 'text-faded' : undefined}>
        {runs === 0 ? none : t('saves.import.runs', { count: runs })}
      </td>
      {archive ? (
        <td>{t('saves.import.runs', { count: archive.runs.length })}</td>
      ) : (
        <td className="text-faded">{runs === 0 ? none : t('saves.import.hallKept')}</td>
      )}
    </>
  );
}

import type { ReactElement } from 'react';
import { oathSeal } from '../../art/oaths/seals';
import { oathsOf, rankOf } from '../../rules/run/oaths';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';

/** A run's rank and the seals of its oaths, in a line on paper. */
export function OathSeals({ oaths }: { oaths: readonly string[] }): ReactElement | null {
  const catalogue = useCatalogue();
  const { t, name } = useText();
  const { isCompact } = useFrame();
  if (oaths.length === 0) return null;
  return (
    <span className="flex flex-wrap items-center">
      <span className="mr-1 text-loss">
        {t('oaths.rank', { rank: rankOf(catalogue, { oaths }) })}
      </span>
      {oathsOf(catalogue, { oaths }).map(({ id }) => (
        <Art key={id} drawing={oathSeal(id)} size={isCompact ? 20 : 28} label={name('oath', id)} />
      ))}
    </span>
  );
}

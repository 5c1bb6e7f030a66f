import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { rankOf } from '../../rules/run/oaths';
import { Button } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { OathsDialog, type SwearingProps } from './OathsDialog';
import { RankSeal } from './RankSeal';

/** Shows the rank before a run, and opens the oaths. It stands in a page's top corner. */
export function OathsButton(swearing: SwearingProps): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  const [isOpen, setOpen] = useState(false);
  const rank = rankOf(useCatalogue(), swearing);
  return (
    <>
      <Button
        tone={rank > 0 ? 'gold' : 'wood'}
        aria-label={`${t('oaths.title')}: ${t('oaths.rank', { rank })}`}
        onClick={() => setOpen(true)}
        className={clsx(
          'h-auto! flex-none flex-col gap-0! py-1',
          isCompact ? 'w-13 px-0! text-xs!' : 'w-21 px-0!',
        )}
      >
        <RankSeal rank={rank} size={isCompact ? 32 : 56} />
        {t('oaths.title')}
      </Button>
      {isOpen && <OathsDialog {...swearing} onClose={() => setOpen(false)} />}
    </>
  );
}
